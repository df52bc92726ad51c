"""A line of scoring, and the names that its words may use."""

from collections.abc import Iterable
from dataclasses import dataclass

from missiondeck.model import (
    Mission,
    Objective,
    Pack,
    Scoring,
    Secondary,
    all_options,
    join,
    options_of,
    pick_side,
    sides_named,
)
from missiondeck.present.wording.formula.choices import values_of
from missiondeck.present.wording.formula.names import Viewpoint
from missiondeck.present.wording.formulas import Formulas, Wording
from missiondeck.support import listed

NOTHING = Wording("")


@dataclass(frozen=True)
class Line:
    """One line of the scoring. `step` is its path from there, and `side` the side that it favours.

    `lead` is words of our own, which go before the author's `text`. `wordings` are the formulas that it spells out.
    """

    step: str
    name: str
    value: str = ""
    lead: str = ""
    text: str = ""
    side: str | None = None
    tiers: tuple["Line", ...] = ()
    wordings: tuple[Wording, ...] = ()


class Scored:
    """A mission's `scoring`, or an `objective`, which is an option's or a secondary's and may read the mission's."""

    def __init__(self, pack: Pack, mission: Mission, objective: Objective | None = None) -> None:
        self.pack, self.mission, self.scoring = pack, mission, mission.scoring
        hands = (each for choice in mission.choices if choice.refill for each in options_of(pack, mission, choice))
        # A card in a hand that is refilled scores once, and is then gone.
        self._is_in_a_hand = objective is not None and any(each.option.scoring is objective for each in hands)
        if objective:
            self.scoring = Scoring.model_construct(**dict(objective), totals=mission.scoring.totals)
            self.mission = _within(mission, objective)

    def _formulas(self, side: str | None = None) -> Formulas:
        """For what only one side reads, `us` is that side."""
        named = pick_side(self.mission, side)
        return Formulas(self.pack, self.mission, Viewpoint.of(named.name) if named else Viewpoint())

    def _sides(self, names: Iterable[str]) -> str:
        """Each is a side or a team."""
        return listed(
            side.name if pick_side(self.mission, name) else side.team
            for name in names
            for side in sides_named(self.mission, name)[:1]
        )


def _within(mission: Mission, objective: Objective) -> Mission:
    """The mission as an objective's formulas see it: their own names come first."""
    own = {value.id for value in objective.values}
    names = {
        "facts": (*objective.facts, *mission.scoring.facts),
        "checklist": (*objective.checklist, *mission.scoring.checklist),
        "values": (*objective.values, *(value for value in values_of(mission) if value.id not in own)),
    }
    bare = [
        choice.model_copy(
            update={"options": tuple(each.model_copy(update={"scoring": None}) for each in choice.options)}
        )
        for choice in mission.choices
    ]
    return mission.model_copy(update={"scoring": mission.scoring.model_copy(update=names), "choices": tuple(bare)})


def host_of(pack: Pack, secondary: Secondary) -> Mission:
    """A mission whose names a secondary objective may read: the first that deals it, or else an empty one."""
    path = join("secondaries", secondary.id)
    dealers = (each for each in pack.missions if any(offered.path == path for offered in all_options(pack, each)))
    return next(dealers, Mission(name=secondary.name))


def unless_said(said: Wording, name: str) -> Wording:
    return said.unspoken() if said.is_said_by(name) else said
