"""A finished game has no result.

Most often it is a tie that the rules forget, or "more than 4" beside "fewer than 4". The finding gives the smallest
such game. A side with a ladder must reach a victory or a defeat on it; if the ladder lists no defeats, it is enough
that some side reaches a level.

Add a result for that game, or one with `otherwise: yes`. If the game cannot happen, say why under `always`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates taken, number: 0 to 6, each: side}
  results:
    Victory: {when: us.crates > them.crates, winner: us}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates taken, number: 0 to 6, each: side}
  results:
    Victory: {when: us.crates > them.crates, winner: us}
    Draw: {otherwise: yes}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.scoring import Gap
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    yield from (_fault(proved, gap) for gap in proved.proof.gaps if gap.contest.measure is None)


def _fault(proved: ProvedMission, gap: Gap) -> Fault:
    contest = gap.contest
    game, replay = proved.told(gap.game)
    names = list(dict.fromkeys(f'"{outcome.name}"' for outcome in contest.outcomes))
    unmet = f": it meets none of {listed(names)}" if names[1:] else f": it does not meet {names[0]}" if names else ""
    if contest.side:
        lack, fix = f"A game can end with no result for {contest.name}", "Add a level for that game, or widen one."
    else:
        lack = f"A game can end with no {f'{contest.name} ' if contest.name else ''}result"
        fix = "Add a result for that game, such as `Draw: {otherwise: yes}`."
    return Fault(
        Place(contest.path),
        f"{lack}{unmet}. {game}{proved.points(contest, gap.game)}.",
        f"{fix} If it cannot happen, say why under `always`.",
        tuple(dict.fromkeys(condition(outcome, f"{outcome.name} is not met") for outcome in contest.outcomes)),
        detail=contest.track or "",
        replay=replay,
    )


CHECK = proof_check("outcome-gap", "error", find)
