"""An event once every name in it is looked up and every draw is made. Its pages and its print pack start here."""

import datetime
from dataclasses import dataclass
from functools import cached_property

from missiondeck.events.force_limit import number_in, without_limits
from missiondeck.load import LoadedPack
from missiondeck.model import LINK_KINDS, Event, Mission, Overall, Prose, Round, Secondary, Side, Target, Value
from missiondeck.releases import CardSubject, Release, card_subjects
from missiondeck.support import listed

# The tie-breakers that are worked out from the results alone, and their headings.
COUNTED = {"wins": "Wins", "head-to-head": "Head to head", "opponents": "Opponents' points"}


@dataclass(frozen=True)
class Pin:
    """`loaded` is the pack as it was in this version; or, unless it is `frozen`, as it stands.

    `others` are the pack's other releases, which the event may have been pinned to before.
    """

    version: str
    loaded: LoadedPack
    frozen: bool
    others: tuple[Release, ...] = ()

    @property
    def name(self) -> str:
        return self.loaded.printed.pack.name

    @cached_property
    def cards(self) -> dict[str, CardSubject]:
        return card_subjects(self.loaded)


@dataclass(frozen=True)
class PlannedTieBreaker:
    """A tie-breaker: one that is `counted` from the results, or else the sum of a `figure` from each game."""

    name: str
    counted: str = ""
    figure: Value | None = None


@dataclass(frozen=True)
class PlannedRound:
    """`mission` has the errata's corrections made.

    `drawn_from` names its table, and `rolled_on` is the table of its secondaries.
    `force_limit` is the one that the event sets for it, if any.
    `asked` are the formulas of tie-breakers that its mission cannot work out, so that the players give the figure.
    """

    number: int
    written: Round
    date: datetime.date
    pin: Pin
    mission: Mission
    drawn_from: str
    overall: Overall | None
    fixed: tuple[tuple[Side, tuple[Secondary, ...]], ...]
    rolled_on: Target | None
    force_limit: Prose
    asked: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return ": ".join(filter(None, (f"Round {self.number}", self.written.name)))

    @property
    def shown(self) -> Mission:
        """The mission for its page and sheet, where the event's force limit is the only one."""
        return without_limits(self.mission) if self.force_limit else self.mission

    @property
    def scored(self) -> Mission:
        """The mission with the errata's corrections made."""
        return self.pin.loaded.corrected.pack.mission(self.mission.id) or self.mission

    @property
    def secondaries(self) -> tuple[Secondary, ...]:
        """Every one that a player may have in this round."""
        if self.written.rolls_secondaries:
            return self.pin.loaded.printed.pack.secondaries
        return tuple({each.id: each for _, own in self.fixed for each in own}.values())

    @property
    def held(self) -> list[tuple[str, Secondary]]:
        """Each fixed secondary, after who has it."""
        owners = [([side.name for side, own in self.fixed if each in own], each) for each in self.secondaries]
        sides = len(self.mission.sides)
        return [("Each side" if len(names) == sides else listed(names), each) for names, each in owners if names]


@dataclass(frozen=True)
class EventPlan:
    """`pins` are the event's own, then those of its rounds: a pack may be there in several versions.

    `results` is the desk's saved file as JSON, if one lies beside the event's and can be read.
    """

    id: str
    event: Event
    pins: tuple[Pin, ...]
    rounds: tuple[PlannedRound, ...]
    tie_breakers: tuple[PlannedTieBreaker, ...]
    results: str = ""

    @property
    def address(self) -> str:
        return f"events/{self.id}/"

    @property
    def sheets_address(self) -> str:
        return f"{self.address}sheets.pdf"

    @property
    def tables(self) -> range:
        return range(1, self.event.tables + 1)

    def address_of(self, round: PlannedRound, table: int | None = None) -> str:
        """Sheets carry these in their QR codes: keep them."""
        return f"{self.address}round-{round.number}/" + (f"?table={table}#play" if table else "")

    def rounds_on(self, pin: Pin) -> list[PlannedRound]:
        return [round for round in self.rounds if round.pin is pin]

    @staticmethod
    def force_limit_of(round: PlannedRound) -> tuple[int, str] | None:
        """The most that a force may be worth, and its measure or "", if the limit is a number."""
        return number_in(round.force_limit, round.scored)

    @property
    def figures(self) -> tuple[Value, ...]:
        """What the standings need from each game, beside its winner."""
        return tuple(each.figure for each in self.tie_breakers if each.figure)

    def figures_of(self, round: PlannedRound) -> tuple[Value, ...]:
        """What a result records for each side: the figures that decide the game, then any other that breaks ties.

        Those that players are asked for come last.
        """
        deciding = round.overall.compare if round.overall else ()
        others = {each.value: each for each in self.figures if all(each.value != known.value for known in deciding)}
        return (*deciding, *sorted(others.values(), key=lambda each: each.value in round.asked))

    def scored_figures_of(self, round: PlannedRound) -> tuple[Value, ...]:
        """Those of `figures_of` that the round's rules work out."""
        return tuple(each for each in self.figures_of(round) if each.value not in round.asked)


def named_in(pins: tuple[Pin, ...], name: str) -> tuple[Pin, Target] | None:
    """What a `[[link]]` means, in the first pack that has it."""
    targets = ((pin, pin.loaded.printed.names.find(name, LINK_KINDS)) for pin in pins)
    return next(((pin, target) for pin, target in targets if target), None)
