"""Work out every figure for one mission."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from missiondeck.balance.analysis.influence import Influence, Recompile
from missiondeck.balance.analysis.loss_grid import loss_grid
from missiondeck.balance.analysis.settling import earliest_end, safe_lead
from missiondeck.balance.figures import AwardWorth, Extent, MissionFigures, ResultNeed
from missiondeck.scoring import At, Extremes, Game, Games, Program, TooHardError, evaluate, run, winning_steps

# Of the prover's usual work for one question. There are many questions, and a bound is answer enough for a hard one.
_LEAST_EFFORT, _MOST_EFFORT = 0.1, 0.5
_SMALL = 2_500  # steps times turns, past which even an easy question takes more than the least
_QUIET_TURNS = 10  # where there is no turn limit


def work_out(program: Program, without: Recompile) -> MissionFigures:
    is_large = len(program.steps) * (program.turns or 1) > _SMALL and any(each.each_turn for each in program.inputs)
    effort = _MOST_EFFORT if is_large else _LEAST_EFFORT
    games = Games(program, _asked(program), effort)
    if games.answer(games.steps.yes) is False:
        return MissionFigures(False, dict.fromkeys(program.won, False))
    influence, extents = Influence(program, without, effort, is_large), _extents(games)
    awards = {each.path: tuple(e for e in program.earnings if e.path == each.path) for each in program.earnings}
    return MissionFigures(
        playable=True,
        can_win={side: games.answer(games.steps.wins(side)) for side in program.won},
        needs=tuple(_needs(games, is_large)),
        earliest_end=earliest_end(games),
        totals=tuple((total, extents[total.points]) for total in program.totals),
        awards=tuple(
            AwardWorth(same, tuple(extents[each.points] for each in same), influence.changes_winner(path))
            for path, same in awards.items()
        ),
        secondaries=influence.of_secondaries(),
        safe_lead=safe_lead(program, _LEAST_EFFORT),
        quiet_game=_quiet_game(games),
        grid=loss_grid(games),
    )


def _asked(program: Program) -> Iterator[At]:
    yield from winning_steps(program)
    yield from (total.points for total in program.totals)
    yield from (earning.points for earning in program.earnings)
    for contest in program.contests:
        yield from (contest.gap, *(outcome.counts for outcome in contest.outcomes))


def _extents(games: Games) -> dict[At, Extent]:
    program = games.program
    figures = [(each.path, each.points) for each in program.earnings] + [
        (t.track or "", t.points) for t in program.totals
    ]
    extremes, first = Extremes(games, (at for _, at in figures)), dict(reversed(figures))
    return {at: Extent(*extremes.of(at, like=first[kind])) for kind, at in figures}


def _needs(games: Games, is_large: bool) -> Iterator[ResultNeed]:
    for contest in games.program.contests:
        for outcome in contest.outcomes:
            try:
                game = games.small(outcome.counts) if is_large else games.smallest(outcome.counts, quick=True)
                yield ResultNeed(outcome, contest.side, game is not None, game, outcome.counts not in games.unminimised)
            except TooHardError:
                yield ResultNeed(outcome, contest.side, None, None)


def _quiet_game(games: Games) -> Game | None:
    """Nothing is recorded until the game ends. If the rules do not allow that, as little as they do."""
    program = games.program
    read = {step.key for step in program.steps}
    made = {each.key: (each.low,) for each in program.inputs if each.must_be_given and each.key in read}
    turns = run(program, Game(program.turns or _QUIET_TURNS, made))
    ends = [end.holds for end in program.ends if end.every_turn]
    game = Game(next((n for n, values in enumerate(turns, 1) if any(values[at] for at in ends)), len(turns)), made)
    if not evaluate(replace(program, divisors=()), game).impossible:
        return game
    with suppress(TooHardError):
        return games.smallest(games.steps.between(games.steps.turn, program.turns, None))
    return None
