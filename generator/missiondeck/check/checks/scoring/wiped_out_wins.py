"""A side that has lost every unit beats one that has not.

Most often the game ends early, and "otherwise" or a count of points then favours the side that was destroyed. It is
asked where the scoring counts all of a side's listed units, and either losses end the game, or it counts the enemy's
too and the enemy lost none. It gives the smallest such game, of those in which no side retreats or concedes.

Add a win for the side that is left. If a side is meant to win on points at any cost, say so in an erratum.

## Fails

```yaml
# missions/siege.yaml
name: Siege
turns: 8
sides:
  red: {groups: [{name: Raiders, units: [{unit: Rider, count: 4}]}]}
  blue: {groups: [{name: Watch, units: [{unit: Guard, count: 3}]}]}
scoring:
  ends:
    A side is wiped out: operational(us) == 0
  results:
    Held: {when: turn == 8 and operational(blue) > 0, winner: blue}
    Fallen: {otherwise: yes, winner: red}
```

## Passes

```yaml
# missions/siege.yaml
name: Siege
turns: 8
sides:
  red: {groups: [{name: Raiders, units: [{unit: Rider, count: 4}]}]}
  blue: {groups: [{name: Watch, units: [{unit: Guard, count: 3}]}]}
scoring:
  ends:
    A side is wiped out: operational(us) == 0
  results:
    Held: {when: operational(blue) > 0, winner: blue}
    Fallen: {otherwise: yes, winner: red}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.model import join
from missiondeck.scoring import evaluate


def find(proved: ProvedMission) -> Iterator[Fault]:
    program = proved.version.program
    for wipe_out in proved.proof.wipe_outs:
        side = next(side for side in program.sides if side.id == wipe_out.side)
        score = evaluate(program, wipe_out.game)
        counting = ((verdict.contest, each) for verdict in score.verdicts for each in verdict.counting)
        contest, outcome = next(pair for pair in counting if pair[1].winner in score.winners)
        game, replay = proved.told(wipe_out.game)
        yield Fault(
            condition(outcome) if outcome.band else Place(outcome.path),
            f'{side.name} can lose every unit and still beat a side that has some left, by "{outcome.name}". '
            f"{game}{proved.points(contest, wipe_out.game)}.",
            "Add a win for the side that is left, such as `wins: {Last standing: {when: operational(them) == 0 and "
            "operational(us) > 0}}`, or change this result.",
            detail=side.id,
            replay=replay,
            about=join(program.mission, "scoring"),
        )


CHECK = proof_check("wiped-out-wins", "warning", find)
