"""Bound the values that each step of a program can take.

Ranges may be too wide, never too narrow. They let the prover split a product or a quotient into linear cases.
"""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from missiondeck.scoring.program import Program
from missiondeck.scoring.steps import OVER_TURNS, Exact, ProgramStep

# Stands for "no limit": far beyond any game, and it keeps every range finite.
LONGEST_GAME = 10**9
_VAST = 10**2000  # past anything that the core lets a formula give


class Range(NamedTuple):
    """`low`, `low + grain` and so on up to `high`. With no grain, anything between."""

    low: Exact
    high: Exact
    grain: Exact | None = 1

    @property
    def size(self) -> float:
        if self.low == self.high:
            return 1
        return (self.high - self.low) // self.grain + 1 if self.grain else math.inf

    def values(self) -> list[Exact]:
        return [self.low + n * (self.grain or 0) for n in range(int(self.size))]


def ranges(program: Program, from_turn: int = 1) -> list[Range]:
    """`from_turn` narrows them to that turn and those after it."""
    last = program.turns or LONGEST_GAME
    whole = ranges(program) if from_turn > 1 else None
    leaves = _Leaves(program, Range(min(from_turn, last), last))
    found: list[Range] = []
    for position, step in enumerate(program.steps):
        args = [found[arg] for arg in step.args]
        if step.op in OVER_TURNS:
            span = whole[position] if whole else _over_turns(step.op, args[0], last)
        else:
            span = _of_step(program, found, step) if args else leaves.range(step)
        found.append(span if -_VAST <= span.low <= span.high <= _VAST else Range(-_VAST, _VAST, None))
    return found


def narrowed(program: Program, known: list[Range], position: int, proved: Mapping[int, Range]) -> Range:
    """A step's range on the last turn, given narrower ones that are `proved` for some of its sources."""
    found = list(known[: position + 1])
    for at in range(min(proved, default=position), position + 1):
        step = program.steps[at]
        if at in proved:
            found[at] = proved[at]
        elif step.op in ("add", "mul", "if") and any(found[arg] is not known[arg] for arg in step.args):
            found[at] = _of_step(program, found, step)
    return found[position]


def _of_step(program: Program, found: list[Range], step: ProgramStep) -> Range:
    args = [found[arg] for arg in step.args]
    test = program.steps[step.args[0]]
    if step.op == "if" and test.op == "less" and set(test.args) == set(step.args[1:]):
        pick = min if test.args == step.args[1:] else max  # a cap, or a floor
        return _either(*args[1:])._replace(low=pick(args[1].low, args[2].low), high=pick(args[1].high, args[2].high))
    return _operation(step.op, *args)


class _Leaves:
    def __init__(self, program: Program, turns: Range) -> None:
        self.turns = turns
        self.inputs = {each.key: each for each in program.inputs}
        self.counts = {unit.key: unit.count for unit in program.units}

    def range(self, step: ProgramStep) -> Range:
        if step.op in ("number", "turn"):
            return self.turns if step.op == "turn" else _only(step.number)
        if step.op == "units":
            return Range(0, sum(self.counts[key] for key in step.units))
        asked = self.inputs[step.key]
        if step.op == "length":
            return Range(0, asked.at_most)
        return _either(Range(asked.low, asked.high), _only(asked.default))


def _only(number: Exact) -> Range:
    return Range(number, number, 0)


def _gcd(*numbers: Exact | None) -> Exact | None:
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return None
    scale = math.lcm(*(number.denominator for number in known))
    divisor = math.gcd(*(int(number * scale) for number in known))
    return divisor if scale == 1 else Fraction(divisor, scale)


def _either(a: Range, b: Range) -> Range:
    return Range(min(a.low, b.low), max(a.high, b.high), _gcd(a.grain, b.grain, a.low - b.low))


def _over_turns(op: str, a: Range, turns: int) -> Range:
    if op == "total":
        return Range(min(a.low, a.low * turns), max(a.high, a.high * turns), _gcd(a.grain, a.low))
    return Range(0, turns) if op == "streak" else _either(a, _only(0))


def _operation(op: str, a: Range, *others: Range) -> Range:
    b = others[0] if others else a
    match op:
        case "add":
            return Range(a.low + b.low, a.high + b.high, _gcd(a.grain, b.grain))
        case "mul":
            return _product(a, b)
        case "div":
            return _product(a, _reciprocal(b)) if b.grain is not None else Range(-_VAST, _VAST, None)
        case "floor":
            return Range(math.floor(a.low), math.floor(a.high))
        case "if":
            return _either(*others) if a.size > 1 else others[0 if a.low else 1]
    return _logic(op, a, b)


def _logic(op: str, a: Range, b: Range) -> Range:
    surely, possibly = {
        "less": (a.high < b.low, a.low < b.high),
        "equal": (a.low == a.high == b.low == b.high, a.low <= b.high and b.low <= a.high),
        "and": (a.low and b.low, a.high and b.high),
        "or": (a.low or b.low, a.high or b.high),
        "not": (not a.high, not a.low),
    }[op]
    return Range(int(bool(surely)), int(bool(possibly)))


def _product(a: Range, b: Range) -> Range:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    if a.grain is None or b.grain is None:
        return Range(min(corners), max(corners), None)
    return Range(min(corners), max(corners), _gcd(a.low * b.grain, b.low * a.grain, a.grain * b.grain))


def _reciprocal(a: Range) -> Range:
    """Dividing by zero gives 0."""
    if a.size == 1:
        return _only(Fraction(1, a.low) if a.low else 0)
    most = Fraction(1, _gcd(a.low, a.grain))
    return Range(-most if a.low < 0 else 0, most if a.high > 0 else 0, None)
