"""A tier is reached only when another that is worth more is reached too, so it never pays.

Only the best tier of an award counts. Most often two conditions, or two values, have been swapped.

Give the harder condition the greater points.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates taken, number: 0 to 6, each: side}
  awards:
    - name: Loot
      tiers:
        - {name: A good haul, points: 2, when: us.crates >= 5}
        - {name: A great haul, points: 4, when: us.crates >= 3}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates taken, number: 0 to 6, each: side}
  awards:
    - name: Loot
      tiers:
        - {name: A good haul, points: 2, when: us.crates >= 3}
        - {name: A great haul, points: 4, when: us.crates >= 5}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, proof_check
from missiondeck.model import join
from missiondeck.scoring import run
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    program = proved.version.program
    for idle in proved.proof.idle_tiers:
        tier, last = idle.tier, run(program, idle.game)[-1]
        award = tier.path.rpartition(".")[0]
        paid = {
            each.path: each.name for each in program.tiers if each.path.rpartition(".")[0] == award and last[each.holds]
        }
        game, replay = proved.told(idle.game)
        instead = listed(f'"{name}"' for name in dict.fromkeys(paid.values()))
        yield Fault(
            Place(join(tier.path, "when")),
            f'The tier "{tier.name}" never pays: a game that reaches it always reaches one that is worth more. '
            f"{game}{f', {instead} pays instead' if paid else ''}.",
            "Give the harder condition the greater points, or remove this tier.",
            tuple(Place(join(path, "when"), label="this pays instead") for path in paid),
            replay=replay,
            about=tier.path,
        )


CHECK = proof_check("tier-never-pays", "warning", find)
