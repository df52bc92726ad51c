"""The phrases that an event's pages and sheets share."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.events import EventPlan, Pin, PlannedRound, named_in
from missiondeck.model import Overall, Target
from missiondeck.present.prose import to_html
from missiondeck.support import counted, listed, sentences, show_number


@dataclass(frozen=True)
class EventText:
    """Templates see this as `words`."""

    plan: EventPlan

    @staticmethod
    def day(date: datetime.date) -> str:
        return f"{date:%A} {date.day} {date:%B %Y}"

    def dates(self) -> str:
        return " to ".join(map(self.day, sorted({self.plan.event.date, self.plan.rounds[-1].date})))

    def when(self, round: PlannedRound) -> str:
        """The day is left out unless there are several."""
        has_days = self.plan.rounds[-1].date != self.plan.event.date
        short = f"{round.date:%a} {round.date.day} {round.date:%b}" if has_days else ""
        return ", ".join(filter(None, (short, str(round.written.time or ""))))

    @staticmethod
    def secondaries(round: PlannedRound) -> str:
        if round.rolled_on:
            return "Secondaries are rolled at the table."
        return sentences(*(f"{owners}: {each.name}" for owners, each in round.held))

    @staticmethod
    def compared(overall: Overall) -> str:
        return f"The side that is higher on {', or else on '.join(each.name for each in overall.compare)}."

    def rules(self) -> str:
        return listed(" ".join(filter(None, (pin.name, pin.version))) for pin in self.plan.pins)

    def ranking(self) -> str:
        standings, order = self.plan.event.standings, ", then ".join(each.name for each in self.plan.tie_breakers)
        points = (
            f"A win is worth {counted(standings.win, 'point')}, "
            f"a draw {show_number(standings.draw)} and a loss {show_number(standings.loss)}."
        )
        return f"{points} Ties are broken by: {order}." if order else f"{points} Players who are level share a place."

    def prose(self, text: str, href: Callable[[Pin, Target], str] | None = None) -> Markup:
        """The event's own words. Without `href`, links are plain words."""

        def resolve(name: str) -> str | None:
            found = named_in(self.plan.pins, name)
            return href(*found) if href and found else None

        return to_html(text, resolve, web_links=href is not None)
