"""A round comes in; the grid in which players write their points goes out: by turn, and then by award."""

from dataclasses import dataclass
from math import ceil

from missiondeck.event.plan import PlannedRound
from missiondeck.scoring.lower import lower
from missiondeck.scoring.program import Earning, Program, Total

_OPEN_TURNS, _MOST_TURNS = 10, 30
# A line holds this many turns, and an award's name needs the room of several.
_LINE, _AWARD = 20, 3


@dataclass(frozen=True)
class Column:
    """`takes` says for each row whether it can earn anything here."""

    heading: str
    takes: tuple[bool, ...]
    kind: str


@dataclass(frozen=True)
class Grid:
    """`runs` are its columns, on as many lines as it takes to fit them."""

    rows: tuple[str, ...]
    runs: tuple[tuple[Column, ...], ...]


def points_grid(round: PlannedRound) -> Grid:
    program = lower(round.pin.loaded.corrected.pack, round.scored, round.overall)
    once = {award.id for award in round.scored.scoring.awards if award.at_turn or award.once}
    return _of_points(program, once) if program.earnings else _of_ticks(program)


def _turns(program: Program) -> list[str]:
    return [str(turn) for turn in range(1, min(program.turns or _OPEN_TURNS, _MOST_TURNS) + 1)]


def _of_ticks(program: Program) -> Grid:
    """A mission that is won without points has its turns and its results to tick."""
    columns = [Column(turn, (True,), "turn") for turn in _turns(program)]
    results = {each.name: None for contest in program.contests if not contest.side for each in contest.outcomes}
    return Grid(("Tick off",), _runs([*columns, *(Column(name, (True,), "award") for name in results)]))


def _of_points(program: Program, once: set[str]) -> Grid:
    """The awards that are scored only `once` have a column each, like those that count up at the end."""
    earned = {(each.side, each.track) for each in program.earnings}
    rows = [total for total in program.totals if (total.side, total.track) in earned]

    def column(heading: str, earnings: list[Earning], kind: str) -> Column:
        earners = {(each.side, each.track) for each in earnings}
        return Column(heading, tuple((row.side, row.track) in earners for row in rows), kind)

    by_turn = [each for each in program.earnings if each.each_turn and each.id not in once]
    awards = {each.id: each.name for each in program.earnings if each not in by_turn}
    columns = [
        *(column(turn, by_turn, "turn") for turn in _turns(program) if by_turn),
        *(column(name, [each for each in program.earnings if each.id == key], "award") for key, name in awards.items()),
        column("Total", list(program.earnings), "total"),
    ]
    return Grid(tuple(_label(program, row) for row in rows), _runs(columns))


def _label(program: Program, total: Total) -> str:
    side = next((each.name for each in program.sides if each.id == total.side), "")
    return ": ".join(filter(None, (side, total.track and total.name))) or "Points"


def _runs(columns: list[Column]) -> tuple[tuple[Column, ...], ...]:
    widths = [_AWARD if column.kind == "award" else 1 for column in columns]
    lines = ceil(sum(widths) / _LINE)
    places = [sum(widths[:at]) * lines // sum(widths) for at in range(len(columns))]
    return tuple(tuple(each for each, at in zip(columns, places, strict=True) if at == line) for line in range(lines))
