"""Match the facts, units and results of two versions of a mission, despite renames."""

from collections.abc import Iterator, Mapping

from missiondeck.model import Item, Mission, walk
from missiondeck.scoring.program import At, Input, Program, UnitInput
from missiondeck.scoring.prover.smt.needed_steps import needed_steps


def deciding(program: Program) -> list[At]:
    """The steps that make up a game's result."""
    counts = [outcome.counts for contest in program.contests for outcome in contest.outcomes]
    winners = [at for contest in program.contests for at in contest.won.values()]
    figures = [at for figure in program.overall for at in figure.values.values()]
    return [*counts, *winners, *figures, *(program.conceded.values() if figures else ())]


class Renaming:
    """`inputs` and `units` pair the old with the new, for all that either version's result reads."""

    def __init__(self, old: Program, new: Program, mission: Mission, renamed: Mapping[str, str]) -> None:
        self.old, self.new = old, new
        items = (value for _, value in walk(mission, mission.id) if isinstance(value, Item))
        self._ids = {former: item.id for item in items for former in item.formerly} | dict(renamed)
        keys = {each.key for each in new.inputs} | {unit.key for unit in new.units}
        wanted = {self.key(each.key, keys) for each in needed_steps(old, deciding(old)).inputs}
        wanted |= {each.key for each in needed_steps(new, deciding(new)).inputs}
        wanted |= {self.key(unit.key, keys) for unit in old.units if unit.scored}
        wanted |= {unit.key for unit in new.units if unit.scored}
        self._old_inputs = {key: each for each in old.inputs if (key := self.key(each.key, keys)) in wanted}
        self._new_inputs = {each.key: each for each in new.inputs if each.key in wanted}
        self._old_units = {key: unit for unit in old.units if (key := self.key(unit.key, keys)) in wanted}
        self._new_units = {unit.key: unit for unit in new.units if unit.key in wanted}

    def id(self, old: str | None) -> str | None:
        return old and self._ids.get(old, old)

    def key(self, old: str, known: set[str]) -> str:
        """An id may be renamed for one kind of thing and kept by another, so a key that leads nowhere stays."""
        key = self._ids.get(old) or ".".join(self._ids.get(part, part) for part in old.split("."))
        return old if key not in known and old in known else key

    @property
    def inputs(self) -> list[tuple[Input, Input]]:
        return [(self._old_inputs[key], each) for key, each in self._new_inputs.items()]

    @property
    def units(self) -> list[tuple[UnitInput, UnitInput]]:
        return [(self._old_units[key], unit) for key, unit in self._new_units.items()]

    def option(self, old: Input, new: Input, answer: int) -> int:
        """The new number of an old choice, whose options may have changed places."""
        ids = [option.id for option in new.options]
        return answer and ids.index(self.key(old.options[answer - 1].id, set(ids))) + 1

    def differences(self) -> Iterator[str]:
        """The facts and units that the two do not record alike."""
        for key, asked in (self._old_inputs | self._new_inputs).items():
            old, new = self._old_inputs.get(key), self._new_inputs.get(key)
            if not (old and new and self._same_input(old, new)):
                yield f'"{asked.ask}"'
        for key, unit in (self._old_units | self._new_units).items():
            was, now = self._old_units.get(key), self._new_units.get(key)
            if not (was and now and was.count == now.count):
                yield unit.name
            elif {self.key(fate, set(now.fates)) for fate in was.fates} != set(now.fates):
                yield "what can become of a unit"

    def _same_input(self, old: Input, new: Input) -> bool:
        options = {option.id for option in new.options}
        is_alike = (old.kind, old.each_turn) == (new.kind, new.each_turn)
        return is_alike and {self.key(option.id, options) for option in old.options} == options
