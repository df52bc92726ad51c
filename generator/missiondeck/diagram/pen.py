"""How each kind of mark looks. A canvas and a shape in points come in; paths are painted.

Sides differ by hatching and by solid or hollow symbols, as well as by colour.
"""

import math
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from missiondeck.diagram.canvas import BLACK, WHITE, Canvas, Ink, circle, outline, rectangle, short, trace
from missiondeck.diagram.ground import INWARD, Box, Compass, Point, around
from missiondeck.diagram.marks import Kind

GOLD, DARK_GOLD, GREY, SLATE = "#f5b800", "#7a5600", "#5f6670", "#2f6f73"
# The slopes of each side's hatching, in degrees. The second side has dots.
_HATCHES: tuple[tuple[int, ...], ...] = ((-45,), (), (0,), (90,), (45, -45), (45,), (0, 90))
_BUILDING_FILLS = ("#33373d", WHITE, "#a9aeb5")
# In ems: an arrow's length, and its outline as steps forward and aside.
ARROW = 1.35
_ARROW = ((0, 0.17), (0.62, 0.17), (0.62, 0.5), (1.35, 0), (0.62, -0.5), (0.62, -0.17), (0, -0.17))
_CHEVRONS = [((at, 0.5), (at + 0.62, 0), (at, -0.5)) for at in (0, 0.66)]


@dataclass(frozen=True)
class Pen:
    """`variant` is a side's place in the mission, or a kind of building's."""

    kind: Kind
    variant: int = 0
    colour: str = BLACK

    @property
    def in_grey(self) -> tuple[Kind, int]:
        """Pens that are equal in this look alike without colour."""
        styles = {"deploy": len(_HATCHES), "home": len(_HATCHES), "building": len(_BUILDING_FILLS)}
        return self.kind, self.variant % styles.get(self.kind, 1 if self.kind == "leave" else 2)

    @property
    def solid(self) -> Ink:
        if self.kind == "building":
            return Ink(_BUILDING_FILLS[self.in_grey[1]], stroke=BLACK, width=0.7)
        if self.kind == "marker":
            return Ink(GOLD, stroke=BLACK, width=0.8)
        if self.kind in ("placing", "route"):
            return Ink(WHITE, stroke=DARK_GOLD, width=0.9)
        return Ink(WHITE if self.variant % 2 else self.colour, stroke=self.colour, width=0.9)

    @property
    def lettering(self) -> str:
        """The colour of a letter on the solid ink."""
        return WHITE if self.solid.fill in (self.colour, _BUILDING_FILLS[0]) else BLACK

    def area(self, canvas: Canvas, shape: BaseGeometry) -> None:
        inks = {
            "condition": Ink(SLATE, 0.1, SLATE, 0.9, ".1 1.9", round=True),
            "zone": Ink(GREY, 0.28, BLACK, 0.7),
            "placing": Ink(GOLD, 0.24, DARK_GOLD, 0.7, "2.2 1.2"),
            "route": Ink(GOLD, 0.2, DARK_GOLD, 0.5, "2.2 1.2"),
            "ring": Ink(GOLD, 0.16, BLACK, 0.8),
            "leave": Ink(self.colour, 0.08, self.colour, 1.2, "3 1.5"),
            "split": Ink(stroke=BLACK, width=0.8, dash="4 2"),
            "building": self.solid,
        }
        canvas.paint(outline(shape), inks.get(self.kind) or Ink(self.colour, 0.08, self.colour, 0.9))
        if self.kind in ("deploy", "home"):
            self._hatch(canvas, shape)

    def _hatch(self, canvas: Canvas, shape: BaseGeometry) -> None:
        slopes, gap = _HATCHES[self.in_grey[1]], round(0.56 * canvas.em, 1)
        for slope in slopes:
            canvas.paint(outline(_ruled(shape, slope, gap * len(slopes) ** 0.5)), Ink(stroke=self.colour, width=0.4))
        if not slopes:
            dots = Ink(stroke=self.colour, width=1.05, dash=f".1 {short(gap - 0.1)}", round=True)
            canvas.paint(_dotted(shape, gap), dots)

    def token(self, canvas: Canvas, centre: Point, radius: float) -> None:
        """Markers are round, units square and ways out diamonds."""
        x, y = centre
        if self.kind == "unit":
            path = rectangle(around(centre, 1.8 * radius, 1.8 * radius))
        elif self.kind == "door":
            reach = 1.3 * radius
            path = trace([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], closed=True)
        else:
            path = circle(centre, radius)
        canvas.paint(path, self.solid)
        canvas.busy.append(around(centre, 2 * radius, 2 * radius))

    def arrow(self, canvas: Canvas, foot: Point, edge: Compass) -> None:
        """An arrow in from a point on an edge, or for an exit, chevrons out to it."""
        (ahead_x, ahead_y), em = INWARD[edge], canvas.em
        outlines = (
            [[(ARROW - on, aside) for on, aside in each] for each in _CHEVRONS] if self.kind == "exit" else [_ARROW]
        )
        for steps in outlines:
            corners = (
                (foot[0] + em * (on * ahead_x - aside * ahead_y), foot[1] + em * (on * ahead_y + aside * ahead_x))
                for on, aside in steps
            )
            canvas.paint(trace(corners, closed=True), self.solid)
        canvas.busy.append(arrow_room(foot, edge, em))

    def edge(self, canvas: Canvas, line: BaseGeometry) -> None:
        """A stretch of an edge that units cross."""
        dash = "3 1.5" if self.kind == "exit" else ""
        canvas.paint(outline(line), Ink(stroke=DARK_GOLD if self.kind == "route" else self.colour, width=2, dash=dash))

    def path(self, canvas: Canvas, start: Point, end: Point) -> None:
        """A marker's way across the board."""
        length, head = math.dist(start, end) or 1, 0.9 * canvas.em
        x, y = (end[0] - start[0]) / length * head, (end[1] - start[1]) / length * head
        neck = end[0] - x, end[1] - y
        canvas.paint(trace([start, neck]), Ink(stroke=BLACK, width=1.3, dash="3.5 2"))
        tip = [end, (neck[0] - y / 2, neck[1] + x / 2), (neck[0] + y / 2, neck[1] - x / 2)]
        canvas.paint(trace(tip, closed=True), Ink(BLACK))


def arrow_room(foot: Point, edge: Compass, em: float) -> Box:
    x, y = INWARD[edge]
    middle = foot[0] + x * ARROW * em / 2, foot[1] + y * ARROW * em / 2
    return around(middle, em * (ARROW if x else 1.1), em * (ARROW if y else 1.1))


def _ruled(shape: BaseGeometry, slope: int, gap: float) -> BaseGeometry:
    """Parallel lines, cut to a shape. They are spaced from the page's corner, so neighbouring shapes line up."""
    x, y = math.cos(math.radians(slope)), math.sin(math.radians(slope))
    left, top, right, bottom = shape.bounds
    offsets = [down * x - across * y for across in (left, right) for down in (top, bottom)]
    far = abs(right) + abs(bottom)
    steps = (gap * number for number in range(math.ceil(min(offsets) / gap), math.ceil(max(offsets) / gap)))
    lines = [((-at * y - far * x, at * x - far * y), (-at * y + far * x, at * x + far * y)) for at in steps]
    return shapely.MultiLineString(lines) & shape


def _dotted(shape: BaseGeometry, gap: float) -> str:
    """Lines that draw staggered rows of dots, when dashed."""
    rows = []
    for line in shapely.get_parts(_ruled(shape, 0, 0.8 * gap)):
        if line.length:
            left, y, right, _ = line.bounds
            shift = gap / 2 * (round(y / (0.8 * gap)) % 2)
            start = math.ceil((left + 0.6 - shift) / gap) * gap + shift
            rows += [trace([(start, y), (right - 0.5, y)])] if start < right - 0.6 else []
    return "".join(rows)
