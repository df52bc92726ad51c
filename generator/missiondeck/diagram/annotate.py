"""A painted picture comes in; its hex numbers, captions, letters and measurements are written on it."""

from collections import Counter
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from missiondeck.diagram.canvas import Ink, outline
from missiondeck.diagram.entries import Entry
from missiondeck.diagram.ground import INWARD, Box, around
from missiondeck.diagram.labels import beside, inside, inside_or_beside, measure
from missiondeck.diagram.marks import TOKENS
from missiondeck.diagram.pen import ARROW
from missiondeck.diagram.picture import Picture, Symbol
from missiondeck.diagram.pieces import Piece
from missiondeck.diagram.rulers import Ruler, Segment

# More than these would hide the board. Hex numbers are counted for each sheet.
_MOST_NUMBERS, _MOST_RULERS, _MOST_PARTS = 8, 8, 4


def annotate(picture: Picture) -> None:
    """What has the least choice of place goes first."""
    waiting = [symbol for symbol in picture.symbols if symbol.entry.tag]
    _number(picture, waiting)
    _tag_areas(picture, letters=True)
    _measure(picture)
    for symbol in waiting:
        entry, bounds = symbol.entry, _bounds(picture, symbol.piece)
        entry.lacks_room |= not beside(picture.canvas, entry.tag, symbol.room, bounds, entry.pen.colour)
    _tag_areas(picture, letters=False)


def _bounds(picture: Picture, piece: Piece) -> Box:
    view = picture.page.views[piece.ground]
    return view.box(view.ground.box)


def _number(picture: Picture, waiting: list[Symbol]) -> None:
    """The hexes that the rules name. Where buildings crowd, none is numbered, so that none seems to matter more."""
    wanted = [(entry, piece, *number) for entry, piece in reversed(picture.pieces()) for number in piece.numbers]
    crowd = Counter(piece.ground for entry, piece, *_ in wanted if entry.mark.kind == "building")
    done = set()
    for entry, piece, shape, number in wanted:
        if (piece.ground, shape, number) in done:
            continue
        symbol = next((each for each in picture.symbols if each.entry is entry and each.piece is piece), None)
        joint = " " if entry.letter else ", "
        words = f"{entry.tag}{joint}{number}" if symbol in waiting and not piece.edge else number
        is_crowded = entry.mark.kind == "building" and max(crowd.values()) > _MOST_NUMBERS
        if is_crowded or not _write_number(picture, entry, piece, shape, words):
            entry.unnumbered.append(number)
            continue
        done.add((piece.ground, shape, number))
        if symbol and words != number:
            waiting.remove(symbol)


def _write_number(picture: Picture, entry: Entry, piece: Piece, shape: BaseGeometry, words: str) -> bool:
    canvas, view = picture.canvas, picture.page.views[piece.ground]
    shape, bounds = view.shape(shape), _bounds(picture, piece).grown(0.35 * canvas.em)
    box = Box(*shape.bounds)
    if max(box.across, box.down) > 3 * view.hex_height:
        return inside_or_beside(canvas, words, shape, bounds)
    if entry.mark.kind not in (*TOKENS, "building"):
        canvas.paint(outline(shape), Ink(stroke=entry.pen.colour, width=0.9))
        canvas.busy.append(box)
    # A token may be larger than its hex.
    room = next((room for room in canvas.busy if room.holds(around(box.centre, 1, 1))), box)
    return beside(canvas, words, room if entry.mark.kind in TOKENS else box, bounds)


def _tag_areas(picture: Picture, letters: bool) -> None:
    """Each part of an area is tagged where no smaller area of its kind lies, if there is such a place."""
    areas = [(entry, piece) for entry, piece in picture.pieces() if not piece.edge and entry.tag]
    areas = [(entry, piece) for entry, piece in areas if entry.mark.kind not in (*TOKENS, "building", "route")]
    for entry, piece in reversed(areas):
        if bool(entry.letter) != letters:
            continue
        kin = [other for each, other in areas if each.pen.look == entry.pen.look and other.ground == piece.ground]
        inner = shapely.union_all([picture.area(other) for other in kin if other.shape.area < piece.shape.area - 1e-6])
        canvas, colour, parts = picture.canvas, entry.pen.colour, shapely.get_parts(picture.area(piece))
        for part in parts[:_MOST_PARTS]:
            fits = not inner.is_empty and inside(canvas, entry.tag, part - inner, colour)
            entry.lacks_room |= not (fits or inside_or_beside(canvas, entry.tag, part, _bounds(picture, piece), colour))


def _measure(picture: Picture) -> None:
    """Each measurement is marked once. Where there are many, its mirror image is left out."""
    wanted = [(piece, ruler, list(_lines(picture, piece, ruler))) for piece, ruler in _rulers(picture)]
    is_busy = len({_identity(*each) for each in wanted}) > _MOST_RULERS
    done = set()
    for piece, ruler, lines in wanted:
        identity = _identity(piece, ruler, lines)[: 4 if is_busy and not ruler.fixes_a_point else None]
        drawn = (measure(picture.canvas, ruler.text, line, _bounds(picture, piece)) for line in lines)
        if identity not in done and any(drawn):
            done.add(identity)


def _rulers(picture: Picture) -> list[tuple[Piece, Ruler]]:
    return [(piece, ruler) for _, piece in reversed(picture.pieces()) for ruler in piece.rulers]


def _lines(picture: Picture, piece: Piece, ruler: Ruler) -> Iterator[Segment]:
    """On the page. A ruler along an edge stands clear of the arrows."""
    view, (x, y) = picture.page.views[piece.ground], INWARD[piece.edge] if piece.edge else (0, 0)
    off = (ARROW + 0.5) * picture.canvas.em
    for line in ruler.lines:
        (x1, y1), (x2, y2) = map(view.point, line)
        yield (x1 + x * off, y1 + y * off), (x2 + x * off, y2 + y * off)


def _identity(piece: Piece, ruler: Ruler, lines: list[Segment]) -> tuple[object, ...]:
    """What two rulers have in common if they measure the same thing. The first four also match in a mirror."""
    (x1, y1), (x2, y2) = ((round(x), round(y)) for x, y in lines[0])
    span = ("across", x1, x2) if y1 == y2 else ("down", y1, y2) if x1 == x2 else ("out", x1, y1)
    return piece.ground, piece.edge, ruler.text, *span
