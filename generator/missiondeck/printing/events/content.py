"""Gather what an event's schedule and sheets say, as print jobs."""

from collections.abc import Iterator

from markupsafe import Markup

from missiondeck.events import EventPlan, PlannedRound
from missiondeck.model import Table, Target
from missiondeck.present import EventText, RenderContext, TableView, render, secondary_entry, table_view
from missiondeck.printing.cards.content import Deck, DiagramSource
from missiondeck.printing.cards.faces import qr_code
from missiondeck.printing.events.jobs import SIZES, RoundJob, ScheduleJob, SheetStyle, TableStamp, column_width
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import asset_in, print_theme_of
from missiondeck.printing.score_grid import sheet_grid
from missiondeck.scoring import compile_scoring


def _html(template: str, plan: EventPlan, **values: object) -> Markup:
    return Markup(render(f"event/{template}.html", plan=plan, words=EventText(plan), **values))


def schedule_job(plan: EventPlan, paper: str, site_url: str) -> ScheduleJob:
    link = site_url and site_url + plan.address
    text = _html("schedule", plan, link=link, code=link and qr_code(link))
    return ScheduleJob(SheetStyle(paper, print_theme_of(plan.rounds[0].pin.loaded)), text)


def round_job(plan: EventPlan, round: PlannedRound, deck: Deck, paper: str, site_url: str) -> RoundJob:
    """`deck` is that of the round's pinned pack."""
    mission, context = round.shown, RenderContext(deck.loaded)
    print_html, view = PrintHtml(deck.theme, column_width(paper), SIZES[-1], play=True), deck.view(context, mission)
    program = compile_scoring(deck.loaded.corrected.pack, round.scored, round.overall)
    picture = asset_in(deck.loaded, mission.image.file) if mission.image else None
    opening, *rest = print_html.pieces(
        ("opening", "front", "back", "event/terms"),
        view=view,
        story="",
        image=mission.image,
        picture=picture,
        plan=plan,
        words=EventText(plan),
        round=round,
        overall=_overall(plan, round, context),
        held=[(owners, secondary_entry(context, each)) for owners, each in round.held],
        tables=list(_tables(context, round.rolled_on, [])) if round.rolled_on else [],
        rolled=[secondary_entry(context, each) for each in round.secondaries if round.rolled_on],
    )
    return RoundJob(
        SheetStyle(paper, deck.theme),
        _html("frame", plan, round=round, has_code=bool(site_url)),
        opening,
        Markup().join(rest),
        _html("record", plan, round=round, grid=sheet_grid(round.scored, program)),
        DiagramSource.of(deck.loaded, mission),
        picture,
        tuple(
            TableStamp(table, site_url and site_url + plan.address_of(round, table))
            for table in (*plan.tables, *[None] * plan.event.spares)
        ),
    )


def _overall(plan: EventPlan, round: PlannedRound, context: RenderContext) -> str:
    if round.overall is None:
        return ""
    words = EventText(plan)
    text = words.prose(round.overall.text) if plan.event.overall else context.prose(round.overall.text, "overall")
    return text or words.compared(round.overall)


def _tables(context: RenderContext, target: Target, passed: list[str]) -> Iterator[TableView]:
    """A table, and every one that it leads to."""
    if isinstance(target.item, Table) and target.path not in passed:
        passed.append(target.path)
        yield table_view(context, target.item, target.path)
        after = (context.names.find(row.then, ("table",), target.path) for row in target.item.rows if row.then)
        yield from (view for each in after if each for view in _tables(context, each, passed))
