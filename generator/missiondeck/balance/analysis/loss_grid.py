"""Find the results that each number of losses on each side can come to."""

from collections import defaultdict

from missiondeck.balance.figures import GridResult, LossAxis, LossGrid
from missiondeck.present import outcome_heading
from missiondeck.scoring import DESTROYED, At, Games, TooHardError, UnitInput

_MOST_LINES = 25  # rows or columns, past which each stands for several numbers of losses


def loss_grid(games: Games) -> LossGrid | None:
    """The first side that has scored units, with its allies, is set against all the rest."""
    program, steps = games.program, games.steps
    counted = [unit for unit in program.units if unit.scored and DESTROYED in unit.fates]
    if not counted or not program.contests:
        return None
    sides = list(dict.fromkeys(unit.side for unit in counted))
    ours = tuple(side for side in sides if steps.are_allies(side, sides[0]))
    rows, columns = (_axis(counted, each) for each in (ours, tuple(side for side in sides if side not in ours)))
    played = steps.all([steps.fought_out(), steps.between(steps.turn, None, games.horizon)])
    results, cells = _results(games), defaultdict(list)
    down, across = _line(games, rows), _line(games, columns)
    try:
        for place, holds in enumerate(results.values()):
            for row, column in games.combinations([down, across], steps.all([played, holds])):
                cells[row, column].append(place)
    except TooHardError:
        return None
    table = tuple(tuple(tuple(cells[r, c]) for c in range(len(columns.spans))) for r in range(len(rows.spans)))
    return LossGrid(rows, columns, tuple(results), table, games.horizon)


def _axis(units: list[UnitInput], sides: tuple[str, ...]) -> LossAxis:
    count = sum(unit.count for unit in units if unit.side in sides)
    return LossAxis(sides, count, count // _MOST_LINES + 1)


def _line(games: Games, axis: LossAxis) -> At:
    """Which of the axis' rows or columns a game is in."""
    steps = games.steps
    lost = steps.sum(steps.with_fate(side, DESTROYED) for side in axis.sides)
    return lost if axis.width == 1 else steps.sum(steps.above(lost, low - 1) for low, _ in axis.spans[1:])


def _results(games: Games) -> dict[GridResult, At]:
    """Where sides are judged apart, their levels make too many pairs to show, so it gives who wins."""
    program, steps = games.program, games.steps
    if not any(contest.side for contest in program.contests):
        contest = program.contests[0]
        found = {GridResult(outcome_heading(program, each), each.winner): each.counts for each in contest.outcomes}
        return found | {GridResult("No result", None): contest.gap}
    found = {GridResult(f"{side.name} wins", side.id): program.won[side.id] for side in program.sides}
    return found | {GridResult("No side wins", None): steps.none(program.won.values())}
