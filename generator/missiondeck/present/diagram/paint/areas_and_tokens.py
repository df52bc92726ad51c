"""Paint areas, edges, lanes, arrows and tokens on the board."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import get_args

from missiondeck.board import CLOCKWISE, INWARD, Box, Compass, Point, Shape, around, runs_across
from missiondeck.present.diagram.layout.legend_entries import LETTER_FITS, LegendEntry
from missiondeck.present.diagram.layout.marks import TOKENS, Kind, Lane
from missiondeck.present.diagram.layout.page import DiagramPage, lane_turn
from missiondeck.present.diagram.layout.shapes import Piece
from missiondeck.present.diagram.paint.canvas import Canvas, text_width
from missiondeck.present.diagram.paint.pen import arrow_room


@dataclass(frozen=True, eq=False)
class Symbol:
    """A token, arrow or building whose letter or caption has to stand beside it."""

    entry: LegendEntry
    piece: Piece
    room: Box


@dataclass
class Picture:
    canvas: Canvas
    page: DiagramPage
    entries: list[LegendEntry]
    symbols: list[Symbol] = field(default_factory=list)

    def pieces(self) -> list[tuple[LegendEntry, Piece]]:
        """From the lowest to the topmost."""
        order = sorted(self.entries, key=lambda entry: (get_args(Kind).index(entry.mark.kind), entry.pen.variant))
        return [(entry, piece) for entry in order for piece in entry.mark.pieces if piece.shape]

    def shape(self, piece: Piece) -> Shape:
        return self.page.views[piece.ground].shape(piece.shape)

    def area(self, piece: Piece) -> Shape:
        """A region as thin as a line is widened, so that it can be seen."""
        shape = self.shape(piece)
        if shape.area > 0.05 * shape.length:
            return shape
        return shape.grown(0.3 * self.canvas.em, steps=3)

    def paint_areas(self) -> None:
        for entry, piece in self.pieces():
            if piece.edge:
                entry.pen.edge(self.canvas, self.shape(piece))
            elif entry.mark.kind not in TOKENS:
                entry.pen.area(self.canvas, self.shape(piece) if entry.mark.kind == "split" else self.area(piece))
        for entry, lane, box in self._lanes():
            if entry.pen.kind in ("home", "deploy"):
                entry.pen.area(self.canvas, Shape.rectangle(box))
            else:
                entry.pen.edge(self.canvas, Shape.line(box.strip(lane.edge).ends))

    def paint_symbols(self) -> None:
        for entry, lane, box in self._lanes():
            self._caption_lane(entry, lane, box)
            if entry.pen.kind in ("entry", "exit"):
                self._arrows(entry, box.strip(lane.edge), lane.edge, at_ends=True)
        for entry, piece in reversed(self.pieces()):
            if piece.edge and entry.mark.kind == "route":
                self._route(entry, piece, piece.edge)
            elif piece.edge:
                if room := self._arrows(entry, self.shape(piece).box, piece.edge):
                    self.symbols.append(Symbol(entry, piece, room))
            elif entry.mark.kind in TOKENS:
                self._token(entry, piece, self.shape(piece).box.centre)
            elif entry.mark.kind == "building":
                self._building(entry, piece, self.shape(piece))

    def _lanes(self) -> Iterator[tuple[LegendEntry, Lane, Box]]:
        """Home edges lie outermost."""
        order = sorted(self.entries, key=lambda entry: entry.mark.kind == "home")
        for edge in CLOCKWISE:
            here = [(entry, lane) for entry in order for lane in entry.mark.lanes if lane.edge == edge]
            yield from ((*each, box) for each, box in zip(here, self.page.lanes(edge), strict=False))

    def _caption_lane(self, entry: LegendEntry, lane: Lane, box: Box) -> None:
        canvas, across = self.canvas, runs_across(lane.edge)
        length = (box.across if across else box.down) - canvas.em * (0.6 if entry.pen.kind in ("home", "deploy") else 3)
        captions = [
            f"{entry.tag}: {caption}" if entry.tag else caption[:1].upper() + caption[1:] for caption in lane.captions
        ]
        for caption in filter(None, (*captions, entry.letter)):
            size = canvas.size_of(caption, bold=True)
            room = around(box.centre, *(size if across else size[::-1]))
            if size[0] <= length and canvas.is_free(room):
                canvas.plate(room)
                canvas.write(caption, room, entry.pen.colour, bold=True, turn=lane_turn(lane.edge))
                entry.is_named = entry.pen.kind == "home" and caption != lane.captions[-1]
                return
        entry.lacks_room = True

    def _arrows(self, entry: LegendEntry, line: Box, edge: Compass, at_ends: bool = False) -> Box | None:
        """Arrows spread along a stretch of an edge, each moved aside if its place is taken. Gives one arrow's room."""
        em, length = self.canvas.em, line.across + line.down
        arrows = max(1, min(3, round(length / (4.5 * em))))
        stops = [0.9 * em, length - 0.9 * em] if at_ends else [length * (at + 0.5) / arrows for at in range(arrows)]
        rooms = []
        for stop in stops:
            tries = (stop + shift * em for shift in (0, 1.2, -1.2, 2.4, -2.4))
            feet = (_along(line, at) for at in tries if 0 <= at <= length)
            if foot := next((foot for foot in feet if self.canvas.is_free(arrow_room(foot, edge, em))), None):
                entry.pen.arrow(self.canvas, foot, edge)
                rooms.append(arrow_room(foot, edge, em))
        return rooms[len(rooms) // 2] if rooms else None

    def _token(self, entry: LegendEntry, piece: Piece, centre: Point) -> None:
        """As large as a hex, within reason, or large enough for its letter."""
        em, size = self.canvas.em, self.page.views[piece.ground].hex_height
        holds_letter = bool(entry.letter) and size >= LETTER_FITS * em
        radius = 0.66 * em if holds_letter else min(0.5 * em, max(0.3 * em, size / 2))
        # One on the board's edge is moved in, where the picture would cut it off.
        inner = Box(0, 0, self.canvas.width, self.canvas.height).grown(-radius - 0.5)
        centre = min(max(centre[0], inner.left), inner.right), min(max(centre[1], inner.top), inner.bottom)
        room = entry.pen.token(self.canvas, centre, radius, piece.facing)
        if not (holds_letter and self._inscribe(entry, centre)):
            self.symbols.append(Symbol(entry, piece, room))

    def _inscribe(self, entry: LegendEntry, centre: Point) -> bool:
        """A letter on a token or a building. A capital is shorter than a line, so those in neighbouring hexes fit."""
        em = self.canvas.em
        box = around(centre, text_width(entry.letter, em, bold=True), LETTER_FITS * em)
        if is_free := self.canvas.is_free(box, keep_off=False):
            self.canvas.write(entry.letter, box, entry.pen.lettering, bold=True)
        return is_free

    def _building(self, entry: LegendEntry, piece: Piece, shape: Shape) -> None:
        self.canvas.busy.append(shape.box.grown(-0.3))
        view, (x, y) = self.page.views[piece.ground], min((round(x, 3), round(y, 3)) for x, y in shape.points())
        # On a grid, the middle of its first hex is one side in from its leftmost corner.
        centre = (x + view.scale, y) if view.ground.step == 1 else shape.box.centre
        if not (entry.letter and self._inscribe(entry, centre)):
            self.symbols.append(Symbol(entry, piece, shape.box))

    def _route(self, entry: LegendEntry, piece: Piece, edge: Compass) -> None:
        start, (x, y), em = self.shape(piece).box.centre, INWARD[edge], self.canvas.em
        if piece.goal:
            end = self.page.views[piece.ground].point(piece.goal)
            entry.pen.path(self.canvas, start, end)
            if math.isclose(start[0], end[0]) or math.isclose(start[1], end[1]):
                self.canvas.busy.append(Shape.line([start, end]).box.grown(1))
        self._token(entry, piece, (start[0] + x * em, start[1] + y * em))


def _along(line: Box, distance: float) -> Point:
    return (line.left + distance, line.top) if line.across else (line.left, line.top + distance)
