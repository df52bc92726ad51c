"""Compare two versions of a pack or a project, and list the changes to play first."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from missiondeck.diff.change import WEIGHTS, Change
from missiondeck.diff.effects.odds import odds_changes
from missiondeck.diff.effects.results import result_changes
from missiondeck.diff.matching.cursor import PackVersion
from missiondeck.diff.matching.differences import Difference, differences
from missiondeck.diff.wording.grouping import Described, group_differences
from missiondeck.diff.wording.shared_changes import shared_once
from missiondeck.load import LoadedPack
from missiondeck.model import Item, Pack, is_within, slug


@dataclass(frozen=True)
class Comparison:
    """`old` knows the new path of whatever was renamed or moved."""

    changes: tuple[Change, ...]
    old: PackVersion


def as_printed(loaded: LoadedPack) -> LoadedPack:
    return replace(loaded, corrected=loaded.printed)


def as_corrected(loaded: LoadedPack) -> LoadedPack:
    return replace(loaded, printed=loaded.corrected)


def compare(
    old: LoadedPack, new: LoadedPack, prove: bool = True, marked: Container[tuple[str, str]] = ()
) -> Comparison:
    """Values are compared as printed, and errata as changes of their own. Odds and results follow the corrections.

    `marked` holds the old and new text of each edit that its author marked as wording.
    """
    after = PackVersion(new, new.printed)
    found, before = differences(PackVersion(old, old.printed), after)
    changes = list(shared_once(_readable(group_differences(found)), before, after)) if found else []
    changes = [
        replace(c, weight="wording") if c.weight == "play" and c.texts and c.texts in marked else c for c in changes
    ]
    if any(change.weight == "play" for change in changes):
        # A pack with a fault in a file is not corrected, so then neither is.
        played = [r if old.problems or new.problems else replace(r, shown=r.loaded.corrected) for r in (before, after)]
        changes += odds_changes(*played)
        changes += result_changes(*played) if prove else ()
    return Comparison(_in_order([_with_guess(change, before) for change in changes], new.printed.pack), before)


def _with_guess(change: Change, old: PackVersion) -> Change:
    path = old.path_now(change.path) if change.kind == "removed" else change.path
    holders = sorted(each for each in old.guesses if is_within(path, each))
    return replace(change, guess=old.guesses[holders[0]]) if holders else change


def _readable(described: Iterable[Described]) -> Iterator[Described]:
    """What a faulty file keeps out of one version was not added to the other, or removed from it."""
    for difference, change in described:
        if age := _unreadable(difference):
            says = f"cannot be compared, since a fault keeps it from being read in the {age} version"
            change = replace(change, kind="unreadable", weight="play", says=says, words=())
        heads = (cursor.version.loaded.broken for cursor in (difference.old, difference.new))
        if any(isinstance(cursor.value, Item) for cursor in difference.cursor.trail()) or not any(
            "pack" in b for b in heads
        ):
            yield difference, change


def _unreadable(difference: Difference) -> str | None:
    if difference.kind not in ("added", "removed") or not isinstance(difference.cursor.holder, Pack):
        return None
    age, gap = ("old", difference.old) if difference.kind == "added" else ("new", difference.new)
    loaded = gap.version.loaded
    files = {slug(PurePosixPath(problem.location.file).stem) for problem in loaded.problems}
    homes = {difference.cursor.value.id, slug(gap.field), "pack"}
    is_there = loaded.printed.origins.is_written(gap.path) or files & homes
    return age if is_there and loaded.broken & {gap.field, "pack"} else None


def _in_order(changes: list[Change], pack: Pack) -> tuple[Change, ...]:
    """By weight; then missions that come or go, defaults, the rest of the pack, and each mission in turn."""
    missions = {mission.name: place for place, mission in enumerate(pack.missions, 1)}
    firsts = {about: place for place, about in enumerate(dict.fromkeys(change.about for change in changes))}
    weights = list(WEIGHTS)

    def place(change: Change) -> tuple[int, bool, int, int]:
        is_default = change.is_inherited and change.mission is None
        mission = -1 if is_default else missions.get(change.about, 0)
        is_in_both = change.path != change.mission or change.kind not in ("added", "removed")
        return weights.index(change.weight), is_in_both, mission, firsts[change.about]

    return tuple(sorted(changes, key=place))


def compare_projects(
    old: Iterable[LoadedPack], new: Iterable[LoadedPack], marked: Mapping[str, Container[tuple[str, str]]] | None = None
) -> Iterator[tuple[Pack, Sequence[Change]]]:
    """Each pack that changed, with its changes. Packs pair by id, or else by name. `marked` is by a pack's id."""
    olds, news = {loaded.id: loaded for loaded in old}, list(new)
    gone = {each.printed.pack.name: key for key, each in olds.items() if all(key != other.id for other in news)}
    for loaded in news:
        pack = loaded.printed.pack
        before = olds.pop(loaded.id, None) or olds.pop(gone.get(pack.name, ""), None)
        if before is None:
            yield pack, [Change(pack.id, None, "added", "play", "", None, pack.name, pack.name, "new pack")]
        elif changes := compare(before, loaded, marked=(marked or {}).get(loaded.id, ())).changes:
            yield pack, changes
    for pack in (loaded.printed.pack for loaded in olds.values()):
        yield pack, [Change(pack.id, None, "removed", "play", "", pack.name, None, pack.name, "pack removed")]
