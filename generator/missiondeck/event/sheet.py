"""The work that is handed to the press for an event: its schedule, and all the sheets of one round.

A round is laid out once. Each table's number and QR code are drawn apart, and stamped on that.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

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
SIZES = (8.5, 9.0, 9.5, 10.0, 11.0, 12.0)


def column_width(paper: str) -> float:
    return (PAPERS[paper][0] - 2 * _MARGIN - _GUTTER) / 2


@dataclass(frozen=True)
class Stationery:
    paper: str
    look: Look

    def lay_out(self, template: str, picture: Asset | None = None, **values: object) -> Pages:
        css = render("event/print.css", look=self.look, page=PAPERS[self.paper], margin=_MARGIN, gutter=_GUTTER)
        return lay_out(render(f"event/{template}.html", **values), css, self.look, [picture])


@dataclass(frozen=True)
class ScheduleJob:
    stationery: Stationery
    text: Markup

    def run(self) -> Printed:
        pages = self.stationery.lay_out("page", text=self.text)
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
        pages = self._fitted()
        codes = [(stamp, stamp.link and qr_code(stamp.link)) for stamp in self.stamps]
        pdf = opened(to_pdf([pages, self.stationery.lay_out("stamps", stamps=codes)]))
        _stamp(pdf, len(pages))
        return Printed(saved(pdf, ""), pages=len(pdf.pages), spills=pages.spills)

    def _fitted(self) -> Pages:
        """On as few sheets as the smallest type takes, in the largest type that takes no more."""
        width = column_width(self.stationery.paper)
        figures = board_figures(self.board, width, _FIGURE)

        @cache
        def attempt(size: float, style: str = "") -> Pages:
            values = {"size": size, "small": small_print(size), "style": style, "narrow": 0.6 * width}
            return self.stationery.lay_out("sheet", self.picture, sheet=self, figures=figures, **values)

        least = attempt(SIZES[0])
        if least.spills:
            return attempt(SIZES[0], "squeezed")
        return attempt(_largest(lambda size: len(attempt(size)) <= len(least) and not attempt(size).spills))


def _largest(fits: Callable[[float], bool]) -> float:
    return SIZES[bisect_left(SIZES, True, lo=1, key=lambda size: not fits(size)) - 1]


def _stamp(pdf: pikepdf.Pdf, count: int) -> None:
    """The first `count` pages are the sheet and the rest its stamps. They give way to a copy for each stamp."""
    forms, size = [page.as_form_xobject() for page in pdf.pages], [float(n) for n in pdf.pages[0].mediabox]
    for stamp in forms[count:]:
        for sheet in forms[:count]:
            page = pdf.add_blank_page(page_size=(size[2], size[3]))
            page.Resources = pikepdf.Dictionary(XObject={"/Sheet": sheet, "/Stamp": stamp})
            page.Contents = pdf.make_stream(b"/Sheet Do /Stamp Do")
    del pdf.pages[: len(forms)]
