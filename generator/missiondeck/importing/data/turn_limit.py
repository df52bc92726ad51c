"""Recognise a mission's turn limit, where every sentence that gives one is plain and they all agree."""

import re
from fractions import Fraction

from missiondeck.model import CARDINAL, ORDINAL, numbers_in
from missiondeck.support import limits

_GAME = r"(?:game|scenario|battle|mission|encounter|engagement|match|play)"
_TURN = r"(?:(?:game|battle|full|complete) )?(?:turn|round)"
_COUNT = rf"(?<![\w+-])(?:\d{{1,3}}|{CARDINAL})"
_PLACE = rf"(?:{_TURN} {_COUNT}|the (?:\d{{1,3}}(?:st|nd|rd|th)|{ORDINAL}) {_TURN}|{_COUNT} {_TURN}s)\b"
_ENDS = re.compile(rf"\b{_GAME} (?:will |automatically |immediately )*(?:ends?|is over|finishes)\b")
_AFTER = re.compile(rf"\b(?:after|at the end of|at the close of)(?: the end(?: phase)? of)? (?P<turns>{_PLACE})")
_LASTS = re.compile(
    rf"(?:\b{_GAME} (?:will )?(?:lasts?|runs?|is played|is fought)(?: for| over)?|"
    rf"^play(?: for)?|\b(?:time|turn) limit (?:of|is))"
    rf" (?:a maximum of |up to |exactly )?(?P<turns>{_COUNT}) {_TURN}s\b"
)
_STATED = re.compile(
    rf"^(?:(?:{_GAME} )?(?:length|duration|turns|rounds)|(?:turn|round) limit|time limit(?=.*(?:turns|rounds)))"
    rf"(?::| [-–—])?\s(?P<turns>{_COUNT})(?: {_TURN}s)?\.?$",
    re.MULTILINE,
)
_DOUBT = re.compile(
    r"\b(?:if|unless|may|can|cannot|not|roll\w*|at least|minimum|on a|\d*d\d+)\b|\d ?(?:or|to|[-–+]) ?\d"
)
_GOES_ON = re.compile(
    rf"\b(?:extra|additional|another|one more|further) {_TURN}|"
    rf"\b{_GAME} (?:continues|goes on|is extended)|random game length"
)
_SPEAKS_OF_IT = re.compile(rf"\b{_GAME} (?:length|lasts)|\b(?:turn|round) limit")


def turn_limit(text: str) -> int | None:
    text = text.lower()
    found = {match["turns"] for match in _STATED.finditer(text)}
    for sentence in _sentences(text):
        matches = [*_LASTS.finditer(sentence), *(_AFTER.finditer(sentence) if _ENDS.search(sentence) else ())]
        if _GOES_ON.search(sentence) or any(_is_doubtful(sentence, match) for match in matches):
            return None
        found |= {match["turns"] for match in matches}
    figures = {int(figure) for written in found for figure in numbers_in(written)}
    return turns if len(figures) == 1 and 0 < (turns := figures.pop()) <= limits.TURNS else None


def _is_doubtful(sentence: str, limit: re.Match[str]) -> bool:
    """Another way to end, as in "or if a side flees", casts no doubt on the limit."""
    before, after = sentence[: limit.start()], sentence[limit.end() :]
    own = re.split(r"\bor $", before)[-1] + limit[0] + re.split(r"\bor (?:if|when|until|once|as soon)", after)[0]
    return bool(
        _DOUBT.search(own)
        or re.match(r",? (?:or (?!if|when|until|once|as soon)|of (?!play)|in which|in a row|with)", after)
    )


def is_only_a_limit(text: str, turns: int) -> bool:
    """Such as "6", "6 turns" or "The game lasts six rounds."."""
    match = re.fullmatch(rf"(?:the {_GAME} lasts (?:for )?)?({_COUNT})(?: {_TURN}s)?\.?", text.lower())
    return bool(match and numbers_in(match[1]) == (Fraction(turns),))


def speaks_of_a_limit(text: str) -> bool:
    text = text.lower()
    ends = (each for each in _sentences(text) if _ENDS.search(each) and re.search(rf"{_TURN}s? \d|\d {_TURN}s", each))
    return bool(_SPEAKS_OF_IT.search(text) or _GOES_ON.search(text) or any(ends))


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) |\n", text)
