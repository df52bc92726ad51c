"""Roll on a table, or work out the odds of its results, through any tables that it leads to."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.dice.distribution import outcomes
from missiondeck.dice.rows import final_rolls, row_chances
from missiondeck.model import Names, Row, Table, Target

NO_ROW = "No row is printed for this roll"


@dataclass(frozen=True)
class TableRoll:
    """A draw from a deck has no `total`."""

    table: Table
    total: int | None
    result: str


@dataclass(frozen=True)
class Roller:
    """`read` turns the prose at a path into plain words. A `modifier` is for the first table of a chain only."""

    names: Names
    read: Callable[[str, str], str] = lambda text, path: text

    def tables(self) -> list[Target]:
        return [target for target in self.names.targets if isinstance(target.item, Table) and target.item.is_random]

    def find(self, name: str, path: str = "") -> Target | None:
        target = self.names.find(name, ("table",), path)
        return target if target and _table(target).is_random else None

    def _next(self, row: Row | None, target: Target, passed: tuple[str, ...]) -> Target | None:
        """The table that a row always leads to, unless the chain has been there."""
        after = self.find(row.then, target.path) if row and row.then else None
        return after if after and not _table(after).only_if and after.path not in passed else None

    def roll(
        self, target: Target, chance: random.Random, modifier: int = 0, passed: tuple[str, ...] = ()
    ) -> Iterator[TableRoll]:
        table, passed = _table(target), (*passed, target.path)
        rolls, every = final_rolls(table, modifier), outcomes(table.dice) if table.dice else 1
        for column in _separate_rolls(table) if rolls else ():
            [(total, _, row)] = chance.choices(rolls, [roll.ways / every for roll in rolls])
            remarks = (self.read(row.text, target.path), "You may roll again." if row.reroll else "") if row else ()
            result = "  ".join(filter(None, (self._in_words(target, row, column), *remarks)))
            yield TableRoll(table, total if table.dice else None, result)
            if after := self._next(row, target, passed):
                yield from self.roll(after, chance, passed=passed)

    def odds(self, target: Target, modifier: int = 0, passed: tuple[str, ...] = ()) -> dict[str, Fraction]:
        table, passed = _table(target), (*passed, target.path)
        shares, results = row_chances(table, modifier), defaultdict[str, Fraction](Fraction)
        onward: dict[str, dict[str, Fraction]] = {}
        for column in _separate_rolls(table):
            for row, share in shares.items():
                if row and (after := self._next(row, target, passed)):
                    if after.path not in onward:
                        onward[after.path] = self.odds(after, passed=passed)
                    lead = f"{cells}, then " if (cells := self._cells(target, row, column)) else ""
                    for result, chance in onward[after.path].items():
                        results[lead + result] += share * chance
                else:
                    results[self._in_words(target, row, column)] += share
        return results

    def _cells(self, target: Target, row: Row, column: int | None) -> str:
        table = _table(target)
        has_headings = len(table.columns) > 1 or table.lists in ("turns", "counts")
        headings = (*(table.columns if has_headings else ()), *[""] * len(row.cells))
        cells = [
            f"{heading}: {self.read(cell, target.path)}".removeprefix(": ")
            for place, (heading, cell) in enumerate(zip(headings, row.cells, strict=False))
            if column in (None, place)
        ]
        return ": ".join(filter(None, ("" if table.dice else row.name, "; ".join(cells))))

    def _in_words(self, target: Target, row: Row | None, column: int | None) -> str:
        if row is None:
            return NO_ROW if column is None else f"{_table(target).columns[column]}: {NO_ROW}"
        return ", then ".join(filter(None, (self._cells(target, row, column), row.then and f"roll on {row.then}")))


def _table(target: Target) -> Table:
    assert isinstance(target.item, Table)
    return target.item


def _separate_rolls(table: Table) -> list[int | None]:
    """The column that each roll is for. None is all of them."""
    return [*range(len(table.columns))] if table.read == "apart" and len(table.columns) > 1 else [None]
