"""Tell what a turn in prose is about: the end of the game, a deadline, or the start of something."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Mention
from missiondeck.check.english.passages import Passage
from missiondeck.check.english.words import stems

_GAME = r"\b(?:game|battle|mission|scenario|match|play|fight)s?\b"
_ENDS_BEFORE = re.compile(
    rf"{_GAME}(?: \w+){{0,2}}(?<! the) (?:ends?|lasts?|finishes|over|stops|runs|is played|continues)"
    r"(?: (?:after|once|when|on|at|for|until|with|over|the|end|of|exactly|automatically|a|maximum|most|up|to))* $|"
    r"\b(?:turn|round|time) limit(?: is| of|:)? $|\b(?:last|final) (?:turn|round)(?:,| is|:)? \(?$|\bplay(?: for)? $|"
    r"\b(?:game|battle|mission|scenario)s? of $|\bgame length(?: is|:) $"
)
_ENDS_AFTER = re.compile(rf" {_GAME}|,? the (?:game|battle|mission) (?:ends|is over)| is the (?:last|final)| long\b")
_MAY_END = re.compile(r"\b(?:may|can|could|might|roll\w*|if|unless|early|earlier|sooner|otherwise|not|cannot|never)\b")
_DEADLINE = re.compile(r"\b(?:end of|after|when|until|by|has|have|survives?|for|within|in)(?: the)? $")
_RUN_OF_TURNS = re.compile(r"\b(?:running|in a row|consecutive|straight|later|every|first|last|next|more)\b")
_DENIED = r"\b(?:nobody|no|not|cannot|never|neither|nothing|except)\b"
_BARRED = re.compile(rf"{_DENIED}[^,;]* (?:on|in|during)(?: the)? $")
_STARTS = re.compile(r"\b(?:from|start\w*|begin\w*|before|until|first)\b[\w ]{0,26}$")
_STOPS = re.compile(r"\b(?:until|through|up to|after|by) (?:the )?(?:end of )?$")
_OUTCOME = re.compile(r"\.(?:results|wins|ladders)\.")
_AIMS = stems("objective victory win goal")


def is_of_the_end(mention: Mention) -> bool:
    is_said = _ENDS_BEFORE.search(mention.before.removesuffix("the ")) or _ENDS_AFTER.match(mention.after)
    return mention.kind in ("turn", "length") and bool(is_said)


def ends(
    mention: Mention, passage: Passage, figures: list[DataFigure], length: DataFigure | None
) -> Iterator[DataFigure]:
    """The turns on which the game can end. A sentence with an "if" may tell of an earlier one."""
    may_be_sooner = (_MAY_END.search(mention.sentence) and ".results." not in passage.path) or " or " in mention.words
    if length:
        yield length if not may_be_sooner or mention.number > _last(length) else length.loose
    yield from (each.loose if length else each for each in figures if each.kind == "turn" and ".ends." in each.path)


def deadlines(
    mention: Mention, passage: Passage, figures: list[DataFigure], length: DataFigure | None
) -> Iterator[DataFigure]:
    """A time limit in a goal or a result is the game's, unless the data has another. So is one that is nearly it."""
    if mention.kind not in ("turn", "length") or not passage.mission:
        return
    is_aim = passage.key == "goal" or bool(_OUTCOME.search(passage.path) or stems(passage.title) & _AIMS)
    is_limit = _DEADLINE.search(mention.before) and not _RUN_OF_TURNS.search(mention.before[-20:] + mention.after[:12])
    if is_limit and mention.kind == "length":
        exits = (each for each in _exit_lengths(figures) if is_aim or each.is_topic_of(stems(mention.sentence)))
        yield from (each.loose if length or 2 * mention.number < _last(each) else each for each in exits)
    if length is None:
        return
    is_near = mention.kind == "length" and mention.number >= 5 and 4 * mention.number >= 3 * _last(length)
    is_long = mention.kind == "turn" or 2 * mention.number >= _last(length)
    if is_limit and mention.number > 1 and (is_near or (is_aim and is_long)):
        kinds = ("turn",) if mention.kind == "turn" else ("turn", "length", "count")
        others = (each for each in figures if each.kind in kinds and each.firm and not each.path.endswith(".remind"))
        yield from (length, *(each.loose for each in others if each.path != passage.path))
    elif mention.kind == "turn" and mention.number > _last(length):
        yield length


def _exit_lengths(figures: list[DataFigure]) -> Iterator[DataFigure]:
    """An exit that is open until turn 15, or from turn 16, may be put as "15 turns"."""
    for figure in (each for each in figures if each.kind == "turn" and ".exit." in each.path):
        yield replace(figure, amounts=(_last(figure) - figure.path.endswith(".from_turn"),))


def _last(figure: DataFigure) -> Fraction:
    return Fraction(figure.amounts[-1])


def bears_out(figure: DataFigure, mention: Mention) -> bool:
    """What starts on turn 2 is also told of by "after turn 1" and by "not on turn 1", but not by "not on turn 2"."""
    if not figure.path.endswith((".from_turn", ".remind")):
        return figure.agrees(mention)
    first = Fraction(figure.amounts[0])
    if figure.path.endswith(".from_turn") and _BARRED.search(mention.before):
        return mention.number < first
    is_before = re.search(r"\bafter (the )?(end of )?$", mention.before) or re.search(_DENIED, mention.sentence)
    is_after = len(figure.amounts) > 1 and _STARTS.search(mention.before) and mention.number == _last(figure) + 1
    return figure.agrees(mention) or bool(is_after or (is_before and mention.number == first - 1))


def is_while_open(mention: Mention, figure: DataFigure) -> bool:
    """What starts on turn 2, or stops after turn 6, may well be done "on turn 5" or "by turn 5"."""
    if figure.path.endswith(".from_turn"):
        is_of_the_start = _STARTS.search(mention.before) or _BARRED.search(mention.before)
        return not is_of_the_start and not mention.after.startswith(" onward") and mention.number > _last(figure)
    if figure.path.endswith(".turns"):
        return bool(re.search(r"\bby (the )?(end of )?$", mention.before)) and mention.number > _last(figure)
    return figure.path.endswith(".to_turn") and not _STOPS.search(mention.before) and mention.number < _last(figure)
