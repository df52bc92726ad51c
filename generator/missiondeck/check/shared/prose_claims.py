"""Compare the figures that prose claims with those in the data."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from missiondeck.check.base import CheckContext, Fault, Place
from missiondeck.model import (
    Claim,
    ClaimEvaluator,
    Figures,
    FormulaError,
    Item,
    Prose,
    claims,
    is_within,
    join,
    numbers_in,
    plain,
    spellings,
    squash,
)
from missiondeck.support import listed, show_number

_PARTS = {
    "turns": "turns", "sides": "sides", "markers": "board.markers", "zones": "board.zones",
    "sheets": "board.sheets", "buildings": "board.buildings",
}  # fmt: skip


@dataclass(frozen=True)
class EvaluatedClaim:
    """`figures` is what the claim's formula gives, or why it gives nothing."""

    path: str
    claim: Claim
    figures: Figures | FormulaError


@lru_cache(maxsize=1)
def evaluated_claims(context: CheckContext) -> list[EvaluatedClaim]:
    """Worked out once, for all the checks that read claims."""
    return list(_stated(context))


def _stated(context: CheckContext) -> Iterator[EvaluatedClaim]:
    for path, prose in context.every(Prose):
        for claim in claims(prose):
            # A list that lost an item to a fault in a file cannot be counted.
            if context.broken.isdisjoint(_words(claim.formula)):
                try:
                    yield EvaluatedClaim(
                        path, claim, ClaimEvaluator(context.pack, context.pack.mission_at(path)).figures(claim.formula)
                    )
                except FormulaError as error:
                    yield EvaluatedClaim(path, claim, error)


def false_claims(context: CheckContext) -> Iterator[tuple[Claim, Fault]]:
    for each in evaluated_claims(context):
        claim, figures = each.claim, each.figures
        if isinstance(figures, tuple) and numbers_in(claim.shown) and not _agrees(claim.shown, figures):
            given = listed(map(show_number, dict.fromkeys(figures)), "or")
            message = f'The text says "{claim.shown}", but {claim.formula} is {given}.'
            help = f'Write {given} in place of "{claim.shown}", or fix what it refers to.'
            source = _source(context, each.path, claim.formula)
            others = (Place(source, label=f"{claim.formula} is {given}"),) if source else ()
            yield claim, Fault(Place(each.path, claim.written), message, help, others, detail=claim.formula)


def _agrees(shown: str, figures: Figures) -> bool:
    numbers = numbers_in(shown)
    if len(set(figures)) == 1:
        return figures[0] in numbers if " of " in shown else set(numbers) == set(figures)
    if len(numbers) == 2 and re.search(r"\d ?- ?\d|\b(to|through|between)\b", plain(shown)):
        return numbers == (min(figures), max(figures))
    return set(numbers) == set(figures)


def _words(formula: str) -> list[str]:
    """The names in a formula, without those of its functions."""
    return re.findall(r"\b[^\W\d]\w*\b(?!\()", formula.lower())


def _source(context: CheckContext, path: str, formula: str) -> str | None:
    """Where the first thing that a formula reads is written."""
    mission, word = context.pack.mission_at(path), next(iter(_words(formula)), "")
    if mission and word in _PARTS:
        return join(mission.id, _PARTS[word])
    paths = [at for at, item in context.every(Item) if squash(word) in spellings(item)]
    own = [at for at in paths if mission and is_within(at, mission.id)]
    return next(iter(own or paths), None)
