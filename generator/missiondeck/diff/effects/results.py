"""Report what each change to a mission's scoring does to the results of games."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from missiondeck.diff.change import Change
from missiondeck.diff.matching.cursor import PackVersion
from missiondeck.diff.matching.differences import Difference, differences
from missiondeck.model import Carry, Mission, Objective, Pack, Prose, Secondary, all_options, is_within, join
from missiondeck.scoring import CompiledMission, ScoringError, compile_scoring


@dataclass(frozen=True)
class _Effect:
    """`old` and `new` are the results of the game that `replay` gives, if there is one whose result flips."""

    says: str
    old: str | None = None
    new: str | None = None
    replay: tuple[str, ...] = ()


def result_changes(old: PackVersion, new: PackVersion) -> Iterator[Change]:
    found, old = differences(old, new)
    rescored = [each.new.path for each in found if _is_scoring(each)]
    for before in old.shown.pack.missions:
        after = new.shown.pack.mission(old.path_now(before.id))
        if after and any(is_within(path, home) for home in _scored_by(new.shown.pack, after) for path in rescored):
            yield _result_change(old, before, new, after)


def _scored_by(pack: Pack, mission: Mission) -> list[str]:
    """The paths at which a mission's scoring is written: its own, and those of the secondary objectives it deals."""
    return [mission.id, *(offered.path for offered in all_options(pack, mission))]


def _is_scoring(difference: Difference) -> bool:
    cursor = difference.cursor
    models = [each.value for each in cursor.trail()]
    is_scored = any(isinstance(each, Objective) for each in models) or (
        isinstance(cursor.holder, Secondary) and cursor.field == "points"
    )
    is_words = isinstance(cursor.value, Prose) or cursor.field == "ask"
    return (
        is_scored and not any(isinstance(each, Carry) for each in models) and cursor.weight == "play" and not is_words
    )


def _result_change(old: PackVersion, before: Mission, new: PackVersion, after: Mission) -> Change:
    change = Change(new.loaded.id, after.id, "result", "play", join(after.id, "scoring"), None, None, after.name, "")
    versions = []
    for age, pack, mission in (("old", old.shown.pack, before), ("new", new.shown.pack, after)):
        try:
            versions.append(CompiledMission(pack, mission, compile_scoring(pack, mission)))
        except ScoringError:
            return replace(change, says=f"results cannot be compared, since the {age} scoring has a fault")
    homes = _scored_by(old.shown.pack, before)
    moves = ((was, now) for was, now in old.paths.items() if was != before.id and any(is_within(was, h) for h in homes))
    ids = ((was.rpartition(".")[2], now.rpartition(".")[2]) for was, now in moves)
    renamed = {was: now for was, now in ids if was != now}
    prove = partial(_proof, versions[0], versions[1], renamed)
    key = (repr((each.pack.unit_types, each.mission, each.program, renamed)) for each in versions)
    effect = new.loaded.cache.get_or_make(_Effect, ("results", *key), prove)
    return replace(change, says=effect.says, old=effect.old, new=effect.new, replay=effect.replay)


def _proof(old: CompiledMission, new: CompiledMission, renamed: dict[str, str]) -> _Effect:
    from missiondeck.diff.effects.result_proof import Flip, compare_results

    answer = compare_results(old, new, renamed)
    if isinstance(answer, Flip):
        return _Effect(answer.summary, answer.old, answer.new, answer.new_replay)
    return _Effect(answer.summary)
