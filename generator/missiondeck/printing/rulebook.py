"""Print a pack's rulebook.

Each chapter is drawn alone and without page numbers, so that an edit redraws only its own. The cover, the contents
and the numbered footers are drawn once the chapters' lengths are known, and the chapters are laid over them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil

from markupsafe import Markup

from missiondeck.model import MM, PAPERS, Mission, join
from missiondeck.present import Diagram, RenderContext, render, rule_entry, secondary_entry
from missiondeck.printing.cards.content import (
    Deck,
    DiagramSource,
    conditions_html,
    imprint,
    mission_html,
    option_badge,
    option_html,
    option_kicker,
    setup_html,
    with_rolls,
)
from missiondeck.printing.cards.faces import board_figures
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.pdf.assemble import Bookmark, join_pdfs, lay_over, open_pdf, pdf_bytes_of, share_fonts
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.pdf.typeset import Pages, lay_out, to_pdf
from missiondeck.printing.print_theme import Asset, PrintTheme, asset_in
from missiondeck.releases import OptionCard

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
    theme: PrintTheme
    text: Markup
    badge: str = ""
    opening: Markup = Markup()
    board: DiagramSource | None = None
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

    def run(self) -> JobResult:
        (pages,) = self.typeset()
        bookmarks = tuple(Bookmark(*heading) for heading in pages.headings())
        return JobResult(to_pdf([pages]), pages=len(pages), bookmarks=bookmarks, spills=pages.spills)

    def _lay_out(self, figures: Sequence[Diagram], style: str = "") -> Pages:
        html = render("cards/chapter.html", chapter=self, style=style, figures=figures, narrow=0.7 * _MEASURE)
        return lay_out(html, book_css(self.theme, self.paper), self.theme, [self.picture])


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
    theme: PrintTheme
    chapters: tuple[Chapter, ...]

    def run(self) -> JobResult:
        body = sum(chapter.pages for chapter in self.chapters)
        frame = self._frame(front := 2)
        if len(frame) != front + body:  # The contents took more than one page.
            frame = self._frame(front := len(frame) - body)
        pdf, text = open_pdf(to_pdf([frame])), join_pdfs(chapter.pdf.data for chapter in self.chapters)
        for page, overlay in zip(pdf.pages[front:], text.pages, strict=True):
            lay_over(page, pdf.copy_foreign(overlay.as_form_xobject()))
        share_fonts(pdf, self.theme)
        return JobResult(pdf_bytes_of(pdf, self.title, list(self._bookmarks(front))), pages=len(frame))

    def _starts(self, front: int) -> list[tuple[Chapter, int]]:
        starts = accumulate((chapter.pages for chapter in self.chapters), initial=front + 1)
        return list(zip(self.chapters, starts, strict=False))

    def _frame(self, front: int) -> Pages:
        html = render("cards/book.html", book=self, starts=self._starts(front))
        return lay_out(html, book_css(self.theme, self.paper), self.theme)

    def _bookmarks(self, front: int) -> Iterator[Bookmark]:
        yield Bookmark(1, "Contents", 1)
        for chapter, number in self._starts(front):
            yield from (replace(mark, page=number - 1 + mark.page) for mark in chapter.bookmarks)


def book_css(theme: PrintTheme, paper: str) -> str:
    width, height = PAPERS[paper]
    indent = ceil(width - _MEASURE - 38 * MM)
    return render("cards/book.css", theme=theme, page=(width, height), margins=_MARGINS, size=_SIZE, indent=indent)


def chapter_jobs(deck: Deck, paper: str) -> list[ChapterJob]:
    pack = deck.pack

    def tools() -> tuple[RenderContext, PrintHtml]:
        return RenderContext(deck.loaded), PrintHtml(deck.theme, _MEASURE, _SIZE)

    def chapter(path: str, part: str, title: str, text: Markup) -> ChapterJob:
        return ChapterJob(path, part, title, paper, deck.theme, text)

    jobs = [chapter("setup", "Rules", "Set-up", setup_html(*tools()))] if "setup" in deck.subjects else []
    for rule in pack.rules:
        (context, print_html), path = tools(), join("rules", rule.id)
        jobs.append(chapter(path, "Rules", rule.name, print_html.html("rules", rule=rule_entry(context, rule, path))))
    if pack.conditions:
        jobs.append(chapter("conditions", "Rules", "Conditions", conditions_html(*tools())))
    if pack.secondaries:
        context, print_html = tools()
        entries = [(each.number, secondary_entry(context, each)) for each in pack.secondaries]
        jobs.append(
            chapter("secondaries", "Rules", "Secondary objectives", print_html.html("secondaries", entries=entries))
        )
    options = (_option(deck, card, paper, *tools()) for card in deck.options.values())
    return [*jobs, *(_mission(deck, mission, paper, *tools()) for mission in pack.missions), *options]


def _mission(deck: Deck, mission: Mission, paper: str, context: RenderContext, print_html: PrintHtml) -> ChapterJob:
    view, board = deck.view(context, mission), DiagramSource.of(deck.loaded, mission)
    picture = asset_in(deck.loaded, mission.image.file) if mission.image else None
    opening, setup, play = mission_html(print_html, view, mission, picture)
    text = setup + play
    badge = "" if mission.number is None else str(mission.number)
    return ChapterJob(mission.id, "Missions", mission.name, paper, deck.theme, text, badge, opening, board, picture)


def _option(deck: Deck, card: OptionCard, paper: str, context: RenderContext, print_html: PrintHtml) -> ChapterJob:
    opening, text = option_html(context, print_html, card)
    part, board = option_kicker(card), DiagramSource.of_option(deck.loaded, card.key)
    name = card.offered.option.name if option_badge(card) else with_rolls(card.offered.option.name, card)
    return ChapterJob(card.offered.path, part, name, paper, deck.theme, text, option_badge(card), opening, board)


def book_job(deck: Deck, paper: str, drawn: Sequence[tuple[ChapterJob, JobResult]]) -> BookJob:
    pack, context, version = deck.pack, RenderContext(deck.loaded), deck.history.label()
    cover = PrintHtml(deck.theme, _MEASURE, _SIZE).html(
        "cover",
        pack=pack,
        version=version,
        summary=context.prose(pack.summary, "summary"),
        notice=context.prose(pack.credits.notice if pack.credits else "", "credits"),
    )
    chapters = (
        Chapter(job.part, job.badge, job.title, Asset.of(printed.pdf), printed.pages, printed.bookmarks)
        for job, printed in drawn
    )
    return BookJob(f"{pack.name}: rulebook", imprint(pack.name, version), cover, paper, deck.theme, tuple(chapters))
