"""What a check is given, and what it gives back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from missiondeck.findings import Severity
from missiondeck.model.names import Names
from missiondeck.model.pack import Pack
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.scoring.program import Program


@dataclass(frozen=True)
class Subject:
    """The pack to check. `broken` names its lists that lost an item to a fault in a file."""

    pack: Pack
    names: Names
    broken: frozenset[str] = frozenset()

    @cached_property
    def lowered(self) -> dict[str, Program | ScoringError]:
        """Each mission's scoring, or why it has none, by the mission's id."""
        lowered: dict[str, Program | ScoringError] = {}
        for mission in self.pack.missions:
            try:
                lowered[mission.id] = lower(self.pack, mission)
            except ScoringError as error:
                lowered[mission.id] = error
        return lowered

    @property
    def programs(self) -> dict[str, Program]:
        return {mission: program for mission, program in self.lowered.items() if isinstance(program, Program)}


@dataclass(frozen=True)
class Place:
    """A value by its id path, or some words within it."""

    path: str
    words: str = ""
    label: str = ""


@dataclass(frozen=True)
class Fault:
    """One thing that a check found. Its key is the check's name, `at.path` and `detail`.

    `detail` tells apart several faults at one path. `replay` holds the `NAME=VALUE` words of a game that shows it.
    """

    at: Place
    message: str
    help: str
    others: tuple[Place, ...] = ()
    detail: str = ""
    replay: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Check:
    name: str
    severity: Severity
    find: Callable[[Subject], Iterable[Fault]]
