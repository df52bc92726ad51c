"""GEOS through shapely, whose own functions give this interface most of its names."""

from collections.abc import Callable, Sequence
from typing import Any

import shapely
from shapely import (
    area as area,
    boundary as boundary,
    box as box,
    buffer as buffer,
    centroid as centroid,
    coverage_union_all as coverage_union_all,
    covers as covers,
    difference as difference,
    dwithin as dwithin,
    equals as equals,
    get_parts as get_parts,
    get_type_id as get_type_id,
    intersection as intersection,
    intersects as intersects,
    intersects_xy as intersects_xy,
    is_empty as is_empty,
    length as length,
    line_merge as line_merge,
    make_valid as make_valid,
    normalize as normalize,
    point_on_surface as point_on_surface,
    union as union,
    union_all as union_all,
)

from missiondeck.board.geometry import Point

Geometry = Any
Prepared = Any


def point(at: Point) -> Geometry:
    return shapely.points(at)


def line(points: Sequence[Point]) -> Geometry:
    return shapely.linestrings(points)


def segments(ends: Sequence[tuple[Point, Point]]) -> Geometry:
    return shapely.multilinestrings(ends) if ends else shapely.MultiLineString()


def polygon(corners: Sequence[Point]) -> Geometry:
    return shapely.polygons(corners) if corners else shapely.Polygon()


def prepared(geometry: Geometry) -> Prepared:
    shapely.prepare(geometry)
    return geometry


def serialised(geometry: Geometry) -> bytes:
    return bytes(geometry.wkb)


def bounds(geometry: Geometry) -> tuple[float, float, float, float]:
    left, top, right, bottom = shapely.bounds(geometry).tolist()
    return left, top, right, bottom


def coordinates(geometry: Geometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(geometry).tolist()]


def rings(polygon: Geometry) -> list[list[Point]]:
    return [coordinates(ring) for ring in shapely.get_rings(polygon)]


def nearest_point(geometry: Geometry, other: Geometry) -> Point:
    return coordinates(shapely.shortest_line(geometry, other))[0]


def transform(geometry: Geometry, move: Callable[[Any, Any], Any]) -> Geometry:
    def moved(points: Any) -> Any:
        points[:, 0], points[:, 1] = move(*points.T.copy())
        return points

    return shapely.transform(geometry, moved)
