"""The work that is handed to the press for an event: its schedule, and all the sheets of one round.

A sheet is layers: its head and foot, its columns of rules, the record that players fill in, and a stamp with the
table's number and QR code. So a round is laid out once, however many tables there are.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import ceil

import pikepdf
from markupsafe import Markup

from missiondeck.cards.binding import opened, saved
from missiondeck.cards.card import Board
from missiondeck.cards.faces import board_figures, qr_code
from missiondeck.cards.look import Asset, Look
from missiondeck.cards.press import Printed
from missiondeck.cards.stock import small_print
from missiondeck.cards.typeset import Pages, lay_out, to_pdf
from missiondeck.model.paper import MM, PAPERS
from missiondeck.present.templates import render

_MARGIN, _GUTTER, _FIGURE = 12 * MM, 7 * MM, 80 * MM
SIZES = (8.5, 9.0, 9.5, 10.0, 10.5, 11.0)


def column_width(paper: str) -> float:
    return (PAPERS[paper][0] - 2 * _MARGIN - _GUTTER) / 2


@dataclass(frozen=True)
class Stationery:
    paper: str
    look: Look

    def lay_out(self, template: str, picture: Asset | None = None, **values: object) -> Pages:
        past = _MARGIN + column_width(self.paper) + _GUTTER
        css = render("event/print.css", look=self.look, page=PAPERS[self.paper], margin=_MARGIN, past_column=past)
        return lay_out(render(f"event/{template}.html", **values), css, self.look, [picture])


@dataclass(frozen=True)
class ScheduleJob:
    stationery: Stationery
    text: Markup

    def run(self) -> Printed:
        pages = self.stationery.lay_out("page", kind="schedule", text=self.text)
        return Printed(to_pdf([pages]), pages=len(pages), spills=pages.spills)


@dataclass(frozen=True)
class Stamp:
    """A spare has no `table`, and a site with no address gives no `link`."""

    table: int | None
    link: str


@dataclass(frozen=True)
class RoundJob:
    """Diagrams go between `opening` and `text`. `frame` is the head and foot of every page."""

    stationery: Stationery
    frame: Markup
    opening: Markup
    text: Markup
    record: Markup
    board: Board
    picture: Asset | None
    stamps: tuple[Stamp, ...]

    def run(self) -> Printed:
        record = self.stationery.lay_out("page", kind="sheet", text=self.record)
        foot = _foot(record)
        columns = self._fitted(foot)
        frames = self.stationery.lay_out(
            "frames", frame=self.frame, count=_sides(columns) + (0 if foot else len(record))
        )
        stamps = self.stationery.lay_out("stamps", stamps=[(s, s.link and qr_code(s.link)) for s in self.stamps])
        pdf = _stacked(self.stationery.paper, frames, columns, record, stamps)
        spills = (*columns.spills, *record.spills, *frames.spills)
        return Printed(saved(pdf, ""), pages=len(pdf.pages), spills=spills)

    def _fitted(self, foot: float) -> Pages:
        """On as few pages as the smallest type takes, in the largest type that takes no more."""
        width = column_width(self.stationery.paper)
        values = {
            "sheet": self,
            "foot": foot,
            "figures": board_figures(self.board, width, _FIGURE),
            "narrow": 0.6 * width,
        }

        @cache
        def attempt(size: float, style: str = "") -> Pages:
            small = small_print(size)
            return self.stationery.lay_out("columns", self.picture, size=size, small=small, style=style, **values)

        def is_too_large(size: float) -> bool:
            return _sides(attempt(size)) > _sides(attempt(SIZES[0])) or bool(attempt(size).spills)

        if attempt(SIZES[0]).spills:
            return attempt(SIZES[0], "squeezed")
        return attempt(SIZES[bisect_left(SIZES, True, lo=1, key=is_too_large) - 1])


def _foot(record: Pages) -> float:
    """The height that the record takes at the foot of the first page; or none, if it needs pages of its own."""
    first = record.measured[0]
    return first.used if len(record) == 1 and first.used < first.room / 2 else 0


def _sides(columns: Pages) -> int:
    return ceil(len(columns) / 2)


def _stacked(paper: str, frames: Pages, columns: Pages, record: Pages, stamps: Pages) -> pikepdf.Pdf:
    """A copy of the sheet for each stamp. Every part is stored once, however many pages show it."""
    start = 0 if _foot(record) else _sides(columns)
    places = [*range(len(frames)), *(n // 2 for n in range(len(columns))), *range(start, start + len(record))]
    pdf = opened(to_pdf([frames, columns, record, stamps]))
    forms = [page.as_form_xobject() for page in pdf.pages]
    for stamp, side in product(forms[len(places) :], range(len(frames))):
        _add_page(pdf, paper, [*(form for form, place in zip(forms, places, strict=False) if place == side), stamp])
    del pdf.pages[: len(forms)]
    return pdf


def _add_page(pdf: pikepdf.Pdf, paper: str, layers: list[pikepdf.Object]) -> None:
    page = pdf.add_blank_page(page_size=PAPERS[paper])
    page.Resources = pikepdf.Dictionary(XObject={f"/L{index}": layer for index, layer in enumerate(layers)})
    page.Contents = pdf.make_stream(b" ".join(b"/L%d Do" % index for index in range(len(layers))))
