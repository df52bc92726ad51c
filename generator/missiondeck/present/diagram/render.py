"""Draw a diagram of each of a mission's boards, as SVG. Sizes are in points."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup

from missiondeck.board import choices, plan_of
from missiondeck.model import Mission, Names, Pack
from missiondeck.present.diagram.layout.legend_entries import LegendEntry, entries_of, tagged
from missiondeck.present.diagram.layout.marks import Mark, marks_of
from missiondeck.present.diagram.layout.notes_and_alt_text import DiagramText
from missiondeck.present.diagram.layout.page import DiagramPage, Margins, lay_out
from missiondeck.present.diagram.paint.annotations import annotate
from missiondeck.present.diagram.paint.areas_and_tokens import Picture
from missiondeck.present.diagram.paint.board import name_sheets, paint_board, tiles
from missiondeck.present.diagram.paint.canvas import Canvas
from missiondeck.present.diagram.paint.legend import LegendKey, keys_of, sheet_key
from missiondeck.present.diagram.paint.pen import Look
from missiondeck.present.wording.places import Places

# A little over 7, so that rounding in a PDF never takes it under.
SMALLEST_TYPE, LARGEST_TYPE = 7.1, 10.0
_MOST_LANES = 2


@dataclass(frozen=True)
class Diagram:
    """`svg` is markup, and the other strings plain text. `width` and `height` are as much room as it needed."""

    title: str
    svg: str
    legend: tuple[LegendKey, ...]
    caveat: str
    alt: str
    width: float
    height: float

    @property
    def titled_svg(self) -> Markup:
        """A tagged PDF takes a drawing's description from its `title`, which a web page would show as a tooltip."""
        return Markup(self.svg.replace(">", Markup("><title>{}</title>").format(self.alt), 1))


def diagrams(pack: Pack, mission: Mission, width: float, max_height: float | None = None) -> tuple[Diagram, ...]:
    """One for each stage that has anything to draw, and then one for the mission's own board if it does."""
    em = round(max(SMALLEST_TYPE, min(LARGEST_TYPE, width / 33, (max_height or width) / 22)), 1)
    names, found = _names(pack, mission), []
    for stage in (*mission.stages, None):
        plan = plan_of(pack, mission, stage)
        # Where the sides may choose their edges, the choice that is drawn must leave room for everything.
        options = (DiagramText(each, Places(names, mission, plan.surface.board, "their")) for each in choices(plan))
        words, marks = _first_with_room((each, marks_of(each)) for each in options)
        is_arranged = any(sheet.position for sheet in plan.surface.board.sheets)
        if is_arranged or plan.surface.board.map or any(mark.pieces or mark.lanes for mark in marks):
            found.append(_diagram(words, marks, width, max_height or width, em))
    return tuple(found)


def _names(pack: Pack, mission: Mission) -> Names:
    """Indexing a whole pack takes longer than drawing, and a board names only what is on it or fights on it."""
    bare = Mission(id=mission.id, name=mission.name).model_copy(
        update={"board": mission.board, "stages": mission.stages, "sides": mission.sides}
    )
    return Names(Pack.model_construct(format=pack.format, name="", unit_types=pack.unit_types, missions=(bare,)))


def _first_with_room(options: Iterator[tuple[DiagramText, list[Mark]]]) -> tuple[DiagramText, list[Mark]]:
    first = next(options)
    roomy = (
        each for each in chain([first], options) if all(mark.pieces or mark.lanes or mark.note for mark in each[1])
    )
    return next(roomy, first)


def _diagram(words: DiagramText, marks: list[Mark], width: float, height: float, em: float) -> Diagram:
    plan, surface = words.plan, words.plan.surface
    page = lay_out(surface, _margins(words, marks), width, height, em)
    canvas = Canvas(page.width, page.height, em)
    paint_board(canvas, page, surface)
    picture = _picture(canvas, page, entries_of(marks, plan.pack.theme.side_colours, page))
    sheets = [sheet_key(*sheet) for sheet in name_sheets(picture.canvas, page, surface)]
    title = plan.stage.name if plan.stage else "Main battle" if plan.mission.stages else "Deployment"
    alt = words.alt([thing for mark in marks for thing in mark.things])
    name = hashlib.sha256(repr((plan.pack.id, plan.mission.id, title, alt, width, height)).encode()).hexdigest()[:8]
    svg, legend = picture.canvas.svg(alt, tiles(page, name)), (*keys_of(picture.entries), *sheets)
    return Diagram(title, svg, legend, words.caveat(), alt, round(page.width, 1), round(page.height, 1))


def _margins(words: DiagramText, marks: list[Mark]) -> Margins:
    surface, lanes = words.plan.surface, Counter(lane.edge for mark in marks for lane in mark.lanes)
    is_measured = surface.sized and surface.grounds[0].step != 1 and surface.gridless != "turned"
    return Margins({edge: min(lanes[edge], _MOST_LANES) for edge in lanes}, words.uses_compass(), is_measured)


def _picture(canvas: Canvas, page: DiagramPage, entries: list[LegendEntry]) -> Picture:
    """Captions are tried first. Marks whose captions find no room are drawn again without them."""
    Picture(canvas, page, entries).paint_areas()
    cramped: set[Look] = set()
    while True:
        picture = Picture(canvas.copy(), page, tagged(entries, cramped))
        picture.paint_symbols()
        annotate(picture)
        failed = {entry.pen.look for entry in picture.entries if entry.caption and entry.lacks_room}
        if not failed:
            return picture
        cramped |= failed
