"""Resolve the names in one mission's formulas.

A formula that cannot be compiled leaves a `CompileFault`, and the rest go on, so that one run finds them all.
"""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from missiondeck.model import (
    FormulaError,
    Mission,
    Pack,
    Value,
    join,
    name_help,
    parse_formula,
    pick,
    pick_side,
    squash,
)
from missiondeck.scoring.compiler.expression import Expression
from missiondeck.scoring.compiler.facts import Facts
from missiondeck.scoring.compiler.functions import as_flag
from missiondeck.scoring.compiler.terms import Many, Meaning, Term, as_number, single
from missiondeck.scoring.compiler.units import RELATIVE, Counting, Fates
from missiondeck.scoring.program import Test
from missiondeck.scoring.steps import Steps
from missiondeck.support import limits

_WORDS = {"yes": 1, "true": 1, "no": 0, "false": 0}


@dataclass(frozen=True)
class CompileFault:
    """`unresolved` marks a name in a key such as `winner`, which the check for references reports."""

    path: str
    message: str
    help: str
    words: str = ""
    unresolved: bool = False


class Scope:
    def __init__(self, pack: Pack, mission: Mission) -> None:
        self.pack, self.mission, self.scoring = pack, mission, mission.scoring
        self.path = join(mission.id, "scoring")
        self.sides = tuple(side.id for side in mission.sides)
        self.steps = Steps()
        self.facts = Facts(pack, mission, self.steps)
        self.fates = Fates(pack, mission, self.steps)
        self.faults: list[CompileFault] = []
        self.quotients: dict[int, str] = {}  # the path of the formula that each division is written in
        # Names that stand for something compiled on demand, such as a total, by side and name.
        self.derived: dict[tuple[str | None, str], Callable[[], Meaning]] = {}
        self._known: dict[tuple[str | None, str], Meaning] = {}
        self._open: list[tuple[str | None, str]] = []
        self._paths: list[str] = []
        self._mishaps = 0
        self._faulty: set[tuple[str | None, str]] = set()
        for value in self.scoring.values:
            for side in (None, *self.sides):
                self.derived[side, squash(value.id)] = partial(self._value, value, side)

    def meaning(self, formula: str, path: str, us: str | None) -> Meaning:
        return self._attempt(formula, path, us, lambda meaning: meaning)

    def number(self, formula: str, path: str, us: str | None) -> int:
        return single(self._attempt(formula, path, us, lambda m: Term(as_number(self._one(m, formula))))).step

    def flag(self, formula: str, path: str, us: str | None) -> int:
        return single(self._attempt(formula, path, us, lambda m: Term(as_flag(self.steps, self._one(m, formula))))).step

    def _one(self, meaning: Meaning, formula: str) -> Term:
        if isinstance(meaning, Many) and tuple(meaning.items) == self.sides:
            for word in re.findall(r"(?<![\w.])\w+", formula):
                if (fact := pick(self.facts.all, word)) and "side" in fact.each:
                    help = f"Say whose: `us.{word}` or `them.{word}`. For all sides together, write sum({word})."
                    raise FormulaError(f'"{word}" has a value for each side, and one is needed.', help, word)
        return single(meaning)

    def _attempt(self, formula: str, path: str, us: str | None, finish: Callable[[Meaning], Meaning]) -> Meaning:
        self._paths.append(path)
        mishaps = self._mishaps
        try:
            return finish(Expression(self, us).compile(parse_formula(formula)))
        except FormulaError as error:
            # A fault in a value that this formula uses is the cause of whatever goes wrong here.
            if self._mishaps == mishaps:
                self.faults.append(CompileFault(path, error.message, error.help, error.words))
            self._mishaps += 1
            return Term(self.steps.no)
        finally:
            self._paths.pop()

    def side(self, name: str, path: str) -> str | None:
        """The id of the side that a key names."""
        if side := pick_side(self.mission, name):
            return side.id
        self.unresolved(name, path)
        return None

    def unresolved(self, name: str, path: str) -> None:
        self.faults.append(CompileFault(path, f'"{name}" does not exist.', "Fix the name.", unresolved=True))

    def camp(self, side_id: str | None) -> str | None:
        """What a side shares with its allies."""
        side = pick(self.mission.sides, side_id)
        return f"team {squash(side.team)}" if side and side.team else side_id

    def enemies(self, us: str) -> list[str]:
        return [side for side in self.sides if self.camp(side) != self.camp(us)]

    def side_term(self, side: str) -> Term:
        return Term(self.steps.number(self.sides.index(side) + 1), "choice", self.sides, side)

    def resolve(self, side: str | None, name: str) -> Meaning:
        key = side, squash(name)
        if key in self._open:
            raise FormulaError(f'"{name}" depends on itself.', "Use a different track or value for one of them.", name)
        if len(self._open) > limits.VALUE_NESTING:
            raise FormulaError(f"Values use other values more than {limits.VALUE_NESTING} deep.", "Use fewer.", name)
        mishaps = self._mishaps
        self._mishaps += key in self._faulty
        if key not in self._known:
            self._open.append(key)
            try:
                self._known[key] = self.derived[key]()
            finally:
                self._open.pop()
        if self._mishaps > mishaps:
            self._faulty.add(key)
        return self._known[key]

    def _value(self, value: Value, us: str | None) -> Meaning:
        return self.meaning(value.value, join(self.path, "values", value.id, "value"), us)

    def name(self, name: str, us: str | None) -> Meaning:
        if name in RELATIVE:
            sides = {side: self.side_term(side) for side in self._sides_named(name, us)}
            return Many(dict(sides)) if len(sides) > 1 else next(iter(sides.values()))
        if fact := next((fact for fact in self.facts.all if squash(fact.id) == squash(name)), None):
            return self.facts.meaning(fact)
        for side in (us, None):
            if (side, squash(name)) in self.derived:
                return self.resolve(side, name)
        if named := pick_side(self.mission, name):
            return self.side_term(named.id)
        return self._fixed(name) or self._unknown(name, ["turn", "us", "them", "nobody", *self.sides])

    def _fixed(self, name: str) -> Term | None:
        if name in _WORDS:
            return Term(self.steps.number(_WORDS[name]), "flag")
        fixed = {"turn": Term(self.steps.turn), "nobody": Term(self.steps.no, "choice")}
        fixed |= {"turns": Term(self.steps.number(self.mission.turns))} if self.mission.turns else {}
        return fixed.get(name)

    def _sides_named(self, name: str, us: str | None) -> list[str]:
        if us is None:
            raise FormulaError(f'"{name}" means nothing here: this is not read for one side.', "Name the side.", name)
        enemies = self.enemies(us)
        sides = {"us": [us], "them": enemies, "team": [side for side in self.sides if side not in enemies]}[name]
        if not sides:
            raise FormulaError('There is no enemy for "them" to mean.', "Add a side under `sides`.", name)
        return sides

    def of_side(self, side: str, name: str) -> Meaning:
        for fact in self.facts.all:
            if squash(fact.id) == squash(name) and "side" in fact.each:
                return self.facts.meaning(fact, side)
            if squash(fact.id) == squash(name):
                raise FormulaError(f'"{name}" is not recorded for each side.', "Give it `each: side`.", name)
        if (side, squash(name)) not in self.derived and (None, squash(name)) in self.derived:
            raise FormulaError("With `totals: net`, a side has no points of its own.", f"Write {name} alone.", name)
        return self.resolve(side, name) if (side, squash(name)) in self.derived else self._unknown(name, [])

    def _unknown(self, name: str, others: list[str]) -> Meaning:
        items = (*self.facts.all, *self.scoring.values, *self.scoring.tracks)
        known = [word.replace("-", "_") for word in (*others, "total", *(item.id for item in items))]
        raise FormulaError(f'"{name}" is not a name in this mission\'s scoring.', name_help(name, known, "names"), name)

    def functions(self) -> list[str]:
        return ["fielded", "carried", *(fate.id.replace("-", "_") for fate in self.fates.all)]

    def call(self, name: str, arguments: list[ast.expr], us: str | None) -> Meaning | None:
        """A function that takes names of units or facts, or None if this is another kind."""
        words = [argument.id if isinstance(argument, ast.Name) else None for argument in arguments]
        if name == "carried":
            return self.facts.carried(words[0] if len(words) == 1 else None)
        return Counting(self.pack, self.fates, lambda word: self._sides_named(word, us)).call(name, words)

    def divides(self, step: int) -> None:
        self.quotients.setdefault(step, self._paths[-1])

    def test(self, test_id: str, path: str, name: str, holds: int) -> Test:
        return Test(test_id, path, name, holds, every_turn=holds not in self.steps.late)
