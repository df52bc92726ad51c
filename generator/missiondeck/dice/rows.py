"""Work out which row of a table each roll gives, and how likely each row is."""

from bisect import bisect_left, bisect_right
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from missiondeck.dice.distribution import ways
from missiondeck.model import Rolls, Row, Table


class RowRoll(NamedTuple):
    """A total, the number of ways to roll it, and its row if it has one."""

    total: int
    ways: int
    row: Row | None


def row_rolls(table: Table) -> list[Rolls]:
    """The rolls of each row. A deck is rolled as one die, of which each row has as many faces as its weight."""
    if table.dice:
        return [row.rolls for row in table.rows]
    weights = [row.weight or 1 for row in table.rows]
    return [Rolls(((last - weight + 1, last),)) for weight, last in zip(weights, accumulate(weights), strict=True)]


def reach(table: Table) -> Rolls:
    """Every total that a table's dice can give with its modifiers. One with a single figure may apply or not."""
    added = Rolls(((0, 0),))
    for amount in table.modifiers.values():
        without = [(0, 0)] if amount.low == amount.high else []
        added = added.plus(Rolls.of([*Rolls.within(amount).runs, *without]))
    return table.dice.totals.plus(added) if table.dice else Rolls()


def final_rolls(table: Table, modifier: int = 0) -> list[RowRoll]:
    """The rolls that need not be made again, from the least. Of rows that overlap, the first has the roll."""
    if table.dice:
        counts = {total + modifier: count for total, count in ways(table.dice).items()}
        left, rows = list(counts), dict[int, Row]()
        for row in table.rows:
            for low, high in row.rolls.runs:
                covered = slice(bisect_left(left, low), bisect_right(left, high))
                rows |= dict.fromkeys(left[covered], row)
                del left[covered]
        rolls = [RowRoll(total, count, rows.get(total)) for total, count in counts.items()]
    else:
        rolls = [RowRoll(n, row.weight or 1, row) for n, row in enumerate(table.rows if table.is_deck else (), 1)]
    return [roll for roll in rolls if not (roll.row and roll.row.must_reroll)]


def row_chances(table: Table, modifier: int = 0) -> dict[Row | None, Fraction]:
    """None has the rolls with no row. Rerolls are shared out, and an optional one is taken to be kept."""
    counts: Counter[Row | None] = Counter()
    for roll in final_rolls(table, modifier):
        counts[roll.row] += roll.ways
    every = counts.total()
    return {row: Fraction(count, every) for row, count in counts.items()}
