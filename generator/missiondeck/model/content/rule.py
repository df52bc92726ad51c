"""Rules in prose: special rules, chapters, conditions, secondary objectives and the steps before a game."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from missiondeck.model.base import FieldError, Named, Word
from missiondeck.model.content.scoring import Objective
from missiondeck.model.content.table import Table
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Count, Flag, Number, Turns, Whole
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import TableRef


class Rule(Named):
    """A rule. At the top of a pack it is a chapter, with a page of its own."""

    SHORT = "text"

    number: Annotated[Whole | None, Traits(weight="wording", in_fingerprint=False)] = None
    """A chapter's place in the pack."""
    text: Prose = Prose()
    """The rule."""
    remind: Annotated[Turns | None, Traits(label="reminder on turns", weight="upkeep", in_fingerprint=False)] = None
    """The turns on which the calculator brings it up, such as `3`, `2 or later` or `every turn`."""
    every_mission: Annotated[
        Flag, Traits(when_yes="now applies to every mission", when_no="no longer applies to every mission")
    ] = False
    """For a rule in the pack's chapters: every mission's page and card repeat it, as if each `uses` it."""
    tables: tuple[Table, ...] = ()
    """Tables that belong to it."""
    rules: tuple["Rule", ...] = ()
    """Rules under it."""


class Condition(Named):
    """Weather or terrain that missions may call for."""

    kind: Annotated[Literal["weather", "terrain"], Word]
    """Which it is."""
    effects: Annotated[dict[str, Prose], Traits(label="")] = {}
    """Its row in the table of conditions, by column."""
    text: Prose = Prose()
    """Its other rules."""
    tables: tuple[Table, ...] = ()
    """Tables that belong to it."""


class Secondary(Named):
    """An objective that a player pursues beside any mission."""

    SHORT = "text"

    number: Annotated[Whole | None, Traits(weight="wording", in_fingerprint=False)] = None
    """Its number in the pack."""
    text: Prose
    """What the player must do."""
    points: Number | None = None
    """What it is worth. Without points or `scoring` it is passed or failed."""
    scoring: Objective | None = None
    """How it is scored, in place of `points`. It counts in a mission that has a choice `from: secondaries`."""

    @model_validator(mode="after")
    def _has_one_worth(self) -> Self:
        if self.points is not None and self.scoring:
            raise FieldError("points", "`points` and `scoring` do not go together. Give the points in its awards.")
        return self


class Step(Named):
    """One step of the pack's procedure before a game, which the site walks players through."""

    SHORT = "text"

    text: Prose = Prose()
    """What the players do."""
    roll_off: Annotated[Dice | None, Traits(label="roll-off")] = None
    """Each player rolls this, and the higher roll chooses a side."""
    roll: Annotated[TableRef | None, Traits(label="roll on")] = None
    """The table to roll on."""
    each_side: Annotated[
        Flag, Traits(when_yes="each side now rolls for itself", when_no="now rolled once for both sides")
    ] = False
    """Each side rolls for itself."""
    veto: Annotated[Count | None, Traits(label="vetoes")] = None
    """Players may rule out this many results of the last roll's table, and roll again."""
