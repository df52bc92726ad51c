"""The geometry of a grid of flat-topped hexes in columns, with even columns half a hex lower.

A cell is a column and a row, counted from 0, so that hex 0101 is (0, 0). In a shape, a hex's side is 1.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from missiondeck.board.geometry import Box, Point
from missiondeck.model import Hexes

if TYPE_CHECKING:
    from missiondeck.board.shapes.shape import Shape

Cell = tuple[int, int]
Cells = frozenset[Cell]

HEIGHT = math.sqrt(3)
# From a hex's centre, in half sides across and half heights down. Whole numbers make neighbours meet exactly.
CORNERS = ((-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1))


def cell_of(number: str) -> Cell:
    return int(number[:2]) - 1, int(number[2:]) - 1


def distance(start: Cell, end: Cell) -> int:
    """How many steps lead from one hex to another."""
    across, slant = end[0] - start[0], _slant(end) - _slant(start)
    return max(abs(across), abs(slant), abs(across + slant))


def _slant(cell: Cell) -> int:
    """The row, counted along the grid's slanting axis."""
    return cell[1] - cell[0] // 2


def neighbours(cell: Cell) -> list[Cell]:
    column, row = cell
    beside = row + column % 2
    return [(column, row - 1), (column, row + 1), *product((column - 1, column + 1), (beside - 1, beside))]


def straight_run(start: Cell, end: Cell) -> list[Cell]:
    """The hexes from one to another: along their row if they share one, or else in a straight line."""
    if start[1] == end[1]:
        return [(column, start[1]) for column in range(min(start[0], end[0]), max(start[0], end[0]) + 1)]
    cells, line = [start], (_lattice(end)[0] - _lattice(start)[0], _lattice(end)[1] - _lattice(start)[1])

    def miss(cell: Cell) -> tuple[int, int]:
        x, y = _lattice(cell)[0] - _lattice(start)[0], _lattice(cell)[1] - _lattice(start)[1]
        return distance(cell, end), abs(x * line[1] - y * line[0])

    while cells[-1] != end:
        cells.append(min(neighbours(cells[-1]), key=miss))
    return cells


def cells_of(hexes: Hexes, columns: int, rows: int) -> list[Cell]:
    """The cells that a number, run, row or column names on a sheet of this size. Some may lie off it."""
    if "xx" in hexes.first:
        low, high = sorted(int(number.replace("xx", "")) for number in (hexes.first, hexes.last))
        lines = range(low - 1, high)
        return list(product(range(columns), lines) if hexes.first.startswith("xx") else product(lines, range(rows)))
    return straight_run(cell_of(hexes.first), cell_of(hexes.last))


def as_laid(cell: Cell, sheet: Box) -> Cell:
    """Where a cell of a sheet lies once the sheet is turned about. The same sum turns it back."""
    if sheet.turned != 180:
        return cell
    columns, rows = int(sheet.across), int(sheet.down)
    # With an odd number of columns the low ones stay low, and their last hex becomes the half hex above the sheet.
    return columns - 1 - cell[0], rows - 1 - cell[1] - columns % 2 * (cell[0] % 2)


def _lattice(cell: Cell) -> tuple[int, int]:
    return 3 * cell[0] + 2, 2 * cell[1] + 1 + cell[0] % 2


def _corners(cell: Cell) -> list[tuple[int, int]]:
    x, y = _lattice(cell)
    return [(x + across, y + down) for across, down in CORNERS]


def _within(box: Box) -> Iterable[Cell]:
    """The cells whose middle lies in a box."""
    columns = range(math.ceil(box.left - 0.5), math.floor(box.right - 0.5) + 1)
    return product(columns, range(math.ceil(box.top - 0.5), math.floor(box.bottom - 0.5) + 1))


class HexGrid:
    """A `Ground` of hexes. `sheets` are the boxes of the sheets in it, and `covered` those that hold hexes."""

    step = 1.0
    nothing: Cells = frozenset()

    def __init__(self, box: Box, sheets: tuple[Box, ...] = (), covered: Iterable[Box] = ()) -> None:
        self.box, self.sheets = box, sheets
        self.cells = frozenset(cell for each in tuple(covered) or (box,) for cell in _within(each))

    def fill(self, box: Box) -> Cells:
        own = self.box
        part = Box(max(box.left, 0), max(box.top, 0), min(box.right, own.right), min(box.bottom, own.bottom))
        return self.cells.intersection(_within(part))

    def spot(self, point: Point, box: Box) -> Cells:
        cell = int(max(math.ceil(point[0]) - 1, box.left)), int(max(math.ceil(point[1]) - 1, box.top))
        return self.cells & {cell}

    def polygon(self, corners: list[Point]) -> Cells:
        from missiondeck.board.shapes.shape import Shape  # slow to import, and checking a hex board rarely needs it

        outline = Shape.polygon(corners).untangled()
        return frozenset(cell for cell in self.cells if outline.holds((cell[0] + 0.5, cell[1] + 0.5)))

    def numbered(self, hexes: Hexes, box: Box) -> Cells:
        columns, rows = int(box.across), int(box.down)
        own = (cell for cell in cells_of(hexes, columns, rows) if 0 <= cell[0] < columns and 0 <= cell[1] < rows)
        laid = (as_laid(cell, box) for cell in own)
        return self.cells & {(column + int(box.left), row + int(box.top)) for column, row in laid}

    def near(self, region: Cells, distance: float) -> Cells:
        reached = rim = region if distance >= 0 else self.nothing
        for _ in range(int(distance)):
            rim = self.cells.intersection(other for cell in rim for other in neighbours(cell)) - reached
            if not rim:
                break
            reached |= rim
        return reached

    def extent(self, region: Cells) -> Box:
        columns, rows = zip(*region, strict=True)
        return Box(min(columns), min(rows), max(columns) + 1, max(rows) + 1)

    def shape(self, region: Cells) -> "Shape":
        return _shape(region)

    def frame(self, box: Box) -> Box:
        return Box(1.5 * box.left, HEIGHT * box.top, 1.5 * box.right + 0.5, HEIGHT * (box.bottom + 0.5))

    def length(self, distance: float, across: bool) -> float:
        return distance * (1.5 if across else HEIGHT)

    @cached_property
    def lines(self) -> list[tuple[Point, Point]]:
        """Lines that draw every side of every hex when dashed one side on, two sides off."""
        lines, hexes = [], [_corners(cell) for cell in self.cells]
        for first, (across, down) in enumerate(((1, -1), (2, 0), (1, 1))):
            starts = {corners[each] for corners in hexes for each in (first, (first + 4) % 6)}
            for x, y in sorted(start for start in starts if (start[0] - 3 * across, start[1] - 3 * down) not in starts):
                sides = 1
                while (x + (sides + 2) * across, y + (sides + 2) * down) in starts:
                    sides += 3
                lines.append(((x / 2, y * HEIGHT / 2), ((x + sides * across) / 2, (y + sides * down) * HEIGHT / 2)))
        return lines


@lru_cache(maxsize=256)
def _shape(region: Cells) -> "Shape":
    from missiondeck.board.shapes.shape import Shape

    columns = [Shape.polygon(_column(top, bottom)) for top, bottom in _stacks(region)]
    return Shape.tiled(columns).moved(lambda x, y: (x * 0.5, y * (HEIGHT / 2)))


def _stacks(region: Cells) -> Iterator[tuple[Cell, Cell]]:
    """The top and bottom of each unbroken stack of hexes."""
    tops = sorted(cell for cell in region if (cell[0], cell[1] - 1) not in region)
    return zip(tops, sorted(cell for cell in region if (cell[0], cell[1] + 1) not in region), strict=True)


def _column(top: Cell, bottom: Cell) -> list[tuple[int, int]]:
    x, middle = _lattice(top)
    reach = [(y, 1 if (y - middle) % 2 else 2) for y in range(middle - 1, _lattice(bottom)[1] + 2)]
    return [(x + out, y) for y, out in reach] + [(x - out, y) for y, out in reversed(reach)]
