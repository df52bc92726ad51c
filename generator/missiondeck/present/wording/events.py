"""The phrases that an event's pages and sheets share."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from missiondeck.events import EventPlan, Pin, PlannedRound, named_in
from missiondeck.model import Overall, Target
from missiondeck.present.prose import to_html
from missiondeck.support import counted, listed, sentences, show_number


@dataclass(frozen=True)
class EventText:
    """Templates see this as `words`. Links lead to the version that the `round` is played by, if there is one."""

    plan: EventPlan
    round: PlannedRound | None = None

    listed = staticmethod(listed)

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
        return listed(" ".join(filter(None, (pin.name, pin.version, self.in_force(pin)))) for pin in self.plan.pins)

    def in_force(self, pin: Pin) -> str:
        """Its rounds, such as "in rounds 1 to 3", if the event has the pack in another version too."""
        if sum(each.loaded.id == pin.loaded.id for each in self.plan.pins) == 1:
            return ""
        return f"in {self.numbers(rounds)}" if (rounds := self.plan.rounds_on(pin)) else "in no round"

    @staticmethod
    def numbers(rounds: Sequence[PlannedRound]) -> str:
        """Such as "round 2", "rounds 1 and 2" or "rounds 1 to 3 and 5"."""
        groups = groupby(enumerate(each.number for each in rounds), lambda pair: pair[1] - pair[0])
        runs = [[str(number) for _, number in run] for _, run in groups]
        parts = (part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run))
        return f"round{'s' * (len(rounds) > 1)} {listed(parts)}"

    def own_terms(self, round: PlannedRound) -> str:
        """For a schedule: the round's version where that varies, and its force limit if that is not the event's."""
        limit = self.prose(round.force_limit).striptags() or "as the mission says"
        return sentences(
            f"Version {round.pin.version}" if self.in_force(round.pin) else "",
            f"Force limit: {limit}" if round.force_limit != self.plan.event.force_limit else "",
        )

    def ranking(self) -> str:
        standings, order = self.plan.event.standings, ", then ".join(each.name for each in self.plan.tie_breakers)
        points = (
            f"A win is worth {counted(standings.win, 'point')}, "
            f"a draw {show_number(standings.draw)} and a loss {show_number(standings.loss)}."
        )
        points = " ".join(filter(None, (points, self._bye())))
        return f"{points} Ties are broken by: {order}." if order else f"{points} Players who are level share a place."

    def _bye(self) -> str:
        standings = self.plan.event.standings
        if standings.bye.points is None and not standings.bye.figures:
            return ""
        points = counted(standings.win if standings.bye.points is None else standings.bye.points, "point")
        figures = (f"{show_number(number)} for {name}" for name, number in standings.bye.figures.items())
        return f"A bye is worth {listed([points, *figures])}."

    def prose(self, text: str, href: Callable[[Pin, Target], str] | None = None) -> Markup:
        """The event's own words. Without `href`, links are plain words."""

        def resolve(name: str) -> str | None:
            found = named_in((self.round.pin, *self.plan.pins) if self.round else self.plan.pins, name)
            return href(*found) if href and found else None

        return to_html(text, resolve, web_links=href is not None)
