"""The print jobs for one card, for a deck of drawn cards, and for sheets of them."""

import io
from dataclasses import dataclass
from math import ceil

import pikepdf

from missiondeck.printing.cards.content import Card
from missiondeck.printing.cards.faces import Faces
from missiondeck.printing.cards.fit import fit
from missiondeck.printing.cards.sheets import SheetLayout, impose
from missiondeck.printing.pdf.assemble import join_pdfs, lay_over, pdf_bytes_of, set_bleed, share_fonts
from missiondeck.printing.pdf.bookmarks import Bookmark
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.pdf.typeset import Pages, to_pdf
from missiondeck.printing.print_theme import Asset, PrintTheme

_PNG_WIDTH, _PNG_GAP = 750, 16  # pixels, for each face and round it


@dataclass(frozen=True)
class CardJob:
    card: Card
    bleed: float
    png: bool = False

    def typeset(self) -> list[Pages]:
        return [part.pages for part in fit(self.card)]

    def run(self) -> JobResult:
        parts = self.typeset()
        pdf = self._with_lines(parts)
        set_bleed(pdf, self.bleed)
        data = pdf_bytes_of(pdf, f"{self.card.name} ({self.card.pack})")
        png = self._png(data) if self.png else b""
        return JobResult(data, png, len(pdf.pages), spills=tuple(words for part in parts for words in part.spills))

    def _with_lines(self, parts: list[Pages]) -> pikepdf.Pdf:
        """Room that is left at the end gets lines to write on. The back of a card that is dealt stays plain."""
        faces = [face for part in (parts[:1] if self.card.dealt_as else parts) for face in part.measured]
        lines = Faces(self.card).lines(faces[-1])
        pdf = join_pdfs([to_pdf([*parts, lines] if lines else parts)])
        if lines:
            lay_over(pdf.pages[len(faces) - 1], pdf.pages[-1].as_form_xobject())
            del pdf.pages[-1]
        return pdf

    def _png(self, pdf: bytes) -> bytes:
        """Every face, with each back beside its front."""
        import pypdfium2
        from PIL import Image

        scale = _PNG_WIDTH / self.card.dimensions.width
        faces = [page.render(scale, crop=(self.bleed,) * 4).to_pil() for page in pypdfium2.PdfDocument(pdf)]
        across, down = (side + _PNG_GAP for side in faces[0].size)
        whole = Image.new("RGB", (2 * across + _PNG_GAP, ceil(len(faces) / 2) * down + _PNG_GAP), "#d5d8dc")
        for index, face in enumerate(faces):
            whole.paste(face, (_PNG_GAP + index % 2 * across, _PNG_GAP + index // 2 * down))
        whole.quantize(method=Image.Quantize.FASTOCTREE).save(out := io.BytesIO(), "PNG", compress_level=3)
        return out.getvalue()


@dataclass(frozen=True)
class DeckJob:
    """`cards` are PDFs by name, with their numbers of faces."""

    title: str
    theme: PrintTheme
    cards: tuple[tuple[str, Asset, int], ...]

    def run(self) -> JobResult:
        pdf = join_pdfs(card.data for _, card, _ in self.cards)
        share_fonts(pdf, self.theme)
        bookmarks, page = [], 0
        for name, _, faces in self.cards:
            bookmarks.append(Bookmark(1, name, page))
            page += faces
        return JobResult(pdf_bytes_of(pdf, self.title, bookmarks), pages=page)


@dataclass(frozen=True)
class SheetsJob:
    title: str
    theme: PrintTheme
    deck: Asset
    layout: SheetLayout

    def run(self) -> JobResult:
        pdf = join_pdfs([self.deck.data])
        impose(pdf, self.layout, self.theme)
        return JobResult(pdf_bytes_of(pdf, self.title), pages=len(pdf.pages))
