"""Lay cards out on sheets for an office printer, with crop marks and each back behind its front.

Sheets are always upright, and cards are turned if more fit that way: so "long edge" means one thing to every driver.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import pikepdf
from pikepdf import Matrix

from missiondeck.model import MM, PAPERS
from missiondeck.present import render
from missiondeck.printing.pdf.assemble import open_pdf, pdf_bytes_of
from missiondeck.printing.pdf.typeset import lay_out, to_pdf
from missiondeck.printing.print_theme import PrintTheme

Flip = Literal["long", "short", "fold"]
Line = tuple[float, float, float, float]

# Printers leave about 4 mm of the paper bare. The rest of this margin is for the marks.
_MARGIN, _GAP, _MARK = 8 * MM, 1 * MM, 3 * MM


@dataclass(frozen=True)
class SheetLayout:
    """In points. `offset` moves every back to the right and down, as seen from the back, to undo a printer's shift."""

    paper: str
    card: tuple[float, float]
    bleed: float = 0
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)

    @property
    def page(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def turned(self) -> bool:
        (across, down), (turned_across, turned_down) = self._counts(False), self._counts(True)
        return turned_across * turned_down > across * down

    @property
    def panel(self) -> tuple[float, float]:
        """What is cut out, as it lies on the sheet: a card, or its two faces side by side."""
        return self._panel(self.turned)

    def _panel(self, turned: bool) -> tuple[float, float]:
        width, height = self.card[0] * (2 if self.flip == "fold" else 1), self.card[1]
        return (height, width) if turned else (width, height)

    def _counts(self, turned: bool) -> list[int]:
        sides = zip(self.page, self._panel(turned), strict=True)
        return [int((page - 2 * _MARGIN) // (panel + 2 * self.bleed)) for page, panel in sides]

    def _centres(self, axis: int) -> list[float]:
        count, step = self._counts(self.turned)[axis], self.panel[axis] + 2 * self.bleed
        return [self.page[axis] / 2 + (index - (count - 1) / 2) * step for index in range(count)]

    @property
    def places(self) -> list[tuple[float, float]]:
        """The centre of each panel, in reading order. There are none if the card is too large for the paper."""
        return [(x, y) for y in reversed(self._centres(1)) for x in self._centres(0)]

    def front(self, place: tuple[float, float]) -> Matrix:
        """From a face whose centre is the origin, to the sheet."""
        return self._placed(place, self.card[0] / 2 if self.flip == "fold" else 0)

    def back(self, place: tuple[float, float]) -> Matrix:
        if self.flip == "fold":
            return self._placed(place, -self.card[0] / 2)
        (width, height), (right, down) = self.page, self.offset
        # Turn the card over about its upright axis, put it where its front is, and turn the sheet over.
        sheet_over = Matrix(-1, 0, 0, 1, width, 0) if self.flip == "long" else Matrix(1, 0, 0, -1, 0, height)
        return Matrix(-1, 0, 0, 1, 0, 0) @ self.front(place) @ sheet_over @ Matrix(1, 0, 0, 1, right, -down)

    def _placed(self, place: tuple[float, float], aside: float) -> Matrix:
        turn = Matrix(0, 1, -1, 0, 0, 0) if self.turned else Matrix()
        return Matrix(1, 0, 0, 1, aside, 0) @ turn @ Matrix(1, 0, 0, 1, *place)

    def cuts(self, axis: int) -> list[float]:
        half = self.panel[axis] / 2
        return sorted({round(centre + edge, 2) for centre in self._centres(axis) for edge in (-half, half)})

    def marks(self, folds: bool = False) -> Iterator[Line]:
        """Short lines in the margins, clear of the art and its bleed."""
        for axis in (int(self.turned),) if folds else (0, 1):
            others = self.cuts(1 - axis)
            low, high = others[0] - self.bleed - _GAP, others[-1] + self.bleed + _GAP
            for at in self._centres(axis) if folds else self.cuts(axis):
                for start, end in ((low - _MARK, low), (high, high + _MARK)):
                    yield (start, at, end, at) if axis else (at, start, at, end)


def impose(pdf: pikepdf.Pdf, layout: SheetLayout, theme: PrintTheme) -> None:
    """Replace a PDF's pages, which are fronts and backs in turn, with sheets."""
    count, places = len(pdf.pages), layout.places
    with open_pdf(_marks(layout, theme)) as source:
        marks = pdf.copy_foreign(source.pages[0].as_form_xobject())
    faces = [_centred(page, layout, index % 2) for index, page in enumerate(pdf.pages)]
    cards = list(zip(faces[::2], faces[1::2], strict=True))
    for start in range(0, len(cards), len(places)):
        on_sheet = list(zip(cards[start:], places, strict=False))
        fronts = [(front, layout.front(place)) for (front, _), place in on_sheet]
        backs = [(back, layout.back(place)) for (_, back), place in on_sheet]
        for side in (
            [[*fronts, *backs, (marks, Matrix())]] if layout.flip == "fold" else [[*fronts, (marks, Matrix())], backs]
        ):
            _add_sheet(pdf, layout, side)
    del pdf.pages[:count]


def _centred(page: pikepdf.Page, layout: SheetLayout, is_back: int) -> pikepdf.Object:
    (width, height), bleed = layout.card, layout.bleed
    box = [-bleed, -bleed, width + bleed, height + bleed]
    if layout.flip == "fold":  # Neither face may bleed over the fold.
        box[2 * is_back] = width * is_back
    form = page.as_form_xobject(handle_transformations=False)
    form.BBox, form.Matrix = box, [1, 0, 0, 1, -width / 2, -height / 2]
    return form


def _add_sheet(pdf: pikepdf.Pdf, layout: SheetLayout, forms: list[tuple[pikepdf.Object, Matrix]]) -> None:
    page = pdf.add_blank_page(page_size=layout.page)
    page.Resources = pikepdf.Dictionary(XObject={f"/F{index}": form for index, (form, _) in enumerate(forms)})
    steps = (b"q %s cm /F%d Do Q" % (matrix.encode(), index) for index, (_, matrix) in enumerate(forms))
    page.Contents = pdf.make_stream(b"\n".join(steps))


def _marks(layout: SheetLayout, theme: PrintTheme) -> bytes:
    folds = list(layout.marks(folds=True)) if layout.flip == "fold" else []
    caption = (layout.cuts(0)[0] + 2 * MM, layout.cuts(1)[-1] + layout.bleed + _GAP + 2.4 * MM)
    return _drawn("marks", layout.page, theme, layout=layout, cuts=list(layout.marks()), folds=folds, caption=caption)


def calibration(paper: str, flip: Flip, offset: tuple[float, float], theme: PrintTheme) -> bytes:
    """One sheet, on both sides, from which to read how far the printer shifts its backs."""
    page, shift = ([round(length / MM, 2) for length in pair] for pair in (PAPERS[paper], offset))
    centre = [side / 2 for side in page]
    drawn = _drawn("calibration", PAPERS[paper], theme, flip=flip, page=page, offset=shift, centre=centre)
    return pdf_bytes_of(open_pdf(drawn), "Calibration sheet")


def _drawn(template: str, size: tuple[float, float], theme: PrintTheme, **values: object) -> bytes:
    html = render(f"cards/{template}.html", theme=theme, **values)
    return to_pdf([lay_out(html, render("cards/sheet.css", theme=theme, page=size), theme)])
