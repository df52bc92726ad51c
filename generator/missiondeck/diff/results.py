"""Two readings of a pack come in; for each mission whose scoring changed, what that does to results goes out."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from missiondeck.diff.change import Change
from missiondeck.diff.differences import Difference, differences
from missiondeck.diff.spot import Reading
from missiondeck.diff.weight import weight_of
from missiondeck.model.base import is_within, join
from missiondeck.model.mission import Mission
from missiondeck.model.scoring import Carry, Scoring
from missiondeck.model.text import Prose
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.scoring.retell import Version


def result_changes(old: Reading, new: Reading) -> Iterator[Change]:
    found, old = differences(old, new)
    rescored = {each.new.path.partition(".")[0] for each in found if _is_scoring(each)}
    for before in old.shown.pack.missions:
        after = new.shown.pack.mission(old.path_now(before.id))
        if after and after.id in rescored:
            yield _result_change(old, before, new, after)


def _is_scoring(difference: Difference) -> bool:
    spot = difference.spot
    kinds = {type(each.value) for each in spot.trail()}
    return Scoring in kinds and Carry not in kinds and weight_of(spot) == "play" and not isinstance(spot.value, Prose)


def _result_change(old: Reading, before: Mission, new: Reading, after: Mission) -> Change:
    change = Change(new.loaded.id, after.id, "result", "play", join(after.id, "scoring"), None, None, after.name, "")
    versions = []
    for age, pack, mission in (("old", old.shown.pack, before), ("new", new.shown.pack, after)):
        try:
            versions.append(Version(pack, mission, lower(pack, mission)))
        except ScoringError:
            return replace(change, says=f"results cannot be compared, since the {age} scoring has a fault")
    moves = ((was, now) for was, now in old.paths.items() if is_within(was, before.id) and was != before.id)
    ids = ((was.rpartition(".")[2], now.rpartition(".")[2]) for was, now in moves)
    renamed = {was: now for was, now in ids if was != now}
    prove = partial(_proof, versions[0], versions[1], renamed)
    key = (repr((each.pack.unit_types, each.mission, each.program, renamed)) for each in versions)
    cache = new.loaded.cache
    says, was, now, replay = json.loads(cache.keep(("results", *key), prove) if cache else prove())
    return replace(change, says=says, old=was, new=now, replay=tuple(replay))


def _proof(old: Version, new: Version, renamed: dict[str, str]) -> bytes:
    from missiondeck.scoring.compare import Flip, compare  # Z3 is slow to import

    answer = compare(old, new, renamed)
    flip = (answer.old, answer.new, answer.new_replay) if isinstance(answer, Flip) else (None, None, ())
    return json.dumps([answer.summary, *flip]).encode()
