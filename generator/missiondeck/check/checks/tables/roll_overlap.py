"""A roll that two rows of a table cover.

Each roll must lead to one row. The same result may fill several rows.

## Fails

```yaml
# tables/weather.yaml
name: Weather
dice: 2D6
rows: {2-7: Clear, 7-12: Rain}
```

## Passes

```yaml
# tables/weather.yaml
name: Weather
dice: 2D6
rows: {2-4: Clear, 5-9: Rain, 10-12: Clear}
```
"""

from collections import defaultdict
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.dice_text import chance, in_words
from missiondeck.dice import reach
from missiondeck.model import Dice, Rolls, Row, Table, join
from missiondeck.support import listed

# Without a limit, a long table in which every row is open would cost the square of its length.
_MOST_NAMED = 20


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice:
            yield from _overlaps(join(path, "rows"), table, table.dice)


def _overlaps(path: str, table: Table, dice: Dice) -> Iterator[Fault]:
    possible = reach(table) if table.modifiers else dice.totals
    # The widest row is blamed first, so that one that swallows several others is one fault.
    rows = sorted(table.rows, key=lambda row: (-len(row.rolls & dice.totals), row.id))
    covers = [row.rolls & possible for row in rows]
    for place, later in sorted(_touching(covers).items()):
        others = sorted(later, key=lambda other: (covers[other].runs[0][0], other))
        shared = covers[place] & Rolls.of(run for other in others for run in covers[other].runs)
        yield _fault(path, table, dice, shared, rows[place], [rows[other] for other in others])


def _touching(covers: list[Rolls]) -> dict[int, set[int]]:
    """For each set of rolls, by its place in the list, the later ones that share a roll with it."""
    runs = sorted((low, high, place) for place, rolls in enumerate(covers) for low, high in rolls.runs)
    touching = defaultdict(set)
    for n, (_, high, place) in enumerate(runs, 1):
        for low, _, other in runs[n : n + _MOST_NAMED]:
            if low <= high:
                touching[min(place, other)].add(max(place, other))
    return touching


def _fault(path: str, table: Table, dice: Dice, shared: Rolls, row: Row, others: list[Row]) -> Fault:
    if unmodified := shared & dice.totals:
        rolls = f"{in_words(dice, unmodified)} on {dice}: {chance(dice, unmodified)}"
    else:
        rolls = f"{shared.in_words()}, which {dice} can give with its modifiers"
    return Fault(
        Place(join(path, row.id)),
        f'In "{table.name}", the rows for {listed(each.name for each in (row, *others))} share {rolls}.',
        "Narrow one of them, so that each roll has one row.",
        tuple(Place(join(path, other.id), label=f"the row for {other.name}") for other in others),
    )


CHECK = Check("roll-overlap", "error", find)
