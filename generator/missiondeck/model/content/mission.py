"""A mission, with its pack's defaults and whatever it extends already merged in."""

import re
from typing import Annotated

from pydantic import field_validator

from missiondeck.model.base import Model, Named
from missiondeck.model.content.board import Board, Stage, Terrain, Weather
from missiondeck.model.content.force import Side
from missiondeck.model.content.rule import Rule
from missiondeck.model.content.scoring import Scoring
from missiondeck.model.content.table import Table
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Turn, Whole, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import FileName, MissionRef, RuleRef


class Image(Model):
    """A picture kept in the pack's folder."""

    file: Annotated[FileName, Traits(label="picture", in_fingerprint=False)]
    """Its path from the pack's folder."""
    text: Annotated[str, Traits(label="description of the picture", weight="wording")]
    """What it shows, for those who cannot see it."""


class Mission(Named):
    """One mission. Its id is its file's name."""

    number: Annotated[Whole | None, Traits(weight="wording", in_fingerprint=False)] = None
    """Its number in the pack."""
    extends: Annotated[MissionRef | None, Traits(label="variant of", weight="upkeep", in_fingerprint=False)] = None
    """A mission that this is a variant of. Write only what differs."""
    source: Annotated[str, Traits(weight="wording", in_fingerprint=False)] = ""
    """Where in the pack's source it is printed."""
    goal: Annotated[Prose, Traits(weight="wording")] = Prose()
    """What the players are trying to do, in a sentence or two."""
    story: Annotated[Prose, Traits(weight="wording", in_fingerprint=False)] = Prose()
    """Background. Cards leave it out."""
    image: Annotated[Image | None, Traits(label="picture")] = None
    """A picture, such as a map."""
    turns: Annotated[Turn | None, Traits(label="turn limit")] = None
    """The turn limit."""
    forces: Prose = Prose()
    """What players may bring, where units are not listed."""
    stages: Annotated[tuple[Stage, ...], Traits(ordered=True)] = ()
    """Parts that are played first, on other boards."""
    board: Board = Board()
    """What it is played on."""
    weather: tuple[Weather, ...] = ()
    """Weather from the pack's conditions."""
    terrain: tuple[Terrain, ...] = ()
    """Terrain from the pack's conditions."""
    setup: Annotated[tuple[Rule, ...], Traits(label="set-up steps", noun="set-up step", ordered=True)] = ()
    """Steps before turn 1, beside the board and deployment."""
    sides: tuple[Side, ...] = ()
    """Who fights."""
    scoring: Scoring = Scoring()
    """How it is scored."""
    rules: tuple[Rule, ...] = ()
    """Its special rules."""
    uses: Annotated[tuple[RuleRef, ...], Traits(label="shared rules", ordered=False)] = ()
    """Rules written elsewhere in the pack, which its page and card repeat."""
    tables: tuple[Table, ...] = ()
    """Its tables."""

    @field_validator("turns", mode="before")
    @classmethod
    def _is_not_rolled(cls, turns: object) -> object:
        if re.search(r"d\d|\d ?(-|to) ?\d|random", plain(turns)):
            help = 'Give the longest game here, and follow the recipe for "a rolled length" in the manual on scoring.'
            raise ValueError(f'"{turns}" is not one turn limit. {help}')
        return turns

    @property
    def bands_are_of_a_lead(self) -> bool:
        """Whether results go by one side's lead over the others, and not by one total for the game."""
        return self.scoring.totals != "net" and bool(self.sides)
