"""More units are deployed than are listed.

A deployment's `count` (for dice, the highest roll), and every result of a table that it is to `roll` on with
`lists: counts`, must be no more than the units that it places. A side that lists no units brings its own, and is left
alone.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    deploy: {group: Reserve, enter: north, count: 6}
    groups:
      Reserve: {units: [{unit: Tank, count: 4}]}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    deploy: {group: Reserve, enter: north, count: count(reserve) / 2}
    groups:
      Reserve: {units: [{unit: Tank, count: 4}]}
```
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.deployment_tables import figures_of, rolled_on
from missiondeck.dice import possible_rolls
from missiondeck.model import (
    ClaimEvaluator,
    Dice,
    FormulaError,
    Mission,
    OptionSide,
    Placement,
    RosterEntry,
    Side,
    headcount,
    join,
    pick_side,
    roster,
    select,
    walk,
)
from missiondeck.support import show_number


def find(context: CheckContext) -> Iterator[Fault]:
    for mission in context.pack.missions:
        everyone = roster(context.pack, mission)
        for side in mission.sides:
            force = [each for each in everyone if each.side is side]
            for path, placement in _placements(mission, side):
                named = [select(force, [name]) for name in placement.groups] or [tuple(force)]
                if all(named):
                    units = list({each.key: each for some in named for each in some}.values())
                    yield from _excess(context, mission, path, placement, units)


def _placements(mission: Mission, side: Side) -> Iterator[tuple[str, Placement]]:
    """A side's own deployments and those that options give it, with their paths."""
    yield from ((join(mission.id, "sides", side.id, "deploy", each.id), each) for each in side.deploy)
    for path, value in walk(mission.choices, join(mission.id, "choices")):
        if isinstance(value, OptionSide) and pick_side(mission, value.name) is side:
            yield from ((join(path, "deploy", each.id), each) for each in value.deploy)


def _excess(
    context: CheckContext, mission: Mission, path: str, placement: Placement, units: list[RosterEntry]
) -> Iterator[Fault]:
    have = headcount(units)
    over = [(at, most) for at, most in _demands(context, mission, path, placement) if most > have]
    if over:
        (first, most), *rest = over
        group = units[0].path.partition(".units.")[0]
        yield Fault(
            Place(first),
            f"Up to {show_number(most)} units are deployed here, but the roster lists only {have}.",
            f"List more units, or deploy no more than {have}.",
            (Place(group, label=f"{have} listed"), *(Place(at, label=f"{show_number(n)} here") for at, n in rest)),
            about=path,
        )


def _demands(
    context: CheckContext, mission: Mission, path: str, placement: Placement
) -> Iterator[tuple[str, Fraction]]:
    """The most units that each part of a deployment calls for, with that part's path."""
    if isinstance(placement.count, Dice):
        yield join(path, "count"), Fraction(max(possible_rolls(placement.count)))
    elif placement.count:
        # A count that cannot be worked out is a bad formula.
        with suppress(FormulaError):
            yield join(path, "count"), max(ClaimEvaluator(context.pack, mission).figures(placement.count))
    if (rolled := rolled_on(context, path, placement, "counts")) and (figures := figures_of(*rolled)):
        yield max(figures.items(), key=lambda entry: entry[1])


CHECK = Check("exceeds-force", "error", find)
