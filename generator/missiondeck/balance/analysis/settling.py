"""Find how soon a game can be over, and how soon a lead can be out of reach. No side retreats or concedes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from missiondeck.scoring import (
    FURTHEST_HORIZON,
    TURN_LIMIT,
    At,
    Bound,
    Exact,
    Game,
    Games,
    Program,
    ProgramStep,
    Questions,
    Test,
    TooHardError,
    run,
    sources,
    winning_steps,
)

_MOST_ROUNDS = 6  # for openings of one length
_MOST_TURNS = 12  # that are searched for a safe lead, where there is no turn limit
_SAFE_FROM = "safe from"  # the key of an input of our own; no id has a space


def earliest_end(games: Games) -> Bound | None:
    """The first turn on which a game can end with a winner, without time being called."""
    steps = games.steps
    won = steps.any(steps.wins(side) for side in games.program.won)
    decided = steps.all([steps.fought_out(), steps.unrecorded("out-of-time"), won])
    try:
        game = games.example(decided)
    except TooHardError:
        return Bound()
    if game is None:
        return None
    low, high = 1, game.turn
    with suppress(TooHardError):
        while low < high:
            middle = (low + high) // 2
            sooner = games.example(steps.all([decided, steps.below(steps.turn, middle + 1)]))
            low, high = (low, sooner.turn) if sooner else (middle + 1, high)
    return Bound(high, low)


def safe_lead(program: Program, effort: float) -> Bound | None:
    """The first turn before the last after which one side can be sure to win, barring an automatic win.

    It takes the shortest opening that survives every comeback that it knows. If a new comeback beats that opening, it
    learns it and tries again. So an opening that none beats is proved safe, and no shorter one is.
    """
    last = program.turns or _MOST_TURNS
    reads = {program.steps[at].key for at in sources(program, winning_steps(program))}
    if last < 2 or not any((each.each_turn or each.turn) and each.key in reads for each in program.inputs):
        return None
    if last > FURTHEST_HORIZON:
        return Bound(None, 1)
    comebacks: list[tuple[str, Game]] = []
    turn, rounds = 1, 0
    with suppress(TooHardError):
        while rounds < _MOST_ROUNDS:
            if (found := _opening(program, comebacks, turn, last, effort)) is None:
                return None if program.turns else Bound(None, last)
            side, opening = found
            turn, rounds = opening.turn, rounds + 1 if opening.turn == turn else 1
            if (comeback := _comeback(program, side, opening, effort)) is None:
                return Bound(turn, turn)
            if comeback.turn > last:  # it is too long to try against other openings
                break
            comebacks.append((side, comeback))
    return Bound(None, turn)


def _fails_to_win(steps: Questions, program: Program, side: str) -> At:
    on_points = [contest for contest in program.contests if any(each.kind != "win" for each in contest.outcomes)]
    automatic = (each.counts for contest in on_points for each in contest.outcomes if each.kind == "win")
    return steps.all([steps.fought_out(), steps.none(automatic), steps.op("not", steps.wins(side))])


def _opening(
    program: Program, comebacks: list[tuple[str, Game]], first: int, last: int, effort: float
) -> tuple[str, Game] | None:
    """A side, and the shortest start of a game after which none of the comebacks keeps it from winning."""
    steps = Questions(program)
    until = steps.leaf(ProgramStep("input", key=_SAFE_FROM))
    each_turn = steps.all(limit.holds for limit in program.limits if limit.every_turn)
    ended = steps.any(end.holds for end in program.ends if end.every_turn)
    stopped = steps.any([steps.op("not", each_turn), steps.op("previous", ended)])
    going = steps.op("not", steps.ever(stopped))
    over = steps.all([going, steps.finished(), *(test.holds for test in (*program.limits, *program.divisors))])
    lost = {side: steps.all([over, _fails_to_win(steps, program, side)]) for side in program.won}
    scoring, later = steps.program(), steps.at_most(until, steps.turn)
    safe = dict.fromkeys(program.won, steps.ever(steps.all([going, later])))
    for side, comeback in comebacks:
        places = steps.graft(scoring, partial(_continued, steps, program, until, comeback))
        safe[side] = steps.all([safe[side], steps.op("not", steps.ever(steps.all([later, places[lost[side]]])))])
    # The opening is the start of a record that runs to the last turn, whether or not the game does.
    full = Test(TURN_LIMIT, "", "", steps.between(steps.turn, last, None), True)
    safe_from = replace(
        program.inputs[0],
        key=_SAFE_FROM,
        kind="number",
        each_turn=False,
        turn=None,
        at_most=0,
        low=1,
        high=last - 1,
        default=1,
    )
    record = replace(
        steps.program(), turns=last, limits=(), divisors=(), ends=(full,), inputs=(*program.inputs, safe_from)
    )
    games = Games(record, [until, *safe.values()], effort)
    for turn in range(first, last):
        for side, is_safe in safe.items():
            if game := games.example(games.steps.all([is_safe, games.steps.between(until, turn, turn)])):
                return side, replace(game, turn=turn)
    return None


def _continued(steps: Questions, program: Program, until: At, comeback: Game, step: ProgramStep) -> At | None:
    """What is recorded, if the comeback takes over once the opening is played."""
    asked = next((each for each in program.inputs if each.key == step.key and step.op != "units"), None)
    if asked and asked.each_turn:
        answers = _by_turn(steps, comeback.facts.get(asked.key, ()), asked.default)
        return steps.op("if", steps.at_most(steps.turn, until), steps.leaf(step), answers)
    if asked and asked.turn:  # a list for one turn
        is_played = steps.at_most(steps.number(asked.turn), until)
        return steps.op("if", is_played, steps.leaf(step), steps.number(_recorded(program, comeback, step)))
    if step.op == "units" or (asked and not asked.at_start):
        return steps.number(_recorded(program, comeback, step))
    return None


def _recorded(program: Program, game: Game, step: ProgramStep) -> Exact:
    """The value of something that is recorded once. A choice that must be made, and was not, is its first option."""
    made = {each.key: (each.low,) for each in program.inputs if each.must_be_given}
    return run(replace(program, steps=(step,)), Game(1, {**made, **game.facts}, game.fates))[0][0]


def _by_turn(steps: Questions, answers: Sequence[int], default: int) -> At:
    value = steps.number(default)
    for turn, answer in enumerate(answers, 1):
        if answer != default:
            value = steps.op("if", steps.op("equal", steps.turn, steps.number(turn)), steps.number(answer), value)
    return value


def _comeback(program: Program, side: str, opening: Game, effort: float) -> Game | None:
    """A game with this opening that the side does not win. The worst for it rules out the most other openings."""
    steps = Questions(program)
    played, same = steps.below(steps.turn, opening.turn + 1), []
    inputs = {each.key: each for each in program.inputs}
    for at, step in enumerate(program.steps):
        asked = inputs.get(step.key) if step.op != "units" else None
        if asked and asked.each_turn:
            answers = _by_turn(steps, opening.facts.get(asked.key, ()), asked.default)
            same.append(steps.op("if", played, steps.op("equal", at, answers), steps.yes))
        elif asked and (asked.turn <= opening.turn if asked.turn else asked.at_start):
            same.append(steps.op("equal", at, steps.number(_recorded(program, opening, step))))
    limits = (
        Test("", "", "", steps.all(same), True),
        Test("", "", "", steps.above(steps.turn, opening.turn - 1), False),
    )
    loses, behind = _fails_to_win(steps, program, side), _deficit(steps, program, side)
    games = Games(replace(steps.program(), limits=(*program.limits, *limits)), [loses, behind], effort)
    if (game := games.high_example(loses, behind)) is None and not games.exists(games.steps.fought_out()):
        raise TooHardError  # no game has this opening, so nothing is learnt from it
    return game


def _deficit(steps: Questions, program: Program, side: str) -> At:
    """How far the side is behind on the points that decide. It only guides the search, so a guess will do."""
    contest = next(iter(program.contests), None)
    totals = [total for total in program.totals if total.track == (contest and contest.track)]
    wants_less = (
        any(each.winner == side and each.band and each.band.low is None for each in contest.outcomes)
        if contest
        else False
    )
    ours = [total.points for total in totals if total.side == side or (total.side is None and not wants_less)]
    # A comeback that can end the game on any turn serves against more openings.
    theirs = [total.points for total in totals if total.points not in ours]
    theirs.append(steps.any(end.holds for end in program.ends if not end.every_turn))
    return steps.minus(steps.sum(theirs), steps.sum(ours))
