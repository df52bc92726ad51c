"""A pack comes in; each claim in its prose goes out, with the figures that it states and those that it should."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from missiondeck.check.base import Fault, Place, Subject
from missiondeck.model.base import Item, is_within, join
from missiondeck.model.names import spellings, squash
from missiondeck.model.numbers import plain, show_number
from missiondeck.model.prose import Claim, claims
from missiondeck.model.text import Prose
from missiondeck.present.english import listed
from missiondeck.scoring.claims import Figures, Fixed, numbers_in
from missiondeck.scoring.formula import FormulaError

_PARTS = {
    "turns": "turns", "sides": "sides", "markers": "board.markers", "zones": "board.zones",
    "sheets": "board.sheets", "buildings": "board.buildings",
}  # fmt: skip


@dataclass(frozen=True)
class Stated:
    """`figures` is what the claim's formula gives, or why it gives nothing."""

    path: str
    claim: Claim
    figures: Figures | FormulaError


@lru_cache(maxsize=1)
def stated(subject: Subject) -> list[Stated]:
    """Worked out once, for all the checks that read claims."""
    return list(_stated(subject))


def _stated(subject: Subject) -> Iterator[Stated]:
    for path, prose in subject.every(Prose):
        for claim in claims(prose):
            # A list that lost an item to a fault in a file cannot be counted.
            if subject.broken.isdisjoint(_words(claim.formula)):
                try:
                    yield Stated(path, claim, Fixed(subject.pack, subject.pack.mission_at(path)).figures(claim.formula))
                except FormulaError as error:
                    yield Stated(path, claim, error)


def false_claims(subject: Subject) -> Iterator[tuple[Claim, Fault]]:
    for each in stated(subject):
        claim, figures = each.claim, each.figures
        if isinstance(figures, tuple) and numbers_in(claim.shown) and not _agrees(claim.shown, figures):
            given = listed(map(show_number, dict.fromkeys(figures)), "or")
            message = f'The text says "{claim.shown}", but {claim.formula} is {given}.'
            help = f'Write {given} in place of "{claim.shown}", or mend what it refers to.'
            source = _source(subject, each.path, claim.formula)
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


def _source(subject: Subject, path: str, formula: str) -> str | None:
    """Where the first thing that a formula reads is written."""
    mission, word = subject.pack.mission_at(path), next(iter(_words(formula)), "")
    if mission and word in _PARTS:
        return join(mission.id, _PARTS[word])
    paths = [at for at, item in subject.every(Item) if squash(word) in spellings(item)]
    own = [at for at in paths if mission and is_within(at, mission.id)]
    return next(iter(own or paths), None)
