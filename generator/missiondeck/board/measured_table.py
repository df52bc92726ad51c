"""The geometry of a board that is measured in inches or centimetres, or whose hexes cannot be drawn."""

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from missiondeck.board.geometry import HAIR, Box, Point
from missiondeck.board.hex_grid import cells_of
from missiondeck.model import Hexes


class MeasuredTable:
    """A `Ground` with no grid. If it has `sheets`, it is only what they cover."""

    step = 4 * HAIR
    nothing: BaseGeometry = shapely.Polygon()

    def __init__(self, box: Box, sheets: tuple[Box, ...] = ()) -> None:
        self.box, self.sheets = box, sheets
        self._covered = shapely.union_all([shapely.box(*each.corners) for each in sheets or (box,)])

    def fill(self, box: Box) -> BaseGeometry:
        if box.across <= 0 or box.down <= 0:
            return self.nothing
        return shapely.box(*box.corners) & self._covered

    def spot(self, point: Point, box: Box) -> BaseGeometry:
        return shapely.Point(point)

    def polygon(self, corners: list[Point]) -> BaseGeometry:
        return shapely.make_valid(shapely.Polygon(corners))

    def numbered(self, hexes: Hexes, box: Box) -> BaseGeometry | None:
        """On a sheet, each hex is taken as a square."""
        if not box.sheet:
            return None
        columns, rows = (box.down, box.across) if box.turned % 180 else (box.across, box.down)
        cells = cells_of(hexes, int(columns), int(rows))
        squares = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in cells])
        from_centre = affinity.translate(squares & shapely.box(0, 0, columns, rows), -columns / 2, -rows / 2)
        return affinity.translate(affinity.rotate(from_centre, box.turned, origin=(0, 0)), *box.centre)

    def near(self, region: BaseGeometry, distance: float) -> BaseGeometry:
        if distance <= 0:
            return region if distance == 0 else self.nothing
        return region.buffer(distance, quad_segs=12)

    def extent(self, region: BaseGeometry) -> Box:
        return Box(*region.bounds)

    def shape(self, region: BaseGeometry) -> BaseGeometry:
        return region

    def frame(self, box: Box) -> Box:
        return box

    def length(self, distance: float, across: bool) -> float:
        return distance
