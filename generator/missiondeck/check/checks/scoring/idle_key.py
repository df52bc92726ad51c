"""A key that does nothing where it stands, so the game is not played as its author expects.

| Key | Does nothing |
| --- | --- |
| `once` | on an award that is scored only at the end, or only on one turn |
| `max_per_turn` | on a track with no award that is scored each turn |
| `max` | on scoring, or a track, with no awards |
| `stays` | on a fact that is not recorded each turn |
| `at_most` | on a fact that is not a list |
| `side` | on a fact that is recorded for each side |
| `sheet_size` | on a board with no `sheets` and no `layout` |
| `each_side` | on a set-up step with no `roll` |

A key that missions inherit is left alone if any of them has a use for it. `idle-table-key` does the same for tables.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates held, number: 0 to 6, each: side, stays: yes}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates held, number: 0 to 6, each: [side, turn], stays: yes}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Award, Board, Fact, Scoring, Step, join
from missiondeck.scoring import Program

# The key's path, why it does nothing, and what else to do than remove it.
_Idle = tuple[str, str, str]
_EACH_TURN = "Give an award `from_turn`, or a fact with `each: turn` to read"


def find(context: CheckContext) -> Iterator[Fault]:
    idle = [*_in_facts(context), *_in_points(context), *_in_setup(context)]
    paths, origins = {path for path, _, _ in idle}, context.origins
    for path, reason, fix in idle:
        heirs = origins.reached_from(origins.written_at(path)) if origins else []
        if all(heir in paths for heir in heirs if context.pack.mission_at(heir)):
            message = f"`{path.rpartition('.')[2]}` does nothing here, because {reason}."
            yield Fault(Place(path), message, f"{fix}, or remove it.")


def _in_facts(context: CheckContext) -> Iterator[_Idle]:
    for path, fact in context.every(Fact):
        if fact.stays is not None and "turn" not in fact.each:
            yield join(path, "stays"), f'"{fact.ask}" is recorded only once', "Add `each: turn`"
        if "at_most" in fact.model_fields_set and not (fact.numbers or fact.dice or fact.unit_values):
            yield join(path, "at_most"), f'"{fact.ask}" is not a list', "Give a range, such as `number: 0 to 4`"
        if fact.side and "side" in fact.each:
            yield join(path, "side"), f'"{fact.ask}" is recorded for each side', "Take `side` out of `each`"


def _in_points(context: CheckContext) -> Iterator[_Idle]:
    # Compiling is slow, and most missions have none of these keys.
    homes = {path.partition(".")[0] for path, award in context.every(Award) if award.once}
    missions = (each for each in context.pack.missions if homes & {each.id, "secondaries"} or _has_cap(each.scoring))
    programs = [(each, program) for each in missions if isinstance(program := context.scoring(each), Program)]
    earnings = [earning for _, program in programs for earning in program.earnings]
    at_the_end = {each.path for each in earnings} - {each.path for each in earnings if each.each_turn}
    for path, award in context.every(Award):
        if award.once and (award.at_turn or path in at_the_end):
            when = f"on turn {award.at_turn}" if isinstance(award.at_turn, int) else "at the end"
            yield join(path, "once"), f'"{award.name}" is scored only {when}', "To limit what it gives, use `max`"
    for mission, program in programs:
        path = join(mission.id, "scoring")
        if mission.scoring.max is not None and not program.earnings:
            yield join(path, "max"), "nothing earns points", "Add `awards`"
        for track in mission.scoring.tracks:
            own, at = [each for each in program.earnings if each.track == track.id], join(path, "tracks", track.id)
            if track.max is not None and not own:
                yield join(at, "max"), f"no award adds to {track.name}", f"Give an award `track: {track.id}`"
            if track.max_per_turn is not None and not any(each.each_turn for each in own):
                yield join(at, "max_per_turn"), f"no award adds to {track.name} turn by turn", _EACH_TURN


def _has_cap(scoring: Scoring) -> bool:
    caps = (scoring.max, *(cap for track in scoring.tracks for cap in (track.max, track.max_per_turn)))
    return any(cap is not None for cap in caps)


def _in_setup(context: CheckContext) -> Iterator[_Idle]:
    for path, board in context.every(Board):
        if board.sheet_size and not (board.sheets or board.layout) and context.pack.mission_at(path):
            yield join(path, "sheet_size"), "the board has no sheets", "List its `sheets`, give its `size`"
    for path, step in context.every(Step):
        if step.each_side and not (step.roll or step.roll_off):
            yield join(path, "each_side"), f'"{step.name}" rolls on no table', "Add `roll`"


CHECK = Check("idle-key", "warning", find)
