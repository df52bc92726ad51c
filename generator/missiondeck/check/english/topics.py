"""Find the figures that a sentence describes by naming what they belong to, from anywhere in its mission."""

import re
from collections.abc import Iterator
from fractions import Fraction

from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Mention, mentions_in
from missiondeck.check.english.passages import Passage
from missiondeck.check.english.scoring_figures import CAPS
from missiondeck.check.english.timing import is_while_open
from missiondeck.check.english.words import stems
from missiondeck.support import listed, show_number

_DISTANCES = ("within", "beyond", "apart")
_EARNS = stems("score worth earn gain award give get lose cost vp victory win reach grant receive bonus")
_SURELY_SCORES = stems("score vp victory worth")


def named_by(mention: Mention, passage: Passage, figures: list[DataFigure]) -> Iterator[DataFigure]:
    words = stems(f"{mention.sentence} {passage.title}")
    related = [each for each in figures if each.kind == mention.kind and each.is_topic_of(words)]
    if mention.kind == "points":
        yield from _points(mention, passage, related, [each for each in figures if each.kind == "points"])
    elif mention.kind == "count":
        yield from _limits(mention, passage, related)
    elif mention.kind in _DISTANCES:
        yield from (
            each for each in _distances(mention, passage, related, figures) if _is_its_sides(each, mention, passage)
        )
        asked = (each for each in figures if each.kind in _DISTANCES and each.path.endswith(".ask"))
        yield from (each.loose for each in asked if each.path != passage.path)
    elif mention.kind == "percent":
        # In a rule, "half" is of movement or of damage as often as not.
        is_exact = re.search(r"\d|cent", mention.words)
        yield from (each for each in related if passage.key == "goal" or (is_exact and len(each.topics[0] & words) > 1))
    elif mention.kind == "dice":
        # "A unit in the storm rolls 2D6" is not a roll on the Storm table.
        target = stems(f"{mention.after} {passage.title}") if "table" not in mention.sentence else words
        yield from (each for each in related if each.is_topic_of(target) or ".ends." in each.path)
    elif mention.kind == "roll":
        shared = [len(each.topics[-1] & words) for each in related]
        yield from (each for each, count in zip(related, shared, strict=True) if count == max(shared))
    else:
        yield from (each for each in related if mention.kind != "turn" or not is_while_open(mention, each))


def _points(
    mention: Mention, passage: Passage, related: list[DataFigure], points: list[DataFigure]
) -> Iterator[DataFigure]:
    """A cap, a total that wins, or else the worth of the award that has most words in common with the sentence."""
    words = stems(mention.sentence)
    if not words & _EARNS or passage.key == "forces":
        return
    caps = [each for each in points if each.topics == (CAPS,)]
    if words & CAPS or re.search(r"(up to|at most|no more than|total of) $", mention.before):
        yield from (*caps, *(each.loose for each in related))
        return
    worths = [each for each in points if each.path.endswith(".points")]
    is_rate = re.match(r" (for|each|per|apiece)\b", mention.after) and not mention.before.endswith(" by ")
    is_worth = bool(is_rate) or "worth" in mention.sentence
    totals = [each for each in related if each not in worths and each not in caps and not is_worth]
    near = stems(f"{_clause(mention)} {passage.title}")
    shared = [(len(each.topics[0] & near), each) for each in worths if each.is_topic_of(near)]
    best = [each for count, each in shared if count == max(count for count, _ in shared)]
    if any(each.firm for each in totals):
        yield from (*totals, *(each.loose for each in best))
    elif best:
        yield from best
    elif worths and passage.mission and words & _SURELY_SCORES:
        values = listed(map(show_number, sorted({Fraction(each.amounts[0]) for each in worths})), "or")
        amounts = tuple(amount for each in points for amount in each.amounts)
        yield DataFigure("points", amounts, worths[0].path, f"the awards are worth {values}")


def _clause(mention: Mention) -> str:
    """The part of the sentence that is about this figure, where it gives several."""
    if sum(each.kind == mention.kind for each in mentions_in(mention.sentence)) < 2:
        return mention.sentence
    cut = r"[,;]| (?:and|but|or|plus|while) "
    return f"{re.split(cut, mention.before)[-1]} {re.split(cut, mention.after)[0]}"


def _limits(mention: Mention, passage: Passage, related: list[DataFigure]) -> Iterator[DataFigure]:
    """A goal such as "hold three markers" describes a condition that counts the markers held."""
    words = stems(mention.sentence)
    is_aim = (passage.key == "goal" or bool(words & stems("win victory score"))) and mention.amount != 1
    for figure in (each for each in related if each.topics[0] & stems(mention.nouns[-1])):
        is_same_deed = bool(figure.topics[0] & words - stems(mention.words))
        yield figure if is_aim and is_same_deed and ".always." not in figure.path else figure.loose


def _distances(
    mention: Mention, passage: Passage, related: list[DataFigure], figures: list[DataFigure]
) -> Iterator[DataFigure]:
    """Those that are measured from what the mention is."""
    if mention.after.startswith(" deep") and "deploy" in mention.sentence:
        yield from (each for each in figures if each.kind == "within" and ".deploy." in each.path)
    start = re.match(r"(?: or \w+)?(?: away| in)? (?:of|from) ((?:[\w'-]+ ?){1,5})", mention.after)
    named = stems(start[1]) if start else frozenset()
    subject = stems(f"{mention.before} {passage.title}")
    is_limit = mention.kind != "within" or re.search(r"(within|up to|than|radius of|range of) $", mention.before)
    for figure in related if is_limit or start else ():
        if figure.path.endswith(".radius"):
            yield from [figure] if not named or named & figure.topics[0] else []
        elif figure.topics[0] & subject and (mention.kind == "apart" or named & figure.topics[-1]):
            # "Scouts may deploy further" is an exception to the deployment.
            is_exception = ".deploy." in figure.path and re.search(r"(?<!not )\b(may|can) (?!not|only)", mention.before)
            yield figure.loose if is_exception else figure


def _is_its_sides(figure: DataFigure, mention: Mention, passage: Passage) -> bool:
    """False if the sentence is about one side, and the figure is another's."""
    sides = passage.mission.sides if passage.mission else ()
    named = [side.id for side in sides if stems(f"{side.name} {side.role}") & stems(mention.before)]
    return len(named) != 1 or ".sides." not in figure.path or f".sides.{named[0]}." in figure.path
