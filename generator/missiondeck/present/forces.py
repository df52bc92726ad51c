"""A side comes in; its roster goes out."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.model.base import join
from missiondeck.model.force import Group, Side, Stat, Unit
from missiondeck.model.mission import Mission
from missiondeck.model.numbers import show_number
from missiondeck.model.roster import headcount, roster
from missiondeck.present.reader import Notes, Reader


@dataclass(frozen=True)
class UnitView:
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
class GroupView:
    anchor: str
    name: str
    formation: str
    text: Markup
    units: tuple[UnitView, ...]
    notes: Notes


@dataclass(frozen=True)
class ForceView:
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


def force_view(reader: Reader, mission: Mission, side: Side) -> ForceView:
    path = join(mission.id, "sides", side.id)
    units = [listed for listed in roster(reader.pack, mission) if listed.side is side]
    stats = tuple(stat for stat in reader.pack.stats if any(stat.id in listed.unit.stats for listed in units))
    return ForceView(
        anchor=reader.anchor(path),
        side=side.name,
        role=side.role.capitalize(),
        number=mission.sides.index(side) + 1,
        size=headcount(listed for listed in units if not listed.group.stage),
        text=reader.prose(side.text, path),
        stats=stats,
        groups=tuple(_group(reader, group, join(path, "groups", group.id), stats) for group in side.groups),
        notes=reader.notes(path) if side.groups or side.text else (),
    )


def _group(reader: Reader, group: Group, path: str, stats: tuple[Stat, ...]) -> GroupView:
    return GroupView(
        anchor=reader.anchor(path),
        name=group.name,
        formation=group.formation,
        text=reader.phrase(group.text, path) or Markup("Optional." if group.optional else ""),
        units=tuple(_units(reader, group.units, join(path, "units"), stats, 0)),
        notes=reader.notes(path),
    )


def _units(
    reader: Reader, units: tuple[Unit, ...], path: str, stats: tuple[Stat, ...], depth: int
) -> Iterator[UnitView]:
    for unit in units:
        unit_path = join(path, unit.id)
        carried = tuple(_units(reader, unit.carries, join(unit_path, "carries"), stats, depth + 1))
        yield UnitView(
            anchor=reader.anchor(unit_path),
            unit=unit.unit,
            name=unit.name,
            pilot=unit.pilot,
            rank=unit.rank,
            count=unit.count,
            stats=tuple(show_number(unit.stats[stat.id]) if stat.id in unit.stats else "" for stat in stats),
            optional=unit.optional,
            depth=depth,
            text=reader.phrase(unit.text, unit_path),
            notes=reader.notes(unit_path),
        )
        yield from carried
