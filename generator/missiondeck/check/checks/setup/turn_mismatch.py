"""One event with two timings, or a turn after the last.

It compares claims about turns, such as `{15 = turns}` or `{turn 3 = turn(reserves)}`, with the data, and the `turns`
of a deployment with the table that it is to `roll` on. It finds any arrival, exit, award, fact, fate or reminder that
is set after the turn limit, or that ends before it starts.

## Fails

```yaml
# missions/raid.yaml
name: Raid
turns: 10
sides:
  guards:
    deploy: {enter: north, turns: [7, 8, 9], roll: Arrival}
tables:
  - {name: Arrival, dice: D6, lists: turns, rows: {1-2: 6, 3-4: 7, 5-6: 8}}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
turns: 10
sides:
  guards:
    deploy: {enter: north, turns: [6, 7, 8], roll: Arrival}
tables:
  - {name: Arrival, dice: D6, lists: turns, rows: {1-2: 6, 3-4: 7, 5-6: 8}}
```
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.deployment_tables import figures_of, rolled_on
from missiondeck.check.shared.prose_claims import false_claims
from missiondeck.model import Band, Item, Placement, Table, is_about_turns, join
from missiondeck.support import listed, show_number


def find(context: CheckContext) -> Iterator[Fault]:
    yield from (fault for claim, fault in false_claims(context) if is_about_turns(claim.formula))
    for path, placement in context.every(Placement):
        yield from _two_timings(context, path, placement)
    for path, item in context.every(Item):
        mission = context.pack.mission_at(path)
        too_late = _too_late(path, item, mission.id, mission.last_turn) if mission and mission.last_turn else ()
        # An item with several turns past the limit has one cause.
        yield from [*too_late, *_backwards(path, item)][:1]


def _two_timings(context: CheckContext, path: str, placement: Placement) -> Iterator[Fault]:
    if placement.turns and (rolled := rolled_on(context, path, placement, "turns")):
        table_path, table = rolled
        figures = figures_of(table_path, table)
        if figures and set(figures.values()) != set(placement.turns):
            stated, given = _either(placement.turns), _either(figures.values())
            odd = next((at for at, turn in figures.items() if turn not in placement.turns), table_path)
            yield Fault(
                Place(join(path, "turns")),
                f'These units arrive on turn {stated}, but "{table.name}" gives turn {given}.',
                "Give the same turns in both places.",
                (Place(odd, label=f"the table gives {given}"),),
            )


def _either(turns: Iterable[Fraction | int]) -> str:
    return listed(map(show_number, sorted(set(turns))), "or")


def _too_late(path: str, item: Item, mission: str, last: int) -> Iterator[Fault]:
    for at, turn in _turns(path, item):
        if turn > last:
            yield Fault(
                Place(at),
                f"This is set for turn {show_number(turn)}, but the game ends after turn {last}.",
                f"Use turn {last} or earlier, or raise `turns`.",
                (Place(join(mission, "turns"), label="the last turn"),),
            )


def _turns(path: str, item: Item) -> Iterator[tuple[str, Fraction | int]]:
    """Each turn that an item names, with its path."""
    for key in ("at_turn", "from_turn", "to_turn", "remind"):
        value = getattr(item, key, None)
        if isinstance(turn := (value.high or value.low) if isinstance(value, Band) else value, int | Fraction):
            yield join(path, key), turn
    if isinstance(item, Placement):
        yield from ((join(path, "turns"), turn) for turn in item.turns)
    if isinstance(item, Table) and item.lists == "turns":
        yield from figures_of(path, item).items()


def _backwards(path: str, item: Item) -> Iterator[Fault]:
    first, last = getattr(item, "from_turn", None), getattr(item, "to_turn", None)
    if first and last and last < first:
        yield Fault(
            Place(join(path, "to_turn")),
            f"This ends on turn {last}, before it starts on turn {first}.",
            "Swap them, or fix the one that is wrong.",
            (Place(join(path, "from_turn"), label="it starts here"),),
        )


CHECK = Check("turn-mismatch", "error", find)
