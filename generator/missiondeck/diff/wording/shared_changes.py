"""Report a change to what missions share once, with the missions that it reaches."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from missiondeck.diff.change import Change
from missiondeck.diff.matching.cursor import Cursor, PackVersion
from missiondeck.diff.matching.differences import Difference
from missiondeck.diff.wording.grouping import Described
from missiondeck.model import (
    Condition,
    Erratum,
    Rule,
    Secondary,
    Sheet,
    Step,
    Table,
    all_options,
    canonical_json,
    is_within,
    join,
    references,
    rules_for_every_mission,
)

_SHARED_KINDS = ("rule", "table", "weather", "terrain", "catalogue sheet")


def shared_once(described: Iterable[Described], old: PackVersion, new: PackVersion) -> Iterator[Change]:
    groups: dict[object, list[Described]] = defaultdict(list)
    for difference, change in described:
        source = _source(difference) if change.mission else None
        groups[(source, change.kind, canonical_json([change.old, change.new])) if source else id(change)].append(
            (difference, change)
        )
    users = _Users(old, new)
    for group in groups.values():
        difference, change = group[0]
        if len(group) > 1:
            yield _inherited(_source(difference) or "", [change for _, change in group], old, new)
        elif erratum := next((s for s in difference.cursor.trail() if isinstance(s.value, Erratum)), None):
            yield _ruled(change, erratum, users)
        elif any(
            isinstance(cursor.value, Rule | Step | Table | Condition | Sheet | Secondary)
            for cursor in difference.cursor.trail()
        ):
            yield replace(change, reaches=users.of([difference.old.path, difference.new.path], but=change.mission))
        else:
            yield change


def _source(difference: Difference) -> str | None:
    """The path at which the author made the change, if both versions agree on one."""
    homes = {home for cursor in (difference.old, difference.new) if (home := _written_in(cursor))}
    return join(homes.pop(), difference.new.path.partition(".")[2]) if len(homes) == 1 else None


def _written_in(cursor: Cursor) -> str | None:
    """`defaults`, or a mission's id."""
    origins = cursor.version.shown.origins
    if cursor.field == "name" and cursor.owner:  # a name may be only its item's key
        cursor = cursor.owner
    is_written = cursor.value is not None and origins.is_written(cursor.path)
    return cursor.version.path_now(origins.written_at(cursor.path).partition(".")[0]) if is_written else None


def _inherited(source: str, changes: list[Change], old: PackVersion, new: PackVersion) -> Change:
    """A default, or a value of a mission that others extend."""
    parent = next((change for change in changes if is_within(source, change.mission or "")), None)
    reached = [change.mission for change in changes if change is not parent]
    reaches = tuple((mission.id, mission.name) for mission in new.shown.pack.missions if mission.id in reached)
    if parent:
        return replace(parent, reaches=reaches, is_inherited=True)
    in_both = [mission for mission in old.shown.pack.missions if new.shown.pack.mission(old.path_now(mission.id))]
    about = "Every mission" if len(reaches) == len(in_both) else "Several missions"
    path = join(source.partition(".")[0], changes[0].path.partition(".")[2])
    return replace(changes[0], mission=None, path=path, about=about, reaches=reaches, is_inherited=True)


def _ruled(change: Change, erratum: Cursor, users: "_Users") -> Change:
    """An erratum is told under the mission that it is about."""
    loaded, now = erratum.version.loaded, erratum.version.path_now
    reaches = users.of([now(path) for path, each in loaded.errata_by_path if each.id == erratum.value.id])
    title = f"\u201c{erratum.value.name}\u201d" if erratum.value.name else ""
    if change.kind == "added":
        says = f"{change.says} {title}".strip()
    else:
        says = " ".join(filter(None, (title or ("" if change.kind == "removed" else "erratum"), change.says)))
    if len(reaches) == 1:
        return replace(change, mission=reaches[0][0], about=reaches[0][1], says=says)
    return replace(change, about="Errata", says=says, reaches=reaches)


class _Users:
    """Which missions name each rule, table, condition and sheet, in either version, directly or through another."""

    def __init__(self, old: PackVersion, new: PackVersion) -> None:
        self._versions = (old, new)

    @cached_property
    def _named(self) -> dict[tuple[str, str], list[str]]:
        links = [link for version in self._versions for link in _links(version)]
        named = {(mission.id, mission.name): [mission.id] for mission in self._versions[1].shown.pack.missions}
        for paths in named.values():
            for outer in paths:
                paths += {target for path, target in links if is_within(path, outer) and target not in paths}
        return named

    def of(self, changed: list[str], but: str | None = None) -> tuple[tuple[str, str], ...]:
        return tuple(
            mission
            for mission, paths in self._named.items()
            if mission[0] != but and any(is_within(a, b) or is_within(b, a) for a in changed for b in paths)
        )


def _links(version: PackVersion) -> Iterator[tuple[str, str]]:
    everywhere = [rule.path for rule in rules_for_every_mission(version.shown.names)]
    for mission in version.shown.pack.missions:
        for path in (*everywhere, *(offered.path for offered in all_options(version.shown.pack, mission))):
            yield version.path_now(mission.id), version.path_now(path)
    for reference in references(version.shown.names):
        target = version.shown.names.find(reference.name, reference.kinds, reference.path)
        if target and target.kind in _SHARED_KINDS:
            yield version.path_now(reference.path), version.path_now(target.path)
