"""Gather the jobs that draw a pack's cards and rulebook, and then those that join them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import CardJob, DeckJob
from missiondeck.printing.findings import fit_findings, glyph_findings
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.print_theme import Asset
from missiondeck.printing.rulebook import Book, Chapter, book_of
from missiondeck.printing.rulebook_jobs import BindingJob, ChaptersJob, FrameJob, chapter_jobs
from missiondeck.support import Finding, Location

_BOOK_PAGE = "a page of the rulebook"


@dataclass(frozen=True)
class PrintRun:
    """Hand `jobs` to a `JobRunner`, and its results to the other methods."""

    deck: Deck
    cards: dict[str, CardJob]
    book: Book | None

    @classmethod
    def of(
        cls, deck: Deck, keys: Iterable[str] = (), bleed: float = 0.0, book: str = "", png: bool = False
    ) -> "PrintRun":
        """`book` is the paper for a rulebook, if there is to be one."""
        cards = {key: CardJob(deck.card(key), bleed, png and deck.subjects[key].kind == "mission") for key in keys}
        return cls(deck, cards, book_of(deck, book) if book else None)

    @cached_property
    def _parts(self) -> list[ChaptersJob]:
        return list(chapter_jobs(self.book)) if self.book else []

    @property
    def jobs(self) -> list[CardJob | ChaptersJob]:
        """The rulebook's are first, as they take longest."""
        return [*self._parts, *self.cards.values()]

    def of_cards(self, printed: Sequence[JobResult]) -> Sequence[JobResult]:
        return printed[len(self._parts) :]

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
        for part in self._parts:
            yield _words_of(part.chapters), [each.path for each in part.chapters], _BOOK_PAGE
        for key, job in self.cards.items():
            card = job.card
            text = "".join((card.name, card.imprint, card.opening, card.front, card.back, card.grid))
            yield text, self.deck.subjects[key].paths, f"the {card.dimensions} card of {card.name}"

    def frame_job(self, printed: Sequence[JobResult]) -> FrameJob:
        assert self.book
        return FrameJob.of(self.book, printed[: len(self._parts)])

    def frame_findings(self, frame: JobResult) -> list[Finding]:
        assert self.book
        loaded, preface = self.deck.loaded, self.book.chapters[: self.book.preface]
        paths = [*(each.path for each in preface), "name"]
        faults = glyph_findings(loaded, self.deck.theme, Markup(_words_of(preface)).unescape(), paths)
        return [*faults, *fit_findings(loaded, frame, paths, _BOOK_PAGE)]

    def binding_job(self, printed: Sequence[JobResult], frame: JobResult) -> BindingJob:
        assert self.book
        return BindingJob.of(self.book, frame, printed[: len(self._parts)])

    def deck_job(self, printed: Sequence[JobResult]) -> DeckJob:
        drawn = zip(self.cards.values(), self.of_cards(printed), strict=True)
        cards = tuple((job.card.name, Asset.of(result.pdf), result.pages) for job, result in drawn)
        return DeckJob(f"{self.deck.pack.name}: cards", self.deck.theme, cards)


def _words_of(chapters: Sequence[Chapter]) -> str:
    return "".join(each.words for each in chapters)
