"""Compile the formulas of one mission, and keep what each named value and total came to.

A formula that cannot be compiled leaves a `CompileFault`, and the rest go on, so that one run finds them all.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import product

from missiondeck.model import FormulaError, Mission, Pack, Value, join, parse_formula, pick, sides_named, squash
from missiondeck.scoring.compiler.blocks import ScoringBlock, blocks_of
from missiondeck.scoring.compiler.choices import Choices
from missiondeck.scoring.compiler.facts import Facts
from missiondeck.scoring.compiler.formula.expression import Expression
from missiondeck.scoring.compiler.formula.functions import as_flag
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term, as_number, entries, single
from missiondeck.scoring.compiler.formula.units import Fates
from missiondeck.scoring.compiler.formula.vocabulary import Vocabulary
from missiondeck.scoring.compiler.quantities import Quantities
from missiondeck.scoring.program import Test
from missiondeck.scoring.steps import Steps
from missiondeck.support import limits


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
    def inside(self, block: ScoringBlock) -> Iterator[None]:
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

    def applies(self, block: ScoringBlock, us: str | None) -> int:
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
        mishaps = self._mishaps
        try:
            return finish(Expression(Vocabulary(self, self._block, path), us).compile(parse_formula(formula)))
        except FormulaError as error:
            # A fault in a value that this formula uses is the cause of whatever goes wrong here.
            if self._mishaps == mishaps:
                self.faults.append(CompileFault(path, error.message, error.help, error.words))
            self._mishaps += 1
            return Term(self.steps.no)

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

    def value(self, block: ScoringBlock, value: Value, us: str | None) -> Meaning:
        with self.inside(block):
            return self.meaning(value.value, join(block.path, "values", value.id, "value"), us)

    def test(self, test_id: str, path: str, name: str, holds: int) -> Test:
        return Test(test_id, path, name, holds, every_turn=holds not in self.steps.late)
