"""A call such as `destroyed(them, vehicle)` comes in; the step that counts those listed units goes out."""

from collections.abc import Callable
from fractions import Fraction

from missiondeck.model.force import Stat, Unit
from missiondeck.model.names import pick
from missiondeck.model.pack import Pack
from missiondeck.model.roster import Listed, headcount
from missiondeck.scoring.fates import Fates
from missiondeck.scoring.formula import FormulaError, cure
from missiondeck.scoring.terms import Term

RELATIVE = ("us", "them", "team")


class Counting:
    """`sides` gives the ids that `us`, `them` or `team` stands for."""

    def __init__(self, pack: Pack, fates: Fates, sides: Callable[[str], list[str]]) -> None:
        self.pack, self.fates, self.sides, self.steps = pack, fates, sides, fates.steps

    def call(self, name: str, words: list[str | None]) -> Term | None:
        """None if the function does not count units. A word is None where the argument is more than a name."""
        names = [word for word in words if word]
        if name == "count":
            is_ours = words and all(word and self._names_units(word) for word in words)
            return self._counted(lambda some: self.steps.number(headcount(some)), names) if is_ours else None
        fate = self.fates.named(name)
        if not fate and name != "fielded":
            return None
        if None in words:
            raise FormulaError(f"{name}() takes the names of units.", "Write an id's hyphens as underscores.", name)
        return self._counted((lambda some: self.fates.count(fate, some)) if fate else self.fates.fielded, names)

    def _counted(self, count: Callable[[tuple[Listed, ...]], int], words: list[str]) -> Term:
        """With a stat among the words, each unit counts for its value of that stat."""
        steps, stat = self.steps, next((stat for word in words if (stat := pick(self.pack.stats, word))), None)
        units = self._units([word for word in words if not pick(self.pack.stats, word)])
        if stat is None:
            return Term(count(units))
        counted = [(listed.unit, step) for listed in units if (step := count((listed,))) != steps.no]
        if lacking := dict.fromkeys(unit.unit for unit, _ in counted if _worth(unit, stat) is None):
            message = f"This adds up {stat.name}, which is not given for: {', '.join(lacking)}."
            raise FormulaError(message, f"Give each its `{stat.id}`, or `{stat.id}: 0` if it is worth nothing.")
        worth = ((steps.number(_worth(unit, stat) or 0), step) for unit, step in counted)
        return Term(steps.sum(steps.op("mul", *pair) for pair in worth))

    def _names_units(self, word: str) -> bool:
        return word in RELATIVE or any(listed.answers_to(word) for listed in self.fates.roster)

    def _units(self, words: list[str]) -> tuple[Listed, ...]:
        units = roster = self.fates.roster
        if not roster:
            raise FormulaError("This mission lists no units to count.", "List them under a side, or use a fact.")
        for word in words:
            if word in RELATIVE:
                sides = self.sides(word)
                units = tuple(listed for listed in units if listed.side.id in sides)
            elif self._names_units(word) or pick(self.pack.unit_types, word):
                units = tuple(listed for listed in units if listed.answers_to(word))
            else:
                known = sorted({name.replace("-", "_") for unit in roster for name in (unit.side.id, unit.group.id)})
                raise FormulaError(f'No listed unit is in "{word}".', cure(word, known, "sides and groups"), word)
        return units


def _worth(unit: Unit, stat: Stat) -> Fraction | None:
    return next((value for key, value in unit.stats.items() if pick([stat], key)), None)
