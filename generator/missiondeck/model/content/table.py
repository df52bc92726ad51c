"""Tables, to roll on or to look things up in."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, ClassVar, Literal, Self

from pydantic import field_validator, model_validator

from missiondeck.model.base import FieldError, Item, Named, Word
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Band, Count, Dice, Flag, Turns
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import TableRef, slug


@cache
def _band(name: str) -> Band:
    """A row is asked about every roll of its dice."""
    return Band.parse(name)


def _as_band(name: str) -> Band | None:
    try:
        return _band(name)
    except ValueError:
        return None


class Row(Item):
    """One row. Its key is the rolls that it covers, or its label in a table without dice."""

    SHORT = "cells"
    SPELLINGS: ClassVar[Mapping[str, str]] = {"result": "cells", "roll": "name"}

    name: Annotated[str, Traits(label="", weight="play")]
    """The rolls that it covers, such as `3-4`, or its label."""
    cells: Annotated[tuple[Prose, ...], Traits(label="")] = ()
    """Its result, or one for each column."""
    then: Annotated[TableRef | None, Traits(label="next table")] = None
    """A table to roll on next."""
    reroll: Annotated[Flag, Traits(when_yes="now rolled again", when_no="no longer rolled again")] = False
    """This roll is rolled again."""
    text: Prose = Prose()
    """A short remark."""

    @field_validator("name")
    @classmethod
    def _one_spelling(cls, name: str) -> str:
        return str(_as_band(name) or name)

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        name = written.get("name", "")
        band = _as_band(name)
        return slug(str(band).replace("-", "minus ").replace(" to ", "-") if band else name)

    @property
    def rolls(self) -> Band:
        """The rolls that a row of a table with dice covers."""
        return _band(self.name)


class Table(Named):
    """A table. With `dice` it can be rolled on; with several columns the player chooses one."""

    dice: Dice | None = None
    """What to roll: `D6`, `2D6+1`, `D66`. To weight the rows, give them ranges of a larger die."""
    text: Prose = Prose()
    """When and how to use it."""
    heading: Annotated[str, Traits(weight="wording")] = ""
    """The heading of the first column, in a table without dice."""
    columns: Annotated[tuple[str, ...], Traits(weight="wording")] = ()
    """The headings of the other columns."""
    lists: Annotated[
        Annotated[Literal["missions", "secondaries", "units", "turns", "counts"], Word] | None, Traits(weight="upkeep")
    ] = None
    """What the cells are, so that they are linked and checked."""
    secret: Annotated[Flag, Traits(when_yes="now kept secret", when_no="no longer secret")] = False
    """The roll is kept hidden until the player reveals it."""
    draw: Annotated[Count | None, Traits(label="most rolls")] = None
    """No row comes up twice, and rolling stops after this many."""
    only_if: Annotated[Prose, Traits(label="rolled only if")] = Prose()
    """For a table that a row leads to: when that roll is made. Without it, always."""
    remind: Annotated[Turns | None, Traits(label="reminder on turns", weight="upkeep", in_fingerprint=False)] = None
    """The turns on which it is rolled, such as `1 to 3` or `every turn`."""
    rows: tuple[Row, ...]
    """Its rows."""

    @model_validator(mode="after")
    def _rows_are_throws(self) -> Self:
        for row in self.rows if self.dice else ():
            if _as_band(row.name) is None:
                raise FieldError(f"rows.{row.id}", f'"{row.name}" is not a roll. Write it like 3, 1-3 or 10 or more.')
        return self
