"""Build a board's grids: one if we know how its sheets lie, or else one for each sheet."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from missiondeck.board.geometry import Box, Ground, Point
from missiondeck.board.hex_grid import HexGrid
from missiondeck.model import Area, Board, Hexes, Landmark, Pack, Pair, SheetUse, one_or_more, pick

# Past these, a hex is too small to see and slow to count, so the board is drawn without its grid.
MOST_HEXES = 20_000
MOST_APART = 24
# What stands in for a size that is not given.
SCHEMATIC = {"hexes": (30, 16), "inches": (48, 36), "cm": (120, 90), "sheet": (16, 16)}

Size = tuple[float, float]


@dataclass(frozen=True)
class Surface:
    """`sized` is whether the rules give every size; `gridless`, why a hex board has lost its grid, if it has."""

    board: Board
    grounds: tuple[Ground, ...]
    sized: bool
    gridless: Literal["", "large", "turned"] = ""

    @property
    def apart(self) -> bool:
        return len(self.grounds) > 1

    @property
    def frame(self) -> Box:
        """The board's true proportions, as far as they are known."""
        return self.grounds[0].frame(self.grounds[0].box)

    def sheet_name(self, box: Box) -> str:
        return next((sheet.name for sheet in self.board.sheets if sheet.id == box.sheet), "")

    def sheet_label(self, box: Box) -> str:
        return self.sheet_name(box) + (f", turned {box.turned}°" if box.turned else "")


def sheet_size(pack: Pack, board: Board, sheet: SheetUse) -> Pair | None:
    listed = pick(pack.sheets, sheet.name)
    return (listed and listed.size) or board.sheet_size


def find_sheet(pack: Pack, board: Board, name: str) -> SheetUse | None:
    """The sheet on a board that a name means, by its own name or by another that the catalogue gives it."""
    listed = pick(pack.sheets, name)
    alike = (sheet for sheet in board.sheets if listed and pick(pack.sheets, sheet.name) is listed)
    return pick(board.sheets, name) or next(alike, None)


@dataclass(frozen=True)
class _Laid:
    """One copy of a sheet. `position` is its column and row among the sheets, counted from 0."""

    id: str
    size: Size
    position: Point
    turned: int = 0


def surface_of(pack: Pack, board: Board, areas: list[Area]) -> Surface:
    """`areas` are all that lie on the board, for a schematic must be large enough to hold them."""
    is_arranged = any(sheet.position for sheet in board.sheets)
    if board.measure != "hexes" and not is_arranged:
        return Surface(board, (_table(_size(board.size) or _roomy(board.measure, areas)),), bool(_size(board.size)))
    sheets, sized, joined = _sheets(pack, board, areas)
    groups = [sheets] if joined else [(replace(sheet, position=(0, 0)),) for sheet in sheets]
    if board.measure != "hexes":
        return Surface(board, (_tiled(sheets),), sized)
    if sum(sheet.size[0] * sheet.size[1] for sheet in sheets) > MOST_HEXES or len(groups) > MOST_APART:
        whole = _joined(sheets)[0] if joined else Box(0, 0, *_roomy("hexes", areas))
        return Surface(board, (_table((whole.across, whole.down)),), sized and joined, "large")
    if any(sheet.turned % 180 for sheet in sheets):
        # Its columns then run across, so no one grid holds it and its neighbours.
        return Surface(board, tuple(map(_tiled, groups)), sized, "turned")
    return Surface(board, tuple(map(_grid, groups)), sized)


def _sheets(pack: Pack, board: Board, areas: list[Area]) -> tuple[tuple[_Laid, ...], bool, bool]:
    """Every copy of a sheet, whether all their sizes are given, and whether their arrangement is."""
    copies = [(use.id, sheet_size(pack, board, use), use.turned) for use in board.sheets for _ in range(use.count)]
    positions = [(float(at.across) - 1, float(at.down) - 1) for use in board.sheets for at in use.position]
    across, down = map(int, _whole(board.layout)) if board.layout else (1, 1)
    if not copies and board.layout and board.sheet_size:
        copies = [("", board.sheet_size, 0)] * min(across * down, MOST_HEXES + 1)
    if not copies or (_size(board.size) and not positions and not all(size for _, size, _ in copies)):
        only, _, turned = copies[0] if len(copies) == 1 else ("", None, 0)
        # The board's size is as it lies, and a sheet's as it is printed.
        size = Pair(board.size.down, board.size.across) if board.size and turned % 180 else board.size
        copies, across, down = [(only, size, turned)], 1, 1
    stand_in, laid = _roomy("sheet" if board.sheets else "hexes", areas), []
    for place, (name, size, turned) in enumerate(copies):
        wide, deep = (_whole(size) if size and board.measure == "hexes" and _size(size) else _size(size)) or stand_in
        position = positions[place] if positions else (place % across, place // across)
        laid.append(_Laid(name, (deep, wide) if turned % 180 else (wide, deep), position, turned))
    return tuple(laid), all(_size(size) for _, size, _ in copies), bool(positions) or len(copies) <= across * down


@lru_cache(maxsize=64)
def _grid(sheets: tuple[_Laid, ...]) -> HexGrid:
    return HexGrid(*_joined(sheets))


def _tiled(sheets: tuple[_Laid, ...]) -> Ground:
    from missiondeck.board.measured_table import MeasuredTable

    return MeasuredTable(*_joined(sheets, on_grid=False)[:2])


def _table(size: Size) -> Ground:
    from missiondeck.board.measured_table import MeasuredTable

    return MeasuredTable(Box(0, 0, *size))


def _size(pair: Pair | None) -> Size | None:
    return (float(pair.across), float(pair.down)) if pair and pair.across and pair.down else None


def _whole(pair: Pair) -> Size:
    return max(1, math.ceil(pair.across)), max(1, math.ceil(pair.down))


def _joined(sheets: tuple[_Laid, ...], on_grid: bool = True) -> tuple[Box, tuple[Box, ...], list[Box]]:
    """The whole board, each sheet, and what they cover.

    Every sheet starts on a high column, so one with an odd number of columns is joined by a column with no numbers.
    """
    lefts = _starts([(sheet.position[0], sheet.size[0] + sheet.size[0] % 2 * on_grid) for sheet in sheets])
    tops = _starts([(sheet.position[1], sheet.size[1]) for sheet in sheets])
    taken, boxes, seams = {sheet.position for sheet in sheets}, [], []
    for sheet in sheets:
        column, row = sheet.position
        left, top = (lefts[column] // 2 * 2, tops[row] // 1) if on_grid else (lefts[column], tops[row])
        boxes.append(Box(left, top, left + sheet.size[0], top + sheet.size[1], sheet.id, sheet.turned))
        if (column + 1, row) in taken and sheet.size[0] % 2:
            seams.append(boxes[-1].strip("east", -1, 0))
    whole = Box(0, 0, max(box.right for box in boxes), max(box.bottom for box in boxes))
    return boxes[0] if len(boxes) == 1 else whole, tuple(boxes), boxes + seams


def _starts(lengths: list[tuple[float, float]]) -> dict[float, float]:
    """Where each column or row of sheets starts, given the position and length of every sheet along that axis."""
    longest: dict[int, float] = {}
    for position, length in lengths:
        longest[int(position)] = max(length, longest.get(int(position), 0))
    spans = [longest.get(place, max(longest.values())) for place in range(max(longest) + 1)]
    edges = [0, *accumulate(spans)]
    starts = {position: edges[int(position)] + position % 1 * spans[int(position)] for position, _ in lengths}
    first = min(starts.values())
    return {position: start - first for position, start in starts.items()}


def nested(area: Area) -> Iterator[Area]:
    """An area and those under its `and` and its `or`."""
    yield area
    for inner in (*area.also, *area.alternatives):
        yield from nested(inner)


def with_sheets(area: Area, outer: Area | None = None) -> Iterator[tuple[Area, Area]]:
    """Each nested area, and the one whose `sheets` it lies on: itself, or the nearest that holds it and names any."""
    for branch in area.branches:
        owner = branch if branch.sheets or outer is None else outer
        yield branch, owner
        for inner in branch.also:
            yield from with_sheets(inner, owner)


def landmarks(area: Area) -> list[Landmark]:
    corners = (corner for corner in area.polygon if isinstance(corner, Landmark))
    named = (*one_or_more(area.at), *one_or_more(area.of), *area.between, *corners, *area.outside)
    return [landmark for landmark in named if landmark and landmark != "anywhere"]


def points(area: Area) -> list[Pair]:
    """The points that an area names, as corners or as landmarks."""
    corners = (corner for corner in area.polygon if isinstance(corner, Pair))
    return [*corners, *(landmark.point for landmark in landmarks(area) if landmark.point)]


def hex_numbers(area: Area) -> list[Hexes]:
    """The hexes that an area names, itself or as landmarks."""
    return [*area.hexes, *(landmark.hex for landmark in landmarks(area) if landmark.hex)]


def _roomy(kind: str, areas: list[Area]) -> Size:
    """A stand-in size, grown to hold every hex and point that is named and to leave room beyond every distance."""
    across, down = map(float, SCHEMATIC[kind])
    for area in (inner for outer in areas for inner in nested(outer)):
        for hexes in hex_numbers(area):
            # A line may run to the edge, but nothing says that a single hex is on it.
            spare = 2 * (hexes.first == hexes.last)
            for number in (hexes.first.replace("xx", "01"), hexes.last.replace("xx", "01")):
                across, down = max(across, int(number[:2]) + spare), max(down, int(number[2:]) + spare)
        for point in points(area):
            across, down = max(across, float(point.across)), max(down, float(point.down))
        grow = min(4.0, max(1.0, 1.5 * float(area.clearance or 0) / down, 1.1 * float(area.within or 0) / across))
        across, down = across * grow, down * grow
    return math.ceil(across), math.ceil(down)
