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


def inside_or_beside(canvas: Canvas, words: str, shape: BaseGeometry, bounds: Box, colour: str = BLACK) -> bool:
    if canvas.label(words, places_in(shape, *canvas.size_of(words, bold=True)), colour, bold=True):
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
    """A line with a bar at each end, and its length on it or beside it."""
    (x1, y1), (x2, y2) = line
    length, room = math.dist(*line), Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    if length < 2 or not bounds.grown(1).holds(room):
        return False
    x, y = (x2 - x1) / length, (y2 - y1) / length
    # It may start under the token that it measures from, and end where another ruler does.
    skip = min(0.7 * canvas.em, length / 2)
    body = around(
        ((x1 + x * skip + x2) / 2, (y1 + y * skip + y2) / 2), *(max(abs(d) * (length - skip) - 2, 1) for d in (x, y))
    )
    if not canvas.is_free(body) or any(map(room.grown(0.2).meets, canvas.taken)):
        return False
    across, down = canvas.size_of(words, bold=True)
    along, aside = abs(x) * across + abs(y) * down, (abs(y) * across + abs(x) * down) / 2 + 1
    offsets = [(length / 2, 0.0)] * (length > along + 0.9 * canvas.em)
    offsets += [(length / 2, -aside), (length / 2, aside)] * (length > 0.7 * along) + [(length + along / 2 + 1, 0)]
    offsets += [(length / 2, -aside), (length / 2, aside)]
    places = ((x1 + x * on - y * off, y1 + y * on + x * off) for on, off in offsets)
    if not canvas.label(words, (at for at in places if bounds.grown(1).holds(around(at, across, down))), bold=True):
        return False
    bar = 0.25 * canvas.em
    bars = (trace([(at[0] - y * bar, at[1] + x * bar), (at[0] + y * bar, at[1] - x * bar)]) for at in line)
    canvas.paint(trace(line) + "".join(bars), Ink(stroke=BLACK, width=0.7))
    canvas.busy.append(body.grown(1))
    return True
