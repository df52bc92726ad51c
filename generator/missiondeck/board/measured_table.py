"""The geometry of a board that is measured in inches or centimetres."""

import shapely
from shapely.geometry.base import BaseGeometry

from missiondeck.board.geometry import HAIR, Box, Point
from missiondeck.model import Hexes


class MeasuredTable:
    """A `Ground` with no grid."""

    step = 4 * HAIR
    nothing: BaseGeometry = shapely.Polygon()
    sheets: tuple[Box, ...] = ()

    def __init__(self, box: Box) -> None:
        self.box = box

    def fill(self, box: Box) -> BaseGeometry:
        if box.across <= 0 or box.down <= 0:
            return self.nothing
        return shapely.box(*box.corners) & shapely.box(*self.box.corners)

    def spot(self, point: Point, box: Box) -> BaseGeometry:
        return shapely.Point(point)

    def polygon(self, corners: list[Point]) -> BaseGeometry:
        return shapely.make_valid(shapely.Polygon(corners))

    def numbered(self, hexes: Hexes, box: Box) -> None:
        return None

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
