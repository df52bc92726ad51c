"""Resolve the names in one mission's formulas.

A formula that cannot be compiled leaves a `CompileFault`, and the rest go on, so that one run finds them all.
"""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import product

from missiondeck.model import (
    Fact,
    FormulaError,
    Mission,
    Pack,
    Value,
    join,
    name_help,
    parse_formula,
    pick,
    sides_named,
    squash,
)
from missiondeck.scoring.compiler.blocks import Block, blocks_of
from missiondeck.scoring.compiler.choices import Choices
from missiondeck.scoring.compiler.expression import Expression
from missiondeck.scoring.compiler.facts import Facts
from missiondeck.scoring.compiler.functions import as_flag
from missiondeck.scoring.compiler.quantities import Quantities
from missiondeck.scoring.compiler.terms import Many, Meaning, Term, as_number, entries, single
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
        self.blocks = blocks_of(pack, mission)
        self.facts = Facts(pack, mission, self.steps, self.blocks)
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
        self.collapsed: list[str] = []
        self._block = self.blocks[0]
        self._out: dict[str, int] = {}
        for block in self.blocks:
            for value, side in product(block.scoring.values, (None, *self.sides)):
                self.derived[side, squash(join(block.id, value.id))] = partial(self.value, block, value, side)
        self.choices = Choices(self)
        self.quantities = Quantities(self)

    @contextmanager
    def inside(self, block: Block) -> Iterator[None]:
        """Formulas read this block's names first, and then the mission's."""
        outer, self._block = self._block, block
        try:
            yield
        finally:
            self._block = outer

    @contextmanager
    def leaving_out(self, out: dict[str, int]) -> Iterator[None]:
        """`them` and `team` pass over each side while its step holds. Points stay as they were scored."""
        values = {squash(value.id) for value in self.scoring.values}
        known, self._out = self._known, out
        self._known = {key: meaning for key, meaning in known.items() if key[1] not in values}
        try:
            yield
        finally:
            self._known, self._out = known, {}

    def plays(self, side: str | None) -> int:
        """Whether a side takes part."""
        is_out = self._out.get(side or "", self.steps.no)
        return self.steps.op("and", self.facts.playing.get(side or "", self.steps.yes), self.steps.op("not", is_out))

    def applies(self, block: Block, us: str | None) -> int:
        """Whether a block's scoring is in force for a side."""
        return self.steps.op("and", self.plays(us), self.choices.held(block, us))

    def meaning(self, formula: str, path: str, us: str | None) -> Meaning:
        return self._attempt(formula, path, us, lambda meaning: meaning)

    def number(self, formula: str, path: str, us: str | None) -> int:
        return single(self._attempt(formula, path, us, lambda m: Term(as_number(self._one(m, formula))))).step

    def flag(self, formula: str, path: str, us: str | None) -> int:
        return single(self._attempt(formula, path, us, lambda m: Term(as_flag(self.steps, self._one(m, formula))))).step

    def flags(self, formula: str, path: str, us: str | None) -> dict[str, int]:
        """A yes or no for each thing that the formula is about, or just one with no name."""
        meaning, steps = self.meaning(formula, path, us), self.steps
        if isinstance(meaning, Term) or tuple(meaning.items) == self.sides:
            return {"": self.flag(formula, path, us)}
        each = {key: entries(item, meaning.present.get(key)) for key, item in meaning.items.items()}
        return {
            key: steps.any(
                steps.all([as_flag(steps, term), steps.yes if there is None else there]) for term, there in found
            )
            for key, found in each.items()
        }

    def _one(self, meaning: Meaning, formula: str) -> Term:
        if isinstance(meaning, Many) and tuple(meaning.items) == self.sides:
            for word in re.findall(r"(?<![\w.])\w+", formula):
                if (fact := pick(self.facts.of_mission, word)) and "side" in fact.each:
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

    def sides_of(self, name: str, path: str) -> list[str]:
        """The id of the side that a key names, or of each in the team that it names."""
        if not (sides := sides_named(self.mission, name)):
            self.unresolved(name, path)
        return [side.id for side in sides]

    def refuse(self, path: str, message: str, help: str, words: str = "") -> None:
        self.faults.append(CompileFault(path, message, help, words))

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
            help = "For the points from the other awards, write `rest` in place of `total`."
            help = help if name == "total" else "Use a different track or value for one of them."
            raise FormulaError(f'"{name}" depends on itself.', help, name)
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

    def value(self, block: Block, value: Value, us: str | None) -> Meaning:
        with self.inside(block):
            return self.meaning(value.value, join(block.path, "values", value.id, "value"), us)

    def _fact(self, name: str) -> Fact | None:
        named = (*self._block.facts.items(), *((fact.id, fact) for fact in self.facts.of_mission))
        return next((fact for key, fact in named if squash(key) == squash(name)), None)

    def _own_value(self, name: str) -> str | None:
        """The whole name of a value of the option that is being compiled."""
        return join(self._block.id, name) if self._block.id and pick(self._block.scoring.values, name) else None

    def name(self, name: str, us: str | None) -> Meaning:
        if name in RELATIVE:
            return self._several(self._sides_named(name, us))
        if own := self._own_value(name):
            return self.resolve(us, own)
        if fact := self._fact(name):
            is_holders = self._block.holders and fact in self._block.facts.values()
            return self.facts.meaning(fact, us if is_holders else None)
        if choice := pick(self.mission.choices, name):
            return self.choices.meaning(choice, us)
        for side in (us, None):
            if (side, squash(name)) in self.derived:
                return self.resolve(side, name)
        if named := sides_named(self.mission, name):
            return self._several([side.id for side in named])
        return self._fixed(name) or self._unknown(name, ["turn", "us", "them", "nobody", *self.sides])

    def _several(self, sides: list[str]) -> Meaning:
        present = {side: plays for side in sides if (plays := self.plays(side)) != self.steps.yes}
        return Many({side: self.side_term(side) for side in sides}, present) if sides[1:] else self.side_term(sides[0])

    def _fixed(self, name: str) -> Term | None:
        if name in _WORDS:
            return Term(self.steps.number(_WORDS[name]), "flag")
        if name == "turns" and (limit := self.quantities.turn_limit()) is not None:
            return Term(limit)
        if name == "players":
            return Term(self.steps.sum(self.facts.playing.get(side, self.steps.yes) for side in self.sides))
        return {"turn": Term(self.steps.turn), "nobody": Term(self.steps.no, "choice")}.get(name)

    def _sides_named(self, name: str, us: str | None) -> list[str]:
        if us is None:
            raise FormulaError(f'"{name}" means nothing here: this is not read for one side.', "Name the side.", name)
        enemies = self.enemies(us)
        sides = {"us": [us], "them": enemies, "team": [side for side in self.sides if side not in enemies]}[name]
        if not sides:
            raise FormulaError('There is no enemy for "them" to mean.', "Add a side under `sides`.", name)
        return sides

    def of_side(self, side: str, name: str) -> Meaning:
        if own := self._own_value(name):
            return self.resolve(side, own)
        if fact := self._fact(name):
            if "side" not in fact.each:
                raise FormulaError(f'"{name}" is not recorded for each side.', "Give it `each: side`.", name)
            return self.facts.meaning(fact, side)
        if choice := pick(self.mission.choices, name):
            if side not in self.choices.makers(choice):
                raise FormulaError(f'Not every side makes the choice "{choice.name}".', f"Write {name} alone.", name)
            return self.choices.meaning(choice, side)
        if (side, squash(name)) in self.derived:
            return self.resolve(side, name)
        if (None, squash(name)) in self.derived:
            raise FormulaError("With `totals: net`, a side has no points of its own.", f"Write {name} alone.", name)
        return self._unknown(name, [])

    def _unknown(self, name: str, others: list[str]) -> Meaning:
        own = self._block.scoring
        items = (
            *self.facts.of_mission,
            *own.facts,
            *own.values,
            *self.scoring.values,
            *self.scoring.tracks,
            *self.mission.choices,
        )
        known = [word.replace("-", "_") for word in (*others, "total", *(item.id for item in items))]
        raise FormulaError(f'"{name}" is not a name in this mission\'s scoring.', name_help(name, known, "names"), name)

    def functions(self) -> list[str]:
        return ["fielded", "carried", *(fate.id.replace("-", "_") for fate in self.fates.all)]

    def call(self, name: str, arguments: list[ast.expr], us: str | None) -> Meaning | None:
        """A function that takes names of units or facts, or None if this is another kind."""
        words = [argument.id if isinstance(argument, ast.Name) else None for argument in arguments]
        if name == "carried":
            return self.facts.carried(words[0] if len(words) == 1 else None)
        units = Counting(self.pack, self.fates, lambda word: self._sides_named(word, us)).call(name, words)
        word = words[0] if name == "count" and len(words) == 1 else None
        if (
            units
            or not word
            or self._fact(word)
            or pick(self.mission.choices, word)
            or any((side, squash(word)) in self.derived for side in (us, None))
        ):
            return units
        return self.quantities.count(word)

    def collapses(self) -> None:
        self.collapsed.append(self._paths[-1])

    def divides(self, step: int) -> None:
        self.quotients.setdefault(step, self._paths[-1])

    def test(self, test_id: str, path: str, name: str, holds: int) -> Test:
        return Test(test_id, path, name, holds, every_turn=holds not in self.steps.late)
