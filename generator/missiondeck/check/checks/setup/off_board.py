"""A place that the board does not have, or that is already taken.

It finds a hex or point outside its sheet or board; two buildings, two markers or two units in one hex; and a zone,
deployment, exit or marker whose limits leave no room. Limits that leave no room for only one choice of home edges are
a warning. Each area under `or` must have room, and the gap in a T or an L of sheets has none. The same hex number on
two sheets is two places, and a unit or marker may stand in a building's hex. Where a size or an arrangement of sheets
is not given, nothing that depends on it is judged. Where a mission's choices bring boards or deployments, they are
tried together.

Fix the number or the limit, or give the sheet its true `size`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
board:
  sheets: [Hills, Town]
  sheet_size: 16 x 17
  buildings:
    - {name: Depot, sheet: Town, hexes: [0303, 0318]}
    - {name: Tower, sheet: Town, hex: 0303}
  zones:
    - {name: Minefield, sheet: Hills, at_least: 20, of: north}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
board:
  sheets: [Hills, Town]
  sheet_size: 16 x 17
  buildings:
    - {name: Depot, sheet: Town, hexes: [0303, 0317]}
    - {name: Tower, sheet: Hills, hex: 0303}
  zones:
    - {name: Minefield, sheet: Hills, at_least: 12, of: north}
```
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product

from missiondeck.board import (
    BoardPlan,
    Box,
    Cell,
    Ground,
    Region,
    Thing,
    as_laid,
    cells_of,
    choices,
    find_sheet,
    is_fixed,
    landmarks,
    locate,
    needs_layout,
    nested,
    plan_of,
    rims,
    sheet_size,
    surface_of,
    things_on,
    with_sheets,
)
from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.option_maps import OptionMap, option_maps
from missiondeck.model import (
    Area,
    Board,
    Building,
    Hexes,
    Landmark,
    Marker,
    Mission,
    Pack,
    Pair,
    Placement,
    Stage,
    join,
    one_or_more,
    walk,
)
from missiondeck.support import listed, show_number


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    """A fault that several options share is reported once."""
    written = walk(mission.choices, join(mission.id, "choices"))
    paths = {id(value): path for path, value in written if isinstance(value, Area)}
    reported: set[tuple[str, str]] = set()
    for each in option_maps(mission):
        faults = [
            fault for stage in (*mission.stages, None) for fault in _faults(context.pack, each.mission, stage, paths)
        ]
        yield from (_with_options(fault, each) for fault in faults if (fault.path, fault.detail) not in reported)
        reported |= {(fault.path, fault.detail) for fault in faults}


def _with_options(fault: Fault, taken: OptionMap) -> Fault:
    if not taken.options:
        return fault
    names = listed(f'"{option.name}"' for option in taken.options)
    severity = fault.severity if taken.certain else "warning"
    return replace(fault, message=f"{fault.message} That is with {names} chosen.", severity=severity)


def _faults(pack: Pack, mission: Mission, stage: Stage | None, paths: dict[int, str]) -> Iterator[Fault]:
    """`paths` say where the things that options bring are written."""
    board = stage.board if stage else mission.board
    things = [
        replace(thing, path=paths.get(id(thing.area), thing.path))
        for thing in things_on(mission, stage)
        if _sheets_resolve(pack, board, thing.area)
    ]
    faults = [fault for thing in things for fault in (*_outside(pack, board, thing), *_crossed_limits(thing))]
    yield from faults
    # A measured board with no size proves nothing more, and its geometry is slow to load.
    if things and (board.measure == "hexes" or board.size or any(sheet.position for sheet in board.sheets)):
        plan, faulty = plan_of(pack, mission, stage), {fault.path for fault in faults}
        yield from _shared_hexes(plan, things)
        yield from (fault for thing in things if thing.path not in faulty for fault in _no_room(plan, thing))


def _name(thing: Thing) -> str:
    if thing.side and not thing.area.name:
        return f"{thing.side.name}'s {'deployment' if isinstance(thing.area, Placement) else 'exit'}"
    return f'"{thing.area.name or thing.area.id}"'


def _place(thing: Thing, value: object, label: str = "") -> Place:
    """Where a value is written within a thing."""
    return Place(next((path for path, each in walk(thing.area, thing.path) if each is value), thing.path), label=label)


def _sheets_resolve(pack: Pack, board: Board, area: Area) -> bool:
    return all(find_sheet(pack, board, name) for inner in nested(area) for name in inner.sheets)


def _sizes(pack: Pack, board: Board, sheets: tuple[str, ...]) -> list[tuple[str, Pair]]:
    """Each thing that a hex number or a point must fit, by name, where its size is known."""
    if len(board.sheets) == 1 == board.sheets[0].count and board.sheets[0].turned % 180:
        sheets = (board.sheets[0].name,)
    if board.measure == "hexes" and sheets:
        named = filter(None, (find_sheet(pack, board, name) for name in sheets))
        return [(sheet.name, size) for sheet in named if (size := sheet_size(pack, board, sheet))]
    sizes = [sheet_size(pack, board, sheet) for sheet in board.sheets] or [board.sheet_size]
    if board.measure != "hexes" or not all(sizes) or not (board.sheets or board.layout):
        return [("the board", board.size)] if board.size else []
    across, down = max(size.across for size in sizes if size), max(size.down for size in sizes if size)
    if any(sheet.position or sheet.turned % 180 for sheet in board.sheets):
        box = surface_of(pack, board, []).grounds[0].box
        known = board.layout or board.sheets[0].position or len(sizes) == board.sheets[0].count == 1
        return [("the board", Pair(Fraction(box.across), Fraction(box.down)))] if known else []
    if board.layout is None:
        return [("the board's sheets" if len(sizes) > 1 else "the board", Pair(across, down))]
    return [("the board", Pair((across + across % 2) * board.layout.across - across % 2, down * board.layout.down))]


def _outside(pack: Pack, board: Board, thing: Thing) -> Iterator[Fault]:
    for area, owner in with_sheets(thing.area):
        sizes = _sizes(pack, board, owner.sheets)
        values: list[Hexes | Pair | Landmark] = [*area.hexes, *area.polygon, *landmarks(area)]
        for value in values:
            place = (value.hex or value.point) if isinstance(value, Landmark) else value
            if place and (problem := _misfit(place, sizes, board.measure)):
                yield Fault(_place(thing, value), *problem, about=thing.path, detail=str(place))


def _misfit(place: Hexes | Pair, sizes: list[tuple[str, Pair]], measure: str) -> tuple[str, str] | None:
    """What is wrong with a hex or a point, and the fix."""
    if isinstance(place, Pair):
        name, size = next(
            (each for each in sizes if place.across > each[1].across or place.down > each[1].down), ("", None)
        )
        return (f"The point {place} is off {name}, which is {size}.", "Measure across, then down.") if size else None
    if measure != "hexes":
        return f"Hex {place} is named, but the board is measured in {measure}.", "Give a point, such as `at: 12 x 24`."
    columns, rows = zip(*cells_of(place, 1, 1), strict=True)
    if min(*columns, *rows) < 0:
        return f"There is no hex {place}: columns and rows start at 01.", "Write the column, then the row, from 0101."
    for name, size in sizes:
        if max(columns) >= size.across or max(rows) >= size.down:
            last = f"{int(size.across):02}{int(size.down):02}"
            return (
                f"Hex {place} is off {name}, where the last hex is {last}.",
                "Write the column, then the row, or fix the size.",
            )
    return None


def _crossed_limits(thing: Thing) -> Iterator[Fault]:
    for area in nested(thing.area):
        if area.within is not None and (area.within < (area.clearance or 0) or area.within == area.more_than):
            key = "at_least" if area.more_than is None else "more_than"
            nearest = f"{key.replace('_', ' ')} {show_number(area.clearance or 0)}"
            limits = f"{nearest} from {listed(one_or_more(area.of), 'or')} and within {show_number(area.within)}"
            message = f"There is no room for {_name(thing)}: nothing is both {limits}."
            help = f"Make `{key}` the smaller distance, and `within` the larger."
            yield Fault(Place(join(_place(thing, area).path, "within")), message, help, about=thing.path)
            return


def _standing(plan: BoardPlan, thing: Thing) -> Iterator[tuple[int, Box, Cell, object]]:
    """Each hex that a thing stands in: its ground, its sheet, its cell, and the value that puts it there."""
    area = thing.area
    for index, ground in enumerate(plan.surface.grounds):
        if ground.step != 1:
            continue
        runs: list[tuple[object, Region]]
        if area.hexes:
            runs = [(hexes, ground.numbered(hexes, box)) for box in plan.boxes(ground, area) for hexes in area.hexes]
        else:
            found = locate(plan, ground, area, plan.viewers(thing)[0])
            runs = [(area.at, found.region)] if plan.surface.sized and not found.unshown else []
        for value, cells in runs:
            for cell in sorted(cells or ()):
                yield index, _sheet_of(ground, cell), cell, value


def _sheet_of(ground: Ground, cell: Cell) -> Box:
    return next((box for box in ground.sheets if box.holds(Box(*cell, cell[0] + 1, cell[1] + 1))), ground.box)


def _shared_hexes(plan: BoardPlan, things: list[Thing]) -> Iterator[Fault]:
    taken: dict[object, tuple[Thing, object]] = {}
    for thing in things:
        area = thing.area
        stands = is_fixed(area) and (area.hexes if isinstance(area, Building) else isinstance(area, Marker | Placement))
        if not stands or (plan.surface.apart and needs_layout(area)):
            continue
        turns = tuple(turn for turn in getattr(area, "turns", ()) if turn > 1)
        for index, sheet, cell, value in _standing(plan, thing):
            other, others_value = taken.setdefault((type(area), turns, index, cell), (thing, value))
            if others_value is not value or other is not thing:
                column, row = as_laid((cell[0] - int(sheet.left), cell[1] - int(sheet.top)), sheet)
                number = f"{column + 1:02}{row + 1:02}"
                where = f"Hex {number}" + (f" of {name}" if (name := plan.surface.sheet_name(sheet)) else "")
                what = f"{_name(thing)} twice" if other is thing else f"both {_name(other)} and {_name(thing)}"
                first = _place(other, others_value, "already here")
                yield Fault(
                    _place(thing, value),
                    f"{where} holds {what}.",
                    "Move one of them.",
                    (first,),
                    number,
                    about=thing.path,
                )


def _is_empty(plan: BoardPlan, thing: Thing) -> bool:
    """Whether any side that must use it has nowhere to go, in any one of the areas that it may choose."""
    for side, area in product(plan.viewers(thing), thing.area.branches):
        found = [(ground, locate(plan, ground, area, side)) for ground in plan.surface.grounds]
        if not any(
            each.unshown or (any(rims(plan, ground, thing, side, each.region)) if thing.edges else each.region)
            for ground, each in found
        ):
            return True
    return False


def _no_room(plan: BoardPlan, thing: Thing) -> Iterator[Fault]:
    surface = plan.surface
    is_limited = any(landmarks(area) or area.part or area.polygon or area.also for area in nested(thing.area))
    # Sheets in a T or an L leave gaps, where a hex may fall.
    is_limited |= any(sheet.position for sheet in surface.board.sheets) and thing.area.has_area
    if not is_limited or not surface.sized or surface.gridless or (surface.apart and needs_layout(thing.area)):
        return
    empty = [_is_empty(choice, thing) for choice in choices(plan)]
    box = surface.grounds[0].box
    board = "its sheets" if surface.apart or thing.area.sheets else f"a board of {box.across:g} x {box.down:g}"
    what = f"one of the areas of {_name(thing)}" if thing.area.alternatives else _name(thing)
    message = f"There is no room for {what}: nowhere on {board} meets all its limits"
    fault = Fault(Place(thing.path), f"{message}.", "Loosen a distance, or remove a limit.")
    if all(empty):
        yield fault
    elif any(empty):
        bad, good = ("short", "long") if empty[0] else ("long", "short")
        help = f"Write `home: {good}` for the side that chooses, or loosen a distance."
        yield replace(fault, message=f"{message} if the home edges are the {bad} ones.", help=help, severity="warning")


CHECK = Check("off-board", "error", in_mission=in_mission, self_contained=True)
