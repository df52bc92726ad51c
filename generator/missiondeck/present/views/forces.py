"""Build the view of a side's roster."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.model import Group, Mission, Side, Stat, Unit, headcount, join, roster
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.support import show_number


@dataclass(frozen=True)
class UnitView(View):
    """`stats` has a figure or a blank for each of the force's stats. `depth` is 1 for a unit that another carries."""

    anchor: str
    unit: str
    name: str
    pilot: str
    rank: str
    count: int
    stats: tuple[str, ...]
    optional: bool
    depth: int
    text: Markup
    notes: Notes


@dataclass(frozen=True)
class GroupView(View):
    anchor: str
    name: str
    formation: str
    text: Markup
    units: tuple[UnitView, ...]
    notes: Notes


@dataclass(frozen=True)
class ForceView(View):
    """`number` is the side's place from 1, which picks its colour. `size` counts its units in the main battle."""

    anchor: str
    side: str
    role: str
    number: int
    size: int
    text: Markup
    stats: tuple[Stat, ...]
    groups: tuple[GroupView, ...]
    notes: Notes


def force_view(context: RenderContext, mission: Mission, side: Side) -> ForceView:
    path = join(mission.id, "sides", side.id)
    units = [listed for listed in roster(context.pack, mission) if listed.side is side]
    stats = tuple(stat for stat in context.pack.stats if any(stat.id in listed.unit.stats for listed in units))
    return ForceView(
        anchor=context.anchor(path),
        side=side.name,
        role=side.role.capitalize(),
        number=mission.sides.index(side) + 1,
        size=headcount(listed for listed in units if not listed.group.stage),
        text=context.prose(side.text, path),
        stats=stats,
        groups=tuple(_group(context, group, join(path, "groups", group.id), stats) for group in side.groups),
        notes=context.notes(path) if side.groups or side.text else (),
    )


def _group(context: RenderContext, group: Group, path: str, stats: tuple[Stat, ...]) -> GroupView:
    return GroupView(
        anchor=context.anchor(path),
        name=group.name,
        formation=group.formation,
        text=context.phrase(group.text, path) or Markup("Optional." if group.optional else ""),
        units=tuple(_units(context, group.units, join(path, "units"), stats, 0)),
        notes=context.notes(path),
    )


def _units(
    context: RenderContext, units: tuple[Unit, ...], path: str, stats: tuple[Stat, ...], depth: int
) -> Iterator[UnitView]:
    for unit in units:
        unit_path = join(path, unit.id)
        carried = tuple(_units(context, unit.carries, join(unit_path, "carries"), stats, depth + 1))
        yield UnitView(
            anchor=context.anchor(unit_path),
            unit=unit.unit,
            name=unit.name,
            pilot=unit.pilot,
            rank=unit.rank,
            count=unit.count,
            stats=tuple(show_number(unit.stats[stat.id]) if stat.id in unit.stats else "" for stat in stats),
            optional=unit.optional,
            depth=depth,
            text=context.phrase(unit.text, unit_path),
            notes=context.notes(unit_path),
        )
        yield from carried
