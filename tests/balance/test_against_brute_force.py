"""On small random scoring, each figure of the balance report is what trying every game gives."""

from collections import defaultdict
from functools import cache

import pytest

from missiondeck.balance import measure_mission
from missiondeck.scoring import compile_scoring, evaluate
from tests.scoring.random_scoring import every_game
from tests.scoring.test_against_brute_force import compiled, finished, replayed

SEEDS = range(27)


@cache
def played(seed):
    """The mission, its figures, and every finished game with its score."""
    version = compiled(seed, 3)
    scored = ((game, *finished(version.program, game)[:2]) for game in every_game(version.program, 3))
    games = [(game, score) for game, score, divisions in scored if score and not divisions]
    return version, measure_mission(version.pack, version.mission).figures, games


def proved(extent):
    return extent.least.proved, extent.most.proved


def span(values):
    values = list(values)
    return min(values), max(values)


@pytest.mark.parametrize("seed", SEEDS)
def test_totals_awards_and_winners(seed):
    version, figures, games = played(seed)
    assert figures.playable == bool(games)
    assert figures.can_win == {side: any(side in score.winners for _, score in games) for side in ("red", "blue")}
    for total, extent in figures.totals:
        assert proved(extent) == span(score.totals[total.key] for _, score in games)
    for award in figures.awards:
        path = award.earnings[0].path
        assert proved(award.extent) == span(n for _, score in games for each, n in score.earnings if each.path == path)
        without = compile_scoring(version.pack, version.mission, without=[path])
        assert award.changes_winner == any(evaluate(without, game).winners != score.winners for game, score in games)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_result_has_a_game_that_replays_or_no_game_at_all(seed):
    version, figures, games = played(seed)
    reached = {each for _, score in games for verdict in score.verdicts for each in verdict.counting}
    for need in figures.needs:
        assert need.possible == (need.outcome in reached)
        assert not need.game or any(need.outcome in each.counting for each in replayed(version, need.game)[0].verdicts)


def safe_after(program, games, turn):
    """Whether some opening of so many turns leaves one side the winner of every game that starts with it."""
    fixed = [each for each in program.inputs if each.each_turn or each.at_start]
    winners = defaultdict(set)
    for game, score in (each for each in games if each[0].turn >= turn):
        is_automatic = any(each.kind == "win" for verdict in score.verdicts for each in verdict.counting)
        winners[tuple(game.facts[each.key][:turn] for each in fixed)] |= set() if is_automatic else {score.winners}
    return any(all(side in each for each in ends) for ends in winners.values() for side in ("red", "blue"))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_earliest_turns(seed):
    version, figures, games = played(seed)
    first = min((game.turn for game, score in games if score.winners), default=None)
    assert (figures.earliest_end and figures.earliest_end.proved) == first
    safe = next((turn for turn in (1, 2) if safe_after(version.program, games, turn)), None)
    if lead := figures.safe_lead:
        assert lead.proved == safe if lead.found else lead.limit <= (safe or 3)
    elif games and any(
        each.each_turn and each.key in version.program.scored_inputs() for each in version.program.inputs
    ):
        assert safe is None or len({score.winners for _, score in games}) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_grid_of_losses(seed):
    version, figures, games = played(seed)
    assert bool(figures.grid) == bool(games and any(unit.scored for unit in version.program.units))
    if grid := figures.grid:
        truth = defaultdict(set)
        for game, score in games:
            lost = [key.partition(".")[0] for key, met in game.fates.items() if "destroyed" in met]
            cell = tuple(sum(side in axis.sides for side in lost) for axis in (grid.rows, grid.columns))
            verdict = score.verdicts[0]
            winners = score.winners if verdict.contest.side else [each.winner for each in verdict.counting]
            truth[cell] |= {*winners, *[None] * (not winners or (verdict.status == "gap" and not verdict.contest.side))}
        cells = (((r, c), cell) for r, row in enumerate(grid.cells) for c, cell in enumerate(row) if cell)
        assert {at: {grid.results[place].winner for place in cell} for at, cell in cells} == truth


def test_the_random_missions_give_each_kind_of_answer():
    every = [played(seed)[1] for seed in SEEDS]
    assert {answer for each in every for answer in each.can_win.values()} == {True, False}
    assert {award.changes_winner for each in every for award in each.awards} == {True, False}
    assert sum(bool(each.grid) for each in every) >= 3
    assert sum(bool(each.safe_lead and each.safe_lead.proved) for each in every) >= 2
