"""Say what each name and call in a formula stands for."""

import ast
from typing import TYPE_CHECKING

from missiondeck.model import Fact, FormulaError, join, name_help, pick, sides_named, squash
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term
from missiondeck.scoring.compiler.formula.units import RELATIVE, Counting

if TYPE_CHECKING:
    from missiondeck.scoring.compiler.scope import Scope

_WORDS = {"yes": 1, "true": 1, "no": 0, "false": 0}


class Vocabulary:
    """For the formula at `path`. The names of its `block` come before the mission's."""

    def __init__(self, scope: "Scope", block: ScoringBlock, path: str) -> None:
        self.scope, self.steps, self.block, self.path = scope, scope.steps, block, path

    def _fact(self, name: str) -> Fact | None:
        named = (*self.block.facts.items(), *((fact.id, fact) for fact in self.scope.facts.of_mission))
        return next((fact for key, fact in named if squash(key) == squash(name)), None)

    def _own_value(self, name: str) -> str | None:
        """The whole name of a value of the option that is being compiled."""
        return join(self.block.id, name) if self.block.id and pick(self.block.scoring.values, name) else None

    def name(self, name: str, us: str | None) -> Meaning:
        if name in RELATIVE:
            return self._several(self._sides_named(name, us))
        if own := self._own_value(name):
            return self.scope.resolve(us, own)
        if fact := self._fact(name):
            is_holders = self.block.holders and fact in self.block.facts.values()
            return self.scope.facts.meaning(fact, us if is_holders else None)
        if choice := pick(self.scope.mission.choices, name):
            return self.scope.choices.meaning(choice, us)
        for side in (us, None):
            if (side, squash(name)) in self.scope.derived:
                return self.scope.resolve(side, name)
        if named := sides_named(self.scope.mission, name):
            return self._several([side.id for side in named])
        return self._fixed(name) or self._unknown(name, ["turn", "us", "them", "nobody", *self.scope.sides])

    def _several(self, sides: list[str]) -> Meaning:
        present = {side: plays for side in sides if (plays := self.scope.plays(side)) != self.steps.yes}
        return (
            Many({side: self.scope.side_term(side) for side in sides}, present)
            if sides[1:]
            else self.scope.side_term(sides[0])
        )

    def _fixed(self, name: str) -> Term | None:
        if name in _WORDS:
            return Term(self.steps.number(_WORDS[name]), "flag")
        if name == "turns" and (limit := self.scope.quantities.turn_limit()) is not None:
            return Term(limit)
        if name == "players":
            return Term(self.steps.sum(self.scope.facts.playing.get(side, self.steps.yes) for side in self.scope.sides))
        return {"turn": Term(self.steps.turn), "nobody": Term(self.steps.no, "choice")}.get(name)

    def _sides_named(self, name: str, us: str | None) -> list[str]:
        if us is None:
            raise FormulaError(f'"{name}" means nothing here: this is not read for one side.', "Name the side.", name)
        enemies = self.scope.enemies(us)
        sides = {"us": [us], "them": enemies, "team": [side for side in self.scope.sides if side not in enemies]}[name]
        if not sides:
            raise FormulaError('There is no enemy for "them" to mean.', "Add a side under `sides`.", name)
        return sides

    def of_side(self, side: str, name: str) -> Meaning:
        if own := self._own_value(name):
            return self.scope.resolve(side, own)
        if fact := self._fact(name):
            if "side" not in fact.each:
                raise FormulaError(f'"{name}" is not recorded for each side.', "Give it `each: side`.", name)
            return self.scope.facts.meaning(fact, side)
        if choice := pick(self.scope.mission.choices, name):
            if side not in self.scope.choices.makers(choice):
                raise FormulaError(f'Not every side makes the choice "{choice.name}".', f"Write {name} alone.", name)
            return self.scope.choices.meaning(choice, side)
        if (side, squash(name)) in self.scope.derived:
            return self.scope.resolve(side, name)
        if (None, squash(name)) in self.scope.derived:
            raise FormulaError("With `totals: net`, a side has no points of its own.", f"Write {name} alone.", name)
        return self._unknown(name, [])

    def _unknown(self, name: str, others: list[str]) -> Meaning:
        own = self.block.scoring
        items = (
            *self.scope.facts.of_mission,
            *own.facts,
            *own.values,
            *self.scope.scoring.values,
            *self.scope.scoring.tracks,
            *self.scope.mission.choices,
        )
        known = [word.replace("-", "_") for word in (*others, "total", *(item.id for item in items))]
        raise FormulaError(f'"{name}" is not a name in this mission\'s scoring.', name_help(name, known, "names"), name)

    def functions(self) -> list[str]:
        return ["fielded", "carried", *(fate.id.replace("-", "_") for fate in self.scope.fates.all)]

    def call(self, name: str, arguments: list[ast.expr], us: str | None) -> Meaning | None:
        """A function that takes names of units or facts, or None if this is another kind."""
        words = [argument.id if isinstance(argument, ast.Name) else None for argument in arguments]
        if name == "carried":
            return self.scope.facts.carried(words[0] if len(words) == 1 else None)
        units = Counting(self.scope.pack, self.scope.fates, lambda word: self._sides_named(word, us)).call(name, words)
        word = words[0] if name == "count" and len(words) == 1 else None
        if (
            units
            or not word
            or self._fact(word)
            or pick(self.scope.mission.choices, word)
            or any((side, squash(word)) in self.scope.derived for side in (us, None))
        ):
            return units
        return self.scope.quantities.count(word)

    def collapses(self) -> None:
        self.scope.collapsed.append(self.path)

    def divides(self, step: int) -> None:
        self.scope.quotients.setdefault(step, self.path)
