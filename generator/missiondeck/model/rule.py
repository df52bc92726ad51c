"""Rules in prose: special rules, chapters, conditions, secondary objectives and the steps before a game."""

from typing import Annotated, Literal

from missiondeck.model.base import Named, Word
from missiondeck.model.numbers import Count, Dice, Flag, Number, Turns, Whole
from missiondeck.model.table import Table
from missiondeck.model.text import Prose, TableRef


class Rule(Named):
    """A rule. At the top of a pack it is a chapter, with a page of its own."""

    SHORT = "text"

    number: Whole | None = None
    """A chapter's place in the pack."""
    text: Prose = Prose()
    """The rule."""
    remind: Turns | None = None
    """The turns on which the calculator brings it up, such as `3`, `2 or later` or `every turn`."""
    tables: tuple[Table, ...] = ()
    """Tables that belong to it."""
    rules: tuple["Rule", ...] = ()
    """Rules under it."""


class Condition(Named):
    """Weather or terrain that missions may call for."""

    kind: Annotated[Literal["weather", "terrain"], Word]
    """Which it is."""
    effects: dict[str, Prose] = {}
    """Its row in the table of conditions, by column."""
    text: Prose = Prose()
    """Its other rules."""
    tables: tuple[Table, ...] = ()
    """Tables that belong to it."""


class Secondary(Named):
    """An objective that a player pursues beside any mission."""

    SHORT = "text"

    number: Whole | None = None
    """Its number in the pack."""
    text: Prose
    """What the player must do."""
    points: Number | None = None
    """What it is worth. Without points it is passed or failed."""


class Step(Named):
    """One step of the pack's procedure before a game, which the site walks players through."""

    SHORT = "text"

    text: Prose = Prose()
    """What the players do."""
    roll_off: Dice | None = None
    """Each player rolls this, and the higher throw chooses a side."""
    roll: TableRef | None = None
    """The table to roll on."""
    each_side: Flag = False
    """Each side rolls for itself."""
    veto: Count | None = None
    """Players may rule out this many results of the last roll's table, and roll again."""
