"""Draw a rulebook in parts of a few pages, so that an edit redraws only one, and then bind them.

A part knows nothing of its place. The cover, the contents and every page's footer are drawn afterwards, as a frame.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.model import MM
from missiondeck.present import render
from missiondeck.printing.cards.faces import board_figures
from missiondeck.printing.pdf.assemble import lay_over, open_pdf, pdf_bytes_of, share_fonts
from missiondeck.printing.pdf.bookmarks import Bookmark
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.pdf.measure import PageMeasurement
from missiondeck.printing.pdf.tagged_parts import join_tagged, with_own_ids
from missiondeck.printing.pdf.typeset import Pages, lay_out, to_pdf, to_tagged_pdf
from missiondeck.printing.print_theme import Asset, PrintTheme
from missiondeck.printing.rulebook import MEASURE, Book, Chapter, book_css

# Characters of HTML that fill about three pages. Each part starts a page, so shorter ones would waste paper.
_ENOUGH = 16_000
# Each spacing of book.css, and the most height for a diagram in it. The size of type is the same in all.
_SPACINGS = {"": 72 * MM, "close": 56 * MM, "open": 112 * MM}
_MOST_WITH_GOALS = 16  # chapters, for the contents to give each one's goal
_HALF = 0.5
_SAVED = 0.1  # about what share of its length a part saves by being set close


@dataclass(frozen=True)
class ChaptersJob:
    paper: str
    theme: PrintTheme
    chapters: tuple[Chapter, ...]

    def typeset(self) -> list[Pages]:
        """If the last page is under half full, closer spacing may do without it, or wider spacing fill it."""
        tried = [usual := self._lay_out("")]
        may_shrink = len(usual) > 1 and _fill(usual.measured[-1]) < _SAVED * (len(usual) + 1)
        for spacing in ("close", "open") if may_shrink else ("open",):
            if _fill(tried[-1].measured[-1]) < _HALF:
                tried.append(self._lay_out(spacing))
        return [max(tried, key=lambda pages: min(map(_fill, pages.measured)))]

    def _lay_out(self, spacing: str) -> Pages:
        chapters = [(each, board_figures(each.board, MEASURE, _SPACINGS[spacing])) for each in self.chapters]
        pictures = [each.picture for each in self.chapters]
        values = {"chapters": chapters, "spacing": spacing, "narrow": 0.73 * MEASURE}
        return _fitted(self.paper, self.theme, "chapters", pictures, **values)

    def run(self) -> JobResult:
        (pages,) = self.typeset()
        return _tagged(pages, self.chapters[0].path)


def _fill(page: PageMeasurement) -> float:
    return page.used / page.room


def _tagged(pages: Pages, name: str) -> JobResult:
    pdf = with_own_ids(to_tagged_pdf(pages), name)
    return JobResult(pdf, pages=len(pages), spills=pages.spills, bookmarks=pages.bookmarks, anchors=pages.anchors)


def chapter_jobs(book: Book) -> Iterator[ChaptersJob]:
    """Chapters run on until one starts a page, or there are enough for a part. No part is only a few short rules."""
    parts: list[list[Chapter]] = []
    for chapter in book.chapters[book.preface :]:
        if not parts or chapter.starts_page or _length(parts[-1]) >= _ENOUGH:
            parts.append([])
        parts[-1].append(chapter)
    joined = parts[:1]
    for part in parts[1:]:
        if _can_stand_alone(part) and _can_stand_alone(joined[-1]):
            joined.append([])
        joined[-1] += part
    return (ChaptersJob(book.paper, book.theme, tuple(part)) for part in joined)


def _can_stand_alone(part: Sequence[Chapter]) -> bool:
    return any(each.starts_page for each in part) or _length(part) >= _ENOUGH / 4


def _length(chapters: Sequence[Chapter]) -> int:
    return sum(len(each.words) for each in chapters)


@dataclass(frozen=True)
class Leaf:
    """A page of a part: the anchors that lie on it, and the title of the last chapter to have started."""

    anchors: tuple[str, ...]
    title: str


@dataclass(frozen=True)
class FrameJob:
    """Its `book` has only what the contents show, so an edit that moves no chapter does not redraw it."""

    book: Book
    preface: tuple[Chapter, ...]
    leaves: tuple[Leaf, ...]

    @classmethod
    def of(cls, book: Book, parts: Sequence[JobResult]) -> "FrameJob":
        titles, title, leaves = {each.anchor: each.title for each in book.chapters}, "", []
        for part in parts:
            for page in range(part.pages):
                anchors = tuple(each.label for each in part.anchors if each.page == page)
                title = next((titles[name] for name in reversed(anchors) if name in titles), title)
                leaves.append(Leaf(anchors, title))
        has_room = not book.preface and len(book.chapters) <= _MOST_WITH_GOALS
        bare = (
            Chapter(each.path, each.part, each.title, Markup(), each.badge, goal=each.goal if has_room else "")
            for each in book.chapters
        )
        return cls(replace(book, chapters=tuple(bare)), book.chapters[: book.preface], tuple(leaves))

    def typeset(self) -> list[Pages]:
        """The cover, the contents and any preface, and then a page with only a footer for each leaf."""
        book = self.book
        return [_fitted(book.paper, book.theme, "book", book=book, preface=self.preface, leaves=self.leaves)]

    def run(self) -> JobResult:
        (pages,) = self.typeset()
        count = len(pages) - len(self.leaves)
        footers = to_pdf([pages.part(count, len(pages))]) if self.leaves else b""
        return replace(_tagged(pages.part(0, count), ""), spills=pages.spills, footers=footers)


@dataclass(frozen=True)
class BindingJob:
    """`footers` are for every page of the `parts` but those of the first, which is the frame's."""

    title: str
    theme: PrintTheme
    parts: tuple[Asset, ...]
    footers: Asset
    bookmarks: tuple[Bookmark, ...]
    anchors: tuple[Bookmark, ...]

    @classmethod
    def of(cls, book: Book, frame: JobResult, parts: Sequence[JobResult]) -> "BindingJob":
        bookmarks: list[Bookmark] = []
        anchors: list[Bookmark] = []
        before = 0
        for part in (frame, *parts):
            bookmarks += (replace(each, page=before + each.page) for each in part.bookmarks)
            anchors += (replace(each, page=before + each.page) for each in part.anchors)
            before += part.pages
        pdfs = tuple(Asset.of(part.pdf) for part in (frame, *parts))
        return cls(book.title, book.theme, pdfs, Asset.of(frame.footers), tuple(bookmarks), tuple(anchors))

    def run(self) -> JobResult:
        pdf = join_tagged((part.data for part in self.parts), self.anchors)
        if self.footers.data:
            with open_pdf(self.footers.data) as footers:
                for page, footer in zip(pdf.pages[-len(footers.pages) :], footers.pages, strict=True):
                    lay_over(page, pdf.copy_foreign(footer.as_form_xobject()))
        share_fonts(pdf, self.theme)
        return JobResult(pdf_bytes_of(pdf, self.title, self.bookmarks), pages=len(pdf.pages))


def _fitted(
    paper: str, theme: PrintTheme, template: str, pictures: Sequence[Asset | None] = (), **values: object
) -> Pages:
    """Words are broken only if some would otherwise stick out."""
    for style in ("", "squeezed"):
        html = render(f"cards/{template}.html", style=style, **values)
        if not (pages := lay_out(html, book_css(theme, paper), theme, pictures)).spills:
            break
    return pages
