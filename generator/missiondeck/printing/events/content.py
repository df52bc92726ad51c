"""Gather what an event's schedule and game sheets say, as print jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from missiondeck.events import EventPlan, PlannedRound
from missiondeck.model import Mission, is_within
from missiondeck.present import EntryView, EventText, MissionView, RenderContext, TableView, render, secondary_entry
from missiondeck.printing.cards.content import Deck, DiagramSource
from missiondeck.printing.cards.faces import qr_code
from missiondeck.printing.events.jobs import SIZES, ScheduleJob, SheetJob, SheetStyle, TableStamp, column_width
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import asset_in, print_theme_of
from missiondeck.printing.score_grid import sheet_grid
from missiondeck.scoring import compile_scoring


@dataclass(frozen=True)
class Part:
    """`first` and `last` are pages, counted from 1."""

    title: str
    first: int
    last: int


@dataclass(frozen=True)
class GameSheet:
    """One round's sheet. A `short` one leaves the house rulings, the secondaries and the pack's shared rules to the
    reference sheet.
    """

    plan: EventPlan
    round: PlannedRound
    deck: Deck
    short: bool = False

    @cached_property
    def _view(self) -> MissionView:
        return self.deck.view(self.round.shown)

    def _is_elsewhere(self, item: EntryView | TableView) -> bool:
        return self.short and not is_within(item.path, self.round.mission.id)

    def moved(self) -> tuple[list[EntryView], list[TableView]]:
        """The shared rules and tables that it leaves out."""
        view = self._view
        return list(filter(self._is_elsewhere, view.rules)), list(filter(self._is_elsewhere, view.tables))

    def job(self, paper: str, site_url: str) -> SheetJob:
        plan, round, loaded = self.plan, self.round, self.deck.loaded
        mission, context = round.mission, RenderContext(loaded)
        view, (rules, tables) = self._view, self.moved()
        picture = asset_in(loaded, mission.image.file) if mission.image else None
        opening, *rest = sheet_html(self.deck, paper).pieces(
            ("opening", "front", "back", "event/terms"),
            bool(view.name_notes),
            view=replace(
                view,
                rules=tuple(each for each in view.rules if not self._is_elsewhere(each)),
                tables=tuple(each for each in view.tables if not self._is_elsewhere(each)),
            ),
            image=mission.image,
            picture=picture,
            plan=plan,
            words=EventText(plan, round),
            round=round,
            short=self.short,
            moved=[*(each.title for each in rules), *(each.name for each in tables)],
            overall=self._overall(context),
            held=[] if self.short else [(owners, secondary_entry(context, each)) for owners, each in round.held],
        )
        grid = sheet_grid(round.scored, compile_scoring(loaded.corrected.pack, round.scored, round.overall))
        return SheetJob(
            SheetStyle(paper, self.deck.theme),
            event_html("frame", plan, round=round, view=view, has_code=bool(site_url), logo=self.deck.theme.logo),
            (opening, Markup().join(rest)),
            (DiagramSource.of(loaded, mission),),
            tuple(
                TableStamp(table, site_url and site_url + plan.address_of(round, table))
                for table in (*plan.tables, *[None] * plan.event.spares)
            ),
            event_html("record", plan, round=round, grid=grid),
            picture,
        )

    def _overall(self, context: RenderContext) -> str:
        if (overall := self.round.overall) is None:
            return ""
        words = EventText(self.plan, self.round)
        text = words.prose(overall.text) if self.plan.event.overall else context.prose(overall.text, "overall")
        return text or words.compared(overall)


class RoundDeck(Deck):
    """A pack's cards as one round has them: with its force limit in place of the mission's."""

    def __init__(self, plan: EventPlan, round: PlannedRound, deck: Deck) -> None:
        super().__init__(deck.loaded, deck.dimensions, "")
        self._round, self._limit = round, EventText(plan, round).prose(round.force_limit)

    def view(self, mission: Mission) -> MissionView:
        view = super().view(self._round.shown if mission.id == self._round.mission.id else mission)
        return replace(view, force_limit=self._limit or view.force_limit)


def event_html(template: str, plan: EventPlan, **values: object) -> Markup:
    return Markup(render(f"event/{template}.html", plan=plan, words=EventText(plan), **values))


def sheet_html(deck: Deck, paper: str) -> PrintHtml:
    return PrintHtml(deck.theme, column_width(paper), SIZES[-1], play=True)


def schedule_job(plan: EventPlan, parts: Sequence[Part], paper: str, site_url: str) -> ScheduleJob:
    """It lists the `parts` that follow it."""
    link, theme = site_url and site_url + plan.address, print_theme_of(plan.rounds[0].pin.loaded)
    text = event_html("schedule", plan, link=link, code=link and qr_code(link), logo=theme.logo, contents=parts)
    return ScheduleJob(SheetStyle(paper, theme), text)
