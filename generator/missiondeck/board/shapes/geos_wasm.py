"""GEOS in the editor: the functions of `geos_shapely`, over the C interface that the editor's geos.js supplies.

Coordinates cross as GeoJSON, which keeps every digit.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import geos_js as _js

from missiondeck.board.geometry import Point

_c = _js.geos
_COLLECTION = 7


class Geometry:
    """Owns a geometry in GEOS's memory."""

    def __init__(self, address: int) -> None:
        self.address = address

    def __del__(self) -> None:
        _c.GEOSGeom_destroy(self.address)


class Prepared:
    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry  # it must outlive its index
        self.address = _c.GEOSPrepare(geometry.address)

    def __del__(self) -> None:
        _c.GEOSPreparedGeom_destroy(self.address)


def _asking(name: str) -> Callable[..., Any]:
    function = getattr(_c, name)
    return lambda *values: function(*(getattr(each, "address", each) for each in values))


def _making(name: str) -> Callable[..., Geometry]:
    function = _asking(name)
    return lambda *values: Geometry(function(*values))


boundary = _making("GEOSBoundary")
centroid = _making("GEOSGetCentroid")
difference = _making("GEOSDifference")
intersection = _making("GEOSIntersection")
line_merge = _making("GEOSLineMerge")
make_valid = _making("GEOSMakeValid")
point_on_surface = _making("GEOSPointOnSurface")
union = _making("GEOSUnion")
covers = _asking("GEOSPreparedCovers")
dwithin = _asking("GEOSDistanceWithin")
equals = _asking("GEOSEquals")
get_type_id = _asking("GEOSGeomTypeId")
intersects = _asking("GEOSPreparedIntersects")
intersects_xy = _asking("GEOSPreparedIntersectsXY")
is_empty = _asking("GEOSisEmpty")
prepared = Prepared


def _read(kind: str, coordinates: object) -> Geometry:
    return Geometry(_js.read(json.dumps({"type": kind, "coordinates": coordinates})))


point = partial(_read, "Point")
line = partial(_read, "LineString")
segments = partial(_read, "MultiLineString")


def polygon(corners: Sequence[Point]) -> Geometry:
    is_closed = len(corners) > 3 and corners[0] == corners[-1]
    return _read("Polygon", [corners if is_closed else [*corners, corners[0]]] if corners else [])


def box(left: float, top: float, right: float, bottom: float) -> Geometry:
    return _read("Polygon", [[(right, top), (right, bottom), (left, bottom), (left, top), (right, top)]])


def union_all(geometries: Sequence[Geometry]) -> Geometry:
    together = _collection(geometries)
    return Geometry(_c.GEOSUnaryUnion(together.address))


def coverage_union_all(geometries: Sequence[Geometry]) -> Geometry:
    together = _collection(geometries)
    return Geometry(_c.GEOSCoverageUnion(together.address))


def _collection(geometries: Sequence[Geometry]) -> Geometry:
    return Geometry(_js.collect(_COLLECTION, *(each.address for each in geometries)))


def buffer(geometry: Geometry, by: float, quad_segs: int) -> Geometry:
    return Geometry(_c.GEOSBuffer(geometry.address, by, quad_segs))


def normalize(geometry: Geometry) -> Geometry:
    copy = Geometry(_c.GEOSGeom_clone(geometry.address))
    _c.GEOSNormalize(copy.address)
    return copy


def area(geometry: Geometry) -> float:
    return float(_js.measure("GEOSArea", geometry.address, 1)[0])


def length(geometry: Geometry) -> float:
    return float(_js.measure("GEOSLength", geometry.address, 1)[0])


def bounds(geometry: Geometry) -> tuple[float, float, float, float]:
    left, top, right, bottom = map(float, _js.measure("GEOSGeom_getExtent", geometry.address, 4))
    return left, top, right, bottom


def get_parts(geometry: Geometry) -> list[Geometry]:
    numbers = range(_c.GEOSGetNumGeometries(geometry.address))
    return [Geometry(_c.GEOSGeom_clone(_c.GEOSGetGeometryN(geometry.address, each))) for each in numbers]


def nearest_point(geometry: Geometry, other: Geometry) -> Point:
    return coordinates(Geometry(_c.GEOSGeom_createLineString(_c.GEOSNearestPoints(geometry.address, other.address))))[0]


def serialised(geometry: Geometry) -> str:
    return str(_js.write(geometry.address))


def coordinates(geometry: Geometry) -> list[Point]:
    found: list[Point] = []
    _with_each_point(json.loads(serialised(geometry)), lambda x, y: found.append((x, y)))
    return found


def rings(polygon: Geometry) -> list[list[Point]]:
    return [[(x, y) for x, y in ring] for ring in json.loads(serialised(polygon))["coordinates"]]


def transform(geometry: Geometry, move: Callable[[float, float], Point]) -> Geometry:
    return Geometry(_js.read(json.dumps(_with_each_point(json.loads(serialised(geometry)), move))))


def _with_each_point(value: Any, change: Callable[[float, float], object]) -> Any:
    """A copy of some GeoJSON."""
    if isinstance(value, dict):
        return {key: _with_each_point(each, change) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    return (
        change(*value) if value and isinstance(value[0], float) else [_with_each_point(each, change) for each in value]
    )
