"""A row that is out of order in a table with dice.

Pages and cards keep the order of the file, and a player who looks down the rolls will miss a row that is out of place.
Rows may run up or down. Often the row is in the right place, and its roll is mistyped.

## Fails

```yaml
# tables/weather.yaml
name: Weather
dice: D6
rows: {1-2: Clear, 5-6: Storm, 3-4: Rain}
```

## Passes

```yaml
# tables/weather.yaml
name: Weather
dice: D6
rows: {5-6: Storm, 3-4: Rain, 1-2: Clear}
```
"""

from collections.abc import Iterator
from itertools import pairwise

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Dice, Row, Table, join


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice:
            steps = list(pairwise(_rows_to_compare(context, path, table, table.dice)))
            down = [(row, after) for row, after in steps if after.rolls.runs[0][1] < row.rolls.runs[0][0]]
            up = [(row, after) for row, after in steps if after.rolls.runs[0][0] > row.rolls.runs[0][1]]
            if up and down:
                row, after = min(down, up, key=len)[0]
                yield Fault(
                    Place(join(path, "rows", after.id)),
                    f'In "{table.name}", the row for {after.name} comes after the row for {row.name}.',
                    "Put the rows in the order of their rolls, or fix the roll.",
                    (Place(join(path, "rows", row.id), label="the row before"),),
                    about=join(path, "rows"),
                )


def _rows_to_compare(context: CheckContext, path: str, table: Table, dice: Dice) -> list[Row]:
    """A row that a correction or a variant adds goes to the end, so only those written beside the first count."""

    def written_in(row: Row) -> object:
        at, origins = join(path, "rows", row.id), context.origins
        return origins and (origins.locate(at).file, origins.written_at(at).rpartition(".")[0])

    rows = [row for row in table.rows if row.rolls and written_in(row) == written_in(table.rows[0])]
    # The top face of these is printed as a zero, so it may lead.
    starts_at_zero = str(dice) in ("1D10", "1D100") and rows and rows[0].rolls.low == dice.totals.high
    return rows[1:] if starts_at_zero else rows


CHECK = Check("rows-out-of-order", "warning", find)
