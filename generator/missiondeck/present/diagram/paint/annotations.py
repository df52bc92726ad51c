"""Write hex numbers, captions, letters and measurements on a painted board."""

from collections import Counter
from collections.abc import Iterator

from missiondeck.board import INWARD, Box, Shape, around
from missiondeck.present.diagram.layout.legend_entries import LETTER_FITS, LegendEntry
from missiondeck.present.diagram.layout.marks import TOKENS
from missiondeck.present.diagram.layout.rulers import Ruler, Segment
from missiondeck.present.diagram.layout.shapes import Piece
from missiondeck.present.diagram.paint.areas_and_tokens import Picture
from missiondeck.present.diagram.paint.canvas import Ink, outline
from missiondeck.present.diagram.paint.label_placement import beside, inside, inside_or_beside, measure
from missiondeck.present.diagram.paint.pen import ARROW

# More than these would hide the board. Hex numbers are counted for each sheet.
_MOST_NUMBERS, _MOST_RULERS, _MOST_PARTS = 8, 8, 4
_SYMBOLS = (*TOKENS, "building", "route")

Tagged = set[tuple[LegendEntry, Piece]]


def annotate(picture: Picture) -> None:
    """What has the least choice of place goes first."""
    # A line of hexes is easily hidden.
    runs = (
        piece
        for _, piece in picture.pieces()
        if any(len(number) > 4 or "x" in number for _, number in piece.numbers) and len(piece.numbers) == 1
    )
    picture.canvas.busy += [picture.shape(piece).box.grown(-0.3) for piece in runs]
    tagged = _number(picture)
    _tag_areas(picture, tagged, letters=True)
    _measure(picture)
    for symbol in picture.symbols:
        entry, bounds = symbol.entry, _bounds(picture, symbol.piece)
        if entry.tag and (entry, symbol.piece) not in tagged:
            # A leader from an arrow would cross the ruler in front of it.
            leads = not (symbol.piece.edge and symbol.piece.rulers)
            entry.lacks_room |= not beside(picture.canvas, entry.tag, symbol.room, bounds, entry.pen.colour, leads)
    _tag_areas(picture, tagged, letters=False)


def _bounds(picture: Picture, piece: Piece) -> Box:
    view = picture.page.views[piece.ground]
    return view.box(view.ground.box)


def _number(picture: Picture) -> Tagged:
    """The hexes that the rules name. A piece that is just one of them takes its tag in the same label."""
    wanted = [(entry, piece, *number) for entry, piece in reversed(picture.pieces()) for number in piece.numbers]
    is_crowded, done, tagged = _buildings_crowd(picture), set(), set()
    lettered = {(entry, piece) for entry, piece, *_ in wanted if entry.mark.kind in _SYMBOLS}
    lettered -= {(symbol.entry, symbol.piece) for symbol in picture.symbols}
    for entry, piece, shape, number in wanted:
        if (piece.ground, shape, number) in done:
            continue
        takes_tag = entry.tag and (entry, piece) not in lettered and shape.equals(piece.shape)
        joint = ": " if entry.letter.isdigit() else " " if entry.letter else ", "
        words = f"{entry.tag}{joint}{number}" if takes_tag else number
        if (is_crowded and entry.mark.kind == "building") or not _write_number(picture, entry, piece, shape, words):
            entry.unnumbered.append(number)
            entry.lacks_room |= bool(takes_tag)
        else:
            done.add((piece.ground, shape, number))
            tagged |= {(entry, piece)} if takes_tag else set()
    return tagged


def _buildings_crowd(picture: Picture) -> bool:
    """If so, none is numbered, so that none seems to matter more."""
    sheets = Counter(piece.ground for entry, piece in picture.pieces() if entry.mark.kind == "building")
    is_tiny = picture.page.views[0].hex_height < 0.4 * picture.canvas.em
    return max(sheets.values(), default=0) > (1 if is_tiny else _MOST_NUMBERS)


def _write_number(picture: Picture, entry: LegendEntry, piece: Piece, shape: Shape, words: str) -> bool:
    canvas, view = picture.canvas, picture.page.views[piece.ground]
    shape, bounds = view.shape(shape), _bounds(picture, piece).grown(0.35 * canvas.em)
    box = shape.box
    if max(box.across, box.down) > 3 * view.hex_height:
        return inside_or_beside(canvas, words, shape, bounds, entry.pen.colour)
    if entry.mark.kind not in (*TOKENS, "building"):
        canvas.paint(outline(shape), Ink(stroke=entry.pen.colour, width=0.9))
        canvas.busy.append(box)
    # A token may be larger than its hex.
    room = next((room for room in canvas.busy if room.holds(around(box.centre, 1, 1))), box)
    return beside(canvas, words, room if entry.mark.kind in TOKENS else box, bounds)


def _tag_areas(picture: Picture, tagged: Tagged, letters: bool) -> None:
    """Every part of an area is tagged, but a caption that no other mark could be taken for is written once."""
    areas = [(entry, piece) for entry, piece in picture.pieces() if not piece.edge and entry.mark.kind not in _SYMBOLS]
    done = set()
    for entry, piece in (
        each for each in reversed(areas) if each[0].tag and bool(each[0].letter) == letters and each not in tagged
    ):
        once = (
            all(each is entry for each, _ in areas if each.pen.look == entry.pen.look)
            and entry.mark.kind != "condition"
        )
        smaller = (
            other for _, other in areas if other.ground == piece.ground and other.shape.area < piece.shape.area - 1e-6
        )
        inner = Shape.union(map(picture.area, smaller))
        whole = picture.area(piece)
        # Parts of about one size keep their order, whatever the last digits of their areas.
        for part in sorted(whole.parts(), key=lambda part: -round(part.area / (whole.area or 1), 2))[:_MOST_PARTS]:
            if not (once and entry in done):
                entry.lacks_room |= not _tag_part(picture, entry, part, inner, _bounds(picture, piece))
                done.add(entry)


def _tag_part(picture: Picture, entry: LegendEntry, part: Shape, inner: Shape, bounds: Box) -> bool:
    """If possible, where no smaller area lies."""
    canvas, colour = picture.canvas, entry.pen.colour
    fits = bool(inner) and inside(canvas, entry.tag, part - inner, colour)
    return fits or inside_or_beside(canvas, entry.tag, part, bounds, colour)


def _measure(picture: Picture) -> None:
    """Each measurement is marked once. Where there are many, its mirror image is left out; on small hexes, all are."""
    wanted = [(piece, ruler, list(_lines(picture, piece, ruler))) for piece, ruler in _rulers(picture)]
    is_busy = len({_identity(*each) for each in wanted}) > _MOST_RULERS
    if is_busy and picture.page.views[0].hex_height < LETTER_FITS * picture.canvas.em:
        return
    done = set()
    for piece, ruler, lines in wanted:
        identity = _identity(piece, ruler, lines)[: 4 if is_busy and not ruler.fixes_a_point else None]
        drawn = (measure(picture.canvas, ruler.text, line, _bounds(picture, piece)) for line in lines)
        if identity not in done and any(drawn):
            done.add(identity)


def _rulers(picture: Picture) -> list[tuple[Piece, Ruler]]:
    return [(piece, ruler) for _, piece in reversed(picture.pieces()) for ruler in piece.rulers]


def _lines(picture: Picture, piece: Piece, ruler: Ruler) -> Iterator[Segment]:
    """On the page. A ruler along an edge stands clear of it, and of any arrows."""
    view, (x, y) = picture.page.views[piece.ground], INWARD[ruler.along] if ruler.along else (0, 0)
    off = (ARROW + 0.5 if piece.edge else 0.8) * picture.canvas.em
    for line in ruler.lines:
        (x1, y1), (x2, y2) = map(view.point, line)
        yield (x1 + x * off, y1 + y * off), (x2 + x * off, y2 + y * off)


def _identity(piece: Piece, ruler: Ruler, lines: list[Segment]) -> tuple[object, ...]:
    """What two rulers have in common if they measure the same thing. The first four also match in a mirror."""
    (x1, y1), (x2, y2) = ((round(x), round(y)) for x, y in lines[0])
    span = ("across", x1, x2) if y1 == y2 else ("down", y1, y2) if x1 == x2 else ("out", x1, y1)
    return piece.ground, ruler.along, ruler.text, *span
