"""Build the view of a table, with its odds, links and errata."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup

from missiondeck.dice import odds, outcomes, possible_rolls
from missiondeck.model import CELL_KINDS, Dice, Row, Table, children, join
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.support import listed, with_minus

_LETTERS_ACROSS_A_PHONE = 32


@dataclass(frozen=True)
class Cell(View):
    text: Markup
    href: str | None = None
    notes: Notes = ()


@dataclass(frozen=True)
class RowView(View):
    """`cells` has one for each column, or none if the row only leads on to the table named in `then`."""

    id: str
    label: str
    odds: str
    cells: tuple[Cell, ...]
    then: Cell | None
    reroll: bool
    text: Markup
    own_notes: Notes

    @property
    def notes(self) -> Notes:
        """Its cells' too."""
        return tuple(dict.fromkeys((*(note for cell in self.cells for note in cell.notes), *self.own_notes)))


@dataclass(frozen=True)
class TableView(View):
    """`missing` names the rolls that have no row, with their odds."""

    path: str
    anchor: str
    name: str
    dice: str
    text: Markup
    only_if: Markup
    heading: str
    columns: tuple[str, ...]
    rows: tuple[RowView, ...]
    missing: str
    notes: Notes

    @property
    def is_wide(self) -> bool:
        """Whether a narrow phone has no room for the columns side by side."""
        lines = ([row.label, *(cell.text.striptags() for cell in row.cells)] for row in self.rows)
        columns = zip_longest(*lines, fillvalue="")
        longest_words = (max(map(len, " ".join(column).split()), default=0) for column in columns)
        return len(self.columns) > 2 or sum(longest_words) > _LETTERS_ACROSS_A_PHONE


def table_view(context: RenderContext, table: Table, path: str) -> TableView:
    width = max([1, len(table.columns), *(len(row.cells) for row in table.rows)])
    return TableView(
        path=path,
        anchor=context.anchor(path),
        name=table.name,
        dice=str(table.dice or ""),
        text=context.prose(table.text, path),
        only_if=context.phrase(table.only_if, path),
        heading=table.heading or str(table.dice or ""),
        columns=(*table.columns, *["Result" if width == 1 else ""] * (width - len(table.columns))),
        rows=tuple(_row(context, table, row, join(path, "rows", row.id), width) for row in table.rows),
        missing=_missing(table),
        notes=context.notes(path),
    )


def _missing(table: Table) -> str:
    if table.dice is None:
        return ""
    gaps = [roll for roll in possible_rolls(table.dice) if not any(roll in row.rolls for row in table.rows)]
    is_run = len(gaps) > 2 and gaps == list(range(gaps[0], gaps[-1] + 1))
    words = f"{gaps[0]} to {gaps[-1]}" if is_run else listed(gaps, "or")
    return f"No row is printed for {words} ({_odds(table.dice, gaps)})." if gaps else ""


def _odds(dice: Dice, some: Container[int]) -> str:
    """Out of all the ways that the dice can fall, so that rows are easy to compare: 3/36, not 1/12."""
    chance = sum(share for roll, share in odds(dice).items() if roll in some)
    return f"{chance * outcomes(dice)}/{outcomes(dice)}"


def table_views(context: RenderContext, tables: tuple[Table, ...], owner: str) -> tuple[TableView, ...]:
    """The tables under `tables` of the mission, rule or condition at the path `owner`."""
    return tuple(table_view(context, table, join(owner, "tables", table.id)) for table in tables)


def _row(context: RenderContext, table: Table, row: Row, path: str, width: int) -> RowView:
    kinds = CELL_KINDS.get(table.lists or "", ())
    cells = [
        Cell(context.phrase(cell, path), context.href_of(cell, path, kinds), context.notes(join(path, "cells", step)))
        for step, cell in children(row.cells)
    ]
    then = context.names.find(row.then, ("table",), path) if row.then else None
    return RowView(
        id=row.id,
        label=with_minus(row.name).replace(" to ", "\u2013") if table.dice else row.name,
        odds=_odds(table.dice, row.rolls) if table.dice else "",
        cells=(*cells, *[Cell(Markup())] * (width - len(cells))) if cells else (),
        then=Cell(Markup.escape(then.name if then else row.then), context.href(then.path) if then else None)
        if row.then
        else None,
        reroll=row.reroll,
        text=context.phrase(row.text, path),
        own_notes=context.notes(path),
    )
