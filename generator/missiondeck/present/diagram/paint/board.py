"""Paint the empty board: grids, outlines, the names of sheets, its size and a north arrow."""

from dataclasses import dataclass
from functools import lru_cache

from missiondeck.board import Box, Ground, HexGrid, Shape, Surface, around
from missiondeck.present.diagram.layout.page import BORDER, COMPASS, HEADING_GAP, SIZE_MARKS, DiagramPage, Viewport
from missiondeck.present.diagram.layout.rulers import figure
from missiondeck.present.diagram.paint.canvas import (
    BLACK,
    LINE,
    Canvas,
    Ink,
    MapPicture,
    outline,
    rectangle,
    short,
    text_width,
    trace,
)
from missiondeck.present.diagram.paint.label_placement import places_in
from missiondeck.present.diagram.paint.pen import GREY
from missiondeck.present.pictures.links import picture_url

# A hex's side, in points, below which a grid is only a grey tint.
_SMALLEST_HEX = 1.2


@dataclass(frozen=True)
class Tile:
    """A grid, drawn once and used at each place. Dashed lines stay sharp in a PDF, where a pattern's tiles drift."""

    id: str
    path: str
    dash: str
    weight: float
    places: list[tuple[str, str]]


def tiles(page: DiagramPage, name: str) -> list[Tile]:
    """`name` keeps ids apart from those of other diagrams."""
    found: dict[Box, Tile] = {}
    for view in page.views:
        if isinstance(view.ground, HexGrid) and view.scale >= _SMALLEST_HEX:
            if view.ground.box not in found:
                side = view.scale
                lines = (trace((x * side, y * side) for x, y in line) for line in view.ground.lines)
                dash, weight = f"{short(side, 4)} {short(2 * side, 4)}", round(min(max(0.08 * side, 0.2), 0.5), 2)
                found[view.ground.box] = Tile(f"grid-{name}-{len(found)}", "".join(lines), dash, weight, [])
            found[view.ground.box].places.append((short(view.origin[0], 2), short(view.origin[1], 2)))
    return list(found.values())


def paint_board(canvas: Canvas, page: DiagramPage, surface: Surface) -> None:
    margins = page.margins
    if surface.board.map and not surface.apart:
        box = page.views[0].box(surface.grounds[0].box)
        canvas.map = MapPicture(picture_url(surface.board.map), *map(short, (box.left, box.top, box.across, box.down)))
    for view in page.views:
        ground = view.ground
        if len(ground.sheets) > 1:
            canvas.paint(outline(view.shape(_seams(ground))), Ink(stroke=GREY, width=0.7))
        canvas.paint(outline(view.shape(ground.shape(ground.fill(ground.box)))), Ink(stroke=BLACK, width=0.7))
        _head(canvas, view, page.keyed)
    if surface.apart and margins.lanes:
        canvas.paint(rectangle(page.board), Ink(stroke=GREY, width=0.5, dash="2 2"))
    if margins.compass:
        _north(canvas)
    if margins.sizes:
        _sizes(canvas, page, surface)


@lru_cache(maxsize=16)
def _seams(ground: Ground) -> Shape:
    rim = ground.shape(ground.fill(ground.box)).outline()
    sheets = Shape.union(ground.shape(ground.fill(sheet)).outline() for sheet in ground.sheets)
    seams = sheets - rim
    return seams.joined() if seams else seams


def _head(canvas: Canvas, view: Viewport, bold: bool) -> None:
    sheet, em = view.box(view.ground.box), canvas.em
    for above, line in enumerate(reversed(view.heading)):
        middle = sheet.centre[0], sheet.top - em * (HEADING_GAP + LINE * (above + 0.5))
        if canvas.is_free(box := around(middle, text_width(line, em, bold), LINE * em)):
            canvas.write(line, box, bold=bold)


def name_sheets(canvas: Canvas, page: DiagramPage, surface: Surface) -> list[tuple[str, str]]:
    """Write the names of joined sheets on them. Gives the number and name of each that needs a line in the legend."""
    sheets = [(view, box) for view in page.views for box in view.ground.sheets]
    numbered = [(str(number), surface.sheet_label(box)) for number, (_, box) in enumerate(sheets, 1)]
    if page.views[0].heading:
        return numbered if page.keyed else []
    if len(sheets) > 1 and len({name for _, name in numbered}) == 1:
        return []
    keyed = []
    for (view, box), (number, name) in zip(sheets, numbered, strict=True):
        room = view.box(box).grown(-0.4 * canvas.em)
        if name and not _write_high(canvas, name, room):
            _write_high(canvas, number, room)
            keyed.append((number, name))
    return keyed


def _write_high(canvas: Canvas, words: str, room: Box) -> bool:
    places = sorted(places_in(Shape.rectangle(room), *canvas.size_of(words)), key=lambda place: place[1])
    return canvas.label((words,), places, bold=False) is not None


def _north(canvas: Canvas) -> None:
    em = canvas.em
    x, top = canvas.width - BORDER - em * (COMPASS / 2 - 0.2), BORDER + LINE * em
    if canvas.is_free(box := around((x, top - LINE * em / 2), 0.8 * em, LINE * em)):
        canvas.write("N", box, bold=True)
        needle = [(x, top), (x + 0.4 * em, top + 1.4 * em), (x, top + 1.05 * em), (x - 0.4 * em, top + 1.4 * em)]
        canvas.paint(trace(needle, closed=True), Ink(BLACK))
        canvas.busy.append(around((x, top + 0.7 * em), em, 1.4 * em))


def _sizes(canvas: Canvas, page: DiagramPage, surface: Surface) -> None:
    """The board's width above it and its depth to its right."""
    em, board, box, measure = canvas.em, page.board, surface.grounds[0].box, surface.board.measure
    y = BORDER + em * LINE / 2
    x = canvas.width - BORDER - em * (COMPASS * page.margins.compass + LINE / 2)
    bar = em * (SIZE_MARKS - LINE) * 1.5
    lines = [[(board.left, y), (board.right, y)], [(x, board.top), (x, board.bottom)]]
    lines += [[(end, y - bar), (end, y + bar)] for end in (board.left, board.right)]
    lines += [[(x - bar, end), (x + bar, end)] for end in (board.top, board.bottom)]
    canvas.paint("".join(map(trace, lines)), Ink(stroke=GREY, width=0.5))
    canvas.label((figure(box.across, measure),), [(board.centre[0], y)], bold=False)
    depth = figure(box.down, measure)
    if canvas.is_free(room := around((x, board.centre[1]), *reversed(canvas.size_of(depth)))):
        canvas.plate(room)
        canvas.write(depth, room, turn=90)
