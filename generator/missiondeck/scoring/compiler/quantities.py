"""Compile what the choices settle: the turn limit, how many of each thing are placed, and the options' values."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from missiondeck.model import (
    Building,
    ClaimEvaluator,
    Dice,
    Formula,
    FormulaError,
    Marker,
    Model,
    Placement,
    Quantity,
    Zone,
    join,
    pick,
    squash,
    walk,
)
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.terms import Term, single
from missiondeck.scoring.compiler.inputs import number_input, read_input
from missiondeck.scoring.program import Figure, Input

if TYPE_CHECKING:
    from missiondeck.scoring.compiler.scope import Scope


@dataclass(frozen=True)
class _Placed:
    """Something on the board, or a deployment, with the block of the option that brings it."""

    block: ScoringBlock
    path: str
    item: Marker | Zone | Building | Placement

    @property
    def how_many(self) -> Quantity | None:
        return self.item.count if isinstance(self.item, Placement) else self.item.how_many

    @property
    def name(self) -> str:
        return self.item.name or "Units"


class Quantities:
    def __init__(self, scope: "Scope") -> None:
        self.scope, self.steps, self.mission = scope, scope.steps, scope.mission
        self._singles = [block for block in scope.blocks if block.offered and block.offered.choice.is_single]
        self._placed = list(self._all_placed())
        for block in self._singles:
            for value in block.scoring.values:
                for side in (*(() if block.holders else (None,)), *scope.sides):
                    scope.derived[side, squash(value.id)] = partial(self._value, value.id, side)

    def _all_placed(self) -> Iterator[_Placed]:
        mission, own = self.mission, self.scope.blocks[0]
        owners: list[tuple[ScoringBlock, str, Model]] = [(own, mission.id, mission.model_copy(update={"choices": ()}))]
        owners += [(each, each.offered.path, each.offered.option) for each in self.scope.blocks if each.offered]
        for block, root, owner in owners:
            for key in ("board", "stages", "sides"):
                parts = walk(getattr(owner, key, ()), join(root, key))
                kinds = Marker | Zone | Building | Placement
                yield from (_Placed(block, path, item) for path, item in parts if isinstance(item, kinds))

    def _by_option(self, usual: int, others: Iterable[tuple[ScoringBlock, int]], us: str | None = None) -> int:
        """The figure of the last option that is held, or else the usual one."""
        for block, step in others:
            usual = self.steps.op("if", self.scope.choices.kept(block, us), step, usual)
        return usual

    def _value(self, name: str, us: str | None) -> Term:
        """Where no option that is held has the value, it is the mission's own, or else 0."""
        scope, own = self.scope, pick(self.scope.scoring.values, name)
        blocks = [block for block in self._singles if pick(block.scoring.values, name)]
        terms = [(block, single(scope.resolve(us, join(block.id, name)))) for block in blocks]
        usual = single(scope.value(scope.blocks[0], own, us)).step if own else self.steps.no
        return replace(terms[0][1], step=self._by_option(usual, ((block, term.step) for block, term in terms), us))

    def _turns_input(self) -> Input | None:
        turns = self.mission.turns
        return number_input(self.steps, "turns", "Turns", turns, choice="turns") if isinstance(turns, Dice) else None

    def turn_limit(self) -> int | None:
        if (last := self.mission.last_turn) is None:
            return None
        rolled, own = self._turns_input(), self.mission.turns
        usual = read_input(self.steps, rolled) if rolled else self.steps.number(own if isinstance(own, int) else last)
        options = ((block, block.offered.option.turns) for block in self._singles if block.offered)
        return self._by_option(usual, ((block, self.steps.number(turns)) for block, turns in options if turns))

    def count(self, name: str) -> Term | None:
        """How many there are of the markers, zones or buildings with this name."""
        alike = [each for each in self._placed if pick([each.item], name) and not isinstance(each.item, Placement)]
        if not alike:
            return None
        return Term(self._by_option(self.steps.no, ((each.block, self._number(each)) for each in alike)))

    def _number(self, placed: _Placed) -> int:
        how_many, scope = placed.how_many, self.scope
        if rolled := self._rolled(placed):
            return read_input(self.steps, rolled)
        if not isinstance(how_many, Formula):
            return self.steps.number(how_many if isinstance(how_many, int) else 0)
        with suppress(FormulaError):
            return self.steps.number(ClaimEvaluator(scope.pack, self.mission).figures(how_many)[0])
        with scope.inside(placed.block):
            return scope.number(how_many, join(placed.path, "count"), None)

    def _applies(self, placed: _Placed) -> int:
        """Whether its option is held, and no later one replaces it."""
        later = self._placed[self._placed.index(placed) + 1 :]
        twins = (each.block for each in later if each.block is not placed.block and each.item.id == placed.item.id)
        replaced = self.steps.any(self.scope.choices.kept(block, None) for block in twins)
        return self.steps.op("and", self.scope.choices.kept(placed.block, None), self.steps.op("not", replaced))

    def _rolled(self, placed: _Placed) -> Input | None:
        if not isinstance(placed.how_many, Dice) or isinstance(placed.item, Placement):
            return None
        key = join("count", placed.block.id, placed.item.id)
        return number_input(self.steps, key, placed.name, placed.how_many, choice=key, asked=self._applies(placed))

    def inputs(self) -> list[Input]:
        """The quantities that are rolled."""
        return [each for each in (self._turns_input(), *map(self._rolled, self._placed)) if each]

    def figures(self) -> Iterator[Figure]:
        """Those that are worked out from the choices, to show before turn 1."""
        for placed in (each for each in self._placed if isinstance(each.how_many, Formula)):
            if self._is_settled(step := self._number(placed), join(placed.path, "count")):
                yield Figure(placed.item.id, placed.name, None, step, self._applies(placed))
        blocks = (self.scope.blocks[0], *self._singles) if self.mission.choices else ()
        for value in {value.id: value for block in blocks for value in block.scoring.values}.values():
            terms = {side: self.scope.resolve(side, value.id) for side in self.scope.sides or (None,)}
            first = next(iter(terms.values()))
            for side, term in ({None: first} if all(each == first for each in terms.values()) else terms).items():
                if isinstance(term, Term) and term.kind == "number" and self._is_settled(term.step):
                    yield Figure(value.id, value.name, side, term.step, self.steps.yes)

    def _is_settled(self, step: int, path: str = "") -> bool:
        """Whether it depends on the choices and on nothing later. A `path` is that of a quantity, which must not."""
        is_later = step in self.steps.late or step in self.steps.changing
        if is_later and path:
            self.scope.refuse(path, "This is not known before the game.", "Use only numbers and choices here.")
        return not is_later and self.steps.constant(step) is None
