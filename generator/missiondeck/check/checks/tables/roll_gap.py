"""Rolls that no row of a table covers, and rows that cannot be rolled.

The chance is worked out exactly, for a D66 too. A die with more faces than there are things to pick is a gap: add a
row with `reroll: yes` for the spare faces. A table that ends in an open row, such as `7 or more`, expects modifiers,
so its rows may lie beyond the dice at that end.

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
from missiondeck.check.shared.dice_text import chance, in_words
from missiondeck.dice import possible_rolls, rolls_in
from missiondeck.model import Dice, Row, Table, join


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        if table.dice:
            covered = {roll for row in table.rows for roll in rolls_in(table.dice, row.rolls)}
            missing = [roll for roll in possible_rolls(table.dice) if roll not in covered]
            strays = _strays(table, table.dice)
            # A mistyped row both strays and leaves a gap, and is one fault.
            if missing:
                yield _gap(path, table, table.dice, missing, strays)
            else:
                yield from (_stray(path, table.dice, row) for row in strays)


def _strays(table: Table, dice: Dice) -> list[Row]:
    possible = possible_rolls(dice)
    is_open_below = any(row.rolls.low is None for row in table.rows)
    is_open_above = any(row.rolls.high is None for row in table.rows)

    def strays(row: Row) -> bool:
        ends = [end for end in (row.rolls.low, row.rolls.high) if end is not None]
        if min(ends) < possible[0] or max(ends) > possible[-1]:
            return (min(ends) < possible[0] and not is_open_below) or (max(ends) > possible[-1] and not is_open_above)
        return not rolls_in(dice, row.rolls)

    return list(filter(strays, table.rows))


def _gap(path: str, table: Table, dice: Dice, missing: list[int], strays: list[Row]) -> Fault:
    rows = join(path, "rows")
    covered = sorted(set(possible_rolls(dice)) - set(missing))
    below, above = [each for each in covered if each < missing[0]], [each for each in covered if each > missing[0]]
    beside = [row for roll in (*below[-1:], *above[:1]) for row in table.rows if roll in row.rolls]
    first, *others = [join(rows, row.id) for row in (*strays, *beside)] or [rows]
    also = f" The row for {strays[0].name} lies outside what can be rolled." if strays else ""
    return Fault(
        Place(first),
        f'"{table.name}" has no row for {in_words(dice, missing)} on {dice}: {chance(dice, missing)}.{also}',
        "Add or widen a row. For a result that is rolled again, add a row with `reroll: yes`.",
        (
            Place(join(path, "dice"), label=_span(dice)),
            *(Place(other, label="next to the gap") for other in others[-1:]),
        ),
        about=rows,
    )


def _stray(path: str, dice: Dice, row: Row) -> Fault:
    return Fault(
        Place(join(path, "rows", row.id)),
        f"The row for {row.name} has a roll that {dice} cannot give.",
        "Fix the row or the dice. If modifiers can reach it, end the table with an open row such as `7 or more`.",
        (Place(join(path, "dice"), label=_span(dice)),),
    )


def _span(dice: Dice) -> str:
    return f"{dice} gives {possible_rolls(dice)[0]} to {possible_rolls(dice)[-1]}"


CHECK = Check("roll-gap", "error", find)
