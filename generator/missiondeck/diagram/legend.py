"""A mark as it was drawn comes in; its line in the legend goes out: a small picture of it, and a few words."""

from dataclasses import dataclass

import shapely

from missiondeck.diagram.canvas import BLACK, Canvas, Ink, rectangle
from missiondeck.diagram.ground import Box, around
from missiondeck.diagram.pen import Pen
from missiondeck.diagram.picture import Entry

_SWATCH = Box(0, 0, 14, 10)
_EM = 7.1


@dataclass(frozen=True)
class Key:
    """`swatch` is a small SVG, and `label` plain text."""

    swatch: str
    label: str


def key_of(entry: Entry) -> Key:
    mark = entry.mark
    label = mark.label + (f" ({mark.note})" if mark.note else "")
    label += f": {', '.join(entry.unlabelled)}" if entry.unlabelled else ""
    return Key(_swatch(entry.pen, entry.letter) if mark.pieces or mark.lanes else _blank().svg(), label)


def sheet_key(number: str, name: str) -> Key:
    canvas = _blank()
    canvas.paint(rectangle(_SWATCH.grown(-0.5)), Ink(stroke=BLACK))
    canvas.write(number, _SWATCH, bold=True)
    return Key(canvas.svg(), name)


def _blank() -> Canvas:
    return Canvas(_SWATCH.across, _SWATCH.down, _EM)


def _swatch(pen: Pen, letter: str) -> str:
    canvas, (_, y), middle = _blank(), _SWATCH.centre, _SWATCH.centre
    if pen.kind in ("entry", "exit"):
        canvas.width += 7 * len(letter)
        pen.arrow(canvas, (2, y), "west")
        middle = ((_SWATCH.right + canvas.width) / 2 - 1, y)
    elif pen.kind in ("unit", "marker", "door"):
        pen.token(canvas, middle, 3.4 if pen.kind == "door" or not letter else 4.5)
    elif pen.kind == "split":
        pen.area(canvas, shapely.LineString([(1, y), (13, y)]))
    elif pen.kind == "ring":
        pen.area(canvas, shapely.Point(middle).buffer(4.4, quad_segs=6))
    else:
        pen.area(canvas, shapely.box(*_SWATCH.grown(-0.6).corners))
    if pen.kind == "route" and not letter:
        pen.path(canvas, (1.5, y), (13, y))
    if letter:
        is_solid = pen.kind in ("unit", "marker", "door", "building")
        if pen.kind == "deploy":
            canvas.plate(around(middle, 7 * len(letter), 8))
        canvas.write(letter, around(middle, 1, 1), pen.lettering if is_solid else pen.colour, bold=True)
    return canvas.svg()
