"""Two awards repeat or cancel each other.

It compares what they give in every game, not how they are written. Awards repeat if one side always earns them together
on one track, and cancel if one takes back what the other gives. In a game of two sides, points also cancel if both
sides always get the same, which is usually a formula that was copied without changing the side.

Fix the condition that was copied, or make the two into one award.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  facts:
    crates: {ask: Crates taken, number: 0 to 6, each: side}
  awards:
    - {name: Half the crates, points: 2, when: us.crates >= 3}
    - {name: All the crates, points: 2, when: us.crates > 2}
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
    - {name: Half the crates, points: 2, when: us.crates >= 3}
    - {name: All the crates, points: 2, when: us.crates == 6}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, proof_check
from missiondeck.scoring import Twins
from missiondeck.support import show_number


def find(proved: ProvedMission) -> Iterator[Fault]:
    for twins in proved.proof.twins:
        first, second = twins.first, twins.second
        others = () if first.path == second.path else (Place(first.path, label="the other award"),)
        yield Fault(Place(second.path), *_wording(twins), others)


def _wording(twins: Twins) -> tuple[str, str]:
    first, second, a, b = twins.first, twins.second, twins.first_points, twins.second_points
    if first.path == second.path:
        message = f'"{first.name}" always gives both sides the same points, so it cancels out.'
        return message, "Write its condition for `us`, or give it a `side`."
    if first.side != second.side:
        message = f'"{second.name}" cancels "{first.name}": they always give the two sides the same points.'
        return message, "Check whose units or facts each of them reads."
    fix = "Fix the condition of one of them, or make them one award."
    if a == b:
        return f'"{second.name}" repeats "{first.name}": they give the same points in every game.', fix
    if a == -b:
        return f'"{second.name}" cancels "{first.name}": in every game, they add up to nothing.', fix
    verb = "repeats" if a * b > 0 else "partly cancels" if b * b < a * a else "more than cancels"
    ratio = f"{show_number(b)} for every {show_number(a)}"
    return f'"{second.name}" {verb} "{first.name}": they are always earned together, {ratio}.', fix


CHECK = proof_check("duplicate-award", "warning", find)
