"""A roll that a table's modifiers can give and that has no row, or a row that they cannot reach.

A modifier with one figure may apply or not, and any of them may apply together. A table with no `modifiers` that ends
in an open row, such as `9 or more`, is taken to have some, so every roll on the way to that row needs a row too.

## Fails

```yaml
# tables/salvage.yaml
name: Salvage
dice: D6
modifiers: {Engineers: +2}
rows: {1-3: Scrap, 4-6: Fuel}
```

## Passes

```yaml
# tables/salvage.yaml
name: Salvage
dice: D6
modifiers: {Engineers: +2}
rows: {1-3: Scrap, 4 or more: Fuel}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.dice_text import span
from missiondeck.dice import reach
from missiondeck.model import Dice, Rolls, Table, join


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice and table.modifiers:
            yield from _with_modifiers(path, table, table.dice)
        elif table.dice:
            yield from _before_open_rows(path, table, table.dice)


def _with_modifiers(path: str, table: Table, dice: Dice) -> Iterator[Fault]:
    possible = reach(table)
    extent = Rolls(((possible.runs[0][0], possible.runs[-1][1]),))
    cause = (Place(join(path, "modifiers"), label=f"with these, {dice} gives {extent}"),)
    if missing := possible - dice.totals - table.covered:
        yield Fault(
            Place(join(path, "rows")),
            f'"{table.name}" has no row for {missing.in_words()}, which {dice} can give with its modifiers.',
            "Add or widen a row. The first and last rows can be open, such as `1 or less` and `6 or more`.",
            cause,
        )
    for row in table.rows:
        if not row.rolls & possible:
            message = f"The row for {row.name} cannot be rolled on {dice}, even with its modifiers."
            yield Fault(
                Place(join(path, "rows", row.id)), message, "Fix the row, or add the modifier that reaches it.", cause
            )


def _before_open_rows(path: str, table: Table, dice: Dice) -> Iterator[Fault]:
    covered = table.covered
    if not covered or dice.digits:  # a modifier to a D66 may be to its tens alone
        return
    least = covered.runs[0][0] if covered.low is None else dice.totals.runs[0][0]
    most = covered.runs[-1][1] if covered.high is None else dice.totals.runs[-1][1]
    if missing := Rolls(((least, most),)) - dice.totals - covered:
        yield Fault(
            Place(join(path, "rows")),
            f'"{table.name}" has rows for modified rolls, but none for {missing.in_words()}.',
            "Add or widen a row. If no modifier can give that roll, list those that there are under `modifiers`.",
            (Place(join(path, "dice"), label=span(dice)),),
        )


CHECK = Check("modifier-gap", "warning", find)
