"""The geometry of a board that is measured in inches or centimetres, or whose hexes cannot be drawn."""

from missiondeck.board.geometry import HAIR, Box, Point
from missiondeck.board.hex_grid import cells_of
from missiondeck.board.shapes.shape import Shape
from missiondeck.model import Hexes

_QUARTERS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # the cosine and sine of each quarter turn


class MeasuredTable:
    """A `Ground` with no grid. If it has `sheets`, it is only what they cover."""

    step = 4 * HAIR
    nothing: Shape = Shape.polygon([])

    def __init__(self, box: Box, sheets: tuple[Box, ...] = ()) -> None:
        self.box, self.sheets = box, sheets
        self._covered = Shape.union(map(Shape.rectangle, sheets or (box,)))

    def fill(self, box: Box) -> Shape:
        if box.across <= 0 or box.down <= 0:
            return self.nothing
        return Shape.rectangle(box) & self._covered

    def spot(self, point: Point, box: Box) -> Shape:
        return Shape.point(point)

    def polygon(self, corners: list[Point]) -> Shape:
        return Shape.polygon(corners).untangled()

    def numbered(self, hexes: Hexes, box: Box) -> Shape | None:
        """On a sheet, each hex is taken as a square."""
        if not box.sheet:
            return None
        columns, rows = (box.down, box.across) if box.turned % 180 else (box.across, box.down)
        cells = cells_of(hexes, int(columns), int(rows))
        squares = Shape.union(Shape.rectangle(Box(x, y, x + 1, y + 1)) for x, y in cells)
        on_sheet = squares & Shape.rectangle(Box(0, 0, columns, rows))
        from_centre = on_sheet.moved(lambda x, y: (x - columns / 2, y - rows / 2))
        (cos, sin), (across, down) = _QUARTERS[box.turned // 90 % 4], box.centre
        return from_centre.moved(lambda x, y: (x * cos - y * sin + across, x * sin + y * cos + down))

    def near(self, region: Shape, distance: float) -> Shape:
        if distance <= 0:
            return region if distance == 0 else self.nothing
        return region.grown(distance, steps=12)

    def extent(self, region: Shape) -> Box:
        return region.box

    def shape(self, region: Shape) -> Shape:
        return region

    def frame(self, box: Box) -> Box:
        return box

    def length(self, distance: float, across: bool) -> float:
        return distance
