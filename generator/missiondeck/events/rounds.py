"""Settle each round's mission, named or drawn, and its secondaries."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from missiondeck.events.event_file import EventFile
from missiondeck.events.plan import Pin, PlannedRound
from missiondeck.events.random_draw import chances, draw, tables_of
from missiondeck.model import ROLLED, Event, Mission, Round, Secondary, Side, Target, join, pick, pick_side, slug
from missiondeck.support import advise, counted

# A mission, its pack, and the name of the table that it was drawn from.
Choice = tuple[Pin, Mission, str]


def days(event: Event) -> list[datetime.date]:
    """The day of each round."""
    return list(accumulate(event.rounds, lambda day, round: round.date or day, initial=event.date))[1:]


@dataclass
class Rounds:
    """`pins` are the event's packs by id, with None for one whose fault has been reported."""

    event: Event
    seed: str
    pins: dict[str, Pin | None]
    source: EventFile
    _taken: set[tuple[str, str]] = field(default_factory=set)

    def planned(self) -> Iterator[PlannedRound]:
        """Named missions are settled first, so that no draw repeats even a later one."""
        named = {round.id: self._named(round) for round in self.event.rounds if round.mission}
        for number, (round, day) in enumerate(zip(self.event.rounds, days(self.event), strict=True), 1):
            if choice := named[round.id] if round.mission else self._drawn(round, number):
                pin, mission, table = choice
                overall = self.event.overall or pin.loaded.corrected.pack.overall
                fixed, rolled_on = tuple(self._fixed(round, pin, mission)), self._rolled_on(round, pin)
                yield PlannedRound(number, round, day, pin, mission, table, overall, fixed, rolled_on)

    def _unknown(self, round: Round, key: str, name: str, message: str, help: str) -> None:
        self.source.report("unresolved-reference", self.source.at(join("rounds", round.id, key), name), message, help)

    def _in_pack(self, round: Round, key: str, written: str) -> tuple[Pin | None, str]:
        """The pack that `PACK/NAME` names, and the rest."""
        pack, slash, name = (part.strip() for part in written.partition("/"))
        if slash and slug(pack) in self.pins:
            return self.pins[slug(pack)], name
        if not slash and len(self.pins) == 1:
            return next(iter(self.pins.values())), written
        if slash:
            help = f"{advise(pack, self.pins, 'packs there')} To use another, add it with its version."
            self._unknown(round, key, pack, f'"{pack}" is not among this event\'s `packs`.', help)
        else:
            help = f"Write it as PACK/{written}. {advise('', self.pins, 'packs here')}"
            self._unknown(round, key, written, f'"{written}" does not say which pack it is from.', help)
        return None, name

    def _named(self, round: Round) -> Choice | None:
        pin, name = self._in_pack(round, "mission", round.mission)
        if pin is None:
            return None
        missions = pin.loaded.printed.pack.missions
        if mission := pick(missions, name) or pick(pin.loaded.corrected.pack.missions, name):
            return self._take(pin, mission.id, "")
        help = advise(name, (each.id for each in missions), "missions")
        self._unknown(round, "mission", name, f'{_version(pin)} has no mission "{name}".', help)
        return None

    def _drawn(self, round: Round, number: int) -> Choice | None:
        pin, name = self._in_pack(round, "draw", round.draw)
        if pin is None:
            return None
        names = pin.loaded.corrected.names
        tables, table = tables_of(names, "missions"), names.find(name, ("table",))
        if table is None or table not in tables:
            help = advise(name, (each.name for each in tables), "tables of missions")
            self._unknown(round, "draw", name, f'{_version(pin)} has no table of missions called "{name}".', help)
            return None
        odds = chances(names, table, "missions")
        if left := {mission: share for mission, share in odds.items() if (pin.loaded.id, mission) not in self._taken}:
            return self._take(pin, draw(left, self.seed, number), table.name)
        message = (
            f'Round {number} has nothing left to draw: "{table.name}" has {counted(len(odds), "mission")}, all taken.'
        )
        at = self.source.at(join("rounds", round.id, "draw"))
        self.source.report("bad-schedule", at, message, "Name this round's `mission`, or draw from another table.")
        return None

    def _take(self, pin: Pin, mission_id: str, table: str) -> Choice:
        self._taken.add((pin.loaded.id, mission_id))
        mission = pin.loaded.printed.pack.mission(mission_id) or pin.loaded.corrected.pack.mission(mission_id)
        assert mission is not None
        return pin, mission, table

    def _fixed(self, round: Round, pin: Pin, mission: Mission) -> Iterator[tuple[Side, tuple[Secondary, ...]]]:
        chosen: dict[str, dict[str, Secondary]] = {side.id: {} for side in mission.sides}
        for written, names in round.fixed_secondaries.items():
            side, secondaries = pick_side(mission, written), list(self._secondaries(round, pin, names))
            if written and side is None:
                message = f'{mission.name} has no side "{written}".'
                self._unknown(round, "secondaries", written, message, advise(written, chosen, "sides"))
            for side_id in [side.id] if side else chosen:
                chosen[side_id] |= {each.id: each for each in secondaries}
        return ((side, tuple(chosen[side.id].values())) for side in mission.sides if chosen[side.id])

    def _secondaries(self, round: Round, pin: Pin, names: list[str]) -> Iterator[Secondary]:
        known = pin.loaded.printed.pack.secondaries
        for name in names:
            if secondary := pick(known, name):
                yield secondary
            else:
                help = advise(name, [*(each.name for each in known), *([ROLLED] if known else [])], "secondaries")
                self._unknown(round, "secondaries", name, f'{_version(pin)} has no secondary "{name}".', help)

    def _rolled_on(self, round: Round, pin: Pin) -> Target | None:
        tables = tables_of(pin.loaded.corrected.names, "secondaries") if round.rolls_secondaries else []
        if round.rolls_secondaries and not tables:
            message = f"{_version(pin)} has no table of secondaries to roll on."
            help = "Name the secondaries, or use a version that has a table with `dice` and `lists: secondaries`."
            self._unknown(round, "secondaries", "", message, help)
        return tables[0] if tables else None


def _version(pin: Pin) -> str:
    return f'Version {pin.version} of "{pin.loaded.id}"'
