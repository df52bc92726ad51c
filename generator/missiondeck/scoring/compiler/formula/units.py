"""Compile the fates open to each unit, and calls such as `destroyed(them, vehicle)` that count units."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from missiondeck.model import (
    Fate,
    FormulaError,
    Mission,
    Pack,
    RosterEntry,
    Stat,
    Unit,
    headcount,
    name_help,
    pick,
    roster,
)
from missiondeck.scoring.compiler.formula.terms import Term
from missiondeck.scoring.program import ABSENT, DESTROYED, OPERATIONAL, UnitInput
from missiondeck.scoring.steps import ProgramStep, Steps

_BUILT_IN = {OPERATIONAL: "Operational", DESTROYED: "Destroyed", ABSENT: "Not fielded"}


class Fates:
    def __init__(self, pack: Pack, mission: Mission, steps: Steps) -> None:
        self.steps = steps
        self.roster = roster(pack, mission)
        built_in = {fate_id: Fate(id=fate_id, name=name) for fate_id, name in _BUILT_IN.items()}
        declared = built_in | {fate.id: fate for fate in mission.scoring.fates}
        self.all = tuple(sorted(declared.values(), key=lambda fate: fate.id == ABSENT))

    def named(self, name: str) -> Fate | None:
        return pick(self.all, name)

    def _is_open(self, fate: Fate, listed: RosterEntry) -> bool:
        if fate.id == ABSENT:
            return listed.optional
        return fate.id == OPERATIONAL or not fate.only or any(listed.answers_to(name) for name in fate.only)

    def count(self, fate: Fate, units: Iterable[RosterEntry]) -> int:
        keys = tuple(listed.key for listed in units if self._is_open(fate, listed))
        return (
            self.steps.leaf(ProgramStep("units", key=fate.id, units=keys), late=fate.id != ABSENT)
            if keys
            else self.steps.no
        )

    def fielded(self, units: tuple[RosterEntry, ...]) -> int:
        return self.steps.minus(self.steps.number(headcount(units)), self.count(self.all[-1], units))

    def inputs(self) -> tuple[UnitInput, ...]:
        """Call this once every formula is compiled, so that it is known which units they read."""
        read = {key for step in self.steps.list for key in step.units}
        return tuple(
            UnitInput(
                key=listed.key,
                name=f"{listed.unit.unit} {listed.unit.name}".strip(),
                pilot=listed.unit.pilot,
                side=listed.side.id,
                group=", ".join(filter(None, (listed.group.formation, listed.group.name))),
                count=listed.unit.count,
                fates=tuple(fate.id for fate in self.all if self._is_open(fate, listed)),
                scored=listed.key in read,
            )
            for listed in self.roster
        )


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

    def _counted(self, count: Callable[[tuple[RosterEntry, ...]], int], words: list[str]) -> Term:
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

    def _units(self, words: list[str]) -> tuple[RosterEntry, ...]:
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
                raise FormulaError(f'No listed unit is in "{word}".', name_help(word, known, "sides and groups"), word)
        return units


def _worth(unit: Unit, stat: Stat) -> Fraction | None:
    return next((value for key, value in unit.stats.items() if pick([stat], key)), None)
