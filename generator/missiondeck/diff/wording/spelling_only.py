"""Tell whether two texts differ only in spelling, case or punctuation.

There is no dictionary, and one letter turns "near" into "rear". So the test is strict: what it misses counts as play.
"""

import re
import unicodedata
from collections.abc import Callable
from difflib import SequenceMatcher

from rapidfuzz.distance import OSA

from missiondeck.model import numbers_in

_MARKS = str.maketrans("\u2018\u2019\u2032\u201d\u2033\u2212\u2013", "'''\"\"--")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_SHORT_FORMS = {
    r"\bcan(?:'t|not)\b": "can not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"(?<=\d),(?=\d{3}\b)": "",
    "&": " and ",
}
# A figure keeps its sign, its range and its mark of feet or inches. Symbols such as + < % / are words.
_TOKEN = re.compile(
    r"(?:(?<!\w)[-.])?\d+(?:[-.,:]\d+)*[\"']?|[^\W\d_]+(?:'[^\W\d_]+)*|[^\s.,;:!?'\"()\[\]\u201c\u2014\u2026-]"
)
_AMERICAN = {
    r"(?<=\w{3})our": "or",
    r"(?<=\w\w[tb])re(?=s?$)": "er",
    r"(?<=\w{3}[iy])s(?=e|ing|ation)": "z",
    r"(?<=fen)ce": "se",
    r"(?<=\w{3}[ea])ll(?=ed|ing|er)": "l",
    "oeuvre?": "euver",
    "^grey": "gray",
    "(?<=ward)s$": "",
}
_SHORTEST_SLIP = 6


def differs_only_in_spelling(
    old: str, new: str, was_used: Callable[[str], bool], is_used: Callable[[str], bool]
) -> bool:
    """`was_used` and `is_used` say whether a word is anywhere in the old version of the pack, and in the new."""
    olds, news = _tokens(old), _tokens(new)
    for tag, a, b, c, d in SequenceMatcher(None, olds, news, autojunk=False).get_opcodes():
        cut, put = olds[a:b], news[c:d]
        if tag == "equal" or _is_respaced(cut, put):
            continue
        if len(cut) != len(put) or not all(
            _american(x) == _american(y) or (not is_used(x) and _is_slip(x, y, was_used(y)))
            for x, y in zip(cut, put, strict=True)
        ):
            return False
    return True


def has_same_figures(old: str, new: str) -> bool:
    olds, news = (sorted(each for each in _tokens(text) if re.search(r"\d", each)) for text in (old, new))
    return olds == news and {n for n in numbers_in(old) if n > 12} == {n for n in numbers_in(new) if n > 12}


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).casefold().translate(_MARKS)
    for short, long in _SHORT_FORMS.items():
        text = re.sub(short, long, text)
    digits = {word: str(n) for n, word in enumerate(_NUMBERS.split())}
    return [digits.get(each, each.replace("'", "") if each[0].isalpha() else each) for each in _TOKEN.findall(text)]


def _is_respaced(cut: list[str], put: list[str]) -> bool:
    """As "re-roll" is to "reroll"."""
    return "".join(cut) == "".join(put) and "".join(cut).isalpha()


def _american(word: str) -> str:
    for british, american in _AMERICAN.items():
        word = re.sub(british, american, word)
    return word


def _is_slip(wrong: str, right: str, is_familiar: bool) -> bool:
    """A doubled letter or two that changed places; or any one letter inside a word that the pack already had."""
    if not re.fullmatch("[a-z]+", wrong + right) or OSA.distance(wrong, right) != 1:
        return False
    is_long, is_swap = max(len(wrong), len(right)) >= _SHORTEST_SLIP, sorted(wrong) == sorted(right)
    is_doubling = re.sub(r"(.)\1", r"\1", wrong) == re.sub(r"(.)\1", r"\1", right)
    is_inside = wrong[:2] == right[:2] and wrong[-1] == right[-1]
    return (is_long and (is_swap or is_doubling)) or (is_familiar and (is_swap or (is_long and is_inside)))
