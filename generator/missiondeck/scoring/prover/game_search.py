"""Search for a finished game with some property, and for the smallest such game."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from missiondeck.scoring.evaluator import evaluate, run
from missiondeck.scoring.game import Game
from missiondeck.scoring.program import At, Program
from missiondeck.scoring.prover import simulation
from missiondeck.scoring.prover.questions import Questions
from missiondeck.scoring.prover.smt.encoding import Encoding
from missiondeck.scoring.prover.smt.needed_steps import needed_steps
from missiondeck.scoring.prover.smt.solver import Solver, TooHardError
from missiondeck.scoring.prover.smt.terms import Script, Term, all_of, number
from missiondeck.scoring.steps import Exact
from missiondeck.support import limits

_MOST_SIMULATIONS = 3  # questions' worth of work, for one program
_LONGEST_STRIDE = 10**6
_FEWEST_GAMES = 150  # for one question, however large the program
_SIGNS = {"less": "<", "equal": "=", "add": "+", "mul": "*"}


class BeyondHorizonError(TooHardError):
    """No game up to the horizon is like this, and a longer one could be neither found nor ruled out."""


class Games:
    """The finished games of a program. Any method may raise `TooHardError`.

    A condition is one of the steps in `asked`, or is built on them in `steps` by logic, comparison and sums.
    `effort` is the share of the usual work that each question gets.
    """

    def __init__(self, program: Program, asked: Iterable[At], effort: float = 1) -> None:
        script = Script()
        self.program, self.steps = program, Questions(program)
        self._asked = sorted({*asked, *(test.holds for test in (*program.ends, *program.divisors))})
        self.encoding = encoding = Encoding(script, needed_steps(program, self._asked))
        script.require(all_of([encoding.possible(), encoding.finished()]))
        self.horizon = encoding.horizon
        self.defined = encoding.holding(program.divisors)
        self.short = f"(<= {encoding.turn} {self.horizon or program.turns or limits.TURNS})"
        self.solver = Solver(script, effort)
        self._work, self._work_left = int(simulation.WORK * effort), simulation.WORK * _MOST_SIMULATIONS
        self._seen: set[At] = set()
        self.unminimised: set[At] = set()  # the conditions whose smallest game is only the smallest that was found

    def flag(self, at: At) -> Term:
        op, args = self.steps.list[at][:2]
        if at in self.encoding.reading.needed:
            return self.encoding.flag(at)
        if op in ("and", "or", "not"):
            return f"({op} {' '.join(map(self.flag, args))})"
        if op in ("less", "equal"):
            return f"({_SIGNS[op]} {' '.join(map(self.value, args))})"
        return f"(= {self.value(at)} 1)"

    def value(self, at: At) -> Term:
        step = self.steps.list[at]
        if at in self.encoding.reading.needed:
            return self.encoding.value(at)
        if not step.args:
            return self.encoding.leaf(step)
        if step.op in ("add", "mul"):
            return f"({_SIGNS[step.op]} {' '.join(map(self.value, step.args))})"
        return f"(ite {self.flag(at)} 1 0)"

    def reaches(self, positions: Sequence[At]) -> bool:
        """Whether any of these holds in some game. Each game found answers for everything that holds in it."""
        if not self._seen.isdisjoint(positions):
            return True
        values = self.sample(self.steps.any(positions))
        self._seen |= {at for at, holds in (values or {}).items() if holds}
        return values is not None

    def sample(self, condition: At) -> dict[At, Exact] | None:
        """The values of the asked steps in some such game."""
        found = self._solve(condition, [*map(self.value, self._asked), "0"])
        if isinstance(found, Game):
            last = run(self.program, found)[-1]
            return {at: last[at] for at in self._asked}
        return None if found is None else dict(zip(self._asked, found, strict=False))

    def may_exist(self, condition: At) -> bool:
        """A quick look before many narrower questions: no is sure, and yes is not."""
        with suppress(TooHardError):
            return bool(self.solver.solve(f"(and {self.defined} {self.flag(condition)})", ["0"]))
        return True

    def exists(self, condition: At) -> bool:
        return condition != self.steps.no and self._solve(condition, ["0"]) is not None

    def answer(self, condition: At) -> bool | None:
        """Whether there is such a game, or None if that is too hard to say."""
        with suppress(TooHardError):
            return self.exists(condition)
        return None

    def example(self, condition: At) -> Game | None:
        """Any such game."""
        unknowns = self.encoding.unknowns
        found = self._solve(condition, wanted := unknowns.all())
        return unknowns.game(dict(zip(wanted, found, strict=True))) if isinstance(found, list) else found

    def high_example(self, condition: At, figure: At) -> Game | None:
        """Such a game, in which the figure is high, though it is not proved to be the highest."""
        if (game := self.example(condition)) is None:
            return None
        unknowns, term, best = self.encoding.unknowns, self.value(figure), run(self.program, game)[-1][figure]
        wanted, stride = [term, *unknowns.all()], 2
        with self.solver.supposing(self.defined, self.short, self.flag(condition), f"(>= {term} {number(best)})"):
            while 0 < stride < _LONGEST_STRIDE:
                if values := self.solver.glance(f"(>= {term} {number(best + stride)})", wanted):
                    game, best = unknowns.game(dict(zip(wanted, values, strict=True))), values[0]
                stride = stride * 2 if values else stride // 2
        return game

    def _solve(self, condition: At, wanted: Sequence[Term]) -> list[Exact] | Game | None:
        """The values of some terms in a short game, or else a whole game that took more finding."""
        term = f"(and {self.defined} {self.flag(condition)})"
        try:
            return self.solver.solve(f"(and {term} {self.short})", wanted) or self._long(term)
        except TooHardError:
            if game := self.simulate(condition):
                return game
            raise

    def smallest(self, condition: At, defined: bool = True, quick: bool = False) -> Game | None:
        """Without `defined`, the game may divide by zero. If `quick`, any of several that are as small will do."""
        term = f"(and {self.defined if defined else 'true'} {self.flag(condition)})"
        unknowns, failures = self.encoding.unknowns, self.solver.failures
        try:
            values = smallest(self.solver, f"(and {term} {self.short})", unknowns.sizes(quick), unknowns.all())
            game = unknowns.game(values) if values else self._long(term)
            if game is None or self.solver.failures == failures:
                return game
        except TooHardError:
            if (game := self.simulate(condition, defined=defined)) is None:
                raise
        self.unminimised.add(condition)
        return self._shrunk(game, condition, defined)

    def small(self, condition: At) -> Game | None:
        """For a large program, where playing up from an empty game is far quicker than Z3."""
        if (game := self.simulate(condition) or self.example(condition)) is None:
            return None
        self.unminimised.add(condition)
        return self._shrunk(game, condition, True)

    def _long(self, condition: Term) -> Game | None:
        if self.horizon is None or not self.solver.solve(f"(and {condition} (not {self.short}))", ["0"]):
            return None
        unknowns, terms = self.encoding.unknowns, [self.value(at) for at in self._asked]
        playable = f"(and {condition} (not {self.short}) (<= {self.encoding.turn} {limits.TURNS}))"
        playable = all_of([playable, *self.encoding.repeats])
        if values := smallest(self.solver, playable, unknowns.sizes(), [*unknowns.all(), *terms]):
            game = unknowns.game(values)
            last = run(self.program, game)[-1]
            is_real = [last[at] for at in self._asked] == [values[term] for term in terms]
            if is_real and not evaluate(replace(self.program, divisors=()), game).impossible:
                return game
        raise BeyondHorizonError

    def simulate(
        self, condition: At, figure: At | None = None, near: Collection[At] = (), defined: bool = True
    ) -> Game | None:
        """Such a game, if playing many finds one. See `Simulation` for `figure` and `near`."""
        playing = simulation.Simulation(*self._goal(condition, defined), figure, near)
        game = playing.search(
            min(self._work, self._work_left), _FEWEST_GAMES if self._work_left > 0 else _FEWEST_GAMES // 10
        )
        self._work_left -= playing.spent
        return game

    def _shrunk(self, game: Game, condition: At, defined: bool) -> Game:
        return simulation.Simulation(*self._goal(condition, defined)).shrink(game, simulation.WORK)

    def _goal(self, condition: At, defined: bool) -> tuple[Program, At]:
        steps, tests = self.steps, (*self.program.limits, *(self.program.divisors if defined else ()))
        goal = steps.all([condition, steps.finished(), *(test.holds for test in tests)])
        return steps.program(), goal

    def combinations(self, positions: Sequence[At], condition: At | None = None) -> list[list[Exact]]:
        """Every way that these steps' values may occur together. Ask only where there are few."""
        with self.solver.supposing(self.defined, "true" if condition is None else self.flag(condition)):
            return sorted(self.solver.solutions([self.value(at) for at in positions]))

    def nearest(self, at: At, edge: Exact, above: bool) -> Exact | None:
        """The step's closest value to an edge, from the edge up or down, or None if it has none there."""
        distance = f"(* {number(1 if above else -1)} (- {self.value(at)} {number(edge)}))"
        with self.solver.supposing(self.defined, f"(<= 0 {distance})"):
            with self.solver.supposing(self.short):
                best = self.solver.solve("true", [distance])
                least = [best, *self.solver.lower([distance], 0, best, 0)][-1][0] if best else None
            if self.solver.solve("true" if least is None else f"(< {distance} {number(least)})", ["0"]):
                raise BeyondHorizonError
        return None if least is None else edge + (least if above else -least)


def smallest(
    solver: Solver, condition: Term, sizes: Sequence[Term], needed_steps: Sequence[Term]
) -> dict[Term, Exact] | None:
    """The solution with the least of each size in turn, so that it does not depend on which one Z3 meets first."""
    wanted = [*sizes, *needed_steps]
    with solver.supposing(condition):
        if (best := solver.solve("true", wanted)) is None:
            return None
        with suppress(TooHardError):  # a game that could be smaller still shows the fault
            for place, size in enumerate(sizes):
                if best[place]:
                    solver.require(f"(<= {size} {number(best[place])})")
                low, stride = 0, 0  # small games are the quickest to find, so it works up from nothing
                while low < best[place]:
                    aim = min(low + stride, (low + best[place]) // 2)
                    found = solver.solve(f"(<= {size} {number(aim)})", wanted)
                    best, low, stride = found or best, low if found else aim + 1, 2 * stride + (low > 0)
                solver.require(f"(= {size} {number(best[place])})")
    return dict(zip(wanted, best, strict=True))
