"""Build a board's grids: one if we know how its sheets lie, or else one for each sheet."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from missiondeck.board.geometry import Box, Ground
from missiondeck.board.hex_grid import HexGrid
from missiondeck.model import Area, Board, Hexes, Landmark, Pack, Pair, SheetUse, pick

# Past these, a hex is too small to see and slow to count, so the board is drawn without its grid.
MOST_HEXES = 20_000
MOST_APART = 24
# What stands in for a size that is not given.
SCHEMATIC = {"hexes": (30, 16), "inches": (48, 36), "cm": (120, 90), "sheet": (16, 16)}

Size = tuple[float, float]


@dataclass(frozen=True)
class Surface:
    """`sized` is whether the rules give every size; `gridless`, whether a hex board was too large to keep its grid."""

    board: Board
    grounds: tuple[Ground, ...]
    sized: bool
    gridless: bool = False

    @property
    def apart(self) -> bool:
        return len(self.grounds) > 1

    @property
    def frame(self) -> Box:
        """The board's true proportions, as far as they are known."""
        return self.grounds[0].frame(self.grounds[0].box)

    def sheet_name(self, box: Box) -> str:
        return next((sheet.name for sheet in self.board.sheets if sheet.id == box.sheet), "")


def sheet_size(pack: Pack, board: Board, sheet: SheetUse) -> Pair | None:
    listed = pick(pack.sheets, sheet.name)
    return (listed and listed.size) or board.sheet_size


def find_sheet(pack: Pack, board: Board, name: str) -> SheetUse | None:
    """The sheet on a board that a name means, by its own name or by another that the catalogue gives it."""
    listed = pick(pack.sheets, name)
    alike = (sheet for sheet in board.sheets if listed and pick(pack.sheets, sheet.name) is listed)
    return pick(board.sheets, name) or next(alike, None)


def surface_of(pack: Pack, board: Board, areas: list[Area]) -> Surface:
    """`areas` are all that lie on the board, for a schematic must be large enough to hold them."""
    sheets = [(sheet.id, sheet_size(pack, board, sheet)) for sheet in board.sheets for _ in range(sheet.count)]
    across, down = _whole(board.layout) if board.layout else (1, 1)
    if not sheets and board.layout and board.sheet_size:
        sheets = [("", board.sheet_size)] * int(min(across * down, MOST_HEXES + 1))
    if board.measure != "hexes":
        return Surface(board, (_table(_size(board.size) or _roomy(board.measure, areas)),), bool(_size(board.size)))
    if not sheets or (_size(board.size) and not all(size for _, size in sheets)):
        only = sheets[0][0] if len(sheets) == 1 else ""
        sheets, across, down = [(only, board.size)], 1, 1
    stand_in = _roomy("sheet" if board.sheets else "hexes", areas)
    sizes = [(name, _whole(size) if size and _size(size) else stand_in) for name, size in sheets]
    sized, joined = all(_size(size) for _, size in sheets), len(sheets) <= across * down
    if sum(size[0] * size[1] for _, size in sizes) > MOST_HEXES or (not joined and len(sheets) > MOST_APART):
        whole = _joined(sizes, int(across))[0] if joined else Box(0, 0, *_roomy("hexes", areas))
        return Surface(board, (_table((whole.across, whole.down)),), sized and joined, gridless=True)
    if joined:
        return Surface(board, (_grid(tuple(sizes), int(across)),), sized)
    return Surface(board, tuple(_grid((sheet,), 1) for sheet in sizes), sized)


@lru_cache(maxsize=64)
def _grid(sheets: tuple[tuple[str, Size], ...], across: int) -> HexGrid:
    return HexGrid(*_joined(list(sheets), across))


def _table(size: Size) -> Ground:
    from missiondeck.board.measured_table import MeasuredTable

    return MeasuredTable(Box(0, 0, *size))


def _size(pair: Pair | None) -> Size | None:
    return (float(pair.across), float(pair.down)) if pair and pair.across and pair.down else None


def _whole(pair: Pair) -> Size:
    return max(1, math.ceil(pair.across)), max(1, math.ceil(pair.down))


def _joined(sheets: list[tuple[str, Size]], across: int) -> tuple[Box, tuple[Box, ...], list[Box]]:
    """The whole board, each sheet, and what they cover.

    Every sheet starts on a high column, so one with an odd number of columns is joined by a column with no numbers.
    """
    rows = [sheets[start : start + across] for start in range(0, len(sheets), across)]
    widths = [max(size[0] for _, size in sheets[column::across]) for column in range(len(rows[0]))]
    lefts = [0, *accumulate(width + width % 2 for width in widths)]
    tops = [0, *accumulate(max(size[1] for _, size in row) for row in rows)]
    boxes, seams = [], []
    for top, row in zip(tops, rows, strict=False):
        for column, (name, size) in enumerate(row):
            boxes.append(Box(lefts[column], top, lefts[column] + size[0], top + size[1], name))
            if column + 1 < len(row) and size[0] % 2:
                seams.append(boxes[-1].strip("east", -1, 0))
    return Box(0, 0, max(box.right for box in boxes), tops[-1]), tuple(boxes), boxes + seams


def nested(area: Area) -> Iterator[Area]:
    """An area and the further limits under its `and`."""
    yield area
    for inner in area.also:
        yield from nested(inner)


def landmarks(area: Area) -> list[Landmark]:
    return [landmark for landmark in (area.at, area.of, *area.between, *area.outside) if landmark]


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
        for point in (*area.polygon, *(landmark.point for landmark in landmarks(area) if landmark.point)):
            across, down = max(across, float(point.across)), max(down, float(point.down))
        grow = min(4.0, max(1.0, 1.5 * float(area.clearance or 0) / down, 1.1 * float(area.within or 0) / across))
        across, down = across * grow, down * grow
    return math.ceil(across), math.ceil(down)
