"""Gather what each card says, before it is fitted to any face."""

import re
from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.load import LoadedPack
from missiondeck.model import Condition, Mission, Pack, Rule, Secondary, Step, Table, is_within, join, walk, with_option
from missiondeck.present import (
    EntryView,
    MissionView,
    RenderContext,
    TableView,
    condition_entry,
    entry_view,
    mission_view,
    option_view,
    place_notes,
    rule_entries,
    rule_entry,
    secondary_entry,
    table_view,
    table_views,
)
from missiondeck.printing.cards.dimensions import CardDimensions
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import Asset, PrintTheme, asset_in, print_theme_of
from missiondeck.printing.score_grid import card_grid
from missiondeck.releases import CardKind, History, Label, OptionCard, option_cards
from missiondeck.scoring import compile_scoring

_LONGEST_BADGE = 3


@dataclass(frozen=True)
class DiagramSource:
    """All that a mission's diagrams are drawn from, and no more, so that other edits do not redraw them."""

    pack: Pack

    @classmethod
    def of(cls, loaded: LoadedPack, mission: Mission) -> "DiagramSource":
        return cls._alone(loaded.corrected.pack, loaded.corrected.pack.mission(mission.id) or mission)

    @classmethod
    def of_option(cls, loaded: LoadedPack, key: str) -> "DiagramSource | None":
        card = option_cards(loaded.corrected).get(key)
        if card is None or not card.offered.option.has_map:
            return None
        return cls._alone(loaded.corrected.pack, with_option(card.mission, card.offered.option))

    @classmethod
    def _alone(cls, pack: Pack, mission: Mission) -> "DiagramSource":
        kept = {"missions": (mission,), "errata": (), "rules": (), "secondaries": ()}
        return cls(pack.model_copy(update={**kept, "version": "", "summary": "", "setup": ()}))


@dataclass(frozen=True)
class Card:
    """Diagrams go between `opening` and `front`. If all fits on one card, `back` is what the other side holds.

    A card that is dealt face down has one face, and on its back only what it is `dealt_as`.
    """

    kind: CardKind
    name: str
    pack: str
    imprint: str
    number: int
    link: str
    dimensions: CardDimensions
    theme: PrintTheme
    badge: str = ""
    kicker: str = ""
    has_marked_title: bool = False
    dealt_as: str = ""
    opening: Markup = Markup()
    front: Markup = Markup()
    back: Markup = Markup()
    grid: Markup = Markup()
    board: DiagramSource | None = None
    picture: Asset | None = None


class Deck:
    """`subjects` are the pack's cards by key, in order. Without a `site_url` they have no QR code.

    They give the corrected rules. With `as_printed` they give the source's, and each erratum beside them.
    """

    def __init__(self, loaded: LoadedPack, dimensions: CardDimensions, site_url: str, as_printed: bool = False) -> None:
        edition = loaded.printed if as_printed else loaded.to_play
        self.loaded, self.as_printed, self.pack = loaded, as_printed, edition.pack
        self.dimensions, self.theme = dimensions, print_theme_of(loaded)
        self.history = History(loaded)
        self.options = option_cards(loaded.printed) | option_cards(edition)
        self.home = f"{site_url.rstrip('/')}/{loaded.id}/" if site_url else ""
        self._views: dict[str, MissionView] = {}
        self._shared = dict(walk(loaded.corrected.pack.model_copy(update={"missions": ()})))
        self._shared |= walk(self.pack.model_copy(update={"missions": ()}))
        names = {each.id: each.name for each in self.pack.missions}
        names |= {join("secondaries", each.id): each.name for each in self.pack.secondaries}
        names |= {key: card.offered.option.name for key, card in self.options.items()}
        self.subjects = {
            key: replace(each, name=names.get(key, each.name))
            for key, each in self.history.cards.items()
            if key in names or each.kind in ("setup", "conditions")  # As printed, a correction adds no card.
        }

    def context(self) -> RenderContext:
        return RenderContext(self.loaded, as_printed=self.as_printed)

    def number(self, key: str) -> int:
        return list(self.subjects).index(key) + 1

    def card(self, key: str) -> Card:
        subject = self.subjects[key]
        blank = Card(
            kind=subject.kind,
            name=subject.name,
            pack=self.pack.name,
            imprint=imprint(self.pack.name, self.history.card_label(key)),
            number=self.number(key),
            link=self.home and self.home + subject.address,
            dimensions=self.dimensions,
            theme=self.theme,
        )
        print_html = PrintHtml(self.theme, self.dimensions.measure, self.dimensions.easy + 1, play=True)
        if mission := self.pack.mission(key):
            return self._mission(blank, mission, print_html)
        context = self.context()
        if option := self.options.get(key):
            opening, front = option_html(context, print_html, option)
            board, kicker = DiagramSource.of_option(self.loaded, key), with_rolls(option_kicker(option), option)
            badge = option_badge(option) or _first_roll(option) or str(blank.number)
            titled = replace(blank, badge=badge, kicker=kicker, dealt_as=option.offered.choice.name)
            return replace(titled, opening=opening, front=front, board=board)
        if isinstance(secondary := self._shared.get(key), Secondary):
            entry = place_notes(secondary_entry(context, secondary))
            is_marked = any(note.changes_place for note in entry.notes)  # Its text has no title but the card's.
            front = print_html.html("secondary", is_marked, entry=secondary_entry(context, secondary))
            titled = replace(blank, badge=str(secondary.number or blank.number), has_marked_title=is_marked)
            return replace(titled, front=front, dealt_as="Secondary objective")
        front = setup_html(context, print_html) if subject.kind == "setup" else conditions_html(context, print_html)
        return replace(blank, badge="i", front=front)

    def _mission(self, blank: Card, mission: Mission, print_html: PrintHtml) -> Card:
        view, board = self.own_view(mission), DiagramSource.of(self.loaded, mission)
        picture = asset_in(self.loaded, mission.image.file) if mission.image else None
        scored = board.pack.missions[0]
        program = compile_scoring(self.loaded.corrected.pack, scored)
        grid = card_grid(scored, program, self.dimensions.measure - _beside_code(blank))
        opening, front, back = mission_html(print_html, view, mission, picture)
        return replace(
            blank,
            badge=str(blank.number if mission.number is None else mission.number),
            opening=opening,
            front=front,
            back=back,
            has_marked_title=bool(view.name_notes),
            grid=print_html.html("grid", grid=grid) if grid else Markup(),
            board=board,
            picture=picture,
        )

    def own_view(self, mission: Mission) -> MissionView:
        """For one of the pack's own missions, whose card and chapter share it."""
        if mission.id not in self._views:
            self._views[mission.id] = self.view(mission)
        return self._views[mission.id]

    def view(self, mission: Mission) -> MissionView:
        """With what a page would only link to: the pack's tables that it rolls on, and what a ruling puts in play."""
        context = self.context()
        view = mission_view(context, mission)
        named = (context.names.find(each.title, ("weather", "terrain"), view.id) for each in view.conditions)
        shown = [view.id, *(rule.path for rule in view.rules), *(target.path for target in named if target)]
        conditions: list[EntryView] = []
        rules: list[EntryView] = []
        tables: list[TableView] = []
        for path in self.subjects[mission.id].paths:
            item = None if any(is_within(path, outer) for outer in shown) else self._shared.get(path)
            conditions += [condition_entry(context, item)] if isinstance(item, Condition) else []
            rules += [rule_entry(context, item, path)] if isinstance(item, Rule | Step) else []
            tables += [table_view(context, item, path)] if isinstance(item, Table) else []
        return replace(
            view,
            conditions=(*view.conditions, *conditions),
            rules=(*view.rules, *rules),
            tables=(*view.tables, *tables),
        )


def imprint(pack: str, label: Label) -> str:
    return " \u00b7 ".join(
        filter(None, (pack, str(label) if label.draft else label.version and f"Version\u00a0{label}"))
    )


def has_code_beside_grid(dimensions: CardDimensions) -> bool:
    return dimensions.measure > 5 * dimensions.code


def _beside_code(card: Card) -> float:
    return card.dimensions.code + 10 if card.link and has_code_beside_grid(card.dimensions) else 0


def mission_html(print_html: PrintHtml, view: MissionView, mission: Mission, picture: Asset | None) -> list[Markup]:
    """What comes before the diagrams, then the set-up, then the play."""
    parts = ["opening", "front", "back"]
    return print_html.pieces(parts, bool(view.name_notes), view=view, image=mission.image, picture=picture)


def option_html(context: RenderContext, print_html: PrintHtml, card: OptionCard) -> list[Markup]:
    """What comes before the diagram, and then the rest."""
    return print_html.pieces(["option_opening", "option"], option=option_view(context, card.mission, card.offered))


def option_badge(card: OptionCard) -> str:
    """Its roll, where that is short enough."""
    rolls = _rolls(card).replace(" or more", "+")
    return rolls if len(rolls) <= _LONGEST_BADGE else ""


def option_kicker(card: OptionCard) -> str:
    choice = card.offered.choice.name
    return choice if card.is_shared else f"{card.missions[0].name}: {choice}"


def with_rolls(words: str, card: OptionCard) -> str:
    return f"{words}, roll {rolls}" if (rolls := _rolls(card)) else words


def _first_roll(card: OptionCard) -> str:
    return found[0] if (found := re.search(r"-?\d+", _rolls(card))) else ""


def _rolls(card: OptionCard) -> str:
    return str(card.offered.option.rolls or "").replace(" to ", "\u2013")


def setup_html(context: RenderContext, print_html: PrintHtml) -> Markup:
    pack = context.pack
    overall = pack.overall and entry_view(context, "overall", "", text=pack.overall.text)
    compared = (
        [context.phrase(each.text, "overall") or each.name for each in pack.overall.compare] if pack.overall else []
    )
    steps = [
        (step, told, context.names.find(step.roll or "", ("table",), join("setup", step.id)))
        for step, told in zip(pack.setup, rule_entries(context, pack.setup, "setup"), strict=True)
    ]
    return print_html.html(
        "setup", steps=steps, overall=overall, compared=compared, tables=table_views(context, pack.tables, "")
    )


def conditions_html(context: RenderContext, print_html: PrintHtml) -> Markup:
    kinds: dict[str, list[EntryView]] = {}
    for condition in sorted(context.pack.conditions, key=lambda each: each.kind != "weather"):
        kinds.setdefault(condition.kind.capitalize(), []).append(condition_entry(context, condition))
    return print_html.html("conditions", kinds=kinds)
