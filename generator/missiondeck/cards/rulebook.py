"""A loaded pack comes in; its rulebook goes out, as jobs for the press.

Each chapter is drawn alone and without page numbers, so that an edit redraws only its own. The cover, the contents
and the numbered footers are drawn once the chapters' lengths are known, and the chapters are laid over them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

from markupsafe import Markup

from missiondeck.cards.binding import Bookmark, joined, lay_over, opened, saved, share_fonts
from missiondeck.cards.card import Board, Deck, conditions_html, imprint, mission_html, setup_html
from missiondeck.cards.faces import board_figures
from missiondeck.cards.look import Asset, Look, asset_in
from missiondeck.cards.press import Printed
from missiondeck.cards.typeset import Pages, lay_out, to_pdf
from missiondeck.cards.wording import Wording
from missiondeck.diagram.draw import Diagram
from missiondeck.model.base import join
from missiondeck.model.mission import Mission
from missiondeck.model.paper import MM, PAPERS
from missiondeck.present.reader import Reader
from missiondeck.present.rules import rule_entry, secondary_entry
from missiondeck.present.templates import render

_SIZE, _MEASURE, _FIGURE = 10, 145 * MM, 95 * MM
_MARGINS = (17 * MM, 21 * MM)
# A diagram may give up this share of its height, and a line's worth more, to keep a mission to one page.
_GIVE, _SLACK = 0.3, 12


@dataclass(frozen=True)
class ChapterJob:
    """`path` is the id path of what it prints, and `part` the heading that it stands under in the contents."""

    path: str
    part: str
    title: str
    paper: str
    look: Look
    text: Markup
    badge: str = ""
    opening: Markup = Markup()
    board: Board | None = None
    picture: Asset | None = None

    def typeset(self) -> list[Pages]:
        figures = board_figures(self.board, _MEASURE, _FIGURE)
        pages = self._lay_out(figures)
        if len(pages) == 2 and len(figures) == 1:
            first, second = pages.measured
            if (over := first.used + second.used - first.room) < _GIVE * figures[0].height:
                figures = board_figures(self.board, _MEASURE, figures[0].height - over - _SLACK)
                pages = self._lay_out(figures)
        return [self._lay_out(figures, "squeezed") if pages.spills else pages]

    def run(self) -> Printed:
        (pages,) = self.typeset()
        bookmarks = tuple(Bookmark(*heading) for heading in pages.headings())
        return Printed(to_pdf([pages]), pages=len(pages), bookmarks=bookmarks, spills=pages.spills)

    def _lay_out(self, figures: Sequence[Diagram], style: str = "") -> Pages:
        html = render("cards/chapter.html", chapter=self, style=style, figures=figures, narrow=0.7 * _MEASURE)
        return lay_out(html, book_css(self.look, self.paper), self.look, [self.picture])


@dataclass(frozen=True)
class Chapter:
    part: str
    badge: str
    title: str
    pdf: Asset
    pages: int
    bookmarks: tuple[Bookmark, ...]


@dataclass(frozen=True)
class BookJob:
    title: str
    imprint: str
    cover: Markup
    paper: str
    look: Look
    chapters: tuple[Chapter, ...]

    def run(self) -> Printed:
        body = sum(chapter.pages for chapter in self.chapters)
        frame = self._frame(front := 2)
        if len(frame) != front + body:  # The contents took more than one page.
            frame = self._frame(front := len(frame) - body)
        pdf, text = opened(to_pdf([frame])), joined(chapter.pdf.data for chapter in self.chapters)
        for page, overlay in zip(pdf.pages[front:], text.pages, strict=True):
            lay_over(page, pdf.copy_foreign(overlay.as_form_xobject()))
        share_fonts(pdf, self.look)
        return Printed(saved(pdf, self.title, list(self._bookmarks(front))), pages=len(frame))

    def _starts(self, front: int) -> list[tuple[Chapter, int]]:
        starts = accumulate((chapter.pages for chapter in self.chapters), initial=front + 1)
        return list(zip(self.chapters, starts, strict=False))

    def _frame(self, front: int) -> Pages:
        html = render("cards/book.html", book=self, starts=self._starts(front))
        return lay_out(html, book_css(self.look, self.paper), self.look)

    def _bookmarks(self, front: int) -> Iterator[Bookmark]:
        yield Bookmark(1, "Contents", 1)
        for chapter, number in self._starts(front):
            yield from (replace(mark, page=number - 1 + mark.page) for mark in chapter.bookmarks)


def book_css(look: Look, paper: str) -> str:
    width, height = PAPERS[paper]
    indent = ceil(width - _MEASURE - 38 * MM)
    return render("cards/book.css", look=look, page=(width, height), margins=_MARGINS, size=_SIZE, indent=indent)


def chapter_jobs(deck: Deck, paper: str) -> list[ChapterJob]:
    pack = deck.pack

    def tools() -> tuple[Reader, Wording]:
        return Reader(deck.loaded), Wording(deck.look, _MEASURE, _SIZE)

    def chapter(path: str, part: str, title: str, text: Markup) -> ChapterJob:
        return ChapterJob(path, part, title, paper, deck.look, text)

    jobs = [chapter("setup", "Rules", "Set-up", setup_html(*tools()))] if "setup" in deck.subjects else []
    for rule in pack.rules:
        (reader, wording), path = tools(), join("rules", rule.id)
        jobs.append(chapter(path, "Rules", rule.name, wording.html("rules", rule=rule_entry(reader, rule, path))))
    if pack.conditions:
        jobs.append(chapter("conditions", "Rules", "Conditions", conditions_html(*tools())))
    if pack.secondaries:
        reader, wording = tools()
        entries = [(each.number, secondary_entry(reader, each)) for each in pack.secondaries]
        jobs.append(
            chapter("secondaries", "Rules", "Secondary objectives", wording.html("secondaries", entries=entries))
        )
    return [*jobs, *(_mission(deck, mission, paper, *tools()) for mission in pack.missions)]


def _mission(deck: Deck, mission: Mission, paper: str, reader: Reader, wording: Wording) -> ChapterJob:
    view, board = deck.view(reader, mission), Board.of(deck.loaded, mission)
    picture = asset_in(deck.loaded, mission.image.file) if mission.image else None
    opening, setup, play = mission_html(wording, view, mission, picture)
    text = setup + play
    badge = "" if mission.number is None else str(mission.number)
    return ChapterJob(mission.id, "Missions", mission.name, paper, deck.look, text, badge, opening, board, picture)


def book_job(deck: Deck, paper: str, drawn: Sequence[tuple[ChapterJob, Printed]]) -> BookJob:
    pack, reader, version = deck.pack, Reader(deck.loaded), deck.history.label()
    cover = Wording(deck.look, _MEASURE, _SIZE).html(
        "cover",
        pack=pack,
        version=version,
        summary=reader.prose(pack.summary, "summary"),
        notice=reader.prose(pack.credits.notice if pack.credits else "", "credits"),
    )
    chapters = (
        Chapter(job.part, job.badge, job.title, Asset.of(printed.pdf), printed.pages, printed.bookmarks)
        for job, printed in drawn
    )
    return BookJob(f"{pack.name}: rulebook", imprint(pack.name, version), cover, paper, deck.look, tuple(chapters))
