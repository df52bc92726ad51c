"""A side can never win, though a result is written for it or for `us`.

In every finished game that is played to its end, the side draws or loses. A concession does not count as a way to win.
`missiondeck balance` gives each side's least and greatest total.

Give the side more to score, or the enemy less. If it is meant only to play for a draw, say so in an erratum.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Attacker, Defender]
scoring:
  facts:
    wrecked: {ask: Pumps wrecked, number: 0 to 3}
  awards:
    - {name: Each pump, side: attacker, points: 1, for_each: wrecked}
    - {name: Holding on, side: defender, points: 3}
  results:
    Victory: {when: us.total > them.total, winner: us}
    Draw: {otherwise: yes}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Attacker, Defender]
scoring:
  facts:
    wrecked: {ask: Pumps wrecked, number: 0 to 3}
  awards:
    - {name: Each pump, side: attacker, points: 2, for_each: wrecked}
    - {name: Holding on, side: defender, points: 3}
  results:
    Victory: {when: us.total > them.total, winner: us}
    Draw: {otherwise: yes}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.model import join
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    program, unreached = proved.version.program, {each.what.path for each in proved.proof.unreached}
    for side in (side for side in program.sides if side.id in proved.proof.winless):
        ways = [each for contest in program.contests for each in contest.outcomes if each.winner == side.id]
        # A result that no side reaches is `unreachable-result`'s to report.
        if ways := [each for each in ways if each.path not in unreached]:
            names = listed(dict.fromkeys(f'"{each.name}"' for each in ways), "or")
            yield Fault(
                condition(ways[0]),
                f"{side.name} can never win: no finished game makes it the winner by {names}.",
                f"Give {side.name} more to score, or its enemy less. `missiondeck balance` shows what each can reach.",
                (Place(join(program.mission, "sides", side.id), label="this side"),),
                detail=side.id,
                about=join(program.mission, "scoring"),
            )


CHECK = proof_check("cannot-win", "warning", find)
