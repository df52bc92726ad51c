"""Decide which figures in the data a figure in prose describes, and whether any of them bears it out.

A mention is contradicted only if it agrees with none of the figures that it could describe, and one of those is firm
and is not stated by other words nearby. So a sentence that adds a figure of its own is left alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from missiondeck.check.english import timing, topics
from missiondeck.check.english.counts import Countable, count_figure, force_figure
from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Mention, mentions_in
from missiondeck.check.english.passages import Passage
from missiondeck.check.english.words import sentences_in, stems
from missiondeck.model import claims, numbers_in

# The kinds of figure in an item's own data that each kind of mention in its text may be.
_OWN_KINDS: dict[str, tuple[str, ...]] = {
    "count": ("count", "bare"), "bare": ("count", "bare", "points", "roll"), "length": ("count", "length"),
    "roll": ("roll", "count"), "within": ("within", "beyond"), "beyond": ("within", "beyond"),
    "points": ("points", "bare"),
}  # fmt: skip
# How many figures on each side of one are read with it.
_NEARBY = 20
_NOT_SCORE = re.compile(r"\b(?:damage|armou?r|heat|hit|movement|action|command|army|armies|list|spend|budget|wound)")


@dataclass(frozen=True)
class Contradiction:
    passage: Passage
    mention: Mention
    figure: DataFigure


@dataclass(frozen=True)
class Described:
    """What the prose of one mission, or of the pack itself, may describe. `length` holds the game's last turns."""

    figures: list[DataFigure]
    things: list[Countable]
    length: DataFigure | None


def contradictions(passage: Passage, data: Described) -> Iterator[Contradiction]:
    mentions = [mention for sentence in sentences_in(passage.text) for mention in mentions_in(sentence)]
    # A claim has an exact check of its own.
    claimed = {amount for claim in claims(passage.written) for amount in numbers_in(claim.shown)}
    for place, mention in enumerate(mentions):
        others = [*mentions[max(0, place - _NEARBY) : place], *mentions[place + 1 : place + _NEARBY]]
        described = [] if mention.amount in claimed else list(_described(mention, passage, data))
        if any(_bears_out(figure, mention) for figure in described):
            described = _passed_over(mention, others, described)
        figure = next((each for each in described if each.firm and not _is_stated(each, mention, others)), None)
        if figure and not _adds_up(figure, mention, others):
            yield Contradiction(passage, mention, figure)


def _bears_out(figure: DataFigure, mention: Mention) -> bool:
    return timing.bears_out(figure, mention) if mention.kind == "turn" else figure.agrees(mention)


def _passed_over(mention: Mention, others: list[Mention], described: list[DataFigure]) -> list[DataFigure]:
    """In "turns 2, 3 and 3", for three arrivals, one turn is given twice and another not at all."""
    kinds = ("count", "bare") if mention.kind in ("count", "bare") else (mention.kind,)
    amounts = [each.amount for each in (mention, *others) if each.kind in kinds]
    single = {
        each.amounts[0]: each for each in described if each.firm and (each.boundary or len(set(each.amounts)) == 1)
    }
    if kinds[0] in ("turn", "number", "count") and amounts.count(mention.amount) > 1 and len(single) == len(amounts):
        return [each for amount, each in single.items() if amount not in amounts]
    return []


def _is_stated(figure: DataFigure, mention: Mention, others: list[Mention]) -> bool:
    """Whether other words give this figure, so that the mention is of something else."""
    if not figure.owners and not figure.topics:
        return False
    rivals = (each for each in others if figure.kind in _OWN_KINDS.get(each.kind, (each.kind,)))
    return any(figure.agrees(each) and (each.words != mention.words or each.kind != "turn") for each in rivals)


def _adds_up(figure: DataFigure, mention: Mention, others: list[Mention]) -> bool:
    """As in "two markers here and one there", or "6 points for all three"."""
    counts = [each.number for each in others if each.kind in ("count", "bare") and each.number]
    if mention.kind == "count" and counts and not figure.owners and not re.search(r"\b(the|all) $", mention.before):
        return mention.number + sum(counts) in figure.amounts
    return mention.kind == "points" and any(mention.number / each in figure.amounts for each in counts)


def _described(mention: Mention, passage: Passage, data: Described) -> Iterator[DataFigure]:
    """The figures that a mention could describe, the likeliest first."""
    if timing.is_of_the_end(mention):
        yield from timing.ends(mention, passage, data.figures, data.length)
        return
    counted = force_figure(mention, passage, data.things) or count_figure(mention, passage, data.things)
    own = list(_own(mention, passage, data.figures))
    if counted and counted.firm:
        yield from (counted, *(each.loose for each in own if each.path.endswith(".count")))
        return
    yield from own
    if any(figure.firm for figure in own) and ".scoring." in passage.path:
        return
    if _may_be_data(mention):
        yield from topics.named_by(mention, passage, data.figures)
    yield from [counted] if counted else []
    yield from timing.deadlines(mention, passage, data.figures, data.length)


def _own(mention: Mention, passage: Passage, figures: list[DataFigure]) -> Iterator[DataFigure]:
    """Those of the item that the passage belongs to."""
    kinds = ("count",) if mention.before.endswith("all ") else _OWN_KINDS.get(mention.kind, (mention.kind,))
    # "One" is as often a pronoun, or part of "in one turn".
    is_pronoun = mention.words.lower().startswith("one") and mention.kind != "points" and mention.boundary is None
    for figure in figures:
        if passage.owner in figure.owners and figure.path != passage.path:
            if figure.kind in kinds:
                is_meant = not is_pronoun and _may_be_data(mention) and not _is_an_aside(mention, passage, figure)
                yield figure if is_meant else figure.loose
            elif figure.kind == "bare" or (mention.kind, figure.kind) in (("length", "turn"), ("count", "length")):
                yield from [] if figure.path.endswith(".ask") else [figure.loose]


def _is_an_aside(mention: Mention, passage: Passage, figure: DataFigure) -> bool:
    """The count in "a wagon with 1 wound left" is not of wagons. The main figure need not name what it counts."""
    is_later = not passage.text.lower().startswith(mention.sentence)
    is_minor = bool(re.search(r"\b(with|carry|carries|than|up to) $", mention.before)) and mention.boundary is None
    is_other = mention.kind == "count" and not any(topic & stems(mention.words) for topic in figure.topics)
    return (is_later or is_minor) and is_other and ".scoring." in passage.path


def _may_be_data(mention: Mention) -> bool:
    """Whether it could be a figure of the scoring or of a table, and not one of damage or of an army's size."""
    if mention.kind == "points":
        is_spent = re.search(r"\b(spend|army|force of)\b", mention.before)
        return mention.number > 0 and not is_spent and not _NOT_SCORE.search(mention.words.lower() + mention.after[:12])
    if mention.kind == "dice":
        is_rolled = re.search(r"\b(roll|throw)\w* (?:an? |one |off with )?$", mention.before)
        return bool(is_rolled or re.match(r" (on|roll|table)\b", mention.after))
    return not re.match(r"both (sides|players|forces|armies|teams)", mention.words.lower())
