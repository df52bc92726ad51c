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

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.dice_text import chance, in_words
from missiondeck.dice import rolls_in
from missiondeck.model import Dice, Table, join
from missiondeck.support import listed


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice:
            yield from _overlaps(join(path, "rows"), table, table.dice)


def _overlaps(path: str, table: Table, dice: Dice) -> Iterator[Fault]:
    covers = {row.id: set(rolls_in(dice, row.rolls)) for row in table.rows}
    # The widest row is blamed first, so that one that swallows several others is one fault.
    rows = sorted(table.rows, key=lambda row: (-len(covers[row.id]), row.id))
    for position, row in enumerate(rows, 1):
        if others := [other for other in rows[position:] if covers[other.id] & covers[row.id]]:
            others.sort(key=lambda other: min(covers[other.id]))
            shared = sorted(covers[row.id] & {roll for other in others for roll in covers[other.id]})
            yield Fault(
                Place(join(path, row.id)),
                f'In "{table.name}", the rows for {listed(each.name for each in (row, *others))} '
                f"share {in_words(dice, shared)} on {dice}: {chance(dice, shared)}.",
                "Narrow one of them, so that each roll has one row.",
                tuple(Place(join(path, other.id), label=f"the row for {other.name}") for other in others),
            )


CHECK = Check("roll-overlap", "error", find)
