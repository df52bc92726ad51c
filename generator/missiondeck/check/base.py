"""What a check is given, and what it gives back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from missiondeck.load import Origins
from missiondeck.model import Mission, Names, Pack, Reference, Target, is_within, references
from missiondeck.scoring import Program, ScoringError, compile_scoring
from missiondeck.support import NO_CACHE, Cache, Severity

Wanted = TypeVar("Wanted")


@dataclass(frozen=True, eq=False)
class CheckContext:
    """The pack to check. `broken` names its lists that lost an item to a fault in a file.

    `cache` is where work on it may be kept, and `files` are the pack's own. `digests` are from `mission_digests`.
    """

    pack: Pack
    names: Names
    broken: frozenset[str] = frozenset()
    origins: Origins | None = None
    cache: Cache = NO_CACHE
    files: Mapping[str, bytes] = field(default_factory=dict)
    digests: Mapping[str, str] = field(default_factory=dict)
    _results: dict[tuple[object, str], list[Any]] = field(default_factory=dict)

    def once(self, work: Callable[["CheckContext", Mission], Wanted], mission: Mission) -> Wanted:
        """What `work` gives, which must read no more than a `self_contained` check does.

        It is shared with the pack's other edition, and with the next check in this process, if the mission is the same.
        """
        key = self.digests.get(mission.id)
        result: list[Wanted] = _recent(work, key) if key else self._results.setdefault((work, mission.id), [])
        if not result:
            result.append(work(self, mission))
        return result[0]

    def scoring(self, mission: Mission) -> Program | ScoringError:
        """A mission's scoring, or why it has none."""
        return self.once(_compiled, mission)

    def every(self, kind: type[Wanted]) -> Iterator[tuple[str, Wanted]]:
        """Each value of this type in the pack, with its path."""
        return iter(self.names.every(kind))

    @cached_property
    def references(self) -> list[tuple[Reference, Target | None]]:
        """Each reference, with what it points at."""
        return [(each, self.names.find(each.name, each.kinds, each.path)) for each in references(self.names)]

    def unresolved_in(self, path: str) -> list[str]:
        """The paths at or under this one of the references that point at nothing."""
        return [each.path for each, target in self.references if target is None and is_within(each.path, path)]


@lru_cache(maxsize=1024)
def _recent(work: object, digest: str) -> list[Any]:
    """A place for one result. The context is no part of the key, so that it is not kept too."""
    return []


def _compiled(context: CheckContext, mission: Mission) -> Program | ScoringError:
    try:
        return compile_scoring(context.pack, mission)
    except ScoringError as error:
        return error.with_traceback(None)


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
    so it is always an error, and only a correction that fixes it answers it.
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


@dataclass(frozen=True, eq=False)
class Check:
    """`find` reads the whole pack, and `in_mission` one mission at a time. A `proof` needs the scoring compiled.

    A check that `reads_english` can be wrong. Each of its faults quotes some words as its `detail`, which an author
    may list under `intended`.

    A `self_contained` check's `in_mission` reads only what `mission_digests` covers, and which of the mission's
    references are unresolved. Its faults are cached, so it is not run again when another mission is edited.
    """

    name: str
    severity: Severity
    find: Callable[[CheckContext], Iterable[Fault]] | None = None
    in_mission: Callable[[CheckContext, Mission], Iterable[Fault]] | None = None
    proof: bool = False
    reads_english: bool = False
    self_contained: bool = False
