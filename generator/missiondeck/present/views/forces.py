"""Build the view of a side's roster."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup, escape

from missiondeck.model import (
    Formula,
    Group,
    Mission,
    Pack,
    Side,
    Stat,
    Unit,
    UnitsRef,
    UnitType,
    headcount,
    join,
    pick,
    roster,
    walk,
)
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.support import sentences, show_number


@dataclass(frozen=True)
class UnitView(View):
    """`stats` has a figure or a blank for each of the force's stats. `depth` is 1 for a unit that another carries.

    `kind` is its type, where the scoring tells types apart and its group does not give it.
    """

    anchor: str
    unit: str
    name: str
    pilot: str
    rank: str
    kind: str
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
        groups=tuple(_group(context, mission, group, join(path, "groups", group.id), stats) for group in side.groups),
        notes=context.notes(path) if side.groups or side.text else (),
    )


def _counted_types(pack: Pack, mission: Mission) -> list[UnitType]:
    """The types of unit that players must tell from the usual one, which is the pack's first, to score the mission."""
    written = (value for _, value in walk(mission.scoring) if isinstance(value, Formula | UnitsRef))
    words = {word for value in written for word in (value, *re.findall(r"\w+", value))}
    return list(pack.unit_types[1:]) if any(pick(pack.unit_types, word) for word in words) else []


def _group(context: RenderContext, mission: Mission, group: Group, path: str, stats: tuple[Stat, ...]) -> GroupView:
    types = _counted_types(context.pack, mission)
    kind, stage = pick(types, group.type), pick(mission.stages, group.stage)
    earlier, said = pick(context.pack.missions, group.survivors_of), f"{group.name} {group.text}".lower()
    plural = (kind.plural or f"{kind.name}s") if kind else ""
    about = sentences(
        plural if kind and kind.name.lower() not in said else "",
        "optional" if group.optional and not re.search(r"optional|\bmay\b", said) else "",
        f"only the survivors of {earlier.name}" if earlier and earlier.name.lower() not in said else "",
        f"for {re.sub('^The ', 'the ', stage.name)} only" if stage and stage.name.lower() not in said else "",
    )
    others = [each for each in (context.pack.unit_types if kind else types) if each is not kind]
    return GroupView(
        anchor=context.anchor(path),
        name=group.name,
        formation=group.formation,
        text=Markup(" ").join(filter(None, (escape(about), context.phrase(group.text, path)))),
        units=tuple(_units(context, group.units, join(path, "units"), _Columns(stats, others), 0)),
        notes=context.notes(path),
    )


class _Columns(NamedTuple):
    """The stats to give for each unit, and the types to name."""

    stats: tuple[Stat, ...]
    types: list[UnitType]


def _units(
    context: RenderContext, units: tuple[Unit, ...], path: str, shown: _Columns, depth: int
) -> Iterator[UnitView]:
    for unit in units:
        unit_path, kind = join(path, unit.id), pick(shown.types, unit.type)
        carried = tuple(_units(context, unit.carries, join(unit_path, "carries"), shown, depth + 1))
        yield UnitView(
            anchor=context.anchor(unit_path),
            unit=unit.unit,
            name=unit.name,
            pilot=unit.pilot,
            rank=unit.rank,
            kind=kind.name if kind and kind.name.lower() not in unit.unit.lower() else "",
            count=unit.count,
            stats=tuple(show_number(unit.stats[stat.id]) if stat.id in unit.stats else "" for stat in shown.stats),
            optional=unit.optional,
            depth=depth,
            text=context.phrase(unit.text, unit_path),
            notes=context.notes(unit_path),
        )
        yield from carried
