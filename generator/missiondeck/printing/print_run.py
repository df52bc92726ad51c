"""Gather the jobs that draw a pack's cards and rulebook, and then the one that joins the cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import CardJob, DeckJob
from missiondeck.printing.findings import fit_findings, glyph_findings
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.print_theme import Asset
from missiondeck.printing.rulebook import BookJob, book_job
from missiondeck.support import Finding, Location


@dataclass(frozen=True)
class PrintRun:
    """Hand `jobs` to a `JobRunner`, and its results to the other methods."""

    deck: Deck
    cards: dict[str, CardJob]
    book: BookJob | None

    @classmethod
    def of(
        cls, deck: Deck, keys: Iterable[str] = (), bleed: float = 0.0, book: str = "", png: bool = False
    ) -> "PrintRun":
        """`book` is the paper for a rulebook, if there is to be one."""
        cards = {key: CardJob(deck.card(key), bleed, png and deck.subjects[key].kind == "mission") for key in keys}
        return cls(deck, cards, book_job(deck, book) if book else None)

    @property
    def jobs(self) -> list[CardJob | BookJob]:
        """The rulebook is first, as it takes longest."""
        return [*([self.book] if self.book else []), *self.cards.values()]

    def of_cards(self, printed: Sequence[JobResult]) -> Sequence[JobResult]:
        return printed[bool(self.book) :]

    def findings(self, printed: Sequence[JobResult]) -> list[Finding]:
        """A fault in something that several cards share is reported once."""
        first: dict[tuple[Location, str], Finding] = {}
        # What is wrong on a card is said of the card, though the rulebook has it too.
        for (text, paths, what), result in reversed(list(zip(self._printed_words(), printed, strict=True))):
            faults = glyph_findings(self.deck.loaded, self.deck.theme, Markup(text).unescape(), paths)
            for finding in (*faults, *fit_findings(self.deck.loaded, result, paths, what)):
                # Several missing characters may have one place, and the other messages name the card.
                cause = finding.message if finding.check == "missing-glyph" else finding.check
                first.setdefault((finding.location, cause), finding)
        return [first[key] for key in sorted(first)]

    def _printed_words(self) -> Iterator[tuple[str, Sequence[str], str]]:
        if self.book:
            chapters = self.book.chapters
            text = "".join(words for each in chapters for words in (each.title, each.opening, each.text))
            yield text, [each.path for each in chapters] or ["name"], "a page of the rulebook"
        for key, job in self.cards.items():
            card = job.card
            text = "".join((card.name, card.imprint, card.opening, card.front, card.back, card.grid))
            yield text, self.deck.subjects[key].paths, f"the {card.dimensions} card of {card.name}"

    def deck_job(self, printed: Sequence[JobResult]) -> DeckJob:
        drawn = zip(self.cards.values(), self.of_cards(printed), strict=True)
        cards = tuple((job.card.name, Asset.of(result.pdf), result.pages) for job, result in drawn)
        return DeckJob(f"{self.deck.pack.name}: cards", self.deck.theme, cards)
