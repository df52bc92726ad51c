"""Settle each round's mission, named or drawn, and its secondaries."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice

from missiondeck.events.event_file import EventFile
from missiondeck.events.pinned_versions import Pins
from missiondeck.events.plan import Pin, PlannedRound
from missiondeck.events.random_draw import chances, draw, tables_of
from missiondeck.model import ROLLED, Event, Mission, Prose, Round, Secondary, Side, Target, join, pick, pick_side, slug
from missiondeck.support import advise, counted

# A mission, its pack, and the name of the table that it was drawn from.
Choice = tuple[Pin, Mission, str]


def days(event: Event) -> list[datetime.date]:
    """The day of each round."""
    return list(accumulate(event.rounds, lambda day, round: round.date or day, initial=event.date))[1:]


def plan_rounds(event: Event, seed: str, pins: Pins, source: EventFile) -> tuple[PlannedRound, ...]:
    """Those that can be settled."""
    common = pins.named(event.packs, "packs")
    own = {round.id: common | pins.named(round.packs, join("rounds", round.id, "packs")) for round in event.rounds}
    announced = len(event.rounds) if event.announced_rounds is None else event.announced_rounds
    if announced > len(event.rounds):
        message = (
            f"This event has {counted(len(event.rounds), 'round')}, not {announced}, so adding one may change a draw."
        )
        source.report(
            "bad-schedule", source.at("announced_rounds"), message, f"Write {len(event.rounds)}.", severity="warning"
        )
    rounds = tuple(_Rounds(event, seed, own, source).planned(announced))
    if event.announced_rounds is None and not source.failed:
        _warn_of_redraw(rounds, lambda count: _Rounds(event, seed, own, EventFile()).planned(count), source)
    return rounds


def _warn_of_redraw(
    rounds: Sequence[PlannedRound], planned: Callable[[int], Iterator[PlannedRound]], source: EventFile
) -> None:
    """A file cannot tell a final that was always there from one that was added, so its author is asked which."""
    for named in (each for each in reversed(rounds) if not each.drawn_from):
        count = named.number - 1
        for was, now in zip(islice(planned(count), count), rounds, strict=False):
            if was.mission.id != now.mission.id:
                message = (
                    f"Round {named.number} changes the draw of round {now.number} "
                    f"from {was.mission.name} to {now.mission.name}."
                )
                help = (
                    f"If it was added since the draws were announced, say how many rounds there were then, as in "
                    f"`announced_rounds: {count}`. To keep them as they are now, write "
                    f"`announced_rounds: {len(rounds)}`. Either way, no round that you add later will change them."
                )
                at = source.at(join("rounds", named.written.id, "mission"))
                source.report("bad-schedule", at, message, help, severity="warning")
                return


@dataclass
class _Rounds:
    """`pins` are each round's packs by id, with None for one whose fault has been reported."""

    event: Event
    seed: str
    pins: dict[str, dict[str, Pin | None]]
    source: EventFile
    _taken: set[tuple[str, str]] = field(default_factory=set)

    def planned(self, announced: int) -> Iterator[PlannedRound]:
        """The missions that the `announced` rounds name are taken first, so that no draw repeats even a later one."""
        for round in (each for each in self.event.rounds[:announced] if each.mission):
            self._named(round)
        for number, (round, day) in enumerate(zip(self.event.rounds, days(self.event), strict=True), 1):
            if choice := self._named(round) if round.mission else self._drawn(round, number):
                pin, mission, table = choice
                overall = self.event.overall or pin.loaded.corrected.pack.overall
                self._refuse_second_deal(round, mission)
                fixed, rolled_on = tuple(self._fixed(round, pin, mission)), self._rolled_on(round, pin)
                yield PlannedRound(
                    number, round, day, pin, mission, table, overall, fixed, rolled_on, self._limit(round)
                )

    def _limit(self, round: Round) -> Prose:
        return Prose() if slug(round.force_limit) == "none" else round.force_limit or self.event.force_limit

    def _refuse_second_deal(self, round: Round, mission: Mission) -> None:
        if round.secondaries and (choice := next((each for each in mission.choices if each.source), None)):
            message = f'{mission.name} deals its own secondaries, as "{choice.name}".'
            at = self.source.at(join("rounds", round.id, "secondaries"))
            self.source.report("bad-schedule", at, message, "Remove `secondaries` from this round.")

    def _unknown(self, round: Round, key: str, name: str, message: str, help: str) -> None:
        self.source.report("unresolved-reference", self.source.at(join("rounds", round.id, key), name), message, help)

    def _in_pack(self, round: Round, key: str, written: str) -> tuple[Pin | None, str]:
        """The pack that `PACK/NAME` names, and the rest."""
        pack, slash, name = (part.strip() for part in written.partition("/"))
        pins = self.pins[round.id]
        if slash and slug(pack) in pins:
            return pins[slug(pack)], name
        if not slash and len(pins) == 1:
            return next(iter(pins.values())), written
        if slash:
            help = f"{advise(pack, pins, 'packs there')} To use another, add it with its version."
            self._unknown(round, key, pack, f'"{pack}" is not among this event\'s `packs`.', help)
        else:
            help = f"Write it as PACK/{written}. {advise('', pins, 'packs here')}"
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
        if left := {mission: share for mission, share in odds.items() if not _names(pin, mission) & self._taken}:
            return self._take(pin, draw(left, self.seed, number), table.name)
        message = (
            f'Round {number} has nothing left to draw: "{table.name}" has {counted(len(odds), "mission")}, all taken.'
        )
        at = self.source.at(join("rounds", round.id, "draw"))
        self.source.report("bad-schedule", at, message, "Name this round's `mission`, or draw from another table.")
        return None

    def _take(self, pin: Pin, mission_id: str, table: str) -> Choice:
        self._taken |= _names(pin, mission_id)
        mission = pin.loaded.corrected.pack.mission(mission_id) or pin.loaded.printed.pack.mission(mission_id)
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


def _names(pin: Pin, mission_id: str) -> set[tuple[str, str]]:
    """A mission is the same one in another version, even under another id. An id that is in use again is not its."""
    pack = pin.loaded.corrected.pack
    earlier = mission.formerly if (mission := pack.mission(mission_id)) else ()
    return {(pin.loaded.id, each) for each in (mission_id, *(old for old in earlier if not pack.mission(old)))}


def _version(pin: Pin) -> str:
    return f'Version {pin.version} of "{pin.loaded.id}"'
