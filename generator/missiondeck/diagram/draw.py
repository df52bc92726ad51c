"""A mission and the room for a picture come in; a diagram of each of its boards goes out. Sizes are in points."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace

from missiondeck.diagram.backdrop import name_sheets, paint_board, tiles
from missiondeck.diagram.canvas import BLACK, Canvas
from missiondeck.diagram.ground import Box, Compass
from missiondeck.diagram.hexes import HEIGHT
from missiondeck.diagram.legend import Key, key_of, sheet_key
from missiondeck.diagram.marks import Lane, Mark, marks_of
from missiondeck.diagram.page import Margins, Page, lay_out
from missiondeck.diagram.pen import Pen
from missiondeck.diagram.picture import Entry, Picture, give_letters
from missiondeck.diagram.plan import plan_of
from missiondeck.diagram.words import Words
from missiondeck.model.mission import Mission
from missiondeck.model.names import Names
from missiondeck.model.pack import Pack
from missiondeck.present.places import Places

__all__ = ["Diagram", "Key", "diagrams"]

# A little over 7, so that rounding in a PDF never takes it under.
SMALLEST_TYPE, LARGEST_TYPE = 7.1, 10.0
_MOST_LANES = 2


@dataclass(frozen=True)
class Diagram:
    """`svg` is markup, and the other strings plain text. `width` and `height` are as much room as it needed."""

    title: str
    svg: str
    legend: tuple[Key, ...]
    caveat: str
    alt: str
    width: float
    height: float


def diagrams(pack: Pack, mission: Mission, width: float, max_height: float | None = None) -> tuple[Diagram, ...]:
    """One for each stage that places anything, and then one for the mission's own board if it does."""
    em = round(max(SMALLEST_TYPE, min(LARGEST_TYPE, width / 33, (max_height or width) / 22)), 1)
    # Indexing a whole pack's names takes longer than drawing, and a board only names things in its own mission.
    names = Names(Pack.model_construct(format=pack.format, name="", unit_types=pack.unit_types, missions=(mission,)))
    boards = (
        Words(plan, Places(names, mission, plan.surface.board, "their"))
        for plan in (plan_of(pack, mission, stage) for stage in (*mission.stages, None))
    )
    return tuple(
        _diagram(words, marks, width, max_height or 1.15 * width, em) for words in boards if (marks := marks_of(words))
    )


def _diagram(words: Words, marks: list[Mark], width: float, height: float, em: float) -> Diagram:
    plan, surface = words.plan, words.plan.surface
    lanes = Counter(lane.edge for mark in marks for lane in mark.lanes)
    is_measured = surface.sized and surface.grounds[0].step != 1
    margins = Margins({edge: min(lanes[edge], _MOST_LANES) for edge in lanes}, words.uses_compass(), is_measured)
    page = lay_out(surface, margins, width, height, em)
    canvas = Canvas(page.width, page.height, em)
    entries = _entries(marks, plan.pack.theme.side_colours, page)
    paint_board(canvas, page, surface, margins)
    Picture(canvas, page, entries).draw(_lanes(entries, page))
    sheets = [sheet_key(*sheet) for sheet in name_sheets(canvas, page, surface)]
    legend = (*(key_of(entry) for entry in entries if not entry.explained), *sheets)
    title = plan.stage.name if plan.stage else "Main battle" if plan.mission.stages else "Deployment"
    alt = words.alt([thing for mark in marks for thing in mark.things])
    name = hashlib.sha256(repr((plan.pack.id, plan.mission.id, title, alt, width, height)).encode()).hexdigest()[:8]
    svg = canvas.svg(alt, grids=tiles(page, name))
    return Diagram(title, svg, legend, words.caveat(), alt, round(page.width, 1), round(page.height, 1))


def _entries(marks: list[Mark], colours: tuple[str, ...], page: Page) -> list[Entry]:
    """Sides first, as the legend lists them. Up to three kinds of building differ by shade, and more by letter."""
    buildings = [mark for mark in marks if mark.kind == "building"]
    others = sorted(
        (mark for mark in marks if mark.kind != "building"), key=lambda mark: (mark.side is None, mark.side)
    )
    entries = [Entry(mark, _pen(mark, colours)) for mark in others]
    if len(buildings) <= 3:
        entries += [Entry(mark, Pen("building", shade)) for shade, mark in enumerate(buildings)]
    elif page.views[0].scale * HEIGHT >= 0.85 * page.em:
        entries += [Entry(mark, Pen("building", 2)) for mark in buildings]
    else:
        pieces = tuple(piece for mark in buildings for piece in mark.pieces)
        entries.append(Entry(replace(buildings[0], label="Buildings", pieces=pieces), Pen("building")))
    give_letters(entries)
    return entries


def _pen(mark: Mark, colours: tuple[str, ...]) -> Pen:
    if mark.side is None:
        return Pen(mark.kind)
    return Pen(mark.kind, mark.side, colours[mark.side] if mark.side < len(colours) else BLACK)


def _lanes(entries: list[Entry], page: Page) -> list[tuple[Entry, Lane, Box]]:
    """Home edges lie outermost."""
    used: Counter[Compass] = Counter()
    lanes = []
    for entry in sorted(entries, key=lambda entry: entry.mark.kind == "home"):
        for lane in entry.mark.lanes:
            if used[lane.edge] < _MOST_LANES:
                lanes.append((entry, lane, page.lane(lane.edge, used[lane.edge])))
                used[lane.edge] += 1
    return lanes
