"""Read figures that are written in digits or in words."""

import re
from fractions import Fraction

from missiondeck.model.values.numbers import NUMBER, parse_number, plain

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_NUMBER_WORDS = {
    **{word: n for n, word in enumerate(_UNITS.split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 2)},
    **{word: n for n, word in enumerate(_PLACES.split(), 1)},
    "single": 1,
    "once": 1,
    "both": 2,
    "either": 2,
    "neither": 2,
    "pair": 2,
    "twice": 2,
    "dozen": 12,
}
_COMPOUND = re.compile(rf"\b({'|'.join(_TENS.split())})[- ]({'|'.join(_UNITS.split()[1:10] + _PLACES.split()[:9])})\b")
# Patterns for "twenty-four" and "sixth".
CARDINAL = rf"(?:(?:{'|'.join(_TENS.split())})(?:[- ](?:{'|'.join(_UNITS.split()[1:10])}))?|{'|'.join(_UNITS.split())})"
ORDINAL = rf"(?:{'|'.join(_PLACES.split())})"
Figures = tuple[Fraction, ...]


def numbers_in(shown: str) -> Figures:
    """The figures that the left side of a claim states: "all five" gives 5, and "7, 8 or 9" gives all three."""
    text = _COMPOUND.sub(lambda match: str(_NUMBER_WORDS[match[1]] + _NUMBER_WORDS[match[2]]), plain(shown))
    words = re.findall(rf"(?<![\w.]){NUMBER}|[a-z]+", re.sub(r"(?<=\d)-(?=\d)|/0+\b", " ", text))
    known = (word for word in words if word in _NUMBER_WORDS or not word.isalpha())
    return tuple(Fraction(_NUMBER_WORDS[word]) if word.isalpha() else parse_number(word) for word in known)
