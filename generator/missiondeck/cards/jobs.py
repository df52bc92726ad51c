"""The work that is handed to the press for cards: one card, and a deck of cards that are already drawn."""

import io
from dataclasses import dataclass
from math import ceil

import pikepdf

from missiondeck.cards.binding import Bookmark, joined, lay_over, saved, set_bleed, share_fonts
from missiondeck.cards.card import Card
from missiondeck.cards.faces import Faces
from missiondeck.cards.fit import fit
from missiondeck.cards.look import Asset, Look
from missiondeck.cards.press import Printed
from missiondeck.cards.sheets import Layout, impose
from missiondeck.cards.typeset import Pages, to_pdf

_PNG_WIDTH, _PNG_GAP = 750, 16  # pixels, for each face and round it


@dataclass(frozen=True)
class CardJob:
    card: Card
    bleed: float
    png: bool = False

    def typeset(self) -> list[Pages]:
        return [part.pages for part in fit(self.card)]

    def run(self) -> Printed:
        parts = self.typeset()
        pdf = self._with_lines(parts)
        set_bleed(pdf, self.bleed)
        data = saved(pdf, f"{self.card.name} ({self.card.pack})")
        png = self._png(data) if self.png else b""
        return Printed(data, png, len(pdf.pages), spills=tuple(words for part in parts for words in part.spills))

    def _with_lines(self, parts: list[Pages]) -> pikepdf.Pdf:
        """Room that is left at the end gets lines to write on. The back of a secondary objective stays plain."""
        faces = [face for part in (parts[:1] if self.card.kind == "secondary" else parts) for face in part.measured]
        lines = Faces(self.card).lines(faces[-1])
        pdf = joined([to_pdf([*parts, lines] if lines else parts)])
        if lines:
            lay_over(pdf.pages[len(faces) - 1], pdf.pages[-1].as_form_xobject())
            del pdf.pages[-1]
        return pdf

    def _png(self, pdf: bytes) -> bytes:
        """Every face, with each back beside its front."""
        import pypdfium2
        from PIL import Image

        scale = _PNG_WIDTH / self.card.stock.width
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
    look: Look
    cards: tuple[tuple[str, Asset, int], ...]

    def run(self) -> Printed:
        pdf = joined(card.data for _, card, _ in self.cards)
        share_fonts(pdf, self.look)
        bookmarks, page = [], 0
        for name, _, faces in self.cards:
            bookmarks.append(Bookmark(1, name, page))
            page += faces
        return Printed(saved(pdf, self.title, bookmarks), pages=page)


@dataclass(frozen=True)
class SheetsJob:
    title: str
    look: Look
    deck: Asset
    layout: Layout

    def run(self) -> Printed:
        pdf = joined([self.deck.data])
        impose(pdf, self.layout, self.look)
        return Printed(saved(pdf, self.title), pages=len(pdf.pages))
