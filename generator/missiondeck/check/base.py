"""What a check is given, and what it gives back."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from missiondeck.findings import Severity
from missiondeck.load.origins import Origins
from missiondeck.model.base import walk
from missiondeck.model.mission import Mission
from missiondeck.model.names import Names, Reference, Target, references
from missiondeck.model.pack import Pack
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.scoring.program import Program

Wanted = TypeVar("Wanted")


@dataclass(frozen=True)
class Subject:
    """The pack to check. `broken` names its lists that lost an item to a fault in a file.

    `only` names the missions to prove, where that is not all. `files` names every file in the pack's folder.
    """

    pack: Pack
    names: Names
    broken: frozenset[str] = frozenset()
    only: frozenset[str] | None = None
    origins: Origins | None = None
    files: Collection[str] | None = None
    _lowered: dict[str, Program | ScoringError] = field(default_factory=dict)

    def scoring(self, mission: Mission) -> Program | ScoringError:
        """A mission's scoring, or why it has none."""
        if mission.id not in self._lowered:
            try:
                self._lowered[mission.id] = lower(self.pack, mission)
            except ScoringError as error:
                self._lowered[mission.id] = error
        return self._lowered[mission.id]

    @property
    def programs(self) -> dict[str, Program]:
        """The scoring to prove, by the mission's id."""
        wanted = (mission for mission in self.pack.missions if self.only is None or mission.id in self.only)
        return {mission.id: program for mission in wanted if isinstance(program := self.scoring(mission), Program)}

    @cached_property
    def values(self) -> list[tuple[str, Any]]:
        return list(walk(self.pack))

    def every(self, kind: type[Wanted]) -> Iterator[tuple[str, Wanted]]:
        """Each value of this type in the pack, with its path."""
        return ((path, value) for path, value in self.values if isinstance(value, kind))

    @cached_property
    def references(self) -> list[tuple[Reference, Target | None]]:
        """Each reference, with what it points at."""
        return [(each, self.names.find(each.name, each.kinds, each.path)) for each in references(self.pack)]


@dataclass(frozen=True)
class Place:
    """A value by its id path, or some words within it. `label` is shown beside it."""

    path: str
    words: str = ""
    label: str = ""


@dataclass(frozen=True)
class Fault:
    """One thing that a check found. Its key is the check's name, `about` (or else `at.path`) and `detail`.

    `detail` tells apart several faults at one path. `replay` holds the `NAME=VALUE` words of a game that shows it.
    `severity` is for a fault that is less grave than its check's others. A `fatal` fault leaves nothing to publish,
    so it is always an error, and only a correction that cures it answers it.
    """

    at: Place
    message: str
    help: str
    others: tuple[Place, ...] = ()
    detail: str = ""
    replay: tuple[str, ...] | None = None
    severity: Severity | None = None
    about: str = ""
    fatal: bool = False

    @property
    def path(self) -> str:
        return self.about or self.at.path


@dataclass(frozen=True)
class Check:
    """A `proof` judges each of `Subject.programs` alone, so it need not run again on one that has not changed."""

    name: str
    severity: Severity
    find: Callable[[Subject], Iterable[Fault]]
    proof: bool = False
