"""Read and check the desk's saved file, which is published as an event's results.

The browser scores it, so nothing here does: the file lists the games that its desk could not count.
Its format is that of `assets/js/event/desk/saved.js`.
"""

import base64
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from missiondeck.events.event_file import EventFile
from missiondeck.events.plan import EventPlan
from missiondeck.load import EVENTS
from missiondeck.support import Finding, Location, listed

_FORMAT = 3
_LONGEST_GAME = 1_000_000
_SETTLE = "Open the file at the event's desk, settle what needs a decision, and save it again."
_SAVE = "Use Save at the event's desk, and commit that file as it is. Until then no results are published."


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _SavedEntry(_Strict):
    changed: int


class _SavedSeat(_Strict):
    side: str
    name: str
    figures: dict[str, str]


class _SavedPaper(_Strict):
    winner: str
    seats: list[_SavedSeat]


class _SavedReport(_SavedEntry):
    round: int
    table: int
    code: str = ""
    paper: _SavedPaper | None = None
    players: dict[str, str] | None = None
    aside: bool = False


class _SavedRename(_SavedEntry):
    was: str
    now: str


class _SavedPlayer(_SavedEntry):
    player: str
    status: str


class _SavedTable(_Strict):
    table: int
    players: dict[str, str]


class _SavedPairing(_SavedEntry):
    paired: int
    tables: list[_SavedTable]
    byes: list[str]


class _Undecided(_Strict):
    round: int
    table: int
    why: str


class _SavedDesk(_Strict):
    format: int
    event: str
    reports: list[_SavedReport]
    names: list[_SavedRename]
    players: list[_SavedPlayer] = []
    pairings: list[_SavedPairing] = []
    undecided: list[_Undecided] = []
    rules: dict[str, dict[str, JsonValue]] = {}


class _LinkedGame(_Strict):
    over: bool
    players: dict[str, str]
    figures: dict[str, dict[str, int]] = {}


class _Linked(_Strict):
    mission: str
    context: dict[str, JsonValue] | None
    game: _LinkedGame


def read_results(file: str, data: bytes, plan: EventPlan, source: EventFile) -> str:
    """The JSON to publish, or "" if the file cannot be read. What is set aside is left out."""
    text = source.texts[file] = data.decode("utf-8-sig", "replace")
    try:
        desk = _SavedDesk.model_validate_json(text)
        why = _foreign(desk, plan)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        why = f"This is not a file that a desk saved. {where}{': ' if where else ''}{first['msg']}."
    if why:
        source.report("bad-results", Location(file), why, _SAVE, severity="warning")
        return ""
    faults = _ResultFaults(desk, plan)
    for mark, message in (*faults.in_pairings(), *faults.in_reports()):
        at = _locate(file, text, mark)
        source.findings.append(Finding("bad-results", at, message, _SETTLE, "warning", EVENTS))
    desk.reports = [each for each in desk.reports if not each.aside]
    return desk.model_dump_json(exclude_unset=True)


def _foreign(desk: _SavedDesk, plan: EventPlan) -> str:
    if not 2 <= desk.format <= _FORMAT:
        return f"This file is of format {desk.format}, and this missiondeck reads 2 to {_FORMAT}."
    return f'This file holds the results of "{desk.event}", not of "{plan.id}".' if desk.event != plan.id else ""


def _locate(file: str, text: str, mark: str) -> Location:
    start, end = found.span() if (found := re.search(mark, text)) else (0, 0)
    line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
    return Location(file, line, column, line, column + end - start)


def _linked(code: str) -> _Linked | None:
    match = re.fullmatch(r"1\.([\w-]+)z", code, re.ASCII)
    try:
        reader = zlib.decompressobj()
        text = reader.decompress(base64.urlsafe_b64decode(f"{match[1]}===" if match else ""), _LONGEST_GAME)
        return _Linked.model_validate_json(text) if reader.eof else None
    except (ValueError, zlib.error):
        return None


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).lower().replace("\u2019", "'").split())


@dataclass
class _ResultFaults:
    """Each fault comes after a pattern that finds its place in the file."""

    desk: _SavedDesk
    plan: EventPlan

    def _who(self, name: str) -> str:
        return _key(next((each.now for each in self.desk.names if _key(each.was) == _key(name)), name))

    def _sides(self, round: int) -> set[str]:
        return {side.id for side in self.plan.rounds[round - 1].scored.sides}

    def in_pairings(self) -> Iterator[tuple[str, str]]:
        for pairing in self.desk.pairings:
            round, mark = pairing.paired, rf'"paired":\s*{pairing.paired}\b'
            if not 1 <= round <= len(self.plan.rounds):
                yield mark, f"Round {round} is paired, but the event has no such round."
            elif any(set(each.players) != self._sides(round) for each in pairing.tables):
                yield mark, f"Round {round} was paired for a mission with other sides."

    def in_reports(self) -> Iterator[tuple[str, str]]:
        """One for each table. A bad report does not matter where its table has a good one."""
        read = [(report, self._fault(report)) for report in self.desk.reports if not report.aside]
        good = {(report.round, report.table) for report, fault in read if not fault}
        undecided = {(each.round, each.table): each.why for each in self.desk.undecided}
        found: dict[tuple[int, int], tuple[_SavedReport, str]] = {}
        for report, fault in read:
            at = report.round, report.table
            if why := undecided.get(at, "") if at in good else fault:
                found.setdefault(at, (report, why))
        for (round, table), (report, why) in found.items():
            mark = re.escape(report.code) or rf'"round":\s*{round},\s*"table":\s*{table},\s*"paper"'
            yield mark, f"Round {round}, {f'table {table}' if table else 'a bye'} does not count. {why}"

    def _fault(self, report: _SavedReport) -> str:
        """Why it cannot count under the event's file as that now is, if so."""
        linked = None if report.paper else _linked(report.code)
        if not (report.paper or linked):
            return "Its link is damaged."
        pairing = next((each for each in self.desk.pairings if each.paired == report.round), None)
        paired = {each.table: each.players for each in pairing.tables} if pairing else {}
        tables = {*self.plan.tables, *paired, *([0] if report.paper else [])}
        if not 1 <= report.round <= len(self.plan.rounds) or report.table not in tables:
            return "The event has no such round or table."
        if linked:
            players, fault = report.players or linked.game.players, self._in_link(report.round, linked)
        else:
            assert report.paper
            players = {seat.side: seat.name for seat in report.paper.seats}
            fault = self._on_paper(report.round, report.paper)
        if fault or not report.table:
            return fault
        if {side for side, name in players.items() if name.strip()} != self._sides(report.round):
            return "A player's name is missing."
        expected = paired.get(report.table, {}).values()
        if pairing and set(map(self._who, expected)) != set(map(self._who, players.values())):
            return f"{listed(players.values())} were not paired there."
        return ""

    def _in_link(self, number: int, linked: _Linked) -> str:
        round = self.plan.rounds[number - 1]
        if (linked.context or {}).get("event") != self.plan.id:
            return "It was not played from this event's pages."
        if linked.mission not in (round.mission.id, *round.mission.formerly):
            return f'It is a game of "{linked.mission}", but the round is {round.mission.name}.'
        asked = [each.name for each in self.plan.figures_of(round) if each.value in round.asked]
        if lacking := [name for name in asked if set(linked.game.figures.get(name, ())) != self._sides(number)]:
            return f"It lacks {listed(lacking)}."
        return "" if linked.game.over else "The game was not finished."

    def _on_paper(self, number: int, paper: _SavedPaper) -> str:
        sides = self._sides(number)
        if unknown := sorted({paper.winner, *(seat.side for seat in paper.seats)} - sides - {""}):
            return f'The round\'s mission has no side "{unknown[0]}".'
        names = [each.name for each in self.plan.figures_of(self.plan.rounds[number - 1])]
        lacking = [name for name in names if any(name not in seat.figures for seat in paper.seats)]
        return f"It lacks {listed(lacking)}." if lacking else ""
