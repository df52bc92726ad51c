"""Gather the jobs that draw a pack's cards and chapters, and then those that join them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import CardJob, DeckJob
from missiondeck.printing.findings import fit_findings, glyph_findings
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.print_theme import Asset
from missiondeck.printing.rulebook import BookJob, ChapterJob, book_job, chapter_jobs
from missiondeck.support import Finding, Location


@dataclass(frozen=True)
class PrintRun:
    """Hand `jobs` to a `JobRunner`, and its results to the other methods."""

    deck: Deck
    cards: dict[str, CardJob]
    chapters: tuple[ChapterJob, ...]

    @classmethod
    def of(
        cls, deck: Deck, keys: Iterable[str] = (), bleed: float = 0.0, book: str = "", png: bool = False
    ) -> "PrintRun":
        """`book` is the paper for a rulebook, if there is to be one."""
        cards = {key: CardJob(deck.card(key), bleed, png and deck.subjects[key].kind == "mission") for key in keys}
        return cls(deck, cards, tuple(chapter_jobs(deck, book)) if book else ())

    @property
    def jobs(self) -> list[CardJob | ChapterJob]:
        return [*self.cards.values(), *self.chapters]

    def findings(self, printed: Sequence[JobResult]) -> list[Finding]:
        """A fault in something that several cards share is reported once."""
        first: dict[tuple[Location, str], Finding] = {}
        for (text, paths, what), result in zip(self._printed_words(), printed, strict=True):
            faults = glyph_findings(self.deck.loaded, self.deck.theme, Markup(text).unescape(), paths)
            for finding in (*faults, *fit_findings(self.deck.loaded, result, paths, what)):
                # Several missing characters may have one place, and the other messages name the card.
                cause = finding.message if finding.check == "missing-glyph" else finding.check
                first.setdefault((finding.location, cause), finding)
        return [first[key] for key in sorted(first)]

    def _printed_words(self) -> Iterator[tuple[str, Sequence[str], str]]:
        for key, job in self.cards.items():
            card = job.card
            text = "".join((card.name, card.imprint, card.opening, card.front, card.back, card.grid))
            yield text, self.deck.subjects[key].paths, f"the {card.dimensions} card of {card.name}"
        for chapter in self.chapters:
            text = "".join((chapter.title, chapter.opening, chapter.text))
            yield text, [chapter.path], f"the rulebook's page of {chapter.title}"

    def deck_job(self, printed: Sequence[JobResult]) -> DeckJob:
        drawn = zip(self.cards.values(), printed, strict=False)
        cards = tuple((job.card.name, Asset.of(result.pdf), result.pages) for job, result in drawn)
        return DeckJob(f"{self.deck.pack.name}: cards", self.deck.theme, cards)

    def book_job(self, printed: Sequence[JobResult], paper: str) -> BookJob:
        return book_job(self.deck, paper, list(zip(self.chapters, printed[len(self.cards) :], strict=True)))
