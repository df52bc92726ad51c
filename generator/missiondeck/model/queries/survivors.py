"""Follow units and their pilots from one mission of a campaign to another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from missiondeck.model.base import join
from missiondeck.model.content.force import Unit
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.pack import Pack
from missiondeck.model.queries.names import pick, squash
from missiondeck.model.queries.roster import RosterEntry, roster


@dataclass(frozen=True)
class Appearance:
    """One listing of a unit. `unit` and `pilot` are keys that stay the same in every mission that lists them.

    `source` is the mission that it must have come through, and `was` is its listing there, or else its pilot's.
    """

    entry: RosterEntry
    unit: str
    pilot: str
    source: Mission | None = None
    was: "Appearance | None" = None


def appearances(pack: Pack, mission: Mission, later: tuple[str, ...] = ()) -> tuple[Appearance, ...]:
    """Each unit of a mission. `later` are the missions that asked, so that a circle of `survivors_of` ends."""
    entries, path = roster(pack, mission), (*later, mission.id)
    sources = {entry.key: pick(pack.missions, entry.group.survivors_of) for entry in entries}
    by_id = {source.id: source for source in sources.values() if source and source.id not in path}
    earlier = {key: appearances(pack, source, path) for key, source in by_id.items()}
    found: list[Appearance] = []
    for entry in entries:
        own, source = _first_appearance(mission, entry), sources[entry.key]
        taken = {each.unit for each in found}
        free = [each for each in earlier.get(source.id, ()) if each.unit not in taken] if source else []
        found.append(_followed(replace(own, source=source), free))
    return tuple(found)


def _first_appearance(mission: Mission, entry: RosterEntry) -> Appearance:
    """A unit with a pilot or a name of its own is the same one wherever its side lists it. Any other is new."""
    unit, side = entry.unit, entry.side.id
    known_as = squash(unit.pilot or unit.name)
    key = join(side, known_as, squash(unit.unit)) if known_as else join(mission.id, entry.key)
    return Appearance(entry, key, join(side, squash(unit.pilot)) if unit.pilot else "")


def _followed(own: Appearance, earlier: Sequence[Appearance]) -> Appearance:
    """A pilot in another machine needs only to be alive, and a machine with a new pilot needs only to be whole."""
    unit = own.entry.unit
    earlier = sorted(earlier, key=lambda each: _distance(each.entry, own.entry))
    if was := next((each for each in earlier if _has_pilot(each.entry.unit, unit.pilot)), None):
        return replace(own, was=was, pilot=was.pilot, unit=was.unit if _is_like(was.entry.unit, unit) else own.unit)
    was = next((each for each in earlier if _is_like(each.entry.unit, unit)), None)
    return replace(own, was=was, unit=was.unit) if was else own


def _distance(one: RosterEntry, other: RosterEntry) -> tuple[bool, ...]:
    return one.side.id != other.side.id, one.unit.name != other.unit.name, one.unit.id != other.unit.id


def _has_pilot(unit: Unit, pilot: str) -> bool:
    return bool(pilot) and squash(unit.pilot) == squash(pilot)


def _is_like(one: Unit, other: Unit) -> bool:
    if one.name and other.name:
        return squash(one.name) == squash(other.name)
    return squash(one.unit) == squash(other.unit)
