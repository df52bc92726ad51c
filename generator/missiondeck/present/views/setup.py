"""Build the views of a mission's board, conditions and deployment."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from markupsafe import Markup

from missiondeck.model import Board, Building, Condition, ConditionUse, Mission, Pack, Placement, Side, join, pick
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.views.rules import EntryView, condition_entry, entry_view
from missiondeck.present.wording.places import Places, feature_title, home_edge, home_edges
from missiondeck.present.wording.sheets import board_in_words, sheet_title
from missiondeck.support import counted, sentences, show_number


@dataclass(frozen=True)
class BuildingView(View):
    """One line of the table of buildings. `stats` is such as "Level 2, CF 15"."""

    name: str
    stats: str
    sheet: str
    where: str
    text: Markup
    notes: Notes


@dataclass(frozen=True)
class BoardView(View):
    """`layout` names the sheets or the size, and `features` are the notes on sheets, the zones and the markers."""

    features: tuple[EntryView, ...]
    buildings: tuple[BuildingView, ...]
    layout: EntryView


@dataclass(frozen=True)
class DeploymentView(View):
    """`number` is the side's place from 1, which picks its colour. A step for the whole force has no title."""

    side: str
    role: str
    number: int
    home: str
    steps: tuple[EntryView, ...]
    notes: Notes


def stats_in_words(pack: Pack, stats: dict[str, Fraction]) -> str:
    named = ((stat.name if (stat := pick(pack.stats, key)) else key, value) for key, value in stats.items())
    return ", ".join(f"{name} {show_number(value)}" for name, value in named)


def board_in_brief(board: Board) -> str:
    if sheets := sum(sheet.count for sheet in board.sheets):
        return counted(sheets, "sheet")
    return f"{board.size} {board.measure}".replace(" x ", " \u00d7 ") if board.size else f"In {board.measure}"


def board_view(context: RenderContext, mission: Mission, board: Board, path: str) -> BoardView:
    places = Places(context.names, mission, board)
    features = [
        entry_view(context, join(path, "zones", z.id), feature_title(z), places.zone(z), z.text) for z in board.zones
    ]
    for marker in board.markers:
        summary = sentences(places.marker(marker), stats_in_words(context.pack, marker.stats))
        features.append(
            entry_view(context, join(path, "markers", marker.id), feature_title(marker), summary, marker.text)
        )
    buildings = tuple(_building(context, places, each, join(path, "buildings", each.id)) for each in board.buildings)
    noted = (sheet for sheet in board.sheets if sheet.text)
    sheets = (entry_view(context, join(path, "sheets", s.id), sheet_title(board, s), text=s.text) for s in noted)
    layout = entry_view(context, path, "Board", board_in_words(context.pack, board), board.text)
    return BoardView((*sheets, *features), buildings, layout)


def _building(context: RenderContext, places: Places, building: Building, path: str) -> BuildingView:
    """Buildings on their hexes are listed by sheet. Any others take a sentence."""
    rest = building.model_copy(update={"sheets": (), "hexes": ()})
    is_listed = building.hexes and not (rest.has_area or rest.count or rest.placed_by or rest.spacing)
    return BuildingView(
        name=building.name or "Building",
        stats=stats_in_words(context.pack, building.stats),
        sheet=re.sub("^the ", "The ", places.sheets(building, "and")) if is_listed else "",
        where=", ".join(map(str, building.hexes)) if is_listed else places.building(building),
        text=context.phrase(building.text, path),
        notes=context.notes(path),
    )


def condition_entries(context: RenderContext, mission: Mission) -> tuple[EntryView, ...]:
    """Each condition in force, with its rules from the pack's catalogue."""
    uses: list[tuple[str, ConditionUse]] = [("weather", use) for use in mission.weather]
    uses += [("terrain", use) for use in mission.terrain]
    return tuple(_condition(context, mission, use, join(mission.id, kind, use.id)) for kind, use in uses)


def _condition(context: RenderContext, mission: Mission, use: ConditionUse, path: str) -> EntryView:
    own = entry_view(
        context, path, use.name, sentences(Places(context.names, mission, mission.board).area(use, "and")), use.text
    )
    target = context.names.find(use.name, ("weather", "terrain"), path)
    if target is None or not isinstance(target.item, Condition):
        return own
    shared = condition_entry(context, target.item)
    return replace(
        own,
        text=own.text + shared.text,
        effects=shared.effects,
        tables=shared.tables,
        href=context.href(shared.path),
        notes=own.notes + shared.notes,
    )


def deployment_views(context: RenderContext, mission: Mission) -> tuple[DeploymentView, ...]:
    """One for each side, with whoever chooses an edge first; or one numbered 0, if all sides do the same."""
    sides = sorted((s for s in mission.sides if s.home or s.deploy or s.exit), key=lambda s: s.home == "opposite")
    views = tuple(_deployment(context, mission, side) for side in sides)
    if len(mission.sides) < 2 or not views or len({(side.deploy, side.exit) for side in mission.sides}) > 1:
        return views
    steps = tuple(
        replace(alike[0], notes=sum((step.notes for step in alike), ()))
        for alike in zip(*(view.steps for view in views), strict=True)
    )
    name = "Both sides" if len(mission.sides) == 2 else "Every side"
    return (DeploymentView(name, "", 0, home_edges(mission.sides), steps, sum((view.notes for view in views), ())),)


def _deployment(context: RenderContext, mission: Mission, side: Side) -> DeploymentView:
    path, places = join(mission.id, "sides", side.id), Places(context.names, mission, mission.board)
    steps = [_placement(context, places, each, join(path, "deploy", each.id)) for each in side.deploy]
    steps += [entry_view(context, join(path, "exit", e.id), e.name, places.exit(e), e.text) for e in side.exit]
    return DeploymentView(
        side=side.name,
        role=side.role.capitalize(),
        number=mission.sides.index(side) + 1,
        home=home_edge(side.home),
        steps=tuple(steps),
        notes=context.notes(*(join(path, key) for key in ("home", "deploy", "exit"))),
    )


def _placement(context: RenderContext, places: Places, placement: Placement, path: str) -> EntryView:
    stage = pick(places.mission.stages, placement.stage)
    words = replace(places, board=stage.board) if stage else places
    groups = places.groups(placement)
    title = placement.name or groups
    units = "" if groups in title else f"units: {groups}"
    if stage:
        title = f"{title} ({stage.name})" if title else stage.name
    return entry_view(context, path, title, sentences(words.placement(placement), units), placement.text)
