"""Roll on a table, or work out the odds of its results, through any tables that it leads to."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.dice.distribution import odds
from missiondeck.model import Names, Row, Table, Target

NO_ROW = "No row is printed for this roll"


def row_chances(table: Table) -> dict[Row | None, Fraction]:
    """None has the rolls with no row. Of rows that overlap, the first has the roll. Rerolls are shared out."""
    shares: dict[Row | None, Fraction] = defaultdict(Fraction)
    for total, chance in odds(table.dice).items() if table.dice else ():
        shares[_row_for(table, total)] += chance
    kept = {row: share for row, share in shares.items() if not (row and row.reroll)}
    return {row: share / sum(kept.values()) for row, share in kept.items()}


def _row_for(table: Table, total: int) -> Row | None:
    return next((row for row in table.rows if total in row.rolls), None)


@dataclass(frozen=True)
class TableRoll:
    table: Table
    total: int
    result: str


@dataclass(frozen=True)
class Roller:
    names: Names

    def tables(self) -> list[Target]:
        return [target for target in self.names.targets if isinstance(target.item, Table) and target.item.dice]

    def find(self, name: str, path: str = "") -> Target | None:
        target = self.names.find(name, ("table",), path)
        return target if target in self.tables() else None

    def _next(self, row: Row | None, target: Target, passed: tuple[str, ...]) -> Target | None:
        """The table that a row always leads to, unless the chain has been there."""
        after = self.find(row.then, target.path) if row and row.then else None
        return after if after and not _table(after).only_if and after.path not in passed else None

    def roll(self, target: Target, chance: random.Random, passed: tuple[str, ...] = ()) -> Iterator[TableRoll]:
        table = _table(target)
        rows, shares = row_chances(table), odds(table.dice) if table.dice else {}
        totals = {total: share for total, share in shares.items() if _row_for(table, total) in rows}
        for total in chance.choices(list(totals), [float(share) for share in totals.values()]) if totals else ():
            row = _row_for(table, total)
            yield TableRoll(table, total, _in_words(table, row))
            if after := self._next(row, target, (*passed, target.path)):
                yield from self.roll(after, chance, (*passed, target.path))

    def odds(self, target: Target, passed: tuple[str, ...] = ()) -> dict[str, Fraction]:
        table = _table(target)
        results: dict[str, Fraction] = defaultdict(Fraction)
        for row, share in row_chances(table).items():
            after = self._next(row, target, (*passed, target.path))
            lead = f"{_cells(table, row)}, then " if after and row and row.cells else ""
            later = self.odds(after, (*passed, target.path)) if after else {_in_words(table, row): Fraction(1)}
            for result, chance in later.items():
                results[lead + result] += share * chance
        return results


def _table(target: Target) -> Table:
    assert isinstance(target.item, Table)
    return target.item


def _cells(table: Table, row: Row) -> str:
    if len(table.columns) < 2 and table.lists not in ("turns", "counts"):
        return "; ".join(row.cells)
    headings = (*table.columns, *[""] * len(row.cells))
    return "; ".join(
        f"{heading}: {cell}".removeprefix(": ") for heading, cell in zip(headings, row.cells, strict=False)
    )


def _in_words(table: Table, row: Row | None) -> str:
    return ", then ".join(filter(None, (_cells(table, row), row.then and f"roll on {row.then}"))) if row else NO_ROW
