"""Gather what a pack's rulebook says, chapter by chapter."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, takewhile
from math import ceil

from markupsafe import Markup

from missiondeck.model import MM, PAPERS, Mission, join
from missiondeck.present import RenderContext, place_notes, render, rule_entry, secondary_entry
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
from missiondeck.printing.cards.estimate_height import HeightEstimator
from missiondeck.printing.corrections import corrections_html
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import Asset, PrintTheme, asset_in
from missiondeck.releases import OptionCard

_SIZE, MEASURE = 10, 145 * MM
_MARGINS = (16 * MM, 19 * MM)
_TITLE, _CONTENTS, _CONTENTS_LINE = 85, 120, 19  # points for a chapter's title, and the contents' headings and lines
_LONG = 4_000  # characters of HTML that fill over half a page


@dataclass(frozen=True)
class Chapter:
    """`path` is the id path of what it prints, and `part` the heading that it stands under in the contents.

    Unless it `starts_page`, it may run on from the chapter before. `goal` is plain text, for the contents.
    A mission's `text` is its set-up, and `play` the rest.
    """

    path: str
    part: str
    title: str
    text: Markup
    badge: str = ""
    opening: Markup = Markup()
    board: DiagramSource | None = None
    picture: Asset | None = None
    has_marked_title: bool = False
    starts_page: bool = False
    goal: str = ""
    play: Markup = Markup()

    @property
    def words(self) -> str:
        return "".join((self.title, self.opening, self.text, self.play))

    @property
    def anchor(self) -> str:
        return f"chapter-{self.path}"


@dataclass(frozen=True)
class Book:
    title: str
    imprint: str
    cover: Markup
    paper: str
    theme: PrintTheme
    chapters: tuple[Chapter, ...]

    @cached_property
    def preface(self) -> int:
        """How many chapters of rules have room on the page of the contents."""
        estimate = HeightEstimator(self.theme, MEASURE)
        room = PAPERS[self.paper][1] - sum(_MARGINS) - _CONTENTS - _CONTENTS_LINE * len(self.chapters)
        rules = takewhile(lambda each: each.part == "Rules" and "<img" not in each.text, self.chapters)
        heights = accumulate(_TITLE + 1.1 * estimate.text(each.text, _SIZE, running=True) for each in rules)
        return sum(1 for _ in takewhile(lambda height: height <= room, heights))


def book_css(theme: PrintTheme, paper: str) -> str:
    width, height = PAPERS[paper]
    indent = ceil(width - MEASURE - 38 * MM)
    return render("cards/book.css", theme=theme, page=(width, height), margins=_MARGINS, size=_SIZE, indent=indent)


def _chapters(deck: Deck, print_html: PrintHtml, corrections: Markup) -> list[Chapter]:
    pack, context = deck.pack, deck.context()

    def chapter(path: str, part: str, title: str, text: Markup) -> Chapter:
        return Chapter(path, part, title, text)

    chapters = (
        [chapter("setup", "Rules", "Set-up", setup_html(context, print_html))] if "setup" in deck.subjects else []
    )
    for rule in pack.rules:
        path = join("rules", rule.id)
        entry = rule_entry(context, rule, path)
        is_marked = any(note.changes_place for note in place_notes(entry).notes)
        text = print_html.html("rules", rule=entry)
        chapters.append(Chapter(path, "Rules", rule.name, text, has_marked_title=is_marked))
    if pack.conditions:
        chapters.append(chapter("conditions", "Rules", "Conditions", conditions_html(context, print_html)))
    if pack.secondaries:
        entries = [(each.number, secondary_entry(context, each)) for each in pack.secondaries]
        chapters.append(
            chapter("secondaries", "Rules", "Secondary objectives", print_html.html("secondaries", entries=entries))
        )
    options = (_option(deck, card, context, print_html) for card in deck.options.values())
    chapters += (*(_mission(deck, mission, print_html) for mission in pack.missions), *options)
    last = Chapter("errata", "Errata", "Corrections", corrections, starts_page=len(corrections) > _LONG)
    return [*chapters, last] if corrections else chapters


def _mission(deck: Deck, mission: Mission, print_html: PrintHtml) -> Chapter:
    view, board = deck.own_view(mission), DiagramSource.of(deck.loaded, mission)
    picture = asset_in(deck.loaded, mission.image.file) if mission.image else None
    opening, text, play = mission_html(print_html, view, mission, picture)
    badge = "" if mission.number is None else str(mission.number)
    chapter = Chapter(mission.id, "Missions", mission.name, text, badge, opening, board, picture, bool(view.name_notes))
    # One with nowhere to deploy has no diagram as a rule, and may be only a few lines.
    starts_page = bool(view.deployment) or len(text + play) > _LONG
    return replace(chapter, play=play, starts_page=starts_page, goal=view.goal.striptags())


def _option(deck: Deck, card: OptionCard, context: RenderContext, print_html: PrintHtml) -> Chapter:
    opening, text = option_html(context, print_html, card)
    part, board = option_kicker(card), DiagramSource.of_option(deck.loaded, card.key)
    name = card.offered.option.name if option_badge(card) else with_rolls(card.offered.option.name, card)
    return Chapter(card.offered.path, part, name, text, option_badge(card), opening, board)


def book_of(deck: Deck, paper: str) -> Book:
    pack, context, version = deck.pack, deck.context(), deck.history.label()
    corrections, print_html = corrections_html(deck), PrintHtml(deck.theme, MEASURE, _SIZE)
    cover = print_html.html(
        "cover",
        pack=pack,
        version=version,
        is_corrected=bool(corrections),
        as_printed=deck.as_printed,
        summary=context.prose(pack.summary, "summary"),
        notice=context.prose(pack.credits.notice if pack.credits else "", "credits"),
    )
    title, chapters = f"{pack.name}: rulebook", _chapters(deck, print_html, corrections)
    return Book(title, imprint(pack.name, version), cover, paper, deck.theme, tuple(chapters))
