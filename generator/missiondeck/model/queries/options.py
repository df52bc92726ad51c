"""List what a mission's choices offer, and apply an option to its mission."""

from dataclasses import dataclass
from typing import TypeVar

from missiondeck.model.base import Item, join, walk
from missiondeck.model.content.board import Building, Marker, Zone
from missiondeck.model.content.choice import Choice, Option
from missiondeck.model.content.facts import Fact
from missiondeck.model.content.force import Side
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.pack import Pack
from missiondeck.model.content.rule import Rule, Secondary
from missiondeck.model.content.scoring import Award, Goal, Objective
from missiondeck.model.queries.names import Names, Target, pick, pick_side
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Band
from missiondeck.model.values.text import Formula

Merged = TypeVar("Merged", bound=Item)


@dataclass(frozen=True)
class OfferedOption:
    """An option, and the path at which it is written: in its choice, or among the pack's secondary objectives."""

    choice: Choice
    option: Option
    path: str

    @property
    def id(self) -> str:
        """It is unique in the mission."""
        return join(self.choice.id, self.option.id)


def options_of(pack: Pack, mission: Mission, choice: Choice) -> tuple[OfferedOption, ...]:
    if not choice.source:
        path = join(mission.id, "choices", choice.id, "options")
        return tuple(OfferedOption(choice, option, join(path, option.id)) for option in choice.options)
    named = [(pick(pack.secondaries, option.name), option.rolls) for option in choice.options]
    return tuple(
        OfferedOption(choice, _as_option(secondary, rolls), join("secondaries", secondary.id))
        for secondary, rolls in named or [(each, None) for each in pack.secondaries]
        if secondary
    )


def all_options(pack: Pack, mission: Mission) -> tuple[OfferedOption, ...]:
    return tuple(offered for choice in mission.choices for offered in options_of(pack, mission, choice))


def loose_secondaries(pack: Pack) -> tuple[Secondary, ...]:
    """The secondary objectives that players add to any game for themselves. There are none if choices deal them."""
    is_dealt = any(choice.source for mission in pack.missions for choice in mission.choices)
    return () if is_dealt else pack.secondaries


def _as_option(secondary: Secondary, rolls: Band | None) -> Option:
    """One that has no scoring of its own is ticked off, for its points if it has any."""
    if secondary.scoring:
        scoring = secondary.scoring
    elif secondary.points is None:
        scoring = Objective(checklist=(Goal(id="achieved", name="Achieved"),))
    else:
        award = Award(id="achieved", name=secondary.name, points=Formula(secondary.points), when=Formula("achieved"))
        scoring = Objective(facts=(Fact(id="achieved", ask="Achieved?"),), awards=(award,))
    return Option(id=secondary.id, name=secondary.name, text=secondary.text, scoring=scoring).model_copy(
        update={"rolls": rolls}
    )


def with_option(mission: Mission, option: Option) -> Mission:
    """The mission on the board that this option gives, with its home edges and deployments."""
    board = {key: getattr(option.board, key) for key in option.board.model_fields_set}
    if board.keys() & {"size", "sheets", "layout"}:
        board.setdefault("map", "")  # The mission's is a picture of another board.
    for key in board.keys() & {"markers", "zones", "buildings"}:
        board[key] = _merged(getattr(mission.board, key), board[key])
    return mission.model_copy(
        update={
            "board": mission.board.model_copy(update=board),
            "weather": _merged(mission.weather, option.weather),
            "terrain": _merged(mission.terrain, option.terrain),
            "sides": tuple(_side_with(mission, side, option) for side in mission.sides),
        }
    )


def _side_with(mission: Mission, side: Side, option: Option) -> Side:
    for new in (each for each in option.sides if pick_side(mission, each.name) is side):
        deploy, exits = _merged(side.deploy, new.deploy), _merged(side.exit, new.exit)
        return side.model_copy(update={"home": new.home or side.home, "deploy": deploy, "exit": exits})
    return side


def _merged(old: tuple[Merged, ...], new: tuple[Merged, ...]) -> tuple[Merged, ...]:
    return tuple({item.id: item for item in (*old, *new)}.values())


def rules_for_every_mission(names: Names) -> list[Target]:
    return [
        each for each in names.targets if isinstance(each.item, Rule) and each.item.every_mission and not each.mission
    ]


def has_choices_to_make(mission: Mission) -> bool:
    """Whether players have anything to pick, roll or draw before turn 1."""
    counts = (item.count for _, item in walk(mission.board) if isinstance(item, Marker | Zone | Building))
    is_rolled = any(isinstance(quantity, Dice) for quantity in (mission.turns, *counts))
    return is_rolled or any(not choice.refill for choice in mission.choices)
