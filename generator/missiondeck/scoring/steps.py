"""The instruction set of compiled scoring: a flat list of steps over exact numbers, run once for each turn.

A step's `args` are the positions of earlier steps. Yes is 1 and no is 0. A choice is its option's position from 1,
and 0 is nobody.

| op | value on a turn |
| --- | --- |
| number, turn | `number`; the turn, from 1 |
| input | the fact `key`: as recorded for this turn, or for the game |
| length, item | of the list `key`; its entry `number`, counted from 0, and 0 past its end |
| units | how many of the roster's entries `units` have the fate `key` |
| add, mul, div, floor | arithmetic; dividing by zero gives 0 |
| less, equal, and, or, not, if | logic; `and`, `or`, `not` and the test of `if` take only 0 or 1 |
| total | the sum of its argument over the turns so far |
| streak | for how many turns running, up to this one, its argument has been 1 |
| previous | its argument on the turn before, and 0 on turn 1 |
"""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from missiondeck.support import limits

Exact = int | Fraction

OPERATORS: dict[str, Callable[..., Exact]] = {
    "add": lambda a, b: a + b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: Fraction(a, b) if b else 0,
    "floor": math.floor,
    "less": lambda a, b: int(a < b),
    "equal": lambda a, b: int(a == b),
    "and": min,
    "or": max,
    "not": lambda a: 1 - a,
    "if": lambda test, a, b: a if test else b,
}
OVER_TURNS = ("total", "streak", "previous")
_INPUT_DIGITS, _MOST_DIGITS = 16, 1_000


class ProgramStep(NamedTuple):
    op: str
    args: tuple[int, ...] = ()
    number: Exact = 0
    key: str = ""
    units: tuple[str, ...] = ()


class TooLargeError(Exception):
    """The steps, or the numbers that they could give, are past our limits."""


class Steps:
    """Builds the list. Equal steps are shared and constants are folded. Every method gives a step's position."""

    def __init__(self) -> None:
        self.list: list[ProgramStep] = []
        # Steps that read a fact of the current turn, and steps that read what is known only at the end.
        self.momentary: set[int] = set()
        self.late: set[int] = set()
        self.changing: set[int] = set()  # those that may differ from one turn to the next
        self._positions: dict[ProgramStep, int] = {}
        self._digits: list[int] = []
        self.no, self.yes = self.number(0), self.number(1)
        self.turn = self.leaf(ProgramStep("turn"))

    def leaf(self, step: ProgramStep, momentary: bool = False, late: bool = False) -> int:
        if step not in self._positions:
            self._positions[step] = position = len(self.list)
            self.list.append(step)
            self._digits.append(self._digits_of(step))
            self.momentary |= {position} if momentary else set()
            self.late |= {position} if late else set()
            if momentary or step.op in ("turn", *OVER_TURNS) or not self.changing.isdisjoint(step.args):
                self.changing.add(position)
            if position > limits.SCORING_STEPS or self._digits[-1] > _MOST_DIGITS:
                raise TooLargeError
        return self._positions[step]

    def _digits_of(self, step: ProgramStep) -> int:
        digits = [self._digits[arg] for arg in step.args]
        if step.op in ("mul", "div"):
            return sum(digits)
        return max(digits, default=len(str(step.number)) if step.op == "number" else _INPUT_DIGITS)

    def number(self, number: Exact) -> int:
        return self.leaf(ProgramStep("number", number=int(number) if number.denominator == 1 else number))

    def constant(self, position: int) -> Exact | None:
        step = self.list[position]
        return step.number if step.op == "number" else None

    def op(self, op: str, *args: int) -> int:
        constants = [self.constant(arg) for arg in args]
        # A division by zero is kept, so that it can be reported if it is ever reached.
        if op in OPERATORS and None not in constants and (op != "div" or constants[1]):
            return self.number(OPERATORS[op](*constants))
        if (simpler := self._simpler(op, args)) is not None:
            return simpler
        momentary = op != "total" and not self.momentary.isdisjoint(args)
        return self.leaf(ProgramStep(op, args), momentary, not self.late.isdisjoint(args))

    def _simpler(self, op: str, args: tuple[int, ...]) -> int | None:
        neutral = {"add": self.no, "or": self.no, "mul": self.yes, "and": self.yes}.get(op)
        absorbing = {"mul": self.no, "and": self.no, "or": self.yes}.get(op)
        if absorbing in args:
            return absorbing
        if neutral in args:
            return args[1] if args[0] == neutral else args[0]
        if op == "if" and (args[0] in (self.yes, self.no) or args[1] == args[2]):
            return args[1] if args[0] == self.yes else args[2]
        return None

    def sum(self, steps: Iterable[int]) -> int:
        return reduce(lambda a, b: self.op("add", a, b), steps, self.no)

    def all(self, steps: Iterable[int]) -> int:
        return reduce(lambda a, b: self.op("and", a, b), steps, self.yes)

    def any(self, steps: Iterable[int]) -> int:
        return reduce(lambda a, b: self.op("or", a, b), steps, self.no)

    def negated(self, a: int) -> int:
        return self.op("mul", self.number(-1), a)

    def minus(self, a: int, b: int) -> int:
        return self.op("add", a, self.negated(b))

    def at_most(self, a: int, b: int) -> int:
        return self.op("not", self.op("less", b, a))

    def least(self, a: int, b: int) -> int:
        return self.op("if", self.op("less", b, a), b, a)

    def greatest(self, a: int, b: int) -> int:
        return self.op("if", self.op("less", a, b), b, a)

    def ever(self, a: int) -> int:
        return a if a in (self.no, self.yes) else self.op("less", self.no, self.op("total", a))

    def between(self, a: int, low: Exact | None, high: Exact | None) -> int:
        above = self.yes if low is None else self.at_most(self.number(low), a)
        return self.op("and", above, self.yes if high is None else self.at_most(a, self.number(high)))
