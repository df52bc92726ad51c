"""A row with more or fewer cells than its table has columns.

A table without `columns` is measured by its commonest row. A row that only leads to another roll needs no cells,
nor does a named row of a deck. Write a dash in a cell that is meant to be empty.
Inside `[ ]`, put a cell that has a comma in quotes.

## Fails

```yaml
# tables/vehicles.yaml
name: Vehicles
dice: D6
columns: [Light, Heavy]
rows:
  1-3: [Scout car, Tank]
  4-6: [Jeep]
```

## Passes

```yaml
# tables/vehicles.yaml
name: Vehicles
dice: D6
columns: [Light, Heavy]
rows:
  1-3: [Scout car, Tank]
  4-5: [Jeep, "-"]
  6: {reroll: yes}
```
"""

from collections.abc import Iterator
from statistics import multimode

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Row, Table, join
from missiondeck.support import counted


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        rows = [
            row for row in table.rows if row.cells or not (row.then or row.must_reroll or (table.is_deck and row.name))
        ]
        width = len(table.columns) or max(multimode(len(row.cells) for row in rows), default=0)
        for row in rows:
            if len(row.cells) != width or not all(row.cells):
                yield _fault(path, table, row, width)


def _fault(path: str, table: Table, row: Row, width: int) -> Fault:
    filled = len(row.cells) if len(row.cells) > width else sum(map(bool, row.cells))
    if filled > width:
        help = "Remove a cell or add a column. Inside [ ], put a cell that has a comma in quotes."
    else:
        help = 'Fill in what is missing, or write "-" in a cell that is meant to be empty.'
    called = f'The row "{row.name}"' if row.name else "This row"
    return Fault(
        Place(join(path, "rows", row.id, "cells")),
        f'{called} has {counted(filled, "cell")}, but "{table.name}" has {counted(width, "column")}.',
        help,
        (Place(join(path, "columns"), label=counted(width, "column")),) if table.columns else (),
        about=join(path, "rows", row.id),
    )


CHECK = Check("ragged-table", "error", find)
