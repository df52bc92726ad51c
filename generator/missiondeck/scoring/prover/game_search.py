"""Search for a finished game with some property, and for the smallest such game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from missiondeck.scoring.evaluator import evaluate, run
from missiondeck.scoring.game import Game
from missiondeck.scoring.program import At, Program
from missiondeck.scoring.prover.smt.encoding import Encoding
from missiondeck.scoring.prover.smt.needed_steps import needed_steps
from missiondeck.scoring.prover.smt.solver import Solver, TooHardError
from missiondeck.scoring.prover.smt.terms import Script, Term, all_of, number
from missiondeck.scoring.steps import Exact
from missiondeck.support import limits


class BeyondHorizonError(TooHardError):
    """No game up to the horizon is like this, and a longer one could be neither found nor ruled out."""


class Games:
    """Conditions may read only the steps in `asked`. Any method may raise `TooHardError`."""

    def __init__(self, program: Program, asked: Iterable[At]) -> None:
        script = Script()
        self.program = program
        self._asked = sorted({*asked, *(test.holds for test in (*program.ends, *program.divisors))})
        self.encoding = encoding = Encoding(script, needed_steps(program, self._asked))
        script.require(all_of([encoding.possible(), encoding.finished()]))
        self.flag, self.value, self.horizon = encoding.flag, encoding.value, encoding.horizon
        self.defined = encoding.holding(program.divisors)
        self._short = f"(<= {encoding.turn} {self.horizon})" if self.horizon else "true"
        self._solver = Solver(script)
        self._seen: set[At] = set()

    def reaches(self, positions: Sequence[At]) -> bool:
        """Whether any of these holds in some game. Each game found answers for everything that holds in it."""
        if not self._seen.isdisjoint(positions):
            return True
        condition = f"(and {self.defined} (or {' '.join(map(self.flag, positions))}))"
        if values := self._solver.solve(f"(and {condition} {self._short})", [*map(self.flag, self._asked), "0"]):
            self._seen |= {at for at, holds in zip(self._asked, values, strict=False) if holds}
            return True
        return self._long(condition) is not None

    def may_exist(self, condition: Term) -> bool:
        """A quick look before many narrower questions: no is sure, and yes is not."""
        with suppress(TooHardError):
            return bool(self._solver.solve(f"(and {self.defined} {condition})", ["0"]))
        return True

    def exists(self, condition: Term) -> bool:
        condition = f"(and {self.defined} {condition})"
        return bool(self._solver.solve(f"(and {condition} {self._short})", ["0"]) or self._long(condition))

    def combinations(self, positions: Sequence[At]) -> list[list[Exact]]:
        """Every way that these steps' values may occur together. Ask only where there are few."""
        terms, found = [self.value(at) for at in positions], []
        with self._solver.supposing(self.defined):
            while values := self._solver.solve("true", terms):
                found.append(values)
                same = all_of(f"(= {term} {number(value)})" for term, value in zip(terms, values, strict=True))
                self._solver.require(f"(not {same})")
        return sorted(found)

    def smallest(self, condition: Term, defined: bool = True) -> Game | None:
        """Without `defined`, the game may divide by zero."""
        condition = f"(and {self.defined} {condition})" if defined else condition
        unknowns = self.encoding.unknowns
        values = smallest(self._solver, f"(and {condition} {self._short})", unknowns.sizes(), unknowns.all())
        return unknowns.game(values) if values else self._long(condition)

    def _long(self, condition: Term) -> Game | None:
        if self.horizon is None or not self._solver.solve(f"(and {condition} (not {self._short}))", ["0"]):
            return None
        unknowns, terms = self.encoding.unknowns, [self.value(at) for at in self._asked]
        playable = f"(and {condition} (not {self._short}) (<= {self.encoding.turn} {limits.TURNS}))"
        playable = all_of([playable, *self.encoding.repeats])
        if values := smallest(self._solver, playable, unknowns.sizes(), [*unknowns.all(), *terms]):
            game = unknowns.game(values)
            last = run(self.program, game)[-1]
            is_real = [last[at] for at in self._asked] == [values[term] for term in terms]
            if is_real and not evaluate(replace(self.program, divisors=()), game).impossible:
                return game
        raise BeyondHorizonError

    def nearest(self, at: At, edge: Exact, above: bool) -> Exact | None:
        """The step's closest value to an edge, from the edge up or down, or None if it has none there."""
        distance = f"(* {number(1 if above else -1)} (- {self.value(at)} {number(edge)}))"
        with self._solver.supposing(self.defined, f"(<= 0 {distance})"):
            with self._solver.supposing(self._short):
                best = self._solver.solve("true", [distance])
                least = [best, *self._solver.lower([distance], 0, best, 0)][-1][0] if best else None
            if self._solver.solve("true" if least is None else f"(< {distance} {number(least)})", ["0"]):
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
                for better in solver.lower(wanted, place, best, 0):
                    best = better
                solver.require(f"(= {size} {number(best[place])})")
    return dict(zip(wanted, best, strict=True))
