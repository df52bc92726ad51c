"""Render views as the HTML that cards, rulebooks and event sheets are made of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from missiondeck.present import ForceView, RowView, TableView, place_notes, render
from missiondeck.printing.footnotes import Footnotes
from missiondeck.printing.print_theme import PrintTheme

_PADDING = 0.9  # ems to a cell
_SHORT = 12  # rows
# A line does not break inside "turn 2", "p. 38", "Hills #2" or "16 × 17".
_TIED = re.compile(r"\b([Tt]urns?|pp?\.) (?=\d)|(\w) (?=#\d)|(\d) (?=× \d)|(?<=\d )(×) (?=\d)")


@dataclass(frozen=True)
class PrintHtml:
    """`width` is the length of a line, and `size` about that of its type. For `play`, see `Footnotes`."""

    theme: PrintTheme
    width: float
    size: float
    play: bool = False

    def html(self, template: str, has_marked_title: bool = False, **values: Any) -> Markup:
        """A template in `templates/cards/`, which may use the macros of `parts.html`."""
        return self.pieces([template], has_marked_title, **values)[0]

    def pieces(self, templates: Sequence[str], has_marked_title: bool = False, **values: Any) -> list[Markup]:
        """Parts of one document, in the order that they are read. A name with a folder is not in `cards/`.

        A card or a sheet ends by saying what a dagger means, if it has one. A rulebook says so once, on its cover.
        """
        values = place_notes(values)

        def written(footnotes: Footnotes) -> list[Markup]:
            known = {"print_html": self, "footnotes": footnotes, "theme": self.theme, **values}
            names = (template if "/" in template else f"cards/{template}" for template in templates)
            return [Markup(_tied(render(f"{name}.html", **known).strip())) for name in names]

        draft = written(footnotes := Footnotes(self.play))
        *first, last = written(footnotes.afresh()) if footnotes.numbers else draft
        needs_key = self.play and (footnotes.has_corrections or has_marked_title)
        return [*first, last + Markup(render("cards/corrected_key.html").strip()) if needs_key else last]

    def shape(self, table: TableView) -> str:
        """`across` for short results that fit on one strip, `stacked` if its columns cannot stand side by side."""
        rows = table.rows
        if table.dice and len(table.columns) == 1 and all(map(_is_one_result, rows)):
            strip = [(table.heading, table.columns[0]), *((row.label, row.reroll, *_cells(row)) for row in rows)]
            if self._fits([max(texts, key=len) for texts in strip]):
                return "across"
        columns = (" ".join(column).split() or [""] for column in zip(*_lines(table), strict=False))
        return "down" if self._fits([max(words, key=len) for words in columns]) else "stacked"

    def side_by_side(self, tables: Sequence[TableView]) -> list[list[TableView]]:
        """Rows of one table, or of two short ones that are alike and need only half a line each."""
        rows: list[list[TableView]] = []
        for table in tables:
            alone = rows[-1][0] if rows and len(rows[-1]) == 1 else None
            if alone and len(alone.rows) == len(table.rows) <= _SHORT and self._is_slim(alone) and self._is_slim(table):
                rows[-1].append(table)
            else:
                rows.append([table])
        return rows

    @staticmethod
    def has_wide_stats(force: ForceView) -> bool:
        figures = (figure for group in force.groups for unit in group.units for figure in unit.stats)
        return any(len(text) > 2 for text in (*figures, *(stat.short or stat.name for stat in force.stats)))

    def _is_slim(self, table: TableView) -> bool:
        widest = [max(column, key=len) for column in zip(*_lines(table), strict=False)]
        return self.shape(table) == "down" and self._fits(widest, 0.48)

    def _fits(self, cells: list[str], share: float = 1) -> bool:
        needed = 1.05 * self.theme.width_of("".join(cells), self.size) + len(cells) * _PADDING * self.size
        return needed <= share * self.width


def _tied(html: str) -> str:
    return _TIED.sub(lambda found: found[0].replace(" ", "\u00a0"), html)


def _is_one_result(row: RowView) -> bool:
    return not (row.text or row.then or (row.reroll and row.cells)) and all(note.is_settled for note in row.notes)


def _lines(table: TableView) -> list[tuple[str, ...]]:
    lines = [(table.heading, *table.columns, "Odds")]
    lines += [(row.label, *_cells(row), row.odds) for row in table.rows if row.cells]
    return [line[0 if table.has_labels else 1 : None if table.is_uneven else -1] for line in lines]


def _cells(row: RowView) -> list[str]:
    return [cell.text.striptags() for cell in row.cells]
