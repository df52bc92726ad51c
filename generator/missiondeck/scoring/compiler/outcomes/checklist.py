"""Compile the goals that are met or not, with no points."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from missiondeck.model import Goal, join
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.terms import Many, Term, single
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.program import At, Figure


class Checklist:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        for side in scope.sides if scope.scoring.checklist else ():
            scope.derived.setdefault((side, "checklist"), partial(self._meaning, side))

    def _goals(self, block: ScoringBlock, side: str) -> list[Goal]:
        goals = block.scoring.checklist if side in (block.holders or self.scope.sides) else ()
        path = join(block.path, "checklist")
        return [
            each
            for each in goals
            if not each.side or side in self.scope.sides_of(each.side, join(path, each.id, "side"))
        ]

    def _is_met(self, block: ScoringBlock, goal: Goal, side: str) -> At:
        scope = self.scope
        if goal.when:
            with scope.inside(block):
                return scope.flag(goal.when, join(block.path, "checklist", goal.id, "when"), side)
        fact = block.facts[goal.id]
        ticked = single(scope.facts.meaning(fact, side if "side" in fact.each else None)).step
        return scope.steps.ever(ticked) if "turn" in fact.each else ticked

    def _meaning(self, side: str) -> Many:
        own = self.scope.blocks[0]
        return Many({goal.id: Term(self._is_met(own, goal, side), "flag") for goal in self._goals(own, side)})

    def figures(self) -> Iterator[Figure]:
        for block, side in product(self.scope.blocks, self.scope.sides):
            for goal in self._goals(block, side):
                met, applies = self._is_met(block, goal, side), self.scope.applies(block, side)
                yield Figure(join(block.id, goal.id), block.title(goal.name), side, met, applies, block.id)
