"""A plan comes in; the phrases that its pages and its sheets share go out."""

import datetime

from missiondeck.event.plan import Plan, PlannedRound
from missiondeck.model.numbers import show_number
from missiondeck.model.scoring import Overall
from missiondeck.present.english import counted, listed, sentences


def day(date: datetime.date) -> str:
    return f"{date:%A} {date.day} {date:%B %Y}"


def dates(plan: Plan) -> str:
    return " to ".join(map(day, sorted({plan.event.date, plan.rounds[-1].date})))


def when(plan: Plan, round: PlannedRound) -> str:
    """The day is left out unless there are several."""
    has_days = plan.rounds[-1].date != plan.event.date
    short = f"{round.date:%a} {round.date.day} {round.date:%b}" if has_days else ""
    return ", ".join(filter(None, (short, str(round.written.time or ""))))


def secondaries(round: PlannedRound) -> str:
    if round.rolled_on:
        return "Secondaries are rolled at the table."
    return sentences(*(f"{owners}: {each.name}" for owners, each in round.held))


def compared(overall: Overall) -> str:
    return f"The side that is higher on {', or else on '.join(each.name for each in overall.compare)}."


def rules(plan: Plan) -> str:
    return listed(" ".join(filter(None, (pin.name, pin.version))) for pin in plan.pins)


def ranking(plan: Plan) -> str:
    standings, order = plan.event.standings, ", then ".join(each.name for each in plan.tie_breakers)
    points = (
        f"A win is worth {counted(standings.win, 'point')}, "
        f"a draw {show_number(standings.draw)} and a loss {show_number(standings.loss)}."
    )
    return f"{points} Ties are broken by: {order}." if order else f"{points} Players who are level share a place."
