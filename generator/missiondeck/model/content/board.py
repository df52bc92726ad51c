"""The board and what stands on it. One type, `Area`, says where anything is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from missiondeck.model.base import FieldError, Item, Model, Named, Word, refuse_count_in
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Count, Flag, Number, Pair, Parsed, Turn, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.quantity import FormulaOrDice, Quantity
from missiondeck.model.values.text import (
    CatalogueSheetRef,
    Ref,
    SheetRef,
    SideRef,
    StageRef,
    TableRef,
    TerrainRef,
    UnitsRef,
    WeatherRef,
    slug,
)

# `home`, `far`, `left` and `right` are as a side sees them from its home edge.
EdgeName = Literal["north", "south", "east", "west", "top", "bottom", "home", "far", "left", "right", "any edge"]
Edge = Annotated[EdgeName, Word]
Part = Annotated[
    Literal[
        "own half", "far half", "north half", "south half", "east half", "west half",
        "left quadrant", "right quadrant",
        "north-west quadrant", "north-east quadrant", "south-west quadrant", "south-east quadrant",
    ],
    Word,
]  # fmt: skip


class Landmark(Ref):
    """What a distance is measured from: one of `WORDS`, a hex, a point such as `12 x 24`, or something placed."""

    KINDS = ("marker", "zone", "group", "formation", "unit", "side", "unit type")
    WORDS = (
        *get_args(EdgeName), "side edges", "long edges", "short edges", "other edges",
        "centre", "centre line", "sheet centres", "middle of home",
        "north-west corner", "north-east corner", "south-west corner", "south-east corner",
    )  # fmt: skip

    @classmethod
    def clean(cls, text: str) -> str:
        word = plain(text).replace("center", "centre")
        return next((known for known in cls.WORDS if word in (known, f"{known} edge")), super().clean(text))

    @property
    def hex(self) -> "Hexes | None":
        return Hexes.parse(self) if re.fullmatch(r"\d{4}", self) else None

    @property
    def point(self) -> Pair | None:
        try:
            return Pair.parse(self)
        except ValueError:
            return None


@dataclass(frozen=True)
class Hexes(Parsed):
    """One hex (`0303`), a straight run (`1501-1517`), a row (`xx17`) or a column (`01xx`)."""

    first: str
    last: str

    @classmethod
    def parse(cls, value: object) -> Self:
        text = plain(value)
        if re.fullmatch(r"\d{4}|xx\d\d|\d\dxx", text):
            return cls(text, text)
        if match := re.fullmatch(r"(\d{4}) ?(?:-|to) ?(\d{4})", text):
            return cls(match[1], match[2])
        raise ValueError(f'"{value}" is not a hex. Write column and row as four digits: 0303, 1501-1517, xx17 or 01xx.')

    def __str__(self) -> str:
        return self.first if self.first == self.last else f"{self.first}-{self.last}"


class Area(Model):
    """A part of the board. Every key that is given must hold; with none, it is the whole board."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {"sheet": "sheets", "hex": "hexes", "from": "of"}

    sheets: Annotated[tuple[SheetRef, ...], Traits(ordered=False)] = ()
    """On these sheets. Edges and hex numbers are then those of each sheet."""
    hexes: Annotated[tuple[Hexes, ...], Traits(ordered=False)] = ()
    """In these hexes: `0303`, a run `1501-1517`, a row `xx17` or a column `01xx`."""
    at: Landmark | None = None
    """Exactly at this landmark, such as `centre` or the point `12 x 24`."""
    part: Part | None = None
    """In this half or quadrant."""
    within: Number | None = None
    """No further than this from the landmark in `of`."""
    at_least: Number | None = None
    """No nearer than this to the landmark in `of`."""
    more_than: Number | None = None
    """Further than this from the landmark in `of`."""
    of: Landmark | None = None
    """An edge, `centre`, `centre line`, a hex, a point, or the name of a marker, zone or group."""
    between: Annotated[tuple[Landmark, ...], Traits(ordered=False)] = ()
    """Between an edge and a second landmark."""
    polygon: tuple[Pair, ...] = ()
    """Inside these corners, each measured across and down from the top left: `12 x 24`."""
    outside: Annotated[tuple[Landmark, ...], Traits(ordered=False)] = ()
    """Not in these zones."""
    side: SideRef | None = None
    """The side whose `home`, `far`, `left` and `right` are meant. By default, the side that deploys or places."""
    also: Annotated[tuple["Area", ...], Traits(ordered=False)] = Field(default=(), alias="and")
    """More limits that must hold too."""

    @property
    def clearance(self) -> Number | None:
        """The distance to keep from `of`, whichever key gives it."""
        return self.more_than if self.at_least is None else self.at_least

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        measured = (self.within, self.at_least, self.more_than) != (None, None, None)
        if self.at_least is not None and self.more_than is not None:
            raise FieldError("more_than", "`at_least` and `more_than` do not go together. Keep one of them.")
        if measured and self.of is None:
            raise FieldError("", "A distance needs something to measure from. Add `of`, such as `of: north`.")
        if self.of is not None and not measured:
            raise FieldError("of", f'"{self.of}" has no distance. Add `within` or `at_least`.')
        if len(self.between) not in (0, 2):
            raise FieldError("between", "`between` takes two landmarks. Write it like [home, centre line].")
        if len(self.polygon) in (1, 2):
            raise FieldError("polygon", "A polygon has at least three corners. Add the others.")
        return self


class Placement(Item, Area):
    """Where and when units set up or enter."""

    WRITTEN_ALONE = True
    SPELLINGS: ClassVar[Mapping[str, str]] = {**Area.SPELLINGS, "group": "groups", "unit": "groups", "turn": "turns"}

    groups: Annotated[tuple[UnitsRef, ...], Traits(label="units", ordered=False)] = ()
    """The groups or units that this places. By default the whole force, or the part that `name` describes."""
    count: Annotated[FormulaOrDice | None, Traits(label="most units")] = None
    """The most units that may be placed this way: a number, dice or a formula."""
    enter: Annotated[Edge | None, Traits(is_place=True)] = None
    """The edge that they move on from. Without it, they are set up on the board."""
    turns: Annotated[tuple[Turn, ...], Traits(ordered=False, is_place=True)] = ()
    """The turn on which they arrive, or the turns on which they may."""
    roll: Annotated[TableRef | None, Traits(label="roll on")] = None
    """The table that decides their turn or their number."""
    spacing: Annotated[Number | None, Traits(is_place=True)] = None
    """The least distance between them."""
    facing: Annotated[str, Traits(is_place=True)] = ""
    """Which way they face."""
    stage: StageRef | None = None
    """The stage whose board is meant. By default the mission's own."""
    text: Prose = Prose()
    """Anything more. The place and the turn are put into words for you."""

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        return slug(written.get("name") or written.get("groups", ""))


class Exit(Item, Area):
    """Where and when units may leave the board."""

    WRITTEN_ALONE = True

    edge: Annotated[Edge | None, Traits(is_place=True)] = None
    """The edge that they leave by."""
    from_turn: Annotated[Turn | None, Traits(label="first turn", is_place=True)] = None
    """The first turn on which they may."""
    to_turn: Annotated[Turn | None, Traits(label="last turn", is_place=True)] = None
    """The last turn on which they may."""
    text: Prose = Prose()
    """Anything more."""


class Marker(Named, Area):
    """One or more objective markers, at a fixed place or placed by the players."""

    count: Annotated[Quantity, Traits(label="number")] = 1
    """How many there are in all: a number, dice such as `D3+2`, or a formula."""
    placed_by: Annotated[tuple[SideRef, ...], Traits(is_place=True)] = ()
    """Who places them, in order. Several sides take turns, each as seen from its own home edge."""
    spacing: Annotated[Number | None, Traits(is_place=True)] = None
    """The least distance from any other marker."""
    radius: Annotated[Number | None, Traits(is_place=True)] = None
    """The reach of each, drawn as a ring."""
    secret: Annotated[Flag, Traits(when_yes="now kept secret", when_no="no longer secret", is_place=True)] = False
    """The place is written down, not shown."""
    enter: Annotated[Edge | None, Traits(is_place=True)] = None
    """For markers that move: the edge that they come on by, within the area given."""
    exit: Annotated[Edge | None, Traits(is_place=True)] = None
    """For markers that move: the edge that they make for."""
    stats: Annotated[dict[str, Number], Traits(label="")] = {}
    """Values of the pack's stats. They may be written directly, as `cf: 40`."""
    text: Prose = Prose()
    """Anything more."""

    @property
    def how_many(self) -> Quantity:
        return self.count

    @model_validator(mode="after")
    def _has_no_count_in_its_name(self) -> Self:
        refuse_count_in(self, "name")
        return self


class Zone(Named, Area):
    """A named area or line."""

    split: Annotated[Annotated[Literal["halves", "quadrants"], Word] | None, Traits(is_place=True)] = None
    """Divide the board into equal areas."""
    count: Annotated[Quantity | None, Traits(label="number")] = None
    """How many areas there are, where they are not an even split: a number, dice or a formula."""
    placed_by: Annotated[tuple[SideRef, ...], Traits(is_place=True)] = ()
    """Who chooses where it lies, within the area given."""
    text: Prose = Prose()
    """What it is for, or how its terrain differs."""

    @property
    def how_many(self) -> Quantity:
        return self.count or {"halves": 2, "quadrants": 4, None: 1}[self.split]

    areas = how_many


class Building(Item, Area):
    """Buildings of one kind. Each entry in `hexes` is one building, so `0604-0605` is one of two hexes."""

    count: Annotated[Quantity | None, Traits(label="number")] = None
    """How many there are, where `hexes` does not list them: a number, dice or a formula."""
    stats: Annotated[dict[str, Number], Traits(label="")] = {}
    """Values of the pack's stats. They may be written directly, as `level: 2`."""
    text: Prose = Prose()
    """Anything more."""

    @property
    def how_many(self) -> Quantity:
        return self.count or len(self.hexes) or 1

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        return slug(f"{written.get('name', '')} {written.get('hexes', '')[:4]}")


class ConditionUse(Item, Area):
    """A condition from the pack's catalogue, on the whole board or on the area given."""

    SHORT = "name"

    text: Prose = Prose()
    """Anything more, such as the kind of hex that it affects."""


class Weather(ConditionUse):
    """Weather from the pack's conditions, on the whole board or on the area given."""

    name: WeatherRef
    """A condition whose kind is weather."""


class Terrain(ConditionUse):
    """Terrain from the pack's conditions, on the whole board or on the area given."""

    name: TerrainRef
    """A condition whose kind is terrain."""


class Sheet(Named):
    """A map sheet in the pack's catalogue."""

    SHORT = "name"

    set: Annotated[str, Traits(weight="wording")] = ""
    """The product that it comes in."""
    size: Pair | None = None
    """Columns by rows, where it differs from the board's `sheet_size`."""


class SheetUse(Item):
    """A sheet on this board."""

    SHORT = "name"

    name: CatalogueSheetRef
    """A sheet in the pack's catalogue, if the pack has one."""
    count: Annotated[Count, Traits(label="number")] = 1
    """How many copies."""
    text: Prose = Prose()
    """Anything more, such as that it lies face down."""

    @model_validator(mode="after")
    def _has_no_count_in_its_name(self) -> Self:
        refuse_count_in(self, "name")
        return self


class Board(Model):
    """What the mission is played on."""

    measure: Annotated[Literal["hexes", "inches", "cm"], Word, Traits(label="distances in")] = "hexes"
    """What distances are counted in. By default `hexes`. Write distances as bare numbers."""
    size: Annotated[Pair | None, Traits(label="board size")] = None
    """Across by down, for a board without sheets. Leave it out if the rules give none."""
    sheets: Annotated[tuple[SheetUse, ...], Traits(noun="map sheet", ordered=True)] = ()
    """The map sheets, from left to right and then from top to bottom."""
    sheet_size: Pair | None = None
    """Columns by rows of one sheet."""
    layout: Annotated[Pair | None, Traits(label="layout of the sheets")] = None
    """How many sheets lie across and down. Leave it out if the rules give no arrangement."""
    text: Annotated[Prose, Traits(label="board")] = Prose()
    """Anything more."""
    zones: tuple[Zone, ...] = ()
    """Named areas and lines."""
    markers: tuple[Marker, ...] = ()
    """Objective markers."""
    buildings: tuple[Building, ...] = ()
    """Buildings on their hexes."""


class Stage(Named):
    """A part of a mission that is played first, on a board of its own."""

    text: Prose = Prose()
    """How it is played."""
    board: Board = Board()
    """Its board."""
