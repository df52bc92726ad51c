"""Sides, their groups and their units."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, model_validator

from missiondeck.model.base import Item, Named, Word, refuse_count_in
from missiondeck.model.content.board import Exit, Placement
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Count, Flag, Number
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import MissionRef, StageRef, UnitTypeRef, slug

Home = Annotated[
    Literal["north", "south", "east", "west", "short", "long", "any", "opposite"],
    BeforeValidator(lambda word: {"top": "north", "bottom": "south"}.get(word, word)),
    Word,
]


class Stat(Named):
    """A number that units, buildings or markers may have, written with this id as its key."""

    SHORT = "name"

    short: Annotated[str, Traits(weight="wording")] = ""
    """A heading for narrow tables."""
    better: Annotated[Annotated[Literal["lower", "higher"], Word] | None, Traits(weight="upkeep")] = None
    """For a pilot's skill: which way is an improvement."""


class UnitType(Named):
    """A kind of unit that scoring can count. A unit with no `type` is of the pack's first."""

    SHORT = "name"

    plural: Annotated[str, Traits(weight="wording")] = ""
    """The name for several, where adding an s is wrong."""


class Unit(Item):
    """One unit, or `count` alike."""

    SHORT = "unit"

    unit: Annotated[str, Traits(label="")]
    """What it is, such as `STC-2D Striker`."""
    name: str = ""
    """Its own name, such as a ship's."""
    designation: Annotated[str | None, Traits(weight="upkeep")] = None
    """The model code that `unit` starts with, where that is not just its first word. `""` for none."""
    pilot: Annotated[str, Traits(weight="wording")] = ""
    """Who commands it."""
    rank: Annotated[str, Traits(weight="wording")] = ""
    """The pilot's rank."""
    type: UnitTypeRef | None = None
    """One of the pack's unit types. By default the group's."""
    count: Annotated[Count, Traits(label="number")] = 1
    """How many."""
    optional: Annotated[Flag, Traits(when_yes="may now be left out", when_no="must now be fielded")] = False
    """It may be left out of the game."""
    stats: Annotated[dict[str, Number], Traits(label="")] = {}
    """Values of the pack's stats. They may be written directly, as `gunnery: 3`."""
    text: Prose = Prose()
    """A short remark, such as its equipment."""
    carries: tuple["Unit", ...] = ()
    """Units that it carries."""

    @model_validator(mode="after")
    def _has_no_count_in_its_name(self) -> Self:
        refuse_count_in(self, "unit")
        return self

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        return slug(written.get("pilot") or written.get("name") or written.get("unit", ""))


def split_designation(unit: str, designation: str | None = None) -> tuple[str, str]:
    """A unit's designation and chassis. The first word is a designation if it has capitals and a digit or hyphen."""
    if designation is not None:
        return designation, unit.removeprefix(designation).strip()
    first, _, rest = unit.partition(" ")
    if rest and re.fullmatch(r"(?=.*[\d-])[A-Z][A-Z\d/-]+[a-z]?", first):
        return first, rest
    return "", unit


class Group(Named):
    """Units that are listed together."""

    formation: Annotated[str, Traits(weight="wording")] = ""
    """A larger body that several groups belong to. It heads them in the roster, and scoring can count it."""
    type: UnitTypeRef | None = None
    """The type of its units, unless they give their own."""
    optional: Annotated[Flag, Traits(when_yes="may now be left out", when_no="must now be fielded")] = False
    """Any of its units may be left out of the game."""
    survivors_of: MissionRef | None = None
    """Its units are fielded only if they came through this earlier mission."""
    stage: StageRef | None = None
    """The stage that it fights in. By default the main battle."""
    text: Prose = Prose()
    """Anything more."""
    units: tuple[Unit, ...] = ()
    """Its units."""


class Side(Named):
    """One player's force."""

    SHORT = "name"
    SPELLINGS: ClassVar[Mapping[str, str]] = {"exits": "exit"}

    role: str = ""
    """Such as attacker or defender, where the name does not say."""
    team: str = ""
    """Sides with the same team are allies. Formulas, `winner` and `only` may name the team."""
    optional: Annotated[Flag, Traits(when_yes="may now be left out", when_no="must now be played")] = False
    """The mission can be played without this side, by fewer players."""
    text: Prose = Prose()
    """Who they are, and any rule for the whole force."""
    home: Annotated[Home | None, Traits(label="home edge")] = None
    """A compass edge, `top` or `bottom`; `short`, `long` or `any` if the side chooses; or `opposite` the enemy's."""
    deploy: Annotated[tuple[Placement, ...], Traits(noun="deployment")] = ()
    """Where and when its units set up or enter."""
    exit: tuple[Exit, ...] = ()
    """Where and when its units may leave."""
    groups: tuple[Group, ...] = ()
    """Its units, where the mission lists them."""
