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


def points_grid(round: PlannedRound) -> Grid | None:
    """A mission that is won without points has none."""
    program = lower(round.pin.loaded.corrected.pack, round.scored, round.overall)
    earned = {(each.side, each.track) for each in program.earnings}
    rows = [total for total in program.totals if (total.side, total.track) in earned]

    def column(heading: str, earnings: list[Earning], kind: str) -> Column:
        earners = {(each.side, each.track) for each in earnings}
        return Column(heading, tuple((row.side, row.track) in earners for row in rows), kind)

    by_turn = [each for each in program.earnings if each.each_turn]
    turns = range(1, min(program.turns or _OPEN_TURNS, _MOST_TURNS) + 1) if by_turn else ()
    awards = {each.id: each.name for each in program.earnings if not each.each_turn}
    columns = [
        *(column(str(turn), by_turn, "turn") for turn in turns),
        *(column(name, [each for each in program.earnings if each.id == key], "award") for key, name in awards.items()),
        column("Total", list(program.earnings), "total"),
    ]
    return Grid(tuple(_label(program, row) for row in rows), _runs(columns)) if rows else None


def _label(program: Program, total: Total) -> str:
    side = next((each.name for each in program.sides if each.id == total.side), "")
    return ": ".join(filter(None, (side, total.track and total.name))) or "Points"


def _runs(columns: list[Column]) -> tuple[tuple[Column, ...], ...]:
    widths = [_AWARD if column.kind == "award" else 1 for column in columns]
    lines = ceil(sum(widths) / _LINE)
    places = [sum(widths[:at]) * lines // sum(widths) for at in range(len(columns))]
    return tuple(tuple(each for each, at in zip(columns, places, strict=True) if at == line) for line in range(lines))
