"""Search a mission's scoring for what is allowed but seldom meant.

A side cannot win, or wins with no units left; a tier never pays; two awards are the same thing. Each is reported only
where it is proved, so a question that is too hard is passed over.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from missiondeck.scoring.program import ABSENT, DESTROYED, OPERATIONAL, At, Earning, Program
from missiondeck.scoring.prover.causes import grouped
from missiondeck.scoring.prover.faults import IdleTier, Twins, WipeOut
from missiondeck.scoring.prover.game_search import Games
from missiondeck.scoring.prover.questions import winning_steps
from missiondeck.scoring.prover.smt.needed_steps import sources
from missiondeck.scoring.prover.smt.solver import TooHardError
from missiondeck.scoring.steps import Exact


def asked_of_fairness(program: Program) -> Iterator[At]:
    yield from winning_steps(program)
    yield from (earning.points for earning in program.earnings)
    yield from (tier.holds for tier in program.tiers)


def winless(games: Games) -> Iterator[str]:
    """The sides that some result names as its winner, and that no game lets win."""
    named = {outcome.winner for contest in games.program.contests for outcome in contest.outcomes}
    for side in (side.id for side in games.program.sides if side.id in named):
        with suppress(TooHardError):
            if not games.exists(games.steps.wins(side)):
                yield side


def wipe_outs(games: Games) -> Iterator[WipeOut]:
    """Where the scoring counts all of a side's units, and their loss ends the game or costs the enemy nothing."""
    program, steps = games.program, games.steps
    wiped = {side.id: _wiped_out(games, side.id) for side in program.sides}
    if set(wiped.values()) <= {steps.no}:
        return
    losers = {side: steps.op("not", won) for side, won in program.won.items()}
    by_losses = [
        end.holds for end in program.ends if any(program.steps[at].units for at in sources(program, [end.holds]))
    ]
    listed = dict.fromkeys(unit.side for unit in program.units)
    standing = steps.any(steps.all([losers[side], _has_survivors(games, side)]) for side in listed)
    unharmed = steps.all(steps.any([wiped[side], steps.below(steps.with_fate(side, DESTROYED), 1)]) for side in listed)
    # Where the enemy's losses count for nothing, a side may be meant to give every unit for its objective.
    unharmed = unharmed if all(unit.scored for unit in program.units) else steps.no
    fought = steps.all([steps.fought_out(), steps.any([*by_losses, unharmed])])
    no_winner_left = steps.all(steps.any([losers[side], wiped[side]]) for side in wiped)
    for side in (side for side, is_wiped in wiped.items() if is_wiped != steps.no):
        with suppress(TooHardError):
            if game := games.smallest(steps.all([program.won[side], no_winner_left, standing, fought])):
                yield WipeOut(side, game)


def _wiped_out(games: Games, side: str) -> At:
    steps, units = games.steps, [unit for unit in games.program.units if unit.side == side]
    if not units or not all(unit.scored for unit in units):
        return steps.no
    lost = steps.with_fate(side, DESTROYED)
    fielded = steps.minus(steps.number(sum(unit.count for unit in units)), steps.with_fate(side, ABSENT))
    return steps.all([steps.above(lost, 0), steps.op("equal", lost, fielded)])


def _has_survivors(games: Games, side: str) -> At:
    is_all_scored = all(unit.scored for unit in games.program.units if unit.side == side)
    return games.steps.above(games.steps.with_fate(side, OPERATIONAL), 0) if is_all_scored else games.steps.yes


def idle_tiers(games: Games) -> Iterator[IdleTier]:
    """Tiers that games reach, but only along with a better one."""
    program = games.program
    for same in grouped(program.tiers, lambda tier: tier.path):
        reached = [test.holds for test in program.thresholds if test.path == same[0].path]
        with suppress(TooHardError):
            if not games.reaches([tier.holds for tier in same]) and (game := games.smallest(games.steps.any(reached))):
                yield IdleTier(same[0], game)


def twins(games: Games) -> Iterator[Twins]:
    """Awards whose points are in one ratio in every game. Each game that is found rules out many pairs."""
    samples: list[dict[At, Exact]] = []
    paired: set[str] = set()
    for first, second in combinations(games.program.earnings, 2):
        if second.path not in paired and _are_comparable(games.program, first, second):
            with suppress(TooHardError):
                points = _in_step(games, samples, first, second)
                if points and (first.side == second.side or points[0] == points[1]):
                    paired.add(second.path)
                    yield Twins(first, second, *points)


def _are_comparable(program: Program, a: Earning, b: Earning) -> bool:
    """Two flat sums are a repeat only if they are the same size. Between sides, only a head-to-head game can cancel."""
    flat = [abs(step.number) for each in (a, b) if (step := program.steps[each.points]).op == "number"]
    if a.side != b.side:
        are_rivals = len(program.sides) == 2 and program.contests
        return a.track == b.track and bool(are_rivals) and not flat and a.points == b.points
    return a.track == b.track and len(set(flat)) < 2


def _in_step(games: Games, samples: list[dict[At, Exact]], a: Earning, b: Earning) -> tuple[Exact, Exact] | None:
    """What the two give in one game, if they give points in that ratio in all."""
    steps = games.steps

    def known() -> list[tuple[Exact, Exact]]:
        return [(each[a.points], each[b.points]) for each in samples if each[a.points] or each[b.points]]

    if not known():
        if (sample := games.sample(steps.differs(a.points, steps.no))) is None:
            return None
        samples.append(sample)
    x, y = min(known(), key=lambda pair: abs(Fraction(pair[0])))
    if not x or not y or any(p * y != q * x for p, q in known()):
        return None
    scaled = steps.op("mul", steps.number(y), a.points), steps.op("mul", steps.number(x), b.points)
    if sample := games.sample(steps.differs(*scaled)):
        samples.append(sample)
        return None
    return x, y
