"""Build the view of a table, with its odds, links and errata."""

from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup

from missiondeck.dice import outcomes, ways_in
from missiondeck.model import CELL_KINDS, Dice, Rolls, Row, Table, children, join, name_from_key
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.wording.tables import first_heading, how_to_roll, modifier_amount, reroll_sentence
from missiondeck.support import with_minus

_LETTERS_ACROSS_A_PHONE = 32
_MOST_COUNTED = 10_000  # ways for dice to fall, past which a percentage is easier to read


@dataclass(frozen=True)
class Cell(View):
    text: Markup
    href: str | None = None
    notes: Notes = ()


@dataclass(frozen=True)
class RowView(View):
    """`cells` has one for each column, or none if the row only leads on to the table named in `then`.

    `onward` is the words before that name, and `reroll` a sentence or nothing.
    """

    id: str
    label: str
    odds: str
    cells: tuple[Cell, ...]
    onward: str
    then: Cell | None
    reroll: str
    text: Markup
    own_notes: Notes

    @property
    def notes(self) -> Notes:
        """Its cells' too."""
        return tuple(dict.fromkeys((*(note for cell in self.cells for note in cell.notes), *self.own_notes)))


@dataclass(frozen=True)
class TableView(View):
    """`how` says how it is rolled and read. `missing` names the rolls that have no row, with their odds.

    A deck `is_uneven` if its rows are not all as likely.
    """

    path: str
    anchor: str
    name: str
    dice: str
    is_random: bool
    is_uneven: bool
    has_labels: bool
    how: str
    modifiers: tuple[str, ...]
    text: Markup
    only_if: Markup
    heading: str
    columns: tuple[str, ...]
    rows: tuple[RowView, ...]
    missing: str
    notes: Notes

    @property
    def width(self) -> int:
        """How many columns a card gives it."""
        return self.has_labels + len(self.columns) + self.is_uneven

    @property
    def is_wide(self) -> bool:
        """Whether a narrow phone has no room for the columns side by side."""
        lines = ([row.label, *(cell.text.striptags() for cell in row.cells)] for row in self.rows)
        columns = zip_longest(*lines, fillvalue="")
        longest_words = (max(map(len, " ".join(column).split()), default=0) for column in columns)
        return len(self.columns) > 2 or sum(longest_words) > _LETTERS_ACROSS_A_PHONE


def table_view(context: RenderContext, table: Table, path: str) -> TableView:
    width = max([1, len(table.columns), *(len(row.cells) for row in table.rows)])
    rows = zip(table.rows, _odds_of_rows(table), strict=True)
    return TableView(
        path=path,
        anchor=context.anchor(path),
        name=table.name,
        dice=str(table.dice or ""),
        is_random=table.is_random,
        is_uneven=any((row.weight or 1) > 1 for row in table.rows),
        has_labels=any(row.name for row in table.rows),
        how=how_to_roll(table),
        modifiers=tuple(f"{name_from_key(name)} {modifier_amount(each)}" for name, each in table.modifiers.items()),
        text=context.prose(table.text, path),
        only_if=context.phrase(table.only_if, path),
        heading=first_heading(table),
        columns=(*table.columns, *["Result" if width == 1 else ""] * (width - len(table.columns))),
        rows=tuple(_row(context, table, join(path, "rows", row.id), width, row, odds) for row, odds in rows),
        missing=_missing(table),
        notes=context.notes(path),
    )


def table_views(context: RenderContext, tables: tuple[Table, ...], owner: str) -> tuple[TableView, ...]:
    """The tables under `tables` of the mission, rule or condition at the path `owner`."""
    return tuple(table_view(context, table, join(owner, "tables", table.id)) for table in tables)


def _missing(table: Table) -> str:
    if table.dice and (gaps := table.dice.totals - table.covered):
        return f"No row is printed for {with_minus(gaps.in_words())} ({_odds(table.dice, gaps)})."
    return ""


def _odds(dice: Dice, some: Rolls) -> str:
    """Out of all the ways that the dice can fall, so that rows are easy to compare: 3/36, not 1/12."""
    count, every = ways_in(dice, some), outcomes(dice)
    if every <= _MOST_COUNTED:
        return f"{count}/{every}"
    if 0 < count * 1000 < every:
        return "<0.1%"
    return ">99.9%" if 0 < (every - count) * 1000 < every else f"{count / every:.1%}"


def _odds_of_rows(table: Table) -> list[str]:
    if table.dice:
        return [_odds(table.dice, row.rolls) for row in table.rows]
    every = sum(row.weight or 1 for row in table.rows) if table.is_deck else 0
    return [f"{row.weight or 1}/{every}" if every else "" for row in table.rows]


def _row(context: RenderContext, table: Table, path: str, width: int, row: Row, odds: str) -> RowView:
    kinds = CELL_KINDS.get(table.lists or "", ())
    cells = [
        Cell(context.phrase(cell, path), context.href_of(cell, path, kinds), context.notes(join(path, "cells", step)))
        for step, cell in children(row.cells)
    ]
    then = context.names.find(row.then, ("table",), path) if row.then else None
    return RowView(
        id=row.id,
        label=with_minus(row.name).replace(" to ", "\u2013") if table.dice else row.name,
        odds=odds,
        cells=(*cells, *[Cell(Markup())] * (width - len(cells))) if cells else (),
        onward="Draw from" if then and isinstance(then.item, Table) and then.item.is_deck else "Roll on",
        then=Cell(Markup.escape(then.name if then else row.then), context.href(then.path) if then else None)
        if row.then
        else None,
        reroll=reroll_sentence(table, row),
        text=context.phrase(row.text, path),
        own_notes=context.notes(path),
    )
