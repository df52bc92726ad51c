"""Paint each line of the legend: a small picture of a mark, and a few words."""

from dataclasses import dataclass
from functools import lru_cache

from missiondeck.board import CORNERS, Box, Shape, around
from missiondeck.present.diagram.layout.legend_entries import LegendEntry
from missiondeck.present.diagram.paint.canvas import BLACK, Canvas, Ink, circle, rectangle
from missiondeck.present.diagram.paint.pen import Pen

_SWATCH = Box(0, 0, 14, 10)
_EM = 7.1


@dataclass(frozen=True)
class LegendKey:
    """`swatch` is a small SVG, and `label` plain text."""

    swatch: str
    label: str


def keys_of(entries: list[LegendEntry]) -> list[LegendKey]:
    """What the picture has named needs no line, and what it has captioned shares one."""
    lines = {(_label(entry), entry.pen.look, entry.letter): entry for entry in entries if not entry.is_named}
    return [
        LegendKey(_swatch(entry.pen, entry.letter) if entry.is_drawn else _bullet(entry.pen), label)
        for (label, *_), entry in lines.items()
        if label
    ]


def _label(entry: LegendEntry) -> str:
    name, note = entry.mark.name, entry.mark.note
    if entry.caption and not note and not entry.unnumbered:
        return name.summary
    # Where buildings need letters, their hexes would fill a card, and the rules list them anyway.
    is_listed = entry.unnumbered and not (entry.letter and entry.mark.kind == "building")
    hexes = f": {', '.join(sorted(entry.unnumbered))}" if is_listed else ""
    return name.label + (f" ({note})" if note else "") + hexes


def sheet_key(number: str, name: str) -> LegendKey:
    canvas = _blank()
    canvas.paint(rectangle(_SWATCH.grown(-0.5)), Ink(stroke=BLACK))
    canvas.write(number, _SWATCH, bold=True)
    return LegendKey(canvas.svg(), name)


def _bullet(pen: Pen) -> str:
    """For a line about something that has no place in the picture."""
    canvas = _blank()
    canvas.paint(circle(_SWATCH.centre, 1.4), Ink(pen.colour))
    return canvas.svg()


def _blank() -> Canvas:
    return Canvas(_SWATCH.across, _SWATCH.down, _EM)


@lru_cache(maxsize=256)
def _swatch(pen: Pen, letter: str) -> str:
    canvas, (_, y), middle = _blank(), _SWATCH.centre, _SWATCH.centre
    if pen.kind in ("entry", "exit"):
        canvas.width += 7 * len(letter)
        pen.arrow(canvas, (2, y), "west")
        middle = ((_SWATCH.right + canvas.width) / 2 - 1, y)
    elif pen.kind in ("unit", "marker", "door"):
        pen.token(canvas, middle, 3.4 if pen.kind == "door" or not letter else 4.5)
    elif pen.kind == "split":
        pen.area(canvas, Shape.line([(1, y), (13, y)]))
    elif pen.kind == "ring":
        pen.area(canvas, Shape.point(middle).grown(4.4, steps=6))
    elif pen.kind == "building":
        pen.area(canvas, Shape.polygon([(middle[0] + 2.65 * across, y + 4.55 * down) for across, down in CORNERS]))
    else:
        pen.area(canvas, Shape.rectangle(_SWATCH.grown(-0.6)))
    if pen.kind == "route" and not letter:
        pen.path(canvas, (1.5, y), (13, y))
    if letter:
        is_solid = pen.kind in ("unit", "marker", "door", "building")
        if pen.kind == "deploy":
            canvas.plate(around(middle, 7 * len(letter), 8))
        canvas.write(letter, around(middle, 1, 1), pen.lettering if is_solid else pen.colour, bold=True)
    return canvas.svg()
