"""Rolls that no row of a table covers, and rows that cannot be rolled.

The chance is worked out exactly, for a D66 too. A die with more faces than there are things to pick is a gap: add a
row with `reroll: yes` for the spare faces. A table that ends in an open row, such as `7 or more`, expects modifiers,
so its rows may lie beyond the dice at that end. So may those of a table with `modifiers`: see `modifier-gap`.

## Fails

```yaml
# tables/hot-marker.yaml
name: Hot Marker
dice: D6
rows: {1: North, 2: East, 3: South, 4: West}
```

## Passes

```yaml
# tables/hot-marker.yaml
name: Hot Marker
dice: D6
rows: {1: North, 2: East, 3: South, 4: West, 5-6: {reroll: yes}}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.dice_text import chance, in_words, span
from missiondeck.model import Dice, Rolls, Row, Table, join
from missiondeck.support import limits

_COMMON_DICE = [
    *(f"{count}D{faces}" for faces in (6, 10, 8, 12, 20, 4, 3) for count in range(1, 6)),
    *("D100", "D66", "D666", "D88", "D44", "D33"),
]


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice:
            strays = [] if table.modifiers else _strays(table, table.dice)
            # A mistyped row both strays and leaves a gap, and is one fault.
            if missing := table.dice.totals - table.covered:
                yield _gap(path, table, table.dice, missing, strays)
            else:
                better = _dice_that_fit(table) if strays else ""
                yield from (_stray(path, table.dice, row, better) for row in strays)


def _strays(table: Table, dice: Dice) -> list[Row]:
    least, most, covered = dice.totals.runs[0][0], dice.totals.runs[-1][1], table.covered

    def strays(row: Row) -> bool:
        ends = [end for end in (row.rolls.low, row.rolls.high) if end is not None]
        is_below, is_above = any(end < least for end in ends), any(end > most for end in ends)
        if is_below or is_above:
            return (is_below and covered.low is not None) or (is_above and covered.high is not None)
        return not row.rolls & dice.totals

    return list(filter(strays, table.rows))


def _dice_that_fit(table: Table) -> str:
    """A sentence that names other dice whose rolls are just those of the rows, if there are any."""
    covered = table.covered
    if covered.low is None or covered.high is None:
        return ""
    from_zero = [f"1D{covered.high + 1}-1"] if covered.low == 0 and 0 < covered.high < limits.FACES else []
    for dice in map(Dice.parse, (*_COMMON_DICE, *from_zero)):
        if (dice.totals.low, dice.totals.high) == (covered.low, covered.high) and not dice.totals - covered:
            return f"The rows fit {dice}: did you mean `dice: {dice}`? "
    return ""


def _gap(path: str, table: Table, dice: Dice, missing: Rolls, strays: list[Row]) -> Fault:
    rows, start = join(path, "rows"), missing.runs[0][0]
    covered = list(dice.totals - missing)
    below, above = [each for each in covered if each < start], [each for each in covered if each > start]
    beside = [row for roll in (*below[-1:], *above[:1]) for row in table.rows if roll in row.rolls]
    first, *others = [join(rows, row.id) for row in (*strays, *beside)] or [rows]
    also = f" The row for {strays[0].name} lies outside what can be rolled." if strays else ""
    better = _dice_that_fit(table) if strays else ""
    return Fault(
        Place(first),
        f'"{table.name}" has no row for {in_words(dice, missing)} on {dice}: {chance(dice, missing)}.{also}',
        f"{better}{'If not, add' if better else 'Add'} or widen a row. "
        "For a result that is rolled again, add a row with `reroll: yes`.",
        (
            Place(join(path, "dice"), label=span(dice)),
            *(Place(other, label="next to the gap") for other in others[-1:]),
        ),
        about=rows,
    )


def _stray(path: str, dice: Dice, row: Row, better: str) -> Fault:
    return Fault(
        Place(join(path, "rows", row.id)),
        f"The row for {row.name} has a roll that {dice} cannot give.",
        f"{better or 'Fix the row or the dice. '}If modifiers can reach it, list them under `modifiers`, "
        "or end the table with an open row such as `7 or more`.",
        (Place(join(path, "dice"), label=span(dice)),),
    )


CHECK = Check("roll-gap", "error", find)
