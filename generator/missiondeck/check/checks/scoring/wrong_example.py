"""A worked example that the scoring does not give.

Each of a mission's `examples` is scored by the rules as printed, before any correction. Its game must be possible,
and its totals, results and winner must be those that the scoring gives.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  totals: net
  facts:
    towers: {ask: Towers burnt, number: 0 to 4}
  awards:
    - {name: Each tower, points: 5, for_each: towers}
  examples:
    - {name: Three towers, given: {towers: 3}, total: 12}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  totals: net
  facts:
    towers: {ask: Towers burnt, number: 0 to 4}
  awards:
    - {name: Each tower, points: 5, for_each: towers}
  examples:
    - {name: Three towers, given: {towers: 3}, total: 15}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Example, Mission, join, pick_side, slug, squash
from missiondeck.scoring import CompiledMission, GameError, Program, Score, evaluate, read_game
from missiondeck.support import show_number

_HELP = "Fix the example, or the scoring if the example is right."


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    program = context.scoring(mission)
    for example in mission.scoring.examples:
        path = join(mission.id, "scoring", "examples", example.id)
        if isinstance(program, Program) and not context.unresolved_in(path):
            yield from _judged(CompiledMission(context.pack, mission, program), example, path)


def _judged(version: CompiledMission, example: Example, path: str) -> Iterator[Fault]:
    try:
        game = read_game(*version, example.given)
    except GameError as error:
        yield Fault(Place(join(path, "given", slug(error.name))), error.message, error.help, about=path)
        return
    replay = tuple(f"{name}={','.join(values)}" for name, values in example.given.items())
    for key, message in list(_differences(version.mission, example, evaluate(version.program, game)))[:1]:
        yield Fault(Place(join(path, key)), message, _HELP, replay=replay, about=path)


def _differences(mission: Mission, example: Example, score: Score) -> Iterator[tuple[str, str]]:
    for reason in score.impossible:
        yield "given", f"This game cannot be played. {reason}."
    totals = {squash(key): points for key, points in score.totals.items()}
    for key, stated in example.totals.items():
        if totals.get(squash(key)) != stated:
            given = show_number(totals[squash(key)]) if squash(key) in totals else "no such total"
            yield (
                join("totals", slug(key)),
                f"The example has {key} at {show_number(stated)}; the scoring gives {given}.",
            )
    if example.total is not None and totals.get("total") != example.total:
        given = show_number(totals["total"]) if "total" in totals else "no net total"
        yield "total", f"The example's total is {show_number(example.total)}; the scoring gives {given}."
    side, winner = pick_side(mission, example.side), pick_side(mission, example.winner)
    verdicts = [verdict for verdict in score.verdicts if side is None or verdict.contest.side == side.id]
    matching = [outcome.name for verdict in verdicts for outcome in verdict.matching]
    if example.result is not None and set(map(squash, example.result)) != set(map(squash, matching)):
        stated_names, names = (" and ".join(each) or "no result" for each in (example.result, matching))
        yield "result", f"The example says {stated_names}; the scoring gives {names}."
    if winner and winner.id not in score.winners:
        yield (
            "winner",
            f"The example's winner is {winner.id}; the scoring gives {' and '.join(score.winners) or 'none'}.",
        )


CHECK = Check("wrong-example", "error", in_mission=in_mission, proof=True, self_contained=True)
