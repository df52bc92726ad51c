"""`Shape`, which is all the geometry that boards and diagrams use."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from missiondeck.board.geometry import Box, Point

# The two have the same functions.
if sys.platform == "emscripten":
    from missiondeck.board.shapes import geos_wasm as geos
else:
    from missiondeck.board.shapes import geos_shapely as geos

_LINE, _RING, _POLYGON, _POLYGONS = 1, 2, 3, 6  # GEOS's numbers for them


class Shape:
    """Points, lines or areas, which combine with `&`, `|` and `-`. It never changes, and is false when it is empty."""

    def __init__(self, geometry: geos.Geometry) -> None:
        self._geometry = geometry

    @staticmethod
    def point(point: Point) -> "Shape":
        return Shape(geos.point(point))

    @staticmethod
    def line(points: Sequence[Point]) -> "Shape":
        return Shape(geos.line(points))

    @staticmethod
    def segments(ends: Sequence[tuple[Point, Point]]) -> "Shape":
        return Shape(geos.segments(ends))

    @staticmethod
    def polygon(corners: Sequence[Point]) -> "Shape":
        """If its sides may cross, follow this with `untangled`."""
        return Shape(geos.polygon(corners))

    @staticmethod
    def rectangle(box: Box) -> "Shape":
        return Shape(geos.box(*box.corners))

    @staticmethod
    def union(shapes: Iterable["Shape"]) -> "Shape":
        return Shape(geos.union_all([each._geometry for each in shapes]))

    @staticmethod
    def tiled(shapes: Iterable["Shape"]) -> "Shape":
        """A quicker union, for areas that do not overlap and that meet corner to corner."""
        return Shape(geos.coverage_union_all([each._geometry for each in shapes]))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(geos.intersection(self._geometry, other._geometry))

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(geos.union(self._geometry, other._geometry))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(geos.difference(self._geometry, other._geometry))

    def __bool__(self) -> bool:
        return not geos.is_empty(self._geometry)

    def __eq__(self, other: object) -> bool:
        """Whether they have the same points in the same order. `equals` asks whether they cover the same ground."""
        return isinstance(other, Shape) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> str | bytes:
        return geos.serialised(self._geometry)

    @cached_property
    def _in_order(self) -> geos.Geometry:
        """Versions of GEOS start an area's outline at different corners, which would change what is drawn."""
        is_area = geos.get_type_id(self._geometry) in (_POLYGON, _POLYGONS)
        return geos.normalize(self._geometry) if is_area else self._geometry

    @cached_property
    def box(self) -> Box:
        """The least box round it."""
        return Box(*geos.bounds(self._geometry))

    @property
    def area(self) -> float:
        return float(geos.area(self._geometry))

    @property
    def length(self) -> float:
        """An area's is that of its outline."""
        return float(geos.length(self._geometry))

    @property
    def centre(self) -> Point:
        """Of gravity, which may lie outside it."""
        return Shape(geos.centroid(self._geometry)).points()[0]

    def points(self) -> list[Point]:
        return geos.coordinates(self._geometry)

    def parts(self) -> list["Shape"]:
        return [Shape(each) for each in geos.get_parts(self._in_order) if not geos.is_empty(each)]

    def paths(self) -> list[tuple[list[Point], bool]]:
        """The points of each line and of each outline of an area, and whether it closes on its first point."""
        kind = geos.get_type_id(self._geometry)
        if kind < _LINE or not self:
            return []
        if kind <= _RING:
            return [(self.points(), False)]
        if kind == _POLYGON:
            return [(ring[:-1], True) for ring in geos.rings(self._in_order)]
        return [path for part in self.parts() for path in part.paths()]

    def equals(self, other: "Shape") -> bool:
        return bool(geos.equals(self._geometry, other._geometry))

    def covers(self, other: "Shape") -> bool:
        return bool(geos.covers(self._prepared, other._geometry))

    def meets(self, other: "Shape") -> bool:
        return bool(geos.intersects(self._prepared, other._geometry))

    def holds(self, point: Point) -> bool:
        """On its outline counts."""
        return bool(geos.intersects_xy(self._prepared, *point))

    def is_near(self, point: Point, distance: float) -> bool:
        return bool(geos.dwithin(self._geometry, geos.point(point), distance))

    @cached_property
    def _prepared(self) -> geos.Prepared:
        """Indexed, since these questions are asked many times of one shape."""
        return geos.prepared(self._geometry)

    def nearest_to(self, other: "Shape") -> Point:
        return geos.nearest_point(self._geometry, other._geometry)

    def inner_point(self) -> "Shape":
        return Shape(geos.point_on_surface(self._geometry))

    def outline(self) -> "Shape":
        return Shape(geos.boundary(self._in_order))

    def untangled(self) -> "Shape":
        return Shape(geos.make_valid(self._geometry))

    def joined(self) -> "Shape":
        """With lines that meet end to end made one."""
        return Shape(geos.line_merge(self._geometry))

    def grown(self, by: float, steps: int = 16) -> "Shape":
        """With round corners, of `steps` straight lines to a quarter circle."""
        return Shape(geos.buffer(self._geometry, by, quad_segs=steps))

    def moved(self, move: Callable[[float, float], Point]) -> "Shape":
        """With each point moved. `move` must be plain arithmetic, since it may be given whole arrays."""
        return Shape(geos.transform(self._geometry, move))
