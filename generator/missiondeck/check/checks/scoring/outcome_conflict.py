"""One game has two results that cannot both stand.

It finds a victory and a defeat on one ladder, two results whose `when` both hold, two sides that win at once, and a
stated winner (`overrides: no`) whom the points do not make the winner. The finding gives the smallest such game. Levels
that nest are in order, since the best victory or worst defeat counts, and so is a win that overrides the points.

Narrow one condition so that it leaves out the other. If the game cannot happen, say why under `always`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    looted: {ask: Vault looted?, each: side}
    routed: {ask: Force routed?, each: side}
  ladders:
    Each side:
      victories:
        Victory: us.looted
      defeats:
        Defeat: us.routed or not us.looted
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    looted: {ask: Vault looted?, each: side}
    routed: {ask: Force routed?, each: side}
  ladders:
    Each side:
      victories:
        Victory: us.looted and not us.routed
      defeats:
        Defeat: us.routed or not us.looted
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.scoring import Clash, Game
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    for clash in proved.proof.clashes:
        if clash.game and not clash.is_of_bands:
            yield _fault(proved, clash, clash.game)


def _fault(proved: ProvedMission, clash: Clash, game: Game) -> Fault:
    contest, outcome, (other, *more) = clash.contest, clash.outcome, clash.others
    words, replay = proved.told(game)
    fix = "Narrow one of them so that it leaves out the other."
    if outcome.kind == "win" and other.kind == "result":
        winner = next(side.name for side in proved.version.program.sides if side.id == outcome.winner)
        says = f'"{outcome.name}" says that {winner} wins, but the result can be {proved.named(other)}'
        fix = "Remove `overrides: no` if this win outranks the points, or else change the points."
    else:
        who = contest.name if contest.side else "One game"
        says = f'{who} can have both "{proved.named(outcome)}" and "{proved.named(other)}"'
    also = f" It can also clash with {listed(each.name for each in more)}." if more else ""
    return Fault(
        condition(outcome),
        f"{says}. {words}{proved.points(contest, game)}.{also}",
        f"{fix} If that game cannot happen, say why under `always`.",
        tuple(condition(each, each.name) for each in clash.others if each.path != outcome.path),
        replay=replay,
        about=outcome.path,
    )


CHECK = proof_check("outcome-conflict", "error", find)
