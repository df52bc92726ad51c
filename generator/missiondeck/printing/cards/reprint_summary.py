"""Print the page that says which cards to swap, in front of the cards that changed."""

from dataclasses import dataclass

from missiondeck.diff import Reprint, Reprinted
from missiondeck.model import PAPERS
from missiondeck.present import render
from missiondeck.printing.cards.content import Deck, imprint
from missiondeck.printing.cards.sheets import SheetLayout
from missiondeck.printing.pdf.assemble import open_pdf, pdf_bytes_of
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.pdf.typeset import Pages, lay_out, to_pdf
from missiondeck.printing.print_theme import Asset, PrintTheme
from missiondeck.printing.rulebook import book_css

# How many of each card's changes to tell: the first of these that keeps the summary to a page.
_TOLD = (30, 8, 3, 1, 0)


@dataclass(frozen=True)
class Swap:
    """`replaces` is the name on the old card, if that was another."""

    name: str
    is_new: bool
    replaces: str
    changes: tuple[str, ...]

    @classmethod
    def of(cls, deck: Deck, changed: Reprinted) -> "Swap":
        name, changes = changed.card.name, sorted(changed.changes, key=lambda change: change.weight != "play")
        told = tuple(change.sentence if change.about == name else change.summary for change in changes)
        return cls(deck.subjects[changed.card.key].name, changed.is_new, changed.replaces, told)


@dataclass(frozen=True)
class SummaryJob:
    imprint: str
    since: str
    swaps: tuple[Swap, ...]
    withdrawn: tuple[str, ...]
    layout: SheetLayout | None
    theme: PrintTheme
    cards: Asset

    @classmethod
    def of(cls, deck: Deck, reprint: Reprint, layout: SheetLayout | None, cards: Asset) -> "SummaryJob":
        swaps = tuple(Swap.of(deck, changed) for changed in reprint.cards)
        withdrawn, label = tuple(card.name for card in reprint.withdrawn), deck.history.label()
        return cls(imprint(deck.pack.name, label), reprint.since.version, swaps, withdrawn, layout, deck.theme, cards)

    @property
    def _paper(self) -> str:
        return self.layout.paper if self.layout else "a4"

    def run(self) -> JobResult:
        pdf, cards = open_pdf(to_pdf([self._summary()])), open_pdf(self.cards.data)
        # On a two-sided printer, the first sheet of fronts must not land on the back of the summary.
        if self.layout and self.layout.flip != "fold" and cards.pages and len(pdf.pages) % 2:
            pdf.add_blank_page(page_size=PAPERS[self._paper])
        pdf.pages.extend(cards.pages)
        return JobResult(pdf_bytes_of(pdf, f"{self.imprint}: cards changed since {self.since}"), pages=len(pdf.pages))

    def _summary(self) -> Pages:
        for told in _TOLD:
            html = render("cards/summary.html", summary=self, told=told)
            if len(pages := lay_out(html, book_css(self.theme, self._paper), self.theme)) == 1:
                break
        return pages
