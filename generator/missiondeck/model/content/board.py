"""The board and what stands on it."""

import re
from collections.abc import Mapping
from itertools import combinations
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, model_validator

from missiondeck.model.base import FieldError, Item, Model, Named, Word, refuse_count_in
from missiondeck.model.content.area import Area, Edges
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Count, Flag, Number, Pair, Turn, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.quantity import FormulaOrDice, Quantity
from missiondeck.model.values.text import (
    CatalogueSheetRef,
    FileName,
    SideRef,
    StageRef,
    TableRef,
    TerrainRef,
    UnitsRef,
    WeatherRef,
    slug,
)
from missiondeck.support import counted, limits


def _with_runs(written: object) -> object:
    """Among turns, `2-4` stands for 2, 3 and 4."""
    if not isinstance(written, list | tuple):
        return written
    turns: list[object] = []
    for entry in written:
        if run := re.fullmatch(r"(\d{1,9}) ?(?:-|to) ?(\d{1,9})", plain(entry)):
            first, last = sorted(map(int, run.groups()))
            if first < 1 or last > limits.TURNS:
                raise ValueError(f'"{entry}" is not a run of turns. Keep it within 1 to {limits.TURNS}.')
            turns += range(first, last + 1)
        elif re.fullmatch(r"\d+ ?(\+|or later|onwards?)", plain(entry)):
            raise ValueError(f'"{entry}" has no last turn. Write the first and the last, like 2-6.')
        else:
            turns.append(entry)
    return turns


def _one_at_each_spot(written: Any) -> Any:
    """Things `at` a list of places, which nobody places and nothing counts, stand one at each."""
    if isinstance(written, dict) and isinstance(at := written.get("at"), list | tuple) and len(at) > 1:
        return written if written.get("placed_by") else {"count": len(at), **written}
    return written


def _degrees(value: object) -> int:
    match = re.fullmatch(r"(0|90|180|270) ?(?:\u00b0|degrees)?", plain(value))
    if not match:
        raise ValueError(f'"{value}" is not a way to turn a sheet. Write 90, 180 or 270, in degrees clockwise.')
    return int(match[1])


class Placement(Item, Area):
    """Where and when units set up or enter."""

    WRITTEN_ALONE = True
    SPELLINGS: ClassVar[Mapping[str, str]] = {**Area.SPELLINGS, "group": "groups", "unit": "groups", "turn": "turns"}

    groups: Annotated[tuple[UnitsRef, ...], Traits(label="units", ordered=False)] = ()
    """The groups or units that this places. By default the whole force, or the part that `name` describes."""
    count: Annotated[FormulaOrDice | None, Traits(label="most units")] = None
    """The most units that may be placed this way, each time: a number, dice or a formula."""
    enter: Edges = None
    """The edge that they move on from, or several to choose from. Without it, they are set up on the board."""
    turns: Annotated[tuple[Turn, ...], BeforeValidator(_with_runs), Traits(ordered=False, is_place=True)] = ()
    """The turn on which they arrive, or the turns on which they may: `[2, 4]` or `2-4`."""
    each_turn: Annotated[
        Flag,
        Traits(
            when_yes="units now arrive on each of its turns",
            when_no="units no longer arrive on each of its turns",
            is_place=True,
        ),
    ] = False
    """Units arrive on each of the `turns`, and not on just one of them. Without `turns`, on every turn."""
    roll: Annotated[TableRef | None, Traits(label="roll on")] = None
    """The table that decides their turn, their number or their place."""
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

    edge: Edges = None
    """The edge that they leave by, or several to choose from."""
    from_turn: Annotated[Turn | None, Traits(label="first turn", is_place=True)] = None
    """The first turn on which they may."""
    to_turn: Annotated[Turn | None, Traits(label="last turn", is_place=True)] = None
    """The last turn on which they may."""
    text: Prose = Prose()
    """Anything more."""


class Marker(Named, Area):
    """One or more objective markers, at a fixed place or placed by the players."""

    count: Annotated[Quantity, Traits(label="number")] = 1
    """How many there are in all: a number, dice such as `D3+2`, or a formula. By default one at each place in `at`."""
    placed_by: Annotated[tuple[SideRef, ...], Traits(is_place=True)] = ()
    """Who places them, in order. Several sides take turns, each as seen from its own home edge."""
    spacing: Annotated[Number | None, Traits(is_place=True)] = None
    """The least distance from any other marker."""
    radius: Annotated[Number | None, Traits(is_place=True)] = None
    """The reach of each, drawn as a ring."""
    secret: Annotated[Flag, Traits(when_yes="now kept secret", when_no="no longer secret", is_place=True)] = False
    """The place is written down, not shown."""
    enter: Edges = None
    """For markers that move: the edge that they come on by, within the area given."""
    exit: Edges = None
    """For markers that move: the edge that they make for."""
    stats: Annotated[dict[str, Number], Traits(label="")] = {}
    """Values of the pack's stats. They may be written directly, as `cf: 40`."""
    text: Prose = Prose()
    """Anything more."""

    _count_spots = model_validator(mode="before")(_one_at_each_spot)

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


class Building(Item, Area):
    """Buildings of one kind. Each entry in `hexes` is one building, so `0604-0605` is one of two hexes."""

    count: Annotated[Quantity | None, Traits(label="number")] = None
    """How many there are, where `hexes` does not list them: a number, dice or a formula."""
    placed_by: Annotated[tuple[SideRef, ...], Traits(is_place=True)] = ()
    """Who places them, in order, within the area given."""
    spacing: Annotated[Number | None, Traits(is_place=True)] = None
    """The least distance between them."""
    stats: Annotated[dict[str, Number], Traits(label="")] = {}
    """Values of the pack's stats. They may be written directly, as `level: 2`."""
    text: Prose = Prose()
    """Anything more."""

    _count_spots = model_validator(mode="before")(_one_at_each_spot)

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
    position: Annotated[tuple[Pair, ...], Traits(ordered=False)] = ()
    """Where each copy lies, as column x row from `1 x 1` at the top left. `1.5 x 2` lies across two columns.
    Give it for every sheet or for none. It takes the place of `layout`."""
    turned: Annotated[int, BeforeValidator(_degrees), Traits(label="degrees turned")] = 0
    """How far it is turned clockwise: 90, 180 or 270. Its hex numbers turn with it, and north stays up."""
    text: Prose = Prose()
    """Anything more, such as that it lies face down."""

    @model_validator(mode="after")
    def _has_no_count_in_its_name(self) -> Self:
        refuse_count_in(self, "name")
        return self

    @model_validator(mode="after")
    def _has_a_position_for_each_copy(self) -> Self:
        if len(self.position) not in (0, self.count):
            problem = f"This gives {counted(len(self.position), 'position')} for {counted(self.count, 'sheet')}."
            raise FieldError("position", f"{problem} Give one for each copy in `count`, like [1 x 1, 2 x 1].")
        if any(min(at.across, at.down) < 1 for at in self.position):
            raise FieldError("position", "Columns and rows of sheets start at 1. Write the top left one as 1 x 1.")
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
    map: Annotated[FileName, Traits(label="map picture", in_fingerprint=False)] = ""
    """A picture of the whole board from above, cut to its edges, with north up. The diagram is drawn on it."""
    text: Annotated[Prose, Traits(label="board")] = Prose()
    """Anything more."""
    zones: tuple[Zone, ...] = ()
    """Named areas and lines."""
    markers: tuple[Marker, ...] = ()
    """Objective markers."""
    buildings: tuple[Building, ...] = ()
    """Buildings, on their hexes or placed by the players."""

    @model_validator(mode="after")
    def _sheets_lie_side_by_side(self) -> Self:
        taken = [(sheet, at) for sheet in self.sheets for at in sheet.position]
        if taken and (loose := next((sheet for sheet in self.sheets if not sheet.position), None)):
            message = (
                f'"{loose.name}" has no `position`, though other sheets do. Give one for every sheet, or for none.'
            )
            raise FieldError(f"sheets.{loose.id}", message)
        for (first, here), (second, there) in combinations(taken, 2):
            if abs(here.across - there.across) < 1 and abs(here.down - there.down) < 1:
                message = f'"{second.name}" at {there} lies over "{first.name}" at {here}. Move one of them.'
                raise FieldError(f"sheets.{second.id}.position", message)
        return self


class Stage(Named):
    """A part of a mission that is played first, on a board of its own."""

    text: Prose = Prose()
    """How it is played."""
    board: Board = Board()
    """Its board."""
