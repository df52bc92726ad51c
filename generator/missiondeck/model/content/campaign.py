"""A campaign: missions played one after another, and what lasts from game to game."""

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from missiondeck.model.base import FieldError, Item, Name, Named
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Count, Whole
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import MissionRef


class Route(Item):
    """Where a campaign goes after a game. The first that fits is taken."""

    SHORT = "to"

    name: Annotated[str, Traits(label="result", weight="play")] = ""
    """A result, the side or team that wins, both (`Red Rout`), `draw` or `otherwise`. By default any game."""
    to: Annotated[str, Traits(label="leads to")] = ""
    """One of the campaign's missions or endings, or `end`. By default the next mission in the list."""
    gains: Annotated[dict[str, Whole], Traits(noun="gain")] = {}
    """What is added to stocks, by name. A negative number takes away."""


class CampaignMission(Item):
    """A mission's place in a campaign. To list a mission twice, give one an `id`."""

    SHORT = "name"

    name: Annotated[MissionRef, Traits(label="mission", weight="play")]
    """The mission."""
    text: Prose = Prose()
    """What players should know or do before it."""
    next: Annotated[tuple[Route, ...], Traits(label="what follows", noun="route", ordered=True)] = ()
    """What follows it, or what follows each result. Where nothing fits, the next mission in the list does."""


class Ending(Named):
    """A way for a campaign to end."""

    SHORT = "text"

    text: Prose = Prose()
    """What it means."""


class Stock(Named):
    """Something that is spent or gained between games, such as spare parts or money."""

    SHORT = "starts"

    starts: Annotated[Whole, Traits(label="starting amount")] = 0
    """How many there are at first."""
    max_per_unit: Annotated[Count | None, Traits(label="most for one unit")] = None
    """The most that may be spent on one unit in the whole campaign."""
    text: Prose = Prose()
    """What it is for."""

    @model_validator(mode="after")
    def _starts_with_no_debt(self) -> Self:
        if self.starts < 0:
            raise FieldError("starts", f"A stock cannot start at {self.starts}. Write 0 or more.")
        return self


class Campaign(Named):
    """Missions that are played one after another. It has a page that keeps track of it, and a log sheet."""

    KIND: ClassVar[str] = "campaign"

    text: Prose = Prose()
    """What it is about, and any rules of its own."""
    missions: Annotated[tuple[CampaignMission, ...], Traits(noun="mission", ordered=True)]
    """Its missions. It starts with the first."""
    endings: tuple[Ending, ...] = ()
    """Endings that a mission's `next` may lead to."""
    keeps: Annotated[tuple[str, ...], Traits(label="sides that keep their units", ordered=False)] = ()
    """The sides whose units last from game to game. Units that a `survivors_of` calls for always do."""
    lost: Annotated[tuple[Name, ...], Traits(label="fates that lose a unit", ordered=False)] = ("destroyed",)
    """The fates that put a unit out of the campaign."""
    notes: Annotated[tuple[Name, ...], Traits(label="notes on each unit", weight="wording")] = ("Damage",)
    """What players note about each unit."""
    stocks: tuple[Stock, ...] = ()
    """What there is to spend."""

    @model_validator(mode="after")
    def _has_a_mission(self) -> Self:
        if not self.missions:
            raise FieldError("missions", "A campaign needs a mission. List them in order: `[Landing, Raid]`.")
        return self
