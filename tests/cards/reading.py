"""A PDF read back by PDFium, which had no part in making it. Lengths are in points, from the bottom left."""

import ctypes
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import hypot

import pypdfium2
import zxingcpp
from pypdfium2 import raw


@dataclass(frozen=True)
class Run:
    """Letters that were set in one go, with the box round their ink."""

    text: str
    size: float
    left: float
    bottom: float
    right: float
    top: float

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.top, other.top) - max(self.bottom, other.bottom)
        return min(across, down) > 1


class Page:
    def __init__(self, page):
        self.page, self._letters = page, page.get_textpage()

    @cached_property
    def text(self):
        return " ".join(self._letters.get_text_range().replace("\ufffe", "-").split())

    @cached_property
    def runs(self):
        found = self.page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=self._letters)
        return [run for run in map(_run, found) if run.text]

    def places(self, words):
        """Where these words start and end, each time that they occur."""
        search, found = self._letters.search(words, match_case=True), []
        while hit := search.get_next():
            found.append(tuple(_centre(self._letters.get_charbox(index)) for index in (hit[0], sum(hit) - 1)))
        return found

    def picture(self, scale=1, crop=(0, 0, 0, 0)):
        return self.page.render(scale, crop=crop).to_pil()

    def codes(self):
        """From the lower right quarter, at the 300 dots to an inch of a plain printer."""
        width, height = self.page.get_size()
        picture = self.picture(300 / 72, (width / 2, 0, 0, height / 2))
        return [code.text for code in zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)]


def _run(text):
    size, matrix = ctypes.c_float(), text.get_matrix()
    raw.FPDFTextObj_GetFontSize(text, size)
    bounds, outer = text.get_bounds(), text.container
    while outer is not None:
        matrix, bounds = matrix.multiply(outer.get_matrix()), outer.get_matrix().on_rect(*bounds)
        outer = outer.container
    return Run(text.extract().strip(), round(size.value * hypot(matrix.a, matrix.b), 1), *bounds)


def _centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def words(text):
    return Counter(re.findall(r"\w+", text.casefold()))
