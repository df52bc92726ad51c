"""A plan comes in; what its schedule and each round's sheets say goes out, as jobs for the press."""

from collections.abc import Iterator

from markupsafe import Markup

from missiondeck.cards.card import Board, Deck
from missiondeck.cards.faces import qr_code
from missiondeck.cards.look import asset_in, look_of
from missiondeck.cards.wording import Wording
from missiondeck.event import words
from missiondeck.event.grid import points_grid
from missiondeck.event.plan import Plan, PlannedRound
from missiondeck.event.sheet import SIZES, RoundJob, ScheduleJob, Stamp, Stationery, column_width
from missiondeck.model.names import Target
from missiondeck.model.table import Table
from missiondeck.present.reader import Reader
from missiondeck.present.rules import secondary_entry
from missiondeck.present.tables import TableView, table_view
from missiondeck.present.templates import render


def _html(template: str, plan: Plan, **values: object) -> Markup:
    return Markup(render(f"event/{template}.html", plan=plan, words=words, **values))


def schedule_job(plan: Plan, paper: str, site_url: str) -> ScheduleJob:
    link = site_url and site_url + plan.address
    text = _html("schedule", plan, link=link, code=link and qr_code(link))
    return ScheduleJob(Stationery(paper, look_of(plan.rounds[0].pin.loaded)), text)


def round_job(plan: Plan, round: PlannedRound, deck: Deck, paper: str, site_url: str) -> RoundJob:
    """`deck` is that of the round's pinned pack."""
    mission, reader = round.mission, Reader(deck.loaded)
    wording, view = Wording(deck.look, column_width(paper), SIZES[-1], play=True), deck.view(reader, mission)
    picture = asset_in(deck.loaded, mission.image.file) if mission.image else None
    opening, *rest = wording.pieces(
        ("opening", "front", "back", "event/terms"),
        view=view,
        story="",
        image=mission.image,
        picture=picture,
        plan=plan,
        round=round,
        overall=_overall(plan, round, reader),
        held=[(owners, secondary_entry(reader, each)) for owners, each in round.held],
        tables=list(_tables(reader, round.rolled_on, [])) if round.rolled_on else [],
        rolled=[secondary_entry(reader, each) for each in round.secondaries if round.rolled_on],
    )
    return RoundJob(
        Stationery(paper, deck.look),
        _html("frame", plan, round=round, has_code=bool(site_url)),
        opening,
        Markup().join(rest),
        _html("record", plan, round=round, grid=points_grid(round)),
        Board.of(deck.loaded, mission),
        picture,
        tuple(
            Stamp(table, site_url and site_url + plan.address_of(round, table))
            for table in (*plan.tables, *[None] * plan.event.spares)
        ),
    )


def _overall(plan: Plan, round: PlannedRound, reader: Reader) -> str:
    if round.overall is None:
        return ""
    text = plan.prose(round.overall.text) if plan.event.overall else reader.prose(round.overall.text, "overall")
    return text or words.compared(round.overall)


def _tables(reader: Reader, target: Target, passed: list[str]) -> Iterator[TableView]:
    """A table, and every one that it leads to."""
    if isinstance(target.item, Table) and target.path not in passed:
        passed.append(target.path)
        yield table_view(reader, target.item, target.path)
        after = (reader.names.find(row.then, ("table",), target.path) for row in target.item.rows if row.then)
        yield from (view for each in after if each for view in _tables(reader, each, passed))
