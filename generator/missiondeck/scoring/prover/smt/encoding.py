"""Encode one game of a program, of any length, in SMT-LIB.

The last turn is written once, with its number unknown. Earlier turns are written out only for the steps that look
back, and only up to the horizon. In a longer game, the turn before the last starts from sums that are known only by
their ranges. That allows every real game and some others, so "there is none" holds, and a game found must be replayed.
"""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property

from missiondeck.scoring.program import TURN_LIMIT, At, Program, Test
from missiondeck.scoring.prover.smt.needed_steps import NeededSteps
from missiondeck.scoring.prover.smt.step_ranges import Range, ranges
from missiondeck.scoring.prover.smt.terms import Script, Term, all_of, any_of, cases, number, sum_of
from missiondeck.scoring.prover.smt.variables import LAST, Unknowns
from missiondeck.scoring.steps import OVER_TURNS, Exact, ProgramStep

_MOST_CASES = 250
_TURN = ProgramStep("turn")
_LOGIC = {"less": "<", "equal": "=", "and": "and", "or": "or", "not": "not"}


class Encoding:
    """`horizon` is None if it is exact for games of every length.

    `repeats` say that the turns which are not written out are all alike, as they are in a game that is read back.
    """

    def __init__(self, script: Script, reading: NeededSteps, kinds: Mapping[str, Hashable] | None = None) -> None:
        self.script, self.reading, self.program = script, reading, reading.program
        self.horizon = reading.horizon if reading.may_outlast else None
        self.turns = range(1, reading.horizon + reading.may_outlast)
        self.unknowns = Unknowns(script, self.program, reading.inputs, self.turns, kinds)
        self.turn = self.unknowns.turn
        self.ranges = ranges(self.program)
        self._sorts = _sorts(self.program)
        self._terms: dict[tuple[At, int], Term] = {}
        self._gains: dict[At, Term] = {}
        self.repeats: list[Term] = []
        self._write(reading.needed - reading.varying, LAST)
        for turn in self.turns:
            self._write(reading.earlier & reading.varying, turn)
        self._write(reading.needed & reading.varying, LAST)

    def flag(self, at: At, turn: int = LAST) -> Term:
        term = self._terms[at, turn if at in self.reading.varying else LAST]
        return term if self._sorts[at] == "Bool" else f"(= {term} 1)"

    def value(self, at: At, turn: int = LAST) -> Term:
        term = self._terms[at, turn if at in self.reading.varying else LAST]
        return f"(ite {term} 1 0)" if self._sorts[at] == "Bool" else term

    def leaf(self, step: ProgramStep, turn: int = LAST) -> Term:
        """A step with no arguments. A fact that nothing else reads has its default."""
        if step.op == "turn":
            return self.turn if turn == LAST else f"(- {self.turn} 1)" if turn == self.horizon else str(turn)
        if step.op in ("number", "units") or step.key in self.unknowns.inputs:
            return number(step.number) if step.op == "number" else self.unknowns.leaf(step, turn)
        return number(next(each.default for each in self.program.inputs if each.key == step.key))

    def possible(self) -> Term:
        """The game keeps to every limit, and did not end before its last turn."""
        ends = [end for end in self.program.ends if end.every_turn and end.id != TURN_LIMIT]
        limits = [limit for limit in self.program.limits if limit.every_turn]

        def goes_on(turn: int) -> Term:
            ended = any_of(self.flag(end.holds, turn) for end in ends)
            return f"(=> (< {turn} {self.turn}) (and (not {ended}) {self.holding(limits, turn)}))"

        return all_of([self.holding(self.program.limits), *map(goes_on, self.turns)])

    def finished(self) -> Term:
        """Where nothing ends the game, the players may stop after any turn."""
        return any_of(self.flag(end.holds) for end in self.program.ends) if self.program.ends else "true"

    def holding(self, tests: Iterable[Test], turn: int = LAST) -> Term:
        return all_of(self.flag(test.holds, turn) for test in tests)

    def _write(self, positions: set[At], turn: int) -> None:
        for at in sorted(positions):
            term = self._step(at, turn)
            self._terms[at, turn] = self.script.define(self._sorts[at], term) if " " in term else term

    def _step(self, at: At, turn: int) -> Term:
        step = self.program.steps[at]
        if step.op in OVER_TURNS:
            return self._after_horizon(at) if turn == self.horizon else self._looking_back(at, turn)
        if not step.args:
            return self.leaf(step, turn)
        if step.op in ("and", "or", "not"):
            return f"({step.op} {' '.join(self.flag(arg, turn) for arg in step.args)})"
        if (flag := self._ever_of(step)) is not None:
            earlier = (
                f"(and (< {n} {self.leaf(_TURN, turn)}) {self.flag(flag, n)})"
                for n in self.turns
                if turn == LAST or n < turn
            )
            return any_of([*earlier, self.flag(flag, turn)])
        if step.op == "if":
            test, a, b = step.args
            if _linear_parts(self.program, at):
                return self.value(a, turn)
            return f"(ite {self.flag(test, turn)} {self.value(a, turn)} {self.value(b, turn)})"
        return _arithmetic(step.op, *((self.value(arg, turn), self.ranges[arg]) for arg in step.args))

    def _ever_of(self, step: ProgramStep) -> At | None:
        """The flag, if the step asks whether it has ever held. Z3 is far quicker with that as logic than as a sum."""
        if step.op != "less" or self.horizon or self.program.steps[step.args[0]] != ProgramStep("number"):
            return None
        op, args = self.program.steps[step.args[1]][:2]
        return args[0] if op == "total" and self.ranges[args[0]] == Range(0, 1) else None

    def _looking_back(self, at: At, turn: int) -> Term:
        op, (arg,) = self.program.steps[at][:2]
        before = self._before(arg if op == "previous" else at, turn)
        if op == "streak":
            return f"(ite {self.flag(arg, turn)} (+ {before} 1) 0)"
        return before if op == "previous" else f"(+ {before} {self.value(arg, turn)})"

    def _before(self, at: At, turn: int) -> Term:
        if turn == LAST:
            return cases(self.turn, [(1, "0"), *((each + 1, self.value(at, each)) for each in self.turns)])
        return self.value(at, turn - 1) if turn > 1 else "0"

    def _after_horizon(self, at: At) -> Term:
        """The step on the turn before the last, where turns from the horizon up to that one are not written out."""
        op, (arg,) = self.program.steps[at][:2]
        turn = self.reading.horizon
        skipped = f"(ite (< {turn} {self.turn}) (- {self.turn} {turn + 1}) 0)"
        if op == "previous":
            return self._some(at, self.ranges[at], "1")
        if op == "streak":
            run = self._some(at, Range(0, 1), f"(+ {skipped} {turn - 1})")
            self.repeats.append(f"(= {run} (+ {skipped} {self._before(at, turn)}))")
            return f"(ite {self.flag(arg, turn)} (+ 1 {run}) 0)"
        return f"(+ {self._looking_back(at, turn)} {self._gained(arg, skipped)})"

    def _gained(self, arg: At, skipped: Term) -> Term:
        """What a total gains on the turns that are not written out. Totals of the same things gain in step."""
        if arg not in self._gains:
            if parts := _linear_parts(self.program, arg):
                gains = (f"(* {number(factor)} {self._gained(part, skipped)})" for factor, part in parts)
                self._gains[arg] = sum_of(gains)
            else:
                self._gains[arg] = self._any_gain(arg, skipped)
        return self._gains[arg]

    def _any_gain(self, arg: At, skipped: Term) -> Term:
        each = self._late[arg]
        if each.size > _MOST_CASES:
            return self._some(arg, each, skipped)
        repeated = _arithmetic("mul", (self.value(arg, self.reading.horizon), each), (skipped, Range(0, 1, None)))
        if arg in self._steady:
            return repeated
        gained = self._some(arg, each, skipped)
        self.repeats.append(f"(= {gained} {repeated})")
        return gained

    def _some(self, at: At, each: Range, times: Term) -> Term:
        """Any sum of so many values from a range."""
        sort = "Real" if self._sorts[at] == "Real" else "Int"
        above = self.script.unknown(sort) if each.grain is None else f"(* {number(each.grain)} {self.script.unknown()})"
        self.script.require(f"(<= 0 {above} (* {number(each.high - each.low)} {times}))")
        total = self.script.unknown(sort)
        self.script.require(f"(= {total} (+ {above} (* {number(each.low)} {times})))")
        return total

    @cached_property
    def _late(self) -> list[Range]:
        return ranges(self.program, self.reading.horizon)

    @cached_property
    def _steady(self) -> set[At]:
        """The steps that keep one value from the horizon on."""
        steady: set[At] = set()
        for at, step in enumerate(self.program.steps):
            follows = step.args and step.op not in OVER_TURNS and steady.issuperset(step.args)
            if follows or at not in self.reading.varying or self._late[at].size == 1:
                steady.add(at)
        return steady


def _linear_parts(program: Program, at: At) -> list[tuple[Exact, At]]:
    """The steps that this one is a sum of, each with its factor; or nothing if it is no such sum."""
    step = program.steps[at]
    args = [program.steps[arg] for arg in step.args]
    if step.op == "add":
        return [(1, arg) for arg in step.args]
    if step.op == "mul" and "number" in (args[0].op, args[1].op):
        return [(args[0].number, step.args[1]) if args[0].op == "number" else (args[1].number, step.args[0])]
    if step.op == "if" and args[0].op == "not" and args[2] == ProgramStep("number"):
        # An award gives `points * times` if `times` is not 0, and else 0, which is the same thing.
        test, gain = program.steps[args[0].args[0]], step.args[1]
        if test.op == "equal" and test.args[1] == step.args[2]:
            is_multiple = gain == test.args[0] or [part for _, part in _linear_parts(program, gain)] == [test.args[0]]
            return [(1, gain)] if is_multiple else []
    return []


def _sorts(program: Program) -> list[str]:
    sorts: list[str] = []
    for step in program.steps:
        is_real = step.op == "div" or step.number.denominator != 1 or any(sorts[arg] == "Real" for arg in step.args)
        is_real &= step.op not in ("floor", "streak")
        sorts.append("Bool" if step.op in _LOGIC else "Real" if is_real else "Int")
    return sorts


def _arithmetic(op: str, *operands: tuple[Term, Range]) -> Term:
    """A product or quotient of two unknowns is split into one linear case for each value of one of them."""
    if op == "floor":
        return f"(to_int (+ 0.0 {operands[0][0]}))"
    (a, _), (b, among) = sorted(operands, key=lambda each: -each[1].size) if op == "mul" else operands
    if op in ("mul", "div") and among.size <= _MOST_CASES:
        factors = ((n, Fraction(1, n) if n and op == "div" else n) for n in among.values())
        return cases(b, ((n, f"(* {number(factor)} {a})") for n, factor in factors))
    if op == "div":
        return f"(ite (= {b} 0) 0.0 (/ (+ 0.0 {a}) (+ 0.0 {b})))"
    return f"({_LOGIC.get(op) or ('+' if op == 'add' else '*')} {a} {b})"
