"""Place a board's grids and entry lanes on the page."""

import math
from dataclasses import dataclass

from missiondeck.board import CLOCKWISE, HEIGHT, Box, Compass, Ground, Point, Shape, Surface, runs_across
from missiondeck.present.diagram.paint.canvas import LINE, settings, text_width

# In ems.
LANE, LANE_GAP, SHEET_GAP, COMPASS, SIZE_MARKS = 1.45, 0.3, 0.8, 1.5, 1.4
HEADING_GAP = 0.25
BORDER = 2.0  # points


@dataclass(frozen=True)
class Viewport:
    """A ground on the page. `heading` is the name above a sheet that lies apart, in lines."""

    ground: Ground
    scale: float
    origin: Point
    heading: tuple[str, ...] = ()

    @property
    def hex_height(self) -> float:
        """Without a grid, nothing limits the size of a symbol."""
        return self.scale * HEIGHT if self.ground.step == 1 else math.inf

    def point(self, point: Point) -> Point:
        return self.origin[0] + self.scale * point[0], self.origin[1] + self.scale * point[1]

    def shape(self, shape: Shape) -> Shape:
        return shape.moved(lambda x, y: self.point((x, y)))

    def box(self, box: Box) -> Box:
        frame = self.ground.frame(box)
        return Box(*self.point((frame.left, frame.top)), *self.point((frame.right, frame.bottom)))


@dataclass(frozen=True)
class Margins:
    """What must fit round the board: lanes by edge, a north arrow, and the board's own measurements."""

    lanes: dict[Compass, int]
    compass: bool
    sizes: bool

    def depth(self, edge: Compass, em: float) -> float:
        extra = COMPASS * (self.compass and edge == "east") + SIZE_MARKS * (self.sizes and edge in ("north", "east"))
        return BORDER + em * (self.lanes.get(edge, 0) * (LANE + LANE_GAP) + extra)


@dataclass(frozen=True)
class DiagramPage:
    """`board` is the box round every ground. `keyed` says that sheets are headed by numbers, for want of room."""

    width: float
    height: float
    em: float
    board: Box
    views: tuple[Viewport, ...]
    margins: Margins
    keyed: bool = False

    def lanes(self, edge: Compass) -> list[Box]:
        """From the board outwards."""
        starts = (self.em * (at * (LANE + LANE_GAP) + LANE_GAP) for at in range(self.margins.lanes.get(edge, 0)))
        return [self.board.strip(edge, -start - self.em * LANE, -start) for start in starts]


def lay_out(surface: Surface, margins: Margins, width: float, height: float, em: float) -> DiagramPage:
    north, east, south, west = (margins.depth(edge, em) for edge in CLOCKWISE)
    room = Box(west, north, max(width - east, west + 1), max(height - south, north + 1))
    sheets = surface.grounds[0].sheets
    if surface.apart or (len(sheets) == 1 and sheets[0].sheet and not margins.lanes and not margins.sizes):
        views, board, keyed = _best_apart(surface, room, em, inset=0.5 * em * bool(margins.lanes))
    else:
        frame = surface.grounds[0].frame(surface.grounds[0].box)
        scale = min(room.across / frame.across, room.down / frame.down)
        views, keyed = (Viewport(surface.grounds[0], scale, (west, north)),), False
        board = views[0].box(surface.grounds[0].box)
    return DiagramPage(board.right + east, board.bottom + south, em, board, views, margins, keyed)


def _wrapped(name: str, width: float, em: float) -> tuple[str, ...]:
    """Nothing, if it needs more than two lines."""
    return next((lines for lines in settings(name) if all(text_width(line, em) <= width for line in lines)), ())


def _best_apart(surface: Surface, room: Box, em: float, inset: float) -> tuple[tuple[Viewport, ...], Box, bool]:
    """The rows and columns that draw the sheets largest. Names are worth sheets a quarter smaller."""
    names = [surface.sheet_label(ground.sheets[0]) for ground in surface.grounds]
    options = []
    # Of those that are equally large, the first has the fullest last row.
    for columns in sorted(range(len(names), 0, -1), key=lambda columns: -len(names) % columns):
        cell = (room.across - 2 * inset + SHEET_GAP * em) / columns - SHEET_GAP * em
        numbers: list[tuple[str, ...]] = [(str(number),) for number in range(1, len(names) + 1)]
        for headings, keyed in (([_wrapped(name, cell, em) for name in names], False), (numbers, True)):
            if all(headings):
                options.append((*_rows(surface, room, em, inset, columns, headings), keyed))
    return max(options, key=lambda option: round(option[0][0].scale * (0.75 if option[2] else 1), 2))


def _rows(
    surface: Surface, room: Box, em: float, inset: float, columns: int, headings: list[tuple[str, ...]]
) -> tuple[tuple[Viewport, ...], Box]:
    frames = [ground.frame(ground.box) for ground in surface.grounds]
    across, down = max(frame.across for frame in frames), max(frame.down for frame in frames)
    rows, gap, inner = math.ceil(len(frames) / columns), SHEET_GAP * em, room.grown(-inset)
    head = em * (LINE * max(map(len, headings)) + HEADING_GAP)
    fits = ((inner.across + gap) / columns - gap) / across, ((inner.down + gap / 2) / rows - gap / 2 - head) / down
    scale = max(min(fits), 0.01)
    cell = max(scale * across, *(text_width(line, em) for lines in headings for line in lines))
    views = []
    for at, (ground, frame, lines) in enumerate(zip(surface.grounds, frames, headings, strict=True)):
        row, column = divmod(at, columns)
        spare = columns - min(columns, len(frames) - row * columns)
        left = inner.left + (column + spare / 2) * (cell + gap) + (cell - scale * frame.across) / 2
        views.append(Viewport(ground, scale, (left, inner.top + row * (head + scale * down + gap / 2) + head), lines))
    right = inner.left + columns * (cell + gap) - gap
    bottom = inner.top + rows * (head + scale * down + gap / 2) - gap / 2
    return tuple(views), Box(room.left, room.top, right + inset, bottom + inset)


def lane_turn(edge: Compass) -> int:
    """How far words in a lane are turned, so that their feet point at the board."""
    return 0 if runs_across(edge) else -90 if edge == "west" else 90
