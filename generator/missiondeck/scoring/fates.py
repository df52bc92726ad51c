"""A mission's roster comes in; the fates open to each unit go out, and steps that count units by their fate."""

from collections.abc import Iterable

from missiondeck.model.mission import Mission
from missiondeck.model.names import pick
from missiondeck.model.pack import Pack
from missiondeck.model.roster import Listed, headcount, roster
from missiondeck.model.scoring import Fate
from missiondeck.scoring.core import Step, Steps
from missiondeck.scoring.program import ABSENT, DESTROYED, OPERATIONAL, UnitInput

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

    def _is_open(self, fate: Fate, listed: Listed) -> bool:
        if fate.id == ABSENT:
            return listed.optional
        return fate.id == OPERATIONAL or not fate.only or any(listed.answers_to(name) for name in fate.only)

    def count(self, fate: Fate, units: Iterable[Listed]) -> int:
        keys = tuple(listed.key for listed in units if self._is_open(fate, listed))
        return (
            self.steps.leaf(Step("units", key=fate.id, units=keys), late=fate.id != ABSENT) if keys else self.steps.no
        )

    def fielded(self, units: tuple[Listed, ...]) -> int:
        return self.steps.minus(self.steps.number(headcount(units)), self.count(self.all[-1], units))

    def inputs(self) -> tuple[UnitInput, ...]:
        """Call this once every formula is lowered, so that it is known which units they read."""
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
