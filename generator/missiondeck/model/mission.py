"""A mission, with its pack's defaults and whatever it extends already merged in."""

import re

from pydantic import field_validator

from missiondeck.model.base import Model, Named
from missiondeck.model.board import Board, Stage, Terrain, Weather
from missiondeck.model.force import Side
from missiondeck.model.numbers import Turn, Whole, plain
from missiondeck.model.rule import Rule
from missiondeck.model.scoring import Scoring
from missiondeck.model.table import Table
from missiondeck.model.text import FileName, MissionRef, Prose, RuleRef


class Image(Model):
    """A picture kept in the pack's folder."""

    file: FileName
    """Its path from the pack's folder."""
    text: str
    """What it shows, for those who cannot see it."""


class Mission(Named):
    """One mission. Its id is its file's name."""

    number: Whole | None = None
    """Its number in the pack."""
    extends: MissionRef | None = None
    """A mission that this is a variant of. Write only what differs."""
    source: str = ""
    """Where in the pack's source it is printed."""
    goal: Prose = Prose()
    """What the players are trying to do, in a sentence or two."""
    story: Prose = Prose()
    """Background. Cards leave it out."""
    image: Image | None = None
    """A picture, such as a map."""
    turns: Turn | None = None
    """The turn limit."""
    forces: Prose = Prose()
    """What players may bring, where units are not listed."""
    stages: tuple[Stage, ...] = ()
    """Parts that are played first, on other boards."""
    board: Board = Board()
    """What it is played on."""
    weather: tuple[Weather, ...] = ()
    """Weather from the pack's conditions."""
    terrain: tuple[Terrain, ...] = ()
    """Terrain from the pack's conditions."""
    setup: tuple[Rule, ...] = ()
    """Steps before turn 1, beside the board and deployment."""
    sides: tuple[Side, ...] = ()
    """Who fights."""
    scoring: Scoring = Scoring()
    """How it is scored."""
    rules: tuple[Rule, ...] = ()
    """Its special rules."""
    uses: tuple[RuleRef, ...] = ()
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
