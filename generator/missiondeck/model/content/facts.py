"""What players record of a game, and the named values that formulas work out from it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from missiondeck.model.base import FieldError, Id, Item, Model, Word
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Band, Count, Flag, Number, Turn
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula, MissionRef, SideRef, UnitsRef
from missiondeck.support import show_number


def require_one_of(item: Model, keys: tuple[str, ...], needed: bool = False) -> None:
    """Refuse an item that has several of these keys, or none if one is `needed`."""
    given = [key for key in keys if getattr(item, key) not in (None, (), False, "")]
    if len(given) > 1:
        raise FieldError(given[1], f"`{given[0]}` and `{given[1]}` do not go together. Keep one of them.")
    if needed and not given:
        raise FieldError("", f"Something is missing here. Add one of {', '.join(f'`{key}`' for key in keys)}.")


def require_whole_range(key: str, band: Band | None) -> None:
    if band and band.low is None:
        raise FieldError(key, f'"{band}" has no least number. Write it like 0 to 12, or 0 or more.')
    if band and any(end and end.denominator != 1 for end in (band.low, band.high)):
        raise FieldError(key, f'"{band}" has a fraction. Record whole numbers, and divide them in a formula.')


class NamedInFormulas(Item):
    """An item that formulas or sides reach by its id, so that the id is part of the rules."""

    id: Annotated[Id, Traits(in_fingerprint=True)] = ""
    """How paths and formulas name this. By default its name, in lower case with hyphens."""


class Fate(NamedInFormulas):
    """What can become of a listed unit, beside `operational`, `destroyed` and `absent`, which may be renamed."""

    SHORT = "name"

    only: Annotated[tuple[UnitsRef, ...], Traits(ordered=False)] = ()
    """The sides, groups or types that it is open to. By default all."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it can happen."""


class Fact(NamedInFormulas):
    """Something that players record. With none of the keys for other kinds, it is yes or no."""

    SHORT = "ask"

    ask: Annotated[str, Traits(label="question")]
    """The question, or the label."""
    one_of: Annotated[tuple[str, ...], Traits(label="choices", ordered=False)] = ()
    """A choice among these, or `sides`. It may also be `nobody`, and starts so."""
    result_of: MissionRef | None = None
    """A choice among the results of an earlier mission. `carried(fact)` gives the points that it carries."""
    number: Annotated[Band | None, Traits(label="range")] = None
    """A whole number in this range, such as `0 to 6` or `0 or more`."""
    numbers: Band | None = None
    """A list of whole numbers, each in this range."""
    dice: Dice | None = None
    """A list of rolls of these dice."""
    unit_values: str = ""
    """A list of the values of units that the player brings, under this name. A unit is in one such list at most."""
    at_most: Annotated[Count, Traits(label="longest list")] = 24
    """The longest that a list may be."""
    starts: Number | None = None
    """A number's first value. By default the least."""
    each: Annotated[
        tuple[Annotated[Literal["side", "turn"], Word], ...], Traits(label="recorded for each", ordered=False)
    ] = ()
    """Record it for each side, on each turn, or both. Otherwise it is recorded once, as it stands at the end."""
    things: Annotated[tuple[str, ...], Traits(label="recorded for")] = Field(default=(), alias="for")
    """Record it for each of these things. Name them one by one: `[West Ford, East Ford]`."""
    side: SideRef | None = None
    """The side that it is about, where it is about only one."""
    at_start: Annotated[
        Flag, Traits(when_yes="now settled before turn 1", when_no="no longer settled before turn 1")
    ] = False
    """It is settled before turn 1."""
    stays: Annotated[
        Flag | None,
        Traits(
            when_yes="now carried into the next turn",
            when_no="no longer carried into the next turn",
            weight="upkeep",
            in_fingerprint=False,
        ),
    ] = None
    """The calculator carries the answer into the next turn. By default only a choice does."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it is asked."""
    to_turn: Annotated[Turn | None, Traits(label="last turn")] = None
    """The last turn on which it is asked."""
    only_if: Annotated[Formula | None, Traits(label="asked only if")] = None
    """It is asked only while this holds."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        require_one_of(self, ("one_of", "result_of", "number", "numbers", "dice", "unit_values"))
        if len(self.one_of) == 1 and "," in self.one_of[0]:
            raise FieldError("one_of", f'"{self.one_of[0]}" would be just one choice. Write [{self.one_of[0]}].')
        for key, band in (("number", self.number), ("numbers", self.numbers)):
            require_whole_range(key, band)
        # A fingerprint holds this as a `Number`, so it cannot be a `Whole`.
        if self.starts is not None and self.starts.denominator != 1:
            raise FieldError("starts", f'"{show_number(self.starts)}" is not a whole number. Round it.')
        if self.starts is not None and (self.number is None or self.starts not in self.number):
            raise FieldError("starts", f"{self.starts} is not in the range of this fact. Put it within `number`.")
        return self

    @property
    def is_list(self) -> bool:
        return bool(self.numbers or self.dice or self.unit_values)


class Value(NamedInFormulas):
    """A formula with a name, for other formulas to use."""

    SHORT = "value"

    value: Annotated[Formula, Traits(label="formula")]
    """The formula."""
    text: Prose = Prose()
    """What it means, if players need to know."""
