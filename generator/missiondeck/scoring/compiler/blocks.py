"""List the blocks of scoring that make up a mission's: its own, and that of each option."""

from dataclasses import dataclass
from functools import cached_property

from missiondeck.model import Choice, Fact, Mission, Objective, OfferedOption, Pack, all_options, join, sides_named


@dataclass(frozen=True, eq=False)
class ScoringBlock:
    """`holders` are the sides that may take the option for themselves. There are none if it is shared."""

    path: str
    scoring: Objective
    offered: OfferedOption | None = None
    holders: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """It goes before the id of everything in the block, so that two options may use the same one."""
        return self.offered.id if self.offered else ""

    @property
    def is_in_a_hand(self) -> bool:
        return bool(self.offered and self.offered.choice.refill)

    def title(self, name: str) -> str:
        """What a part of this block is called among those of the others."""
        option = self.offered.option.name if self.offered else name
        return name if name == option else f"{option}: {name}"

    @cached_property
    def facts(self) -> dict[str, Fact]:
        """By the ids that its formulas use. A goal with no condition is a fact too."""
        ticked = (
            Fact(id=goal.id, ask=goal.name, side=goal.side, each=() if goal.side else ("side",))
            for goal in self.scoring.checklist
            if not goal.when
        )
        return {fact.id: self._as_asked(fact) for fact in (*self.scoring.facts, *ticked)}

    def _as_asked(self, fact: Fact) -> Fact:
        """An option's facts are asked of each side that holds it, and in a hand on each turn."""
        each = {*fact.each, *["side"] * bool(self.holders), *["turn"] * (self.is_in_a_hand and not fact.at_start)}
        return fact.model_copy(update={"id": join(self.id, fact.id), "each": tuple(sorted(each))})


def holders_of(mission: Mission, choice: Choice) -> tuple[str, ...]:
    return tuple(side.id for side in (mission.sides if choice.each_side else sides_named(mission, choice.side)))


def blocks_of(pack: Pack, mission: Mission) -> tuple[ScoringBlock, ...]:
    """The mission's own is first."""
    options = (
        ScoringBlock(
            join(each.path, "scoring"), each.option.scoring or Objective(), each, holders_of(mission, each.choice)
        )
        for each in all_options(pack, mission)
    )
    return ScoringBlock(join(mission.id, "scoring"), mission.scoring), *options
