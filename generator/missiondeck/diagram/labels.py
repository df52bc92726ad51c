"""Words and what they belong to come in; they are set on the canvas as near to it as there is room."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from missiondeck.diagram.canvas import BLACK, Canvas, Ink, trace
from missiondeck.diagram.ground import Box, Point, around
from missiondeck.diagram.rulers import Segment

_WAYS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))


def beside(canvas: Canvas, words: str, target: Box, bounds: Box, colour: str = BLACK, bold: bool = True) -> bool:
    """Next to a box and within bounds, with a leader line if it has to stand off."""
    (across, down), (x, y) = canvas.size_of(words, bold), target.centre
    for gap in (0.1 * canvas.em, 0.8 * canvas.em, 1.6 * canvas.em):
        out = (target.across + across) / 2 + gap, (target.down + down) / 2 + gap
        places = ((x + way[0] * out[0], y + way[1] * out[1]) for way in _WAYS)
        if box := canvas.label(words, (at for at in places if bounds.holds(around(at, across, down))), colour, bold):
            if gap > 0.5 * canvas.em:
                canvas.paint(trace([_nearest(target, box.centre), _nearest(box, (x, y))]), Ink(stroke=BLACK, width=0.5))
            return True
    return False


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def places_in(shape: BaseGeometry, across: float, down: float) -> Iterator[Point]:
    """Where a box of this size lies wholly in a shape, from the middle outwards."""
    left, top, right, bottom = shape.bounds
    middle, step = ((left + right) / 2, (top + bottom) / 2), max(down / 2, (right - left + bottom - top) / 40)
    columns, rows = int((right - left - across) / 2 // step), int((bottom - top - down) / 2 // step)
    offsets = ((x * step, y * step) for x in range(-columns, columns + 1) for y in range(-rows, rows + 1))
    shapely.prepare(shape)
    for x, y in sorted(offsets, key=lambda offset: math.hypot(*offset)):
        place = middle[0] + x, middle[1] + y
        if shapely.intersects_xy(shape, *place) and shape.covers(shapely.box(*around(place, across, down).corners)):
            yield place


def inside(canvas: Canvas, words: str, shape: BaseGeometry, colour: str = BLACK) -> bool:
    places = () if shape.is_empty else places_in(shape, *canvas.size_of(words, bold=True))
    return canvas.label(words, places, colour, bold=True) is not None


def inside_or_beside(canvas: Canvas, words: str, shape: BaseGeometry, bounds: Box, colour: str = BLACK) -> bool:
    if inside(canvas, words, shape, colour):
        return True
    # A long thin shape is labelled beside its middle, or failing that, nearer its ends.
    whole = Box(*shape.bounds)
    patch = max(min(whole.across, whole.down), canvas.em)
    for stop in (0.5, 0.3, 0.7):
        point = whole.left + stop * whole.across, whole.top + stop * whole.down
        part = shape & shapely.box(*around(point, 2 * patch, 2 * patch).corners)
        if not part.is_empty and beside(canvas, words, Box(*part.bounds), bounds, colour):
            return True
    return False


def measure(canvas: Canvas, words: str, line: Segment, bounds: Box) -> bool:
    """A line with a bar at each end, and its length on it or beside it. One that ends at a token stops at its rim."""
    if math.dist(*line) < 2 or not bounds.grown(1).holds(_box_of(line)):
        return False
    start, end = _off_token(canvas, *line), _off_token(canvas, *line[::-1])
    length = math.dist(*line)
    x, y = (line[1][0] - line[0][0]) / length, (line[1][1] - line[0][1]) / length
    # Two rulers may meet end to end.
    body = _box_of(((start[0] + 2 * x, start[1] + 2 * y), (end[0] - 2 * x, end[1] - 2 * y))).grown(0.5)
    if not canvas.is_free(body) or any(map(_box_of((start, end)).grown(0.2).meets, canvas.taken)):
        return False
    size = canvas.size_of(words, bold=True)
    places = (at for at in _figure_places((start, end), (x, y), size) if bounds.grown(1).holds(around(at, *size)))
    if not canvas.label(words, places, bold=True):
        return False
    bar, ends = 0.25 * canvas.em, [at for at in (start, end) if at in line]
    bars = (trace([(at[0] - y * bar, at[1] + x * bar), (at[0] + y * bar, at[1] - x * bar)]) for at in ends)
    canvas.paint(trace((start, end)) + "".join(bars), Ink(stroke=BLACK, width=0.7))
    canvas.busy.append(body.grown(0.5))
    return True


def _box_of(line: Segment) -> Box:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(*line, strict=True))
    return Box(left, top, right, bottom)


def _off_token(canvas: Canvas, end: Point, other: Point) -> Point:
    token = next((box for box in canvas.busy if math.dist(box.centre, end) < 0.5), None)
    if token is None:
        return end
    part = (token.across / 2) / max(abs(other[0] - end[0]), abs(other[1] - end[1]), token.across)
    return end[0] + part * (other[0] - end[0]), end[1] + part * (other[1] - end[1])


def _figure_places(line: Segment, way: Point, size: tuple[float, float]) -> list[Point]:
    """On the line if it is long enough, then to either side of it or beyond its end."""
    (x, y), (across, down), length = way, size, math.dist(*line)
    along, aside = abs(x) * across + abs(y) * down, (abs(y) * across + abs(x) * down) / 2 + 1.2
    sides, beyond = [(length / 2, -aside), (length / 2, aside)], [(length + along / 2 + 1, 0.0)]
    offsets = [(length / 2, 0.0)] * (length > along + 0.7 * down) + (
        sides + beyond if length > along else beyond + sides
    )
    return [(line[0][0] + x * on - y * off, line[0][1] + y * on + x * off) for on, off in offsets]
