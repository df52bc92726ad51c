"""Report each result of a table that is rolled more or less often than it was."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from missiondeck.dice import row_chances
from missiondeck.diff.change import Change
from missiondeck.diff.matching.cursor import Cursor, PackVersion
from missiondeck.diff.wording.names_and_values import read, where
from missiondeck.model import CELL_KINDS, Model, Table, canonical_json
from missiondeck.support import counted

# A column's place, and what a cell in it means.
Result = tuple[int, str]


class _Tables:
    """Every table with dice, and every deck, in one reading. A roll starts at any that no other always leads to."""

    def __init__(self, version: PackVersion) -> None:
        self.names = version.shown.names
        self.cursors = {cursor.path: cursor for cursor in _tables(version.top())}
        self.cells: dict[Result, Cursor] = {}
        self._known: dict[str, dict[Result, Fraction]] = {}
        led_to = {self._next(row) for cursor in self.cursors.values() for row in cursor.under("rows").entries()}
        self.starts = {version.path_now(path): cursor for path, cursor in self.cursors.items() if path not in led_to}

    def _next(self, row: Cursor) -> str | None:
        target = self.names.find(row.value.then, ("table",), row.path) if row.value.then else None
        table = self.cursors.get(target.path) if target else None
        return table.path if table and not table.value.only_if else None

    def chances(self, path: str) -> dict[Result, Fraction]:
        """The chance that each result comes up, on this table or on any that it leads to."""
        if path not in self._known:
            self._known[path] = {}  # a chain that goes round in a circle stops here
            total: dict[Result, Fraction] = defaultdict(Fraction)
            for row, chance in _rows(self.cursors[path]):
                after = self.chances(then) if (then := self._next(row)) else {}
                for result, share in (after | dict.fromkeys(self._results(row), Fraction(1))).items():
                    total[result] += chance * share
            self._known[path] = total
        return self._known[path]

    def _results(self, row: Cursor) -> list[Result]:
        cells = {
            (n, canonical_json(cell.meaning())): cell
            for n, cell in enumerate(row.under("cells").entries())
            if cell.value
        }
        self.cells |= cells
        return list(cells)


def _tables(cursor: Cursor) -> Iterator[Cursor]:
    if isinstance(cursor.value, Table):
        yield from (cursor,) if cursor.value.is_random else ()
    elif isinstance(cursor.value, Model):
        for name in sorted(
            type(cursor.value).model_fields.keys() & {"missions", "rules", "setup", "conditions", "tables"}
        ):
            yield from (table for entry in cursor.under(name).entries() for table in _tables(entry))


def _rows(table: Cursor) -> Iterator[tuple[Cursor, Fraction]]:
    chances = row_chances(table.value)
    return ((row, chances[row.value]) for row in table.under("rows").entries() if row.value in chances)


def odds_changes(old: PackVersion, new: PackVersion) -> Iterator[Change]:
    before, after = _Tables(old), _Tables(new)
    for path in sorted(after.starts.keys() & before.starts.keys()):
        was, now = before.chances(before.starts[path].path), after.chances(path)
        for result in now | was:
            cell = (after if result in now else before).cells[result]
            # Other results come and go whenever a row is reworded, and the row's own change says so.
            if was.get(result) != now.get(result) and (
                _table_of(cell).lists in CELL_KINDS or result in was.keys() & now
            ):
                yield _change(after.starts[path], cell, result[0], was.get(result), now.get(result))


def _table_of(cell: Cursor) -> Table:
    return next(cursor.value for cursor in cell.trail() if isinstance(cursor.value, Table))


def _change(start: Cursor, cell: Cursor, column: int, was: Fraction | None, now: Fraction | None) -> Change:
    table, names = _table_of(cell), start.version.shown.names
    target = names.find(cell.value, CELL_KINDS.get(table.lists or "", ()), start.path)
    name = target.name if target else read(cell).rstrip(".")
    name += f" ({table.columns[column]})" if 1 < len(table.columns) > column else ""
    about, way = where(start.under("rows"))
    rolled = target.item.id if target and target.kind == "mission" else None
    return Change(
        pack=start.version.loaded.id,
        mission=start.mission.id if start.mission else rolled,
        kind="odds",
        weight="play",
        path=start.path,
        old=str(was or 0),
        new=str(now or 0),
        about=about,
        says=", ".join(filter(None, (way, f"{name} {_how_often(was, now)}"))),
    )


def _how_often(was: Fraction | None, now: Fraction | None) -> str:
    if was and now:
        if 1 in (was.numerator, now.numerator):
            return f"is now rolled {_times(now)}, was {_times(was) if was == 1 else str(was).replace('/', ' in ')}"
        rolls = lcm(was.denominator, now.denominator)
        return f"is now rolled {now * rolls} times in {rolls}, was {was * rolls} in {rolls}"
    return (
        f"is now rolled {_times(now)}, was never" if now else f"is no longer rolled, was {_times(was or Fraction(0))}"
    )


def _times(chance: Fraction) -> str:
    return "every time" if chance == 1 else f"{counted(chance.numerator, 'time')} in {chance.denominator}"
