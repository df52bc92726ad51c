"""Two readings of a pack come in; for each mission whose scoring changed, what that does to results goes out."""

from collections.abc import Iterator
from dataclasses import replace

from missiondeck.diff.change import Change
from missiondeck.diff.differences import Difference, differences
from missiondeck.diff.spot import Reading
from missiondeck.diff.vocabulary import weight_of
from missiondeck.model.base import is_within, join
from missiondeck.model.mission import Mission
from missiondeck.model.scoring import Carry, Scoring
from missiondeck.model.text import Prose
from missiondeck.scoring.lower import ScoringError, lower


def result_changes(old: Reading, new: Reading) -> Iterator[Change]:
    found, old = differences(old, new)
    rescored = {each.new.path.partition(".")[0] for each in found if _is_scoring(each)}
    for before in old.shown.pack.missions:
        after = new.shown.pack.mission(old.path_now(before.id))
        if after and after.id in rescored:
            yield _proof(old, before, new, after)


def _is_scoring(difference: Difference) -> bool:
    spot = difference.spot
    kinds = {type(each.value) for each in spot.trail()}
    return Scoring in kinds and Carry not in kinds and weight_of(spot) == "play" and not isinstance(spot.value, Prose)


def _proof(old: Reading, before: Mission, new: Reading, after: Mission) -> Change:
    from missiondeck.scoring.compare import Flip, Version, compare  # Z3 is slow to import

    change = Change(new.loaded.id, after.id, "result", "play", join(after.id, "scoring"), None, None, after.name, "")
    versions = []
    for age, pack, mission in (("old", old.shown.pack, before), ("new", new.shown.pack, after)):
        try:
            versions.append(Version(pack, mission, lower(pack, mission)))
        except ScoringError:
            return replace(change, says=f"results cannot be compared, since the {age} scoring has a fault")
    moves = ((was, now) for was, now in old.paths.items() if is_within(was, before.id) and was != before.id)
    ids = ((was.rpartition(".")[2], now.rpartition(".")[2]) for was, now in moves)
    answer = compare(versions[0], versions[1], renamed={was: now for was, now in ids if was != now})
    if isinstance(answer, Flip):
        change = replace(change, old=answer.old, new=answer.new, replay=tuple(answer.new_replay))
    return replace(change, says=answer.summary)
