"""Ask Z3 questions about an SMT-LIB script.

Z3 is limited by its own count of work, never by a clock, so that a slow machine gives the same answers.
"""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

import z3

from missiondeck.scoring.prover.smt.terms import Script, Term, number
from missiondeck.scoring.steps import Exact

EFFORT = 3_000_000  # for one question
_MOST_FAILURES = 3  # after which the script's other questions are not tried
_MERGING = f"check-sat-using (then {'simplify propagate-values solve-eqs ' * 2}simplify smt)"


class TooHardError(Exception):
    """Z3 could not decide a question within its limit."""


class Solver:
    """`effort` is the share of the usual work that each question gets. With less, more questions may fail."""

    def __init__(self, script: Script, effort: float = 1) -> None:
        self._effort = effort
        self._context = z3.Context()
        self.failures = 0
        self._send("\n".join(script.lines))

    def _send(self, commands: str) -> str:
        return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands)).strip()

    @contextmanager
    def supposing(self, *terms: Term) -> Iterator[None]:
        """Whatever is required inside is forgotten at the end."""
        self._send("(push)")
        try:
            self.require(*terms)
            yield
        finally:
            self._send("(pop)")

    def require(self, *terms: Term) -> None:
        self._send("".join(f"(assert {term})" for term in terms))

    def solve(self, condition: Term, wanted: Sequence[Term]) -> list[Exact] | None:
        """The values of the wanted terms in some solution, or None if there is none."""
        with self.supposing(condition):
            return self._solution(wanted)

    def glance(self, condition: Term, wanted: Sequence[Term]) -> list[Exact] | None:
        """As `solve`, with a tenth of the work. None is not sure."""
        with self.supposing(condition):
            return self._values(wanted) if self._check(self._effort / 10) == "sat" else None

    def _check(self, effort: float) -> str:
        return self._send(f"(set-option :rlimit {math.ceil(EFFORT * effort)})(check-sat)(set-option :rlimit 0)")

    def _solution(self, wanted: Sequence[Term]) -> list[Exact] | None:
        if self.failures * self._effort >= _MOST_FAILURES:
            raise TooHardError
        answer = self._check(self._effort)
        if answer not in ("sat", "unsat"):
            self.failures += 1
            raise TooHardError
        return self._values(wanted) if answer == "sat" else None

    def solutions(self, terms: Sequence[Term]) -> list[list[Exact]]:
        """Every way that the terms' values occur together. Call it inside `supposing`, as it rules each one out."""
        found, (first, *rest) = [], terms
        while values := self._solution([first]):
            is_same = f"(= {first} {number(values[0])})"
            if rest:
                with self.supposing(is_same):
                    found += [[*values, *others] for others in self.solutions(rest)]
            else:
                found.append(values)
            self.require(f"(not {is_same})")
        return found

    def rules_out(self, condition: Term) -> bool:
        """Unknowns that must be equal are merged first, so two copies of one sum are seen to be one. No is not sure."""
        with self.supposing(condition):
            return self._send(f"(set-option :rlimit {EFFORT})({_MERGING})(set-option :rlimit 0)") == "unsat"

    def _values(self, terms: Sequence[Term]) -> list[Exact]:
        lines = self._send("".join(f'(eval {term} :completion true)(echo ";")' for term in terms))
        return [_read(text) for text in lines.split(";")[:-1]]

    def lower(self, wanted: Sequence[Term], place: int, best: list[Exact], floor: Exact) -> Iterator[list[Exact]]:
        """Solutions with ever lower values of `wanted[place]`, down to its least. None is under `floor`."""
        term, aim = wanted[place], floor
        while best[place] > floor:
            if found := self.solve(f"(<= {term} {number(aim)})", wanted):
                yield (best := found)
            elif found := self.solve(f"(< {term} {number(best[place])})", wanted):
                floor = aim
                yield (best := found)
            else:
                return
            aim = max(floor, (floor + best[place]) // 2)


def _read(text: str) -> Exact:
    """`true`, `5`, `(- 5)` or `(- (/ 637.0 9.0))`."""
    above, below, *_ = [*map(int, re.findall(r"(\d+)(?:\.0)?", text) or ["true" in text]), 1]
    size = above if below == 1 else Fraction(above, below)
    return -size if "-" in text else size
