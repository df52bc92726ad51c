"""Resolve a reference by id, name, alias or former id, whatever its letter case, spaces and hyphens."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import TypeVar

from missiondeck.model.base import Item, Named, join, step_of, walk
from missiondeck.model.content.area import Landmark
from missiondeck.model.content.board import Building, Marker, Sheet, SheetUse, Stage, Zone
from missiondeck.model.content.force import Group, Side, Unit, UnitType
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.pack import Pack
from missiondeck.model.content.results import Level, Result, Win
from missiondeck.model.content.rule import Condition, Rule, Secondary, Step
from missiondeck.model.content.scoring import Award, Track
from missiondeck.model.content.table import Table
from missiondeck.model.values.prose import Prose, links
from missiondeck.model.values.text import CatalogueSheetRef, Ref, signs, slug

AnyItem = TypeVar("AnyItem", bound=Item)
Wanted = TypeVar("Wanted")

_KINDS: dict[type, str] = {
    Mission: "mission", Rule: "rule", Step: "rule", Table: "table", Secondary: "secondary", Sheet: "catalogue sheet",
    SheetUse: "sheet", Stage: "stage", Side: "side", Group: "group", Unit: "unit", UnitType: "unit type",
    Marker: "marker", Zone: "zone", Track: "track", Award: "award", Result: "result", Win: "result", Level: "result",
    Building: "building",
}  # fmt: skip
ALL_KINDS = (*dict.fromkeys(_KINDS.values()), "weather", "terrain", "formation", "team", "choice", "option", "campaign")
# What one mission may name inside another.
_SHARED_KINDS = ("mission", "rule", "table")
# What a secondary objective may name in the missions that deal it.
_DEALT_KINDS = ("track", "side", "team")
LINK_KINDS = (
    "rule", "table", "mission", "secondary", "weather", "terrain", "award", "result",
    "stage", "marker", "zone", "side", "group", "sheet", "choice", "option", "campaign",
)  # fmt: skip
CELL_KINDS = {"missions": ("mission",), "secondaries": ("secondary",)}


@cache
def squash(name: str) -> str:
    return slug(name).replace("-", "")


def spellings(item: Item) -> frozenset[str]:
    aliases = item.aliases if isinstance(item, Named) else ()
    return _squashed(item.id, item.name, *aliases, *item.formerly)


@cache
def _squashed(*names: str) -> frozenset[str]:
    return frozenset(map(squash, names)) - {""}


def _has_other_signs(item: Item, name: str) -> bool:
    """The name "Armour" may stand for "Armour+", but not where there is an "Armour" as well."""
    aliases = item.aliases if isinstance(item, Named) else ()
    return signs(name) not in map(signs, (item.name, *aliases))


def pick(items: Iterable[AnyItem], name: str | None) -> AnyItem | None:
    """The item that a name means. An id wins over another item's name."""
    wanted = squash(name or "")
    matches = [item for item in items if wanted in spellings(item)]
    return min(matches, key=lambda item: (_has_other_signs(item, name or ""), squash(item.id) != wanted), default=None)


def pick_side(mission: Mission, name: str | None) -> Side | None:
    """The side with this name, or else the only one with this role."""
    in_role = [side for side in mission.sides if name and squash(side.role) == squash(name)]
    return pick(mission.sides, name) or (in_role[0] if len(in_role) == 1 else None)


@dataclass(frozen=True)
class Target:
    """Something that can be named. `mission` is the id of the mission that it lies in, if any."""

    kind: str
    path: str
    name: str
    item: Item
    mission: str | None


@dataclass(frozen=True)
class Reference:
    """A name as written at `path`, the kinds of thing that it may mean, and the `words` that may stand for one."""

    path: str
    name: str
    kinds: tuple[str, ...]
    in_prose: bool = False
    words: tuple[str, ...] = ()


class Names:
    """An index of everything in one pack that can be named. `values` is every value in it, with its path."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._missions = {mission.id for mission in pack.missions}
        self._by_spelling: dict[str, list[Target]] = defaultdict(list)
        self.targets: list[Target] = []
        self.values = list(walk(pack))
        self._places: dict[type, list[int]] = defaultdict(list)
        for place, (_, value) in enumerate(self.values):
            self._places[type(value)].append(place)
        for path, value in self.every(Item):
            for target, names in self._targets_of(path, value):
                self.targets.append(target)
                for name in names:
                    self._by_spelling[name].append(target)

    def every(self, *kinds: type[Wanted]) -> list[tuple[str, Wanted]]:
        """Those of `values` that are of any of these types."""
        places = chain.from_iterable(its for kind, its in self._places.items() if issubclass(kind, kinds))
        return [self.values[place] for place in sorted(places)]

    def _targets_of(self, path: str, value: Item) -> Iterator[tuple[Target, frozenset[str]]]:
        kind = value.kind if isinstance(value, Condition) else _KINDS.get(type(value), value.KIND)
        if kind:
            names = spellings(value) | ({squash(value.role)} - {""} if isinstance(value, Side) else set())
            yield Target(kind, path, value.name or value.id, value, self._mission_of(path)), names
        if isinstance(value, Group) and value.formation:
            target = Target("formation", path, value.formation, value, self._mission_of(path))
            yield target, frozenset({squash(value.formation)})
        if isinstance(value, Side) and value.team:
            yield Target("team", path, value.team, value, self._mission_of(path)), frozenset({squash(value.team)})

    def _mission_of(self, path: str) -> str | None:
        first = path.partition(".")[0]
        return first if first in self._missions else None

    def find(self, name: str, kinds: tuple[str, ...], path: str = "") -> Target | None:
        """What a name written at `path` means: in its own mission first, then in the pack, then in other missions."""
        here = self._mission_of(path)
        matches = [target for target in self._by_spelling.get(squash(name), ()) if self._sees(path, kinds, target)]

        def distance(target: Target) -> tuple[bool, int, int]:
            shared = target.mission is None or target.kind == "mission"
            nearness = 1 if shared else 0 if target.mission == here else 2
            return _has_other_signs(target.item, name), nearness, kinds.index(target.kind)

        return min(matches, key=distance, default=None)

    def visible(self, kinds: tuple[str, ...], path: str = "") -> list[Target]:
        """Everything of these kinds that could be named at `path`."""
        return [target for target in self.targets if self._sees(path, kinds, target)]

    def _sees(self, path: str, kinds: tuple[str, ...], target: Target) -> bool:
        if target.kind not in kinds:
            return False
        is_dealt = target.kind in _DEALT_KINDS and path.startswith("secondaries.") and ".scoring." in path
        return is_dealt or target.kind in _SHARED_KINDS or target.mission in (None, self._mission_of(path))


def references(names: Names) -> Iterator[Reference]:
    """Every name in a pack that should point at something: in keys, in prose and in the cells of tables."""
    for path, value in names.every(Ref, Prose, Table):
        if isinstance(value, Ref) and not _stands_alone(names.pack, value):
            yield Reference(path, value, value.KINDS, words=value.WORDS)
        elif isinstance(value, Prose):
            yield from (Reference(path, link.target, LINK_KINDS, in_prose=True) for link in links(value))
        elif isinstance(value, Table) and value.lists in CELL_KINDS:
            named = ((at, cell) for at, cell in cells(value, path) if squash(cell) and not any(links(cell)))
            yield from (Reference(at, cell, CELL_KINDS[value.lists]) for at, cell in named)


def cells(table: Table, path: str) -> Iterator[tuple[str, Prose]]:
    """Each cell of the table at `path`, with its own path."""
    for row in table.rows:
        for position, cell in enumerate(row.cells, 1):
            yield join(path, "rows", row.id, "cells", step_of(cell, position)), cell


def _stands_alone(pack: Pack, name: Ref) -> bool:
    if isinstance(name, Landmark) and (name.hex or name.point):
        return True
    return name.casefold() in name.WORDS or (isinstance(name, CatalogueSheetRef) and not pack.sheets)
