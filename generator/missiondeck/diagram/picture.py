"""Marks and a page come in; they are painted, then lettered, numbered and measured. The legend's lines go out."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import get_args

import shapely
from shapely.geometry.base import BaseGeometry

from missiondeck.diagram.canvas import BLACK, Canvas, text_width
from missiondeck.diagram.ground import INWARD, Box, Compass, Point, around, runs_across
from missiondeck.diagram.hexes import HEIGHT
from missiondeck.diagram.labels import beside, inside_or_beside, measure, places_in
from missiondeck.diagram.marks import Kind, Lane, Mark
from missiondeck.diagram.page import Page, lane_turn
from missiondeck.diagram.pen import ARROW, Pen, arrow_room
from missiondeck.diagram.pieces import Piece

_TOKENS = ("unit", "marker", "door")
_NAMED_IN_PLACE = ("zone", "condition")
# More hex numbers than this would hide the board, so they are left to the key.
_MOST_NUMBERS = 12
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


@dataclass
class Entry:
    """A mark as it is drawn. `explained` says that the picture names it, and `unlabelled` lists hexes that it does not."""

    mark: Mark
    pen: Pen
    letter: str = ""
    explained: bool = False
    unlabelled: list[str] = field(default_factory=list)


@dataclass
class Picture:
    """`pending` holds the tokens and arrows whose letters must stand beside them."""

    canvas: Canvas
    page: Page
    entries: list[Entry]
    pending: list[tuple[Entry, Piece, Box]] = field(default_factory=list)

    def draw(self, lanes: list[tuple[Entry, Lane, Box]]) -> None:
        self.entries = sorted(self.entries, key=lambda entry: get_args(Kind).index(entry.mark.kind))
        for entry, piece in self._pieces():
            self._paint_ground(entry, piece)
        for entry, lane, box in lanes:
            self._paint_lane(entry, lane, box)
        for entry, piece in reversed(list(self._pieces())):
            self._paint_symbols(entry, piece)
        self._number()
        self._letter()
        self._measure()

    def _pieces(self) -> Iterator[tuple[Entry, Piece]]:
        return ((entry, piece) for entry in self.entries for piece in entry.mark.pieces)

    def _shape(self, piece: Piece, shape: BaseGeometry | None = None) -> BaseGeometry:
        return self.page.views[piece.ground].shape(piece.shape if shape is None else shape)

    def _bounds(self, piece: Piece) -> Box:
        view = self.page.views[piece.ground]
        return view.box(view.ground.box)

    def _area(self, piece: Piece) -> BaseGeometry:
        """A region as thin as a line is widened, so that it can be seen."""
        shape = self._shape(piece)
        return shape if shape.area > 0.05 * shape.length else shape.buffer(0.3 * self.canvas.em, cap_style="square")

    def _paint_ground(self, entry: Entry, piece: Piece) -> None:
        kind = entry.mark.kind
        if piece.edge:
            entry.pen.edge(self.canvas, self._shape(piece))
        elif kind not in _TOKENS and not piece.shape.is_empty:
            entry.pen.area(self.canvas, self._shape(piece) if kind == "split" else self._area(piece))

    def _paint_lane(self, entry: Entry, lane: Lane, box: Box) -> None:
        canvas, pen, across = self.canvas, entry.pen, runs_across(lane.edge)
        is_area, length = pen.kind in ("home", "deploy"), box.across if across else box.down
        if is_area:
            pen.area(canvas, shapely.box(*box.corners))
        else:
            line = box.strip(lane.edge)
            pen.edge(canvas, shapely.LineString([line.corners[:2], line.corners[2:]]))
        prefix, spare = f"{entry.letter}: " if entry.letter else "", canvas.em * (1.4 if is_area else 2.6)
        for caption in (*(prefix + caption for caption in lane.captions), entry.letter):
            size = canvas.size_of(caption, bold=True)
            room = around(box.centre, *(size if across else size[::-1]))
            if caption and size[0] <= length - spare and canvas.is_free(room):
                canvas.plate(room)
                canvas.write(caption, room, pen.colour, bold=True, turn=lane_turn(lane.edge))
                entry.explained = pen.kind == "home" and caption != entry.letter
                break
        if not is_area:
            self._arrows(entry, box.strip(lane.edge), lane.edge, even=True)

    def _arrows(self, entry: Entry, line: Box, edge: Compass, even: bool = False) -> Box | None:
        """Arrows spread along a stretch of an edge, each moved aside if its place is taken. Gives one arrow's room."""
        em, length = self.canvas.em, line.across + line.down
        arrows = 2 if even else max(1, min(3, round(length / (4.5 * em))))
        stops = [0.9 * em, length - 0.9 * em] if even else [length * (at + 0.5) / arrows for at in range(arrows)]
        rooms = []
        for stop in stops:
            tries = (stop + shift * em for shift in (0, 1.2, -1.2, 2.4, -2.4))
            feet = [_along(line, at) for at in tries if 0 <= at <= length]
            free = (foot for foot in feet if self.canvas.is_free(arrow_room(foot, edge, em)))
            if foot := next(free, None):
                entry.pen.arrow(self.canvas, foot, edge)
                rooms.append(arrow_room(foot, edge, em))
        return rooms[len(rooms) // 2] if rooms else None

    def _paint_symbols(self, entry: Entry, piece: Piece) -> None:
        kind, shape = entry.mark.kind, self._shape(piece)
        if piece.edge and kind == "route":
            self._route(entry, piece, piece.edge)
        elif piece.edge:
            room = self._arrows(entry, Box(*shape.bounds), piece.edge)
            self.pending += [(entry, piece, room)] if room and entry.letter else []
        elif kind in _TOKENS:
            self._token(entry, piece, (shape.centroid.x, shape.centroid.y))
        elif kind == "building":
            self._building(entry, piece, shape)

    def _hex_size(self, piece: Piece) -> float:
        view = self.page.views[piece.ground]
        return view.scale * HEIGHT if view.ground.step == 1 else math.inf

    def _token(self, entry: Entry, piece: Piece, centre: Point) -> None:
        em, size = self.canvas.em, self._hex_size(piece)
        radius = 0.66 * em if entry.letter and size >= 0.85 * em else min(0.5 * em, max(0.3 * em, size / 2))
        entry.pen.token(self.canvas, centre, radius)
        if entry.letter and not (radius > 0.6 * em and self._inscribe(entry, centre)):
            self.pending.append((entry, piece, around(centre, 2 * radius, 2 * radius)))

    def _inscribe(self, entry: Entry, centre: Point) -> bool:
        """A letter on a token or a building. A capital is shorter than a line, so those in neighbouring hexes fit."""
        em = self.canvas.em
        box = around(centre, text_width(entry.letter, em, bold=True), 0.85 * em)
        if is_free := self.canvas.is_free(box, keep_off=False):
            self.canvas.write(entry.letter, box, entry.pen.lettering, bold=True)
        return is_free

    def _building(self, entry: Entry, piece: Piece, shape: BaseGeometry) -> None:
        self.canvas.busy.append(Box(*shape.bounds).grown(-0.3))
        centre = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
        if entry.letter and not self._inscribe(entry, (centre.x, centre.y)):
            self.pending.append((entry, piece, Box(*shape.bounds)))

    def _route(self, entry: Entry, piece: Piece, edge: Compass) -> None:
        start, em = Box(*self._shape(piece).bounds).centre, self.canvas.em
        if piece.goal:
            end = self.page.views[piece.ground].point(piece.goal)
            entry.pen.path(self.canvas, start, end)
            (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
            self.canvas.busy += [Box(left, top, right, bottom).grown(1)] if left == right or top == bottom else []
        x, y = INWARD[edge]
        self._token(entry, piece, (start[0] + x * 0.9 * em, start[1] + y * 0.9 * em))

    def _number(self) -> None:
        """The hexes that the rules name. Buildings are numbered all or none, so that none seems to matter more."""
        wanted = [(entry, piece, *number) for entry, piece in self._pieces() for number in piece.numbers]
        crowded = sum(entry.mark.kind == "building" for entry, *_ in wanted) > _MOST_NUMBERS
        done = set()
        for entry, piece, shape, number in sorted(wanted, key=lambda each: each[0].mark.kind not in _TOKENS):
            if (piece.ground, shape, number) in done or (crowded and entry.mark.kind == "building"):
                continue
            done.add((piece.ground, shape, number))
            waiting = next((each for each in self.pending if each[0] is entry and each[1] is piece), None)
            words = f"{entry.letter} {number}" if waiting else number
            if not self._tag(entry, piece, self._shape(piece, shape), words):
                entry.unlabelled.append(number)
            elif waiting:
                self.pending.remove(waiting)

    def _tag(self, entry: Entry, piece: Piece, shape: BaseGeometry, words: str) -> bool:
        bounds, box = self._bounds(piece).grown(0.35 * self.canvas.em), Box(*shape.bounds)
        if max(box.across, box.down) > 3 * self._hex_size(piece):
            return inside_or_beside(self.canvas, words, shape, bounds)
        if entry.mark.kind not in (*_TOKENS, "building"):
            Pen("zone").area(self.canvas, shape)
            self.canvas.busy.append(box)
        size = max(box.across, box.down, self.canvas.em * (1.35 if entry.letter else 0.8))
        target = box if entry.mark.kind == "building" else around(box.centre, size, size)
        return beside(self.canvas, words, target, bounds)

    def _letter(self) -> None:
        for entry, piece, room in self.pending:
            beside(self.canvas, entry.letter, room, self._bounds(piece), entry.pen.colour)
        for entry in self.entries:
            areas = [piece for piece in entry.mark.pieces if not piece.edge and not piece.shape.is_empty]
            if entry.mark.kind in _NAMED_IN_PLACE and areas and not entry.mark.note:
                named = [self._name(piece, self._area(piece), entry.mark.label, BLACK) for piece in areas]
                entry.explained = all(named)
            if entry.mark.kind in ("placing", "deploy", "leave", *_NAMED_IN_PLACE) and not entry.explained:
                for piece in areas:
                    for part in shapely.get_parts(self._area(piece))[:6]:
                        self._key(entry, piece, part)

    def _name(self, piece: Piece, shape: BaseGeometry, words: str, colour: str) -> bool:
        return inside_or_beside(self.canvas, words, shape, self._bounds(piece), colour)

    def _key(self, entry: Entry, piece: Piece, part: BaseGeometry) -> None:
        if entry.letter:
            self._name(piece, part, entry.letter, entry.pen.colour)

    def _measure(self) -> None:
        """Each measurement is marked once from each place that it starts."""
        done = set()
        for _, piece in reversed(list(self._pieces())):
            view, (x, y) = self.page.views[piece.ground], INWARD[piece.edge] if piece.edge else (0, 0)
            off = (ARROW + 0.5) * self.canvas.em
            for ruler in piece.rulers:
                lines = [[view.point(end) for end in line] for line in ruler.lines]
                lines = [[(end[0] + x * off, end[1] + y * off) for end in line] for line in lines]
                key = piece.ground, piece.edge, ruler.text, _start(lines[0])
                drawn = (measure(self.canvas, ruler.text, (a, b), self._bounds(piece)) for a, b in lines)
                if key not in done and any(drawn):
                    done.add(key)


def _start(line: list[Point]) -> tuple[int, ...]:
    """What two rulers have in common if they measure the same thing."""
    (x1, y1), (x2, y2) = ((round(x), round(y)) for x, y in line)
    return (0, x1, x2) if y1 == y2 else (1, y1, y2) if x1 == x2 else (2, x1, y1)


def _along(line: Box, distance: float) -> Point:
    return (line.left + distance, line.top) if line.across else (line.left, line.top + distance)


def give_letters(entries: list[Entry]) -> None:
    """Marks that would look alike in greyscale are told apart by letters."""
    alike = Counter(entry.pen.in_grey for entry in entries if entry.mark.pieces or entry.mark.lanes)
    letters = (letter * repeat for repeat in count(1) for letter in _LETTERS)
    for entry in entries:
        is_drawn = (entry.mark.pieces or entry.mark.lanes) and entry.mark.kind not in ("home", "ring", "split")
        if is_drawn and alike[entry.pen.in_grey] > 1:
            entry.letter = next(letters)
