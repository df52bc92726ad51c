"""The print jobs for an event's schedule, and for every table's copy of one sheet.

A sheet is layers: its head and foot, its columns of rules, the record that players fill in, and a stamp with the
table's number and QR code. So a sheet is laid out once, however many tables there are.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import ceil

import pikepdf
from markupsafe import Markup

from missiondeck.model import MM, PAPERS
from missiondeck.present import Diagram, missing_characters, render
from missiondeck.printing.cards.content import DiagramSource
from missiondeck.printing.cards.dimensions import small_print
from missiondeck.printing.cards.faces import board_figures, qr_code
from missiondeck.printing.pdf.assemble import open_pdf, pdf_bytes_of
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.pdf.typeset import Pages, lay_out, to_pdf
from missiondeck.printing.print_theme import Asset, PrintTheme

_MARGIN, _GUTTER = 12 * MM, 7 * MM
SIZES = (8.5, 9.0, 9.5, 10.0, 10.5, 11.0)


def column_width(paper: str) -> float:
    return (PAPERS[paper][0] - 2 * _MARGIN - _GUTTER) / 2


@dataclass(frozen=True)
class SheetStyle:
    paper: str
    theme: PrintTheme

    def lay_out(self, template: str, picture: Asset | None = None, **values: object) -> Pages:
        past = _MARGIN + column_width(self.paper) + _GUTTER
        css = render("event/print.css", theme=self.theme, page=PAPERS[self.paper], margin=_MARGIN, past_column=past)
        html = render(f"event/{template}.html", **values)
        # These are reported elsewhere. The site's copy is still printed, since its page links to it.
        missing = dict.fromkeys(map(ord, missing_characters(html, self.theme.own_regular)), "?")
        return lay_out(html.translate(missing), css, self.theme, [picture])


@dataclass(frozen=True)
class ScheduleJob:
    sheet_style: SheetStyle
    text: Markup

    def run(self) -> JobResult:
        pages = self.sheet_style.lay_out("page", kind="schedule", text=self.text)
        return JobResult(to_pdf([pages]), pages=len(pages), spills=pages.spills)


@dataclass(frozen=True)
class TableStamp:
    """A spare has no `table`, and a site with no address gives no `link`."""

    table: int | None
    link: str


@dataclass(frozen=True)
class SheetJob:
    """Each of the `boards` is drawn between two `texts`. `frame` is the head and foot of every page.

    `diagram_heights` are in millimetres: the second is used if it saves a page.
    """

    sheet_style: SheetStyle
    frame: Markup
    texts: tuple[Markup, ...]
    boards: tuple[DiagramSource, ...]
    stamps: tuple[TableStamp, ...]
    record: Markup = Markup()
    picture: Asset | None = None
    diagram_heights: tuple[int, int] = (80, 55)

    @property
    def html(self) -> Markup:
        return Markup().join((self.frame, *self.texts, self.record))

    def run(self) -> JobResult:
        record = self.sheet_style.lay_out("page", kind="sheet", text=self.record)
        foot = _foot(record) if self.record else 0
        columns = self._fitted(foot)
        frames = self.sheet_style.lay_out(
            "frames", frame=self.frame, count=_sides(columns) + (len(record) if self.record and not foot else 0)
        )
        stamps = self.sheet_style.lay_out("stamps", stamps=[(s, s.link and qr_code(s.link)) for s in self.stamps])
        pdf = _stacked(self.sheet_style.paper, frames, columns, record, stamps, 0 if foot else _sides(columns))
        spills = (*columns.spills, *record.spills, *frames.spills)
        return JobResult(pdf_bytes_of(pdf, ""), pages=len(pdf.pages), spills=spills)

    def _fitted(self, foot: float) -> Pages:
        """On as few pages as the smallest type takes, in the largest type that takes no more."""
        width = column_width(self.sheet_style.paper)
        values = {"texts": self.texts, "foot": foot, "narrow": 0.6 * width}

        @cache
        def drawn(height: int) -> list[tuple[Diagram, ...]]:
            return [board_figures(board, width, height * MM) for board in self.boards]

        @cache
        def laid_out(size: float, height: int, style: str = "") -> Pages:
            own = {"size": size, "small": small_print(size), "style": style, "drawn": drawn(height)}
            return self.sheet_style.lay_out("columns", self.picture, **own, **values)

        height, lower = self.diagram_heights
        if self.boards and 1 < _sides(laid_out(SIZES[0], height)) > _sides(laid_out(SIZES[0], lower)):
            height = lower

        def attempt(size: float) -> Pages:
            return laid_out(size, height)

        def is_too_large(size: float) -> bool:
            return _sides(attempt(size)) > _sides(attempt(SIZES[0])) or bool(attempt(size).spills)

        if attempt(SIZES[0]).spills:
            return laid_out(SIZES[0], height, "squeezed")
        return attempt(SIZES[bisect_left(SIZES, True, lo=1, key=is_too_large) - 1])


def _foot(record: Pages) -> float:
    """The height that the record takes at the foot of the first page; or none, if it needs pages of its own."""
    first = record.measured[0]
    return first.used if len(record) == 1 and first.used < first.room / 2 else 0


def _sides(columns: Pages) -> int:
    return ceil(len(columns) / 2)


def _stacked(paper: str, frames: Pages, columns: Pages, record: Pages, stamps: Pages, start: int) -> pikepdf.Pdf:
    """A copy of the sheet for each stamp, with the record from page `start`. Every part is stored once."""
    places = [*range(len(frames)), *(n // 2 for n in range(len(columns))), *range(start, start + len(record))]
    pdf = open_pdf(to_pdf([frames, columns, record, stamps]))
    forms = [page.as_form_xobject() for page in pdf.pages]
    for stamp, side in product(forms[len(places) :], range(len(frames))):
        _add_page(pdf, paper, [*(form for form, place in zip(forms, places, strict=False) if place == side), stamp])
    del pdf.pages[: len(forms)]
    return pdf


def _add_page(pdf: pikepdf.Pdf, paper: str, layers: list[pikepdf.Object]) -> None:
    page = pdf.add_blank_page(page_size=PAPERS[paper])
    page.Resources = pikepdf.Dictionary(XObject={f"/L{index}": layer for index, layer in enumerate(layers)})
    page.Contents = pdf.make_stream(b" ".join(b"/L%d Do" % index for index in range(len(layers))))
