"""Tables, to roll on, to draw from or to look things up in."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, field_validator, model_validator

from missiondeck.model.base import FieldError, Item, Named, Word
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Band, Count, Flag, Turns, parse_flag, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.rolls import Rolls
from missiondeck.model.values.text import TableRef, slug
from missiondeck.support import limits

MOST_MODIFIERS = 20


@cache
def _as_band(name: str) -> Band | None:
    try:
        return Band.parse(name)
    except ValueError:
        return None


@cache
def _as_rolls(name: str) -> Rolls | None:
    try:
        return Rolls.parse(name)
    except ValueError:
        return None


def _reroll(value: object) -> bool | str:
    if plain(value) == "optional":
        return "optional"
    with suppress(ValueError):
        return parse_flag(value)
    raise ValueError(f'"{value}" is not a kind of reroll. Write yes, no or optional.')


def _modifier(amount: Band) -> Band:
    if any(end and (end.denominator > 1 or abs(end) > limits.FACES) for end in (amount.low, amount.high)):
        raise ValueError(f'"{amount}" cannot modify a roll. Write whole numbers up to {limits.FACES}, such as +1.')
    return amount


class Row(Item):
    """One row. Its key is the rolls that it covers, or its label in a table without dice. A deck's rows need no key."""

    SHORT = "cells"
    SPELLINGS: ClassVar[Mapping[str, str]] = {"result": "cells", "roll": "name"}

    name: Annotated[str, Traits(label="", weight="play")] = ""
    """The rolls that it covers, such as `3-4`, `1, 6`, `<5` or `9+`, or its label."""
    cells: Annotated[tuple[Prose, ...], Traits(label="")] = ()
    """Its result, or one for each column."""
    weight: Count | None = None
    """In a table without dice: how many times as likely it is to be drawn as a row with no weight."""
    then: Annotated[TableRef | None, Traits(label="next table")] = None
    """A table to roll on next."""
    reroll: Annotated[
        bool | Literal["optional"],
        BeforeValidator(_reroll),
        Traits(when_yes="now rolled again", when_no="no longer rolled again"),
    ] = False
    """This roll is rolled again. With `optional`, the player may keep it or roll again."""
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
    def rolls(self) -> Rolls:
        """The rolls that a row of a table with dice covers."""
        return _as_rolls(self.name) or Rolls()

    @property
    def must_reroll(self) -> bool:
        return self.reroll is True


class Table(Named):
    """A table. With `dice` it is rolled on. Without, it is a deck if its rows are a plain list or have a `weight`."""

    dice: Dice | None = None
    """What to roll: `D6`, `2D6+1`, `D66`, `D%`, `D8+D12`, `2D6 keep highest`."""
    modifiers: Annotated[dict[str, Annotated[Band, AfterValidator(_modifier)]], Traits(noun="modifier")] = {}
    """What may be added to the roll, by name: `Veteran: +1`, or a range such as `Turn number: 1 to 6`."""
    text: Prose = Prose()
    """When and how to use it."""
    heading: Annotated[str, Traits(weight="wording")] = ""
    """The heading of the first column."""
    columns: Annotated[tuple[str, ...], Traits(weight="wording")] = ()
    """The headings of the other columns."""
    read: Annotated[Annotated[Literal["together", "apart"], Word] | None, Traits(label="columns read")] = None
    """`together`: one roll gives every column. `apart`: each has its own roll. Without it, the player chooses one."""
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

    @property
    def is_deck(self) -> bool:
        return not self.dice and any(row.weight or not row.name for row in self.rows)

    @property
    def is_random(self) -> bool:
        """Whether it is rolled on or drawn from, rather than looked up in."""
        return bool(self.dice) or self.is_deck

    @property
    def covered(self) -> Rolls:
        """The rolls that have a row."""
        return Rolls.of(run for row in self.rows for run in row.rolls.runs)

    @model_validator(mode="before")
    @classmethod
    def _read_dice_and_rows_together(cls, data: Any) -> Any:
        """Anything that cannot be read is left for its own field to report."""
        with suppress(KeyError, TypeError, ValueError):
            dice, names = Dice.parse(data["dice"]), [str(row["name"]) for row in data["rows"]]
            if not data.get("modifiers") and _needs_one_big_die(dice, names):
                data = data | {"dice": f"1{dice}"}
            names = [name if _as_band(name) else str(_as_rolls(name) or name) for name in _with_top_face(dice, names)]
            return data | {"rows": [row | {"name": name} for row, name in zip(data["rows"], names, strict=True)]}
        return data

    @model_validator(mode="before")
    @classmethod
    def _labels_alone_are_results(cls, data: Any) -> Any:
        """`Ace: {weight: 3}` is a card that says "Ace", if no row of its deck has a result."""
        with suppress(AttributeError, KeyError, TypeError):
            rows = data["rows"]
            if (
                not data.get("dice")
                and any("weight" in row for row in rows)
                and not any("cells" in row for row in rows)
            ):
                return data | {
                    "rows": [row | {"name": "", "cells": [row["name"]]} if "name" in row else row for row in rows]
                }
        return data

    @model_validator(mode="after")
    def _rows_suit_the_table(self) -> Self:
        is_weighted = any(row.weight for row in self.rows)
        is_labelled = any(row.name for row in self.rows)
        for row in self.rows:
            at = f"rows.{row.id}"
            if self.dice and row.weight:
                raise FieldError(f"{at}.weight", "The dice already say how likely a row is. Remove `weight` or `dice`.")
            if self.dice and not row.name:
                help = "Start it like `1-3: `, or remove `dice` to draw from the rows as a deck."
                raise FieldError(at, f"This row does not say which rolls it covers. {help}")
            if self.dice and _as_rolls(row.name) is None:
                raise FieldError(at, f'"{row.name}" is not a roll. Write it like 3, 1-3, <5, 10 or more, or "1, 6".')
            if is_labelled and not (row.name or is_weighted):
                raise FieldError(at, "This row has no label, and others have one. Give it a `name`.")
        if self.is_deck and len(self.rows) < 2:
            raise FieldError("rows", "A deck of one row leaves nothing to draw. List the rows like `[Ace, King]`.")
        return self

    @model_validator(mode="after")
    def _keys_suit_each_other(self) -> Self:
        if len(self.modifiers) > MOST_MODIFIERS:
            raise FieldError("modifiers", f"This is past the limit. Give a table at most {MOST_MODIFIERS} modifiers.")
        if self.read == "apart" and (self.draw or any(row.then for row in self.rows)):
            message = "Columns that are read apart land on several rows, so `draw` and `then` have no one row to use."
            raise FieldError("read", f"{message} Make each column a table of its own.")
        return self


def _needs_one_big_die(dice: Dice, names: list[str]) -> bool:
    """A D33 whose rows start at 1, with one that digits cannot give, is a die of 33 faces."""
    if not dice.digits:
        return False
    rows, least = [_as_rolls(name) or Rolls() for name in names], dice.totals.runs[0][0]
    strays = (rolls for rolls in rows if not rolls & dice.totals or (rolls.low is not None and rolls.low < least))
    return any(1 + dice.modifier in rolls for rolls in rows) and any(True for _ in strays)


def _with_top_face(dice: Dice, names: list[str]) -> list[str]:
    """A D10 shows its 10 as 0, and a D100 its 100 as 00. A zero is that face unless another row has it."""
    top = {"1D10": 10, "1D100": 100}.get(str(dice))
    if top is None or any(top in (_as_rolls(name) or ()) for name in names):
        return names
    return [
        re.sub(r"^(0*[1-9]\d* ?(?:-|to|\.\.|,|or) ?)?0+$", rf"\g<1>{top}", plain(name)) if _as_rolls(name) else name
        for name in names
    ]
