"""List a mission's units in one flat list, and select some of them by name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from missiondeck.model.base import join
from missiondeck.model.content.force import Group, Side, Unit
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.pack import Pack
from missiondeck.model.queries.names import pick_side, spellings, squash


@dataclass(frozen=True)
class RosterEntry:
    """One entry of a roster. `key` is unique in its mission: `side.group.unit`."""

    key: str
    path: str
    side: Side
    group: Group
    unit: Unit
    names: frozenset[str]

    @property
    def optional(self) -> bool:
        return self.unit.optional or self.group.optional or self.group.survivors_of is not None

    def answers_to(self, name: str) -> bool:
        """Whether the name is that of its side, team, formation, group or type, or its own."""
        return squash(name) in self.names


def roster(pack: Pack, mission: Mission) -> tuple[RosterEntry, ...]:
    return tuple(
        listed
        for side in mission.sides
        for group in side.groups
        for listed in _listed(
            pack,
            side,
            group,
            group.units,
            key=join(side.id, group.id),
            path=join(mission.id, "sides", side.id, "groups", group.id, "units"),
        )
    )


def _listed(pack: Pack, side: Side, group: Group, units: Iterable[Unit], key: str, path: str) -> Iterator[RosterEntry]:
    shared = spellings(side) | spellings(group) | {squash(side.role), squash(side.team), squash(group.formation)} - {""}
    usual = shared | _type_names(pack, group.type)
    for unit in units:
        names = (shared | _type_names(pack, unit.type) if unit.type else usual) | spellings(unit)
        yield (listed := RosterEntry(f"{key}.{unit.id}", f"{path}.{unit.id}", side, group, unit, names))
        if unit.carries:
            yield from _listed(pack, side, group, unit.carries, listed.key, join(listed.path, "carries"))


def _type_names(pack: Pack, written: str | None) -> frozenset[str]:
    types = (spellings(kind) for kind in pack.unit_types)
    return next((names for names in types if written is None or squash(written) in names), frozenset())


def select(units: Iterable[RosterEntry], names: Iterable[str]) -> tuple[RosterEntry, ...]:
    """The units that answer to every one of the names."""
    wanted = tuple(names)
    return tuple(listed for listed in units if all(listed.answers_to(name) for name in wanted))


def headcount(units: Iterable[RosterEntry]) -> int:
    return sum(listed.unit.count for listed in units)


def sides_named(mission: Mission, name: str | None) -> tuple[Side, ...]:
    """The side with this name, or else every side in the team of this name."""
    if side := pick_side(mission, name):
        return (side,)
    return tuple(side for side in mission.sides if side.team and squash(side.team) == squash(name or ""))
