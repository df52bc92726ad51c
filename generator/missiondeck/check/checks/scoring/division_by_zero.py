"""In some game, a formula divides by zero.

The finding gives the smallest such game. A division that `if`, `and`, `or` or an award's `when` keeps from being
reached is in order.

Guard the division, or say under `always` why the figure cannot be zero.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    scouts: {ask: Scouts sent, number: 0 to 4, each: side}
  awards:
    - {name: Share of the loot, points: 12 / us.scouts}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    scouts: {ask: Scouts sent, number: 0 to 4, each: side}
  awards:
    - {name: Share of the loot, points: 12 / us.scouts, when: us.scouts > 0}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, proof_check

_HELP = "Guard it, as in `12 / n if n else 0`, or say under `always` why the figure cannot be zero."


def find(proved: ProvedMission) -> Iterator[Fault]:
    for division in proved.proof.divisions:
        game, replay = proved.told(division.game)
        message = f"This formula can divide by zero. {game}."
        yield Fault(Place(division.divisor.path, "/"), message, _HELP, replay=replay)


CHECK = proof_check("division-by-zero", "error", find)
