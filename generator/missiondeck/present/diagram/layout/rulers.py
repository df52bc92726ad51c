"""Find the places where each distance that bounds a region could be marked."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from missiondeck.board import INWARD, Box, Compass, Ground, Limit, Point, Shape
from missiondeck.support import show_number

Segment = tuple[Point, Point]

# How far along a region's side a ruler may stand, best first.
_STOPS = (0.14, 0.86, 0.3, 0.7, 0.5, 0.04, 0.96, 0.22, 0.78, 0.4, 0.6)
# The six ways from a hex to its neighbours, in degrees clockwise from east.
_BEARINGS = (330, 30, 210, 150, 270, 90)


@dataclass(frozen=True)
class Ruler:
    """One measurement, and the lines that would show it, best first. `along` is the edge that they lie on, if any."""

    text: str
    lines: tuple[Segment, ...]
    fixes_a_point: bool = False
    along: Compass | None = None


def figure(distance: float | Fraction, measure: str) -> str:
    number = show_number(Fraction(distance).limit_denominator(1000))
    return number + {"inches": '"', "cm": " cm"}.get(measure, "")


def rulers(ground: Ground, shape: Shape, limits: list[Limit], measure: str) -> tuple[Ruler, ...]:
    """A limit that the region does not reach gets no ruler."""
    found = []
    reach, exact = (
        0.55 if ground.step == 1 else 0.05,
        {replace(limit, nearest=True) for limit in limits if not limit.nearest},
    )
    for limit in (limit for limit in dict.fromkeys(limits) if limit not in exact):
        text = figure(limit.distance, measure) + ("+" if limit.nearest and measure == "hexes" else "")
        ways = _from_line(ground, shape, limit) if isinstance(limit.origin, Box) else [_from_spot(ground, limit)]
        for way in filter(None, ways):
            lines = tuple(line for line in way if shape.is_near(line[1], reach))
            found += [Ruler(text, lines)] if lines else []
    return tuple(found)


def point_rulers(box: Box, point: Point, measure: str) -> tuple[Ruler, ...]:
    """How far a point lies from the nearer edge each way."""
    (x, y), found = point, []
    across: Compass = "west" if x <= box.centre[0] else "east"
    down: Compass = "north" if y <= box.centre[1] else "south"
    gaps = {edge: box.depth_of(Box(x, y, x, y), edge) for edge in (across, down)}
    for edge, other in ((across, down), (down, across)):
        start = x - INWARD[edge][0] * gaps[edge], y - INWARD[edge][1] * gaps[edge]
        if gaps[edge] > 0:
            found.append(Ruler(figure(gaps[edge], measure), ((start, point),), True, None if gaps[other] else other))
    return tuple(found)


def _steps(ground: Ground, limit: Limit) -> float:
    """On a grid, "at least" is drawn to the middle of the first hex that is allowed."""
    return limit.distance - (0.5 if limit.nearest and ground.step == 1 else 0)


def _from_line(ground: Ground, shape: Shape, limit: Limit) -> Iterator[list[Segment]]:
    """Out from each side of a line."""
    across = limit.origin.across == 0
    line, (left, top, right, bottom) = ground.frame(limit.origin), shape.box.corners
    length = ground.length(_steps(ground, limit), across)
    for sign in (1, -1):
        if across:
            x = line.left if sign > 0 else line.right
            yield [((x, y), (x + sign * length, y)) for y in (top + stop * (bottom - top) for stop in _STOPS)]
        else:
            y = line.top if sign > 0 else line.bottom
            yield [((x, y), (x, y + sign * length)) for x in (left + stop * (right - left) for stop in _STOPS)]


def _from_spot(ground: Ground, limit: Limit) -> list[Segment]:
    """Out from a single place. A distance from anything larger is left to the words."""
    extent = ground.extent(limit.origin)
    if max(extent.across, extent.down) > ground.step:
        return []
    (x, y), on_grid = ground.shape(limit.origin).centre, ground.step == 1
    length = ground.length(_steps(ground, limit) + (0.5 if on_grid else 0), across=False)
    angles = map(math.radians, _BEARINGS if on_grid else (315, 135, 45, 225, 0, 180, 270, 90))
    return [((x, y), (x + length * math.cos(angle), y + length * math.sin(angle))) for angle in angles]
