"""The cards that changed since a release come in; they go out behind one page that says what to swap."""

from dataclasses import dataclass

from missiondeck.cards.binding import opened, saved
from missiondeck.cards.card import Deck, imprint
from missiondeck.cards.look import Asset, Look
from missiondeck.cards.press import Printed
from missiondeck.cards.rulebook import book_css
from missiondeck.cards.sheets import Layout
from missiondeck.cards.typeset import Pages, lay_out, to_pdf
from missiondeck.model.paper import PAPERS
from missiondeck.present.templates import render
from missiondeck.versions.reprint import Reprint, Reprinted

# How many of each card's changes to tell: the first of these that keeps the summary to a page.
_TOLD = (30, 8, 3, 1, 0)


@dataclass(frozen=True)
class Swap:
    """`replaces` is the name on the old card, if that was another."""

    name: str
    number: int
    is_new: bool
    replaces: str
    changes: tuple[str, ...]

    @classmethod
    def of(cls, deck: Deck, changed: Reprinted) -> "Swap":
        name, changes = changed.card.name, sorted(changed.changes, key=lambda change: change.weight != "play")
        told = tuple(change.sentence if change.about == name else change.summary for change in changes)
        return cls(name, deck.number(changed.card.key), changed.is_new, changed.replaces, told)


@dataclass(frozen=True)
class SummaryJob:
    imprint: str
    since: str
    swaps: tuple[Swap, ...]
    withdrawn: tuple[str, ...]
    layout: Layout | None
    look: Look
    cards: Asset

    @classmethod
    def of(cls, deck: Deck, reprint: Reprint, layout: Layout | None, cards: Asset) -> "SummaryJob":
        swaps = tuple(Swap.of(deck, changed) for changed in reprint.cards)
        withdrawn, label = tuple(card.name for card in reprint.withdrawn), deck.history.label()
        return cls(imprint(deck.pack.name, label), reprint.since.version, swaps, withdrawn, layout, deck.look, cards)

    @property
    def _paper(self) -> str:
        return self.layout.paper if self.layout else "a4"

    def run(self) -> Printed:
        pdf, cards = opened(to_pdf([self._summary()])), opened(self.cards.data)
        # On a two-sided printer, the first sheet of fronts must not land on the back of the summary.
        if self.layout and self.layout.flip != "fold" and cards.pages and len(pdf.pages) % 2:
            pdf.add_blank_page(page_size=PAPERS[self._paper])
        pdf.pages.extend(cards.pages)
        return Printed(saved(pdf, f"{self.imprint}: cards changed since {self.since}"), pages=len(pdf.pages))

    def _summary(self) -> Pages:
        for told in _TOLD:
            html = render("cards/summary.html", summary=self, told=told)
            if len(pages := lay_out(html, book_css(self.look, self._paper), self.look)) == 1:
                break
        return pages
