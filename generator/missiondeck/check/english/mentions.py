"""Find the figures in a sentence, and tell from the words round each what it measures."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from missiondeck.check.english.words import SMALL_WORDS, words_in
from missiondeck.model import CARDINAL, ORDINAL, Dice, numbers_in

# `within`, `beyond` and `apart` are distances, `length` is a number of turns, and `number` is a mission's.
Kind = Literal[
    "count", "turn", "length", "points", "percent", "within", "beyond", "apart", "size", "dice", "roll", "number",
    "bare",
]  # fmt: skip
# Dice and sizes are held in their standard spellings.
Amount = Fraction | str

_DIGITS = r"\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,6})?"
_N = rf"(?<![\w.#/])(?<!\d,)(?:{_DIGITS}|{CARDINAL})(?!\d|\.\d|/)"
_WHOLE = rf"{_N}(?![a-z])"
_SEVERAL = rf"{_WHOLE}(?:(?:, | ?[-\u2013] ?|,? (?:and|or|to|through) ){_WHOLE}(?! ?[\"%]| points?| vps?))*"
_UNIT = r"""(?:["\u201d\u2033]|''|[- ]?(?:full )?(?:inch(?:es)?|hex(?:es)?|cm|centimet(?:re|er)s?)\b)"""
_SIDE = r"""(?:["'\u2019\u201d]| ?(?:ft|feet|foot|inch(?:es)?|in|cm)\b)?"""
_TURN = r"(?:(?:game|battle) )?(?:turn|round)"
_SHARES = {"half": 50, "a quarter": 25, "one quarter": 25, "three quarters": 75, "a third": 33, "two thirds": 67}
# The first to match some words has them. Those with no kind are labels and modifiers, which no data states.
_PATTERNS: tuple[tuple[Kind | None, str], ...] = (
    ("dice", r"\b(?P<n>\d{0,2}d\d{1,3}(?:[+-]\d{1,2}\b)?)"),
    ("dice", rf"(?P<n>{_WHOLE}) (?:six-sided )?dice\b"),
    ("size", rf"(?P<n>{_N}{_SIDE} ?(?:x|\u00d7|by) ?(?:{_DIGITS}){_SIDE})"),
    (None, rf"\b(?:pp?\.|pages?|levels?|hex(?:es)?|version|chapter|section|step) {_SEVERAL}|\b0\d+"),
    ("percent", rf"(?P<n>{_N}) ?(?:%|per ?cent\b)"),
    (
        "percent",
        rf"\b(?P<n>{'|'.join(_SHARES).replace(' ', '[- ]')})(?= (?:of|the|its|their|your|or|\w+ed|lost|alive)\b)",
    ),
    ("within", rf"(?P<n>{_N}){_UNIT}"),
    ("turn", rf"\b{_TURN}s? (?P<n>{_SEVERAL})"),
    ("turn", rf"\b(?P<n>{ORDINAL}|\d{{1,2}}(?:st|nd|rd|th)) {_TURN}\b"),
    ("length", rf"(?P<n>{_SEVERAL})[- ](?:full )?{_TURN}s?\b"),
    ("number", rf"\b(?:scenario|mission)s? (?P<n>{_SEVERAL})"),
    ("points", rf"(?P<n>{_N})(?: or more)? ?(?:(?!of |or |and |to )[a-z]+ ){{0,2}}?(?:points?|vps?|pts?)\b"),
    ("points", rf"\b(?:worth|scores?|earns?) (?P<n>{_WHOLE})(?=[.,;]|$| (?:for|each|per|if|at|when|apiece)\b)"),
    ("roll", rf"\b(?:on an?|rolls? (?:of|an?)|result of) (?:an? )?(?P<n>{_SEVERAL})\+?"),
    ("roll", rf"\bon (?P<n>{_WHOLE})\+"),
    ("count", rf"(?P<n>{_WHOLE})\+(?= (?:[a-z]+ )?[a-z]+s\b)"),
    (None, rf"(?<![\w])[+\u2212-]{_N}|{_N}(?:\+|-[a-z]+)"),
    ("count", rf"(?P<n>{_WHOLE}|\bboth\b)"),
)
_COMPILED = [(kind, re.compile(pattern, re.IGNORECASE)) for kind, pattern in _PATTERNS]
_ANY_FIGURE = re.compile(rf"\d|\b(?:{CARDINAL}|{ORDINAL}|both|half|quarter)\b", re.IGNORECASE)
_FROM = r"(?:at least|(?<!no )(?:fewer|less) than|no (?:fewer|less) than|under|below|before|from) $"
_PAST = r"(?:more than|at most|(?<!fight )(?<!battle )over|above|up to) $"
_APART = r" apart| (?:away )?(?:from|of) (?:each other|one another|another|(?:any|every|all|the) other)| between"
_BEYOND = r"(?:at least|(?<!no )(?<!not )(?:more|further|farther) than|no (?:closer|nearer) than|beyond|outside|over) $"


@dataclass(frozen=True)
class Mention:
    """One figure. `words` are as written, and `before` and `after` are the rest of its sentence, in lower case."""

    kind: Kind
    amount: Amount
    words: str
    before: str
    after: str
    # The words after a count that say what is counted.
    nouns: tuple[str, ...] = ()

    @property
    def sentence(self) -> str:
        return f"{self.before}{self.words.lower()}{self.after}"

    @property
    def number(self) -> Fraction:
        """0 for dice and sizes."""
        return Fraction(0) if isinstance(self.amount, str) else self.amount

    @property
    def boundary(self) -> Fraction | None:
        """The least figure on the upper side of a limit: 3 for "at least 3", "fewer than 3" and "more than 2"."""
        rest = f"{self.words.lower()}{self.after}"
        if (
            re.search(_FROM, self.before)
            or "+" in self.words
            or re.match(r"\S+(?: \S+)?? (?:or (?:more|higher|better)|at least(?! \w))\b", rest)
        ):
            return self.number
        if re.search(_PAST, self.before) or re.match(
            r"\S+(?: \S+)? (?:or (?:fewer|less|lower)|at most(?! \w))\b", rest
        ):
            return self.number + 1
        return None


@lru_cache(maxsize=4096)
def mentions_in(sentence: str) -> tuple[Mention, ...]:
    if not _ANY_FIGURE.search(sentence):
        return ()
    found: list[tuple[int, Mention]] = []
    unread = sentence
    for kind, pattern in _COMPILED:
        for match in pattern.finditer(unread):
            unread = unread[: match.start()] + "\0" * len(match[0]) + unread[match.end() :]
            found += [(match.start(), each) for each in (_read(kind, match, sentence) if kind else ())]
    return tuple(mention for _, mention in sorted(found, key=lambda pair: pair[0]))


def _read(kind: Kind, match: re.Match[str], sentence: str) -> Iterator[Mention]:
    before, words, after = sentence[: match.start()], match[0], sentence[match.end() :]
    nouns = _nouns(after) if kind in ("count", "dice") else ()
    if kind == "count":
        if _is_label(before, words, after):
            return
        kind = "count" if nouns else "bare"
        end = re.match(rf"(?:\W+\w+){{{len(nouns)}}}" if not after.startswith(" or ") else "", after)
        words, after = words + (end[0] if end else ""), after[end.end() if end else 0 :]
    elif kind == "length" and before.lower().endswith("first "):
        kind = "turn"
    elif kind == "within":
        kind = _distance(before.lower(), after.lower())
    for amount in _amounts(kind, match["n"].lower()):
        yield Mention(kind, amount, words, before.lower(), after.lower(), nouns)


def _is_label(before: str, figure: str, after: str) -> bool:
    """Whether it names something, as in "Marker 2", or is no figure at all, as in "both red and blue"."""
    if figure.lower() == "both":
        return bool(re.match(r"(?: [\w'-]+){1,3} and\b", after) and not re.match(r"(?: \w+)? \w+s and\b", after))
    return bool(figure.isdigit() and re.search(r"\w\W+[A-Z]\w* $", before)) or bool(
        re.match(" (hundred|thousand)", after)
    )


def _nouns(after: str) -> tuple[str, ...]:
    """The noun phrase that starts here, up to its first plural."""
    phrase = re.match(r"(?: or (?:more|fewer|less))?((?:[ -]['\u2019]?[^\W\d][\w'\u2019]*){1,4})", after)
    words = list(takewhile(lambda word: word not in SMALL_WORDS, words_in(phrase[1].lower()) if phrase else ()))
    plurals = [place for place, word in enumerate(words, 1) if re.search(r"[^su'\u2019]s$", word)]
    return tuple(words[: plurals[0]] if plurals else words)


def _distance(before: str, after: str) -> Kind:
    if re.match(_APART, after):
        return "apart"
    is_denied = re.search(r"\b(?:not|never|cannot|no)\b(?: \w+){0,4} (?:placed?|deploy\w*|set up) within $", before)
    is_plain_gap = re.match(" (?:or more|away)", after)
    return "beyond" if is_denied or is_plain_gap or re.search(_BEYOND, before) else "within"


def _amounts(kind: Kind, written: str) -> list[Amount]:
    if kind == "dice":
        with suppress(ValueError):
            spelt = [written] if re.search(r"d\d", written) else [f"{count}d6" for count in numbers_in(written)]
            return [str(Dice.parse(each)) for each in spelt]
        return []
    if (share := _SHARES.get(written.replace("-", " "))) is not None:
        return [Fraction(share)]
    numbers = numbers_in(re.sub(r"(?<=\d)(st|nd|rd|th|x)|\u2013", " ", written))
    if kind == "size":
        return [size_of(*(each * (12 if re.search("['\u2019]|f[eot]", written) else 1) for each in numbers))]
    # Only the ends of "4, 5 or 6" need be the ends of a row.
    return [numbers[0], numbers[-1]] if kind == "roll" and len(numbers) > 2 else list(numbers)


def size_of(*lengths: Fraction) -> str:
    """One spelling, whichever length is given first."""
    return " x ".join(map(str, sorted(lengths)))
