"""Build the grid in which players write their points, for a card or for an event's sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from math import ceil
from typing import Literal

from missiondeck.model import Mission, pick_side
from missiondeck.scoring import Earning, Program

_OPEN_TURNS, _MOST_TURNS = 10, 30
# On a card: the least widths in points, and their share on one that is narrow.
_LABEL, _BOX, _TALLY, _CRAMPED, _NARROW = 48, 15.5, 90, 0.78, 200
# On a sheet: a line holds this many turns, and an award's name needs the room of several.
_LINE, _AWARD = 20, 3


@dataclass(frozen=True)
class GridRow:
    """`side` is the side's place from 1, or 0 for a row that is nobody's. `earnings` are written in this row."""

    name: str
    track: str = ""
    side: int = 0
    earnings: tuple[Earning, ...] = ()


@dataclass(frozen=True)
class GridColumn:
    """With `awards`, only the rows that can earn one of them have a box here."""

    heading: str
    kind: Literal["turn", "award", "total"] = "turn"
    awards: frozenset[str] = frozenset()

    def takes(self, row: GridRow) -> bool:
        return not self.awards or any(each.id in self.awards for each in row.earnings)


@dataclass(frozen=True)
class ScoreGrid:
    """`runs` are its columns, on as many lines as it takes. A `wide` label has side and track on one line."""

    rows: tuple[GridRow, ...]
    runs: tuple[tuple[GridColumn, ...], ...]
    wide: bool = False


def card_grid(mission: Mission, program: Program, width: float) -> ScoreGrid | None:
    """A box for each turn if anything scores by the turn, or else for a tally of each track. No points, no grid."""
    if not program.earnings:
        return None
    rows, once = _rows(mission, program, by_role=True), {each.id for each in mission.scoring.awards if each.at_turn}
    has_turns = any(each.each_turn and each.id not in once for each in program.earnings)
    tallies = [GridColumn(track or "Tally", "award") for track in dict.fromkeys(row.track for row in rows)]
    if not has_turns and len(tallies) <= width / _TALLY:
        sides = dict.fromkeys(GridRow(row.name, side=row.side) for row in rows)
        return ScoreGrid(tuple(sides), ((*tallies, GridColumn("Total", "total")),))
    wide = width >= _NARROW and any(row.track for row in rows)
    room = width - 1.7 * _LABEL if wide else width / (_CRAMPED if width < _NARROW else 1) - _LABEL
    most = max(3, int(room / _BOX) - 1)
    columns = _turns(program, min(_OPEN_TURNS, most - 1)) if has_turns else [GridColumn("Tally", "award")]
    return ScoreGrid(rows, _runs([*columns, GridColumn("Total", "total")], most, lambda _: 1), wide)


def sheet_grid(mission: Mission, program: Program) -> ScoreGrid:
    """A box for each turn, and for each award that is scored once. With no points, there are results to tick."""
    once = {award.id for award in mission.scoring.awards if award.at_turn or award.once}
    by_turn = frozenset(each.id for each in program.earnings if each.each_turn) - once
    if program.earnings:
        awards = {each.id: each.name for each in program.earnings if each.id not in by_turn and not each.option}
        columns = [replace(turn, awards=by_turn) for turn in _turns(program, _OPEN_TURNS) if by_turn]
        columns += [GridColumn(name, "award", frozenset([key])) for key, name in awards.items()]
        chosen = frozenset(each.id for each in program.earnings if each.option) - by_turn
        columns += [GridColumn("Objectives", "award", chosen)] * bool(chosen)
        columns.append(GridColumn("Total", "total"))
    else:
        results = (each.name for contest in program.contests if not contest.side for each in contest.outcomes)
        columns = [*_turns(program, _OPEN_TURNS), *(GridColumn(name, "award") for name in dict.fromkeys(results))]
    rows = _rows(mission, program, by_role=False) or (GridRow("Tick off"),)
    return ScoreGrid(rows, _runs(columns, _LINE, lambda column: _AWARD if column.kind == "award" else 1))


def _rows(mission: Mission, program: Program, by_role: bool) -> tuple[GridRow, ...]:
    """A role is shorter than most names, which suits a card."""
    rows = []
    for total in program.totals:
        if earnings := tuple(each for each in program.earnings if (each.side, each.track) == (total.side, total.track)):
            side, track = pick_side(mission, total.side), total.name if mission.scoring.tracks[1:] else ""
            name = ((by_role and side.role.capitalize()) or side.name) if side else "Points"
            rows.append(GridRow(name, track, mission.sides.index(side) + 1 if side else 0, earnings))
    return tuple(rows)


def _turns(program: Program, without_a_limit: int) -> list[GridColumn]:
    return [GridColumn(str(turn)) for turn in range(1, min(program.turns or without_a_limit, _MOST_TURNS) + 1)]


def _runs(
    columns: list[GridColumn], room: int, width: Callable[[GridColumn], int]
) -> tuple[tuple[GridColumn, ...], ...]:
    """Share the columns evenly among as few lines as will hold them."""
    *starts, whole = accumulate(map(width, columns), initial=0)
    lines = ceil(whole / room)
    runs = groupby(zip(columns, starts, strict=True), lambda pair: pair[1] * lines // whole)
    return tuple(tuple(column for column, _ in run) for _, run in runs)
