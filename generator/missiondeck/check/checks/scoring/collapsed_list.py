"""A sum of something that `min()` or `max()` has already made into one figure.

`max(1, list)` is the greatest of all those numbers, and not a list with each entry raised to 1. For that, write
`at_least(list, 1)`. For a cap on each entry, write `at_most(list, 5)`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Raiders, Guards]
scoring:
  facts:
    lost: {ask: Units lost, unit_values: Cost, each: side}
  awards:
    - {name: Wrecks, points: "sum(max(1, round_down(them.lost / 15)))"}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Raiders, Guards]
scoring:
  facts:
    lost: {ask: Units lost, unit_values: Cost, each: side}
  awards:
    - {name: Wrecks, points: "sum(at_least(round_down(them.lost / 15), 1))"}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission
from missiondeck.scoring import Program


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    program = context.scoring(mission)
    for path in program.collapsed if isinstance(program, Program) else ():
        message = "min() and max() give one figure for a whole list, so there is nothing here for sum() to add up."
        yield Fault(Place(path), message, "For a floor or a cap on each entry, write at_least(x, 1) or at_most(x, 5).")


CHECK = Check("collapsed-list", "warning", in_mission=in_mission, self_contained=True)
