"""Place a label as near to what it names as there is room."""

import math
from collections.abc import Iterator
from itertools import product

from missiondeck.board import Box, Point, Shape, around
from missiondeck.present.diagram.layout.rulers import Segment
from missiondeck.present.diagram.paint.canvas import BLACK, Canvas, Ink, circle, settings, trace

# No more characters than this stay on one line.
_SHORT = 12
_WAYS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))


def beside(canvas: Canvas, words: str, target: Box, bounds: Box, colour: str = BLACK, leads: bool = True) -> bool:
    """Next to a symbol and within bounds, with a leader line if it has to stand off."""
    for gap, lines in product((0.1, 0.8, 1.6), _settings(words)):
        places = _places_round(target, canvas.size_of(*lines, bold=True), gap * canvas.em, bounds)
        if box := canvas.label(lines, places, colour):
            if leads and gap > 0.1:
                _lead(canvas, _nearest(target, box.centre), box, colour)
            return True
    return False


def _settings(words: str) -> list[tuple[str, ...]]:
    return settings(words) if len(words) > _SHORT else [(words,)]


def _lead(canvas: Canvas, start: Point, label: Box, colour: str) -> None:
    canvas.paint(trace([start, _nearest(label, start)]), Ink(stroke=colour, width=0.6))


def _places_round(target: Box, size: tuple[float, float], gap: float, bounds: Box) -> Iterator[Point]:
    """Each is slid along as far as it must be to stay in bounds."""
    (across, down), (x, y) = size, target.centre
    middles = Box(bounds.left + across / 2, bounds.top + down / 2, bounds.right - across / 2, bounds.bottom - down / 2)
    out = (target.across + across) / 2 + gap, (target.down + down) / 2 + gap
    for way in _WAYS if middles.across >= 0 and middles.down >= 0 else ():
        place = _nearest(middles, (x + way[0] * out[0], y + way[1] * out[1]))
        if not around(place, across, down).meets(target.grown(gap / 2)):
            yield place


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.left), box.right), min(max(point[1], box.top), box.bottom)


def places_in(shape: Shape, across: float, down: float) -> Iterator[Point]:
    """Where a box of this size lies wholly in a shape, from the middle outwards."""
    left, top, right, bottom = shape.box.corners
    middle, step = ((left + right) / 2, (top + bottom) / 2), max(down / 2, (right - left + bottom - top) / 40)
    columns, rows = int((right - left - across) / 2 // step), int((bottom - top - down) / 2 // step)
    offsets = ((x * step, y * step) for x in range(-columns, columns + 1) for y in range(-rows, rows + 1))
    for x, y in sorted(offsets, key=lambda offset: math.hypot(*offset)):
        place = middle[0] + x, middle[1] + y
        if shape.holds(place) and shape.covers(Shape.rectangle(around(place, across, down))):
            yield place


def inside(canvas: Canvas, words: str, shape: Shape, colour: str = BLACK) -> bool:
    return bool(shape) and any(
        canvas.label(lines, places_in(shape, *canvas.size_of(*lines, bold=True)), colour) for lines in settings(words)
    )


def inside_or_beside(canvas: Canvas, words: str, shape: Shape, bounds: Box, colour: str = BLACK) -> bool:
    """In an area, or else clear of it, with a leader line that ends in a dot on it."""
    if inside(canvas, words, shape, colour):
        return True
    for gap, patch, lines in product((0.5, 1.1, 1.8), _patches(shape, canvas.em), _settings(words)):
        size = canvas.size_of(*lines, bold=True)
        places = _places_round(patch.box, size, gap * canvas.em, bounds)
        clear = (place for place in places if not shape.meets(Shape.rectangle(around(place, *size))))
        if box := canvas.label(lines, clear, colour):
            core = patch.grown(-0.25 * canvas.em) or patch.inner_point()
            x, y = core.nearest_to(Shape.rectangle(box))
            _lead(canvas, (x, y), box, colour)
            canvas.paint(circle((x, y), 1), Ink(colour))
            return True
    return False


def _patches(shape: Shape, em: float) -> list[Shape]:
    """Parts of a shape to label: a long thin one is labelled by its middle, or failing that, nearer its ends."""
    whole = shape.box
    size = 2 * max(min(whole.across, whole.down), em)
    points = ((whole.left + stop * whole.across, whole.top + stop * whole.down) for stop in (0.5, 0.25, 0.75))
    return [patch for point in points if (patch := shape & Shape.rectangle(around(point, size, size)))]


def measure(canvas: Canvas, words: str, line: Segment, bounds: Box) -> bool:
    """A line with a bar at each end, and its length on it or beside it. One that ends at a token stops at its rim."""
    if math.dist(*line) < 2 or not bounds.grown(1).holds(_box_of(line)):
        return False
    start, end = _off_token(canvas, *line), _off_token(canvas, *line[::-1])
    length = math.dist(*line)
    x, y = (line[1][0] - line[0][0]) / length, (line[1][1] - line[0][1]) / length
    # Two rulers may meet end to end.
    body = _box_of(((start[0] + 2 * x, start[1] + 2 * y), (end[0] - 2 * x, end[1] - 2 * y))).grown(0.5)
    # It may cross another line, but not run along one.
    in_the_way = (box for box in canvas.busy if abs(x) * box.across + abs(y) * box.down > 3)
    if any(map(body.meets, in_the_way)) or any(map(_box_of((start, end)).grown(0.2).meets, canvas.taken)):
        return False
    size = canvas.size_of(words, bold=True)
    places = (
        at
        for at in _figure_places((start, end), (x, y), size, start != line[0])
        if bounds.grown(1).holds(around(at, *size))
    )
    if not canvas.label((words,), places):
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


def _figure_places(line: Segment, way: Point, size: tuple[float, float], is_radius: bool) -> list[Point]:
    """On the line if it is long enough, then to either side of it or beyond its end."""
    (x, y), (across, down), length = way, size, math.dist(*line)
    along, aside = abs(x) * across + abs(y) * down, (abs(y) * across + abs(x) * down) / 2 + 1.2
    sides, beyond = [(length / 2, -aside), (length / 2, aside)], [(length + along / 2 + 1, 0.0)]
    offsets = [(length / 2, 0.0)] * (length > along + 0.7 * down) + (
        sides + beyond if length > along and not is_radius else beyond + sides
    )
    return [(line[0][0] + x * on - y * off, line[0][1] + y * on + x * off) for on, off in offsets]
