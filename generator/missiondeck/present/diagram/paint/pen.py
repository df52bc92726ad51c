"""Choose how each kind of mark looks, and paint its paths.

Sides differ by hatching and by solid or hollow symbols, as well as by colour.
"""

import math
from dataclasses import dataclass

from missiondeck.board import INWARD, Box, Compass, Point, Shape, around
from missiondeck.present.diagram.layout.marks import Kind
from missiondeck.present.diagram.paint.canvas import BLACK, WHITE, Canvas, Ink, circle, outline, short, trace

Look = tuple[Kind, int]

GOLD, DARK_GOLD, GREY, SLATE = "#f5b800", "#7a5600", "#5f6670", "#2f6f73"
# The slopes of each side's hatching, in degrees. The second side has dots.
_HATCHES: tuple[tuple[int, ...], ...] = ((-45,), (), (0,), (90,), (45, -45), (45,), (0, 90))
BUILDING_FILLS = ("#33373d", WHITE, "#a9aeb5")
# In ems: an arrow's length, and its outline as steps forward and aside.
ARROW = 1.35
_ARROW = ((0, 0.17), (0.62, 0.17), (0.62, 0.5), (1.35, 0), (0.62, -0.5), (0.62, -0.17), (0, -0.17))
_CHEVRONS = [((at, 0.5), (at + 0.62, 0), (at, -0.5)) for at in (0, 0.66)]


@dataclass(frozen=True)
class Pen:
    """`variant` is a side's place in the mission, or else a shade."""

    kind: Kind
    variant: int = 0
    colour: str = BLACK

    @property
    def look(self) -> Look:
        """Pens that are equal in this look alike without colour."""
        styles = {"deploy": len(_HATCHES), "home": len(_HATCHES), "building": len(BUILDING_FILLS)}
        return self.kind, self.variant % styles.get(self.kind, 1 if self.kind in ("leave", "placing") else 2)

    @property
    def solid(self) -> Ink:
        if self.kind == "building":
            return Ink(BUILDING_FILLS[self.look[1]], stroke=BLACK, width=0.7)
        if self.kind in ("marker", "route"):
            return Ink(GOLD, stroke=BLACK, width=0.8)
        return Ink(WHITE if self.variant % 2 else self.colour, stroke=self.colour, width=0.9)

    @property
    def lettering(self) -> str:
        """The colour of a letter on the solid ink."""
        return WHITE if self.solid.fill in (self.colour, BUILDING_FILLS[0]) else BLACK

    def area(self, canvas: Canvas, shape: Shape) -> None:
        """Smaller places for markers are darker, so that one shows within another."""
        looks = {
            "condition": (SLATE, 0.14, Ink(stroke=SLATE, width=1.1, dash=".1 2", round=True)),
            "zone": (GREY, 0.26, Ink(stroke=BLACK, width=0.7)),
            "placing": (GOLD, min(0.22 + 0.13 * self.variant, 0.7), Ink(stroke=DARK_GOLD, width=0.8, dash="2.2 1.2")),
            "route": (GOLD, 0.22, Ink(stroke=DARK_GOLD, width=0.8, dash="2.2 1.2")),
            "ring": (GOLD, 0.14, Ink(stroke=BLACK, width=0.8)),
            "leave": (self.colour, 0.08, Ink(stroke=self.colour, width=1.2, dash="3 1.5")),
            "split": (BLACK, 0, Ink(stroke=BLACK, width=0.8, dash="4 2")),
            "building": (BLACK, 0, self.solid),
        }
        colour, strength, ink = looks.get(self.kind, (self.colour, 0.08, Ink(stroke=self.colour, width=0.9)))
        path = outline(shape)
        if strength:
            canvas.tint(path, colour, strength)
        if self.kind in ("deploy", "home"):
            self._hatch(canvas, shape)
        canvas.paint(path, ink)

    def _hatch(self, canvas: Canvas, shape: Shape) -> None:
        slopes, gap = _HATCHES[self.look[1]], round(0.62 * canvas.em, 1)
        for slope in slopes:
            canvas.paint(outline(_ruled(shape, slope, gap * len(slopes) ** 0.5)), Ink(stroke=self.colour, width=0.4))
        if not slopes:
            dots = Ink(stroke=self.colour, width=1.05, dash=f".1 {short(gap - 0.1)}", round=True)
            canvas.paint(_dotted(shape, gap), dots)

    def token(self, canvas: Canvas, centre: Point, radius: float, facing: Compass | None = None) -> Box:
        """Markers are round and ways out are diamonds. Units are square, with a point to the way that they face."""
        (x, y), reach = centre, 1.35 * radius
        if self.kind == "unit":
            ahead, side = INWARD[facing or "south"], 0.9 * radius
            steps = [(-1, -1), (-1, 1), (1, 1), *([(1.8, 0)] if facing else []), (1, -1)]
            corners = [
                (x - side * (on * ahead[0] - off * ahead[1]), y - side * (on * ahead[1] + off * ahead[0]))
                for on, off in steps
            ]
        else:
            corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        is_round = self.kind not in ("unit", "door")
        canvas.paint(circle(centre, radius) if is_round else trace(corners, closed=True), self.solid)
        room = around(centre, 2 * radius, 2 * radius) if is_round else Shape.line(corners).box
        canvas.busy.append(room)
        return room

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

    def edge(self, canvas: Canvas, line: Shape) -> None:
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


def _ruled(shape: Shape, slope: int, gap: float) -> Shape:
    """Parallel lines, cut to a shape. They are spaced from the page's corner, so neighbouring shapes line up."""
    x, y = math.cos(math.radians(slope)), math.sin(math.radians(slope))
    left, top, right, bottom = shape.box.corners
    offsets = [down * x - across * y for across in (left, right) for down in (top, bottom)]
    far = abs(right) + abs(bottom)
    steps = (gap * number for number in range(math.ceil(min(offsets) / gap), math.ceil(max(offsets) / gap)))
    lines = [((-at * y - far * x, at * x - far * y), (-at * y + far * x, at * x + far * y)) for at in steps]
    return Shape.segments(lines) & shape


def _dotted(shape: Shape, gap: float) -> str:
    """Lines that draw staggered rows of dots, when dashed."""
    rows = []
    for line in _ruled(shape, 0, 0.8 * gap).parts():
        if line.length:
            left, y, right, _ = line.box.corners
            shift = gap / 2 * (round(y / (0.8 * gap)) % 2)
            start = math.ceil((left + 0.6 - shift) / gap) * gap + shift
            rows += [trace([(start, y), (right - 0.5, y)])] if start < right - 0.6 else []
    return "".join(rows)
