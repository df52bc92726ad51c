"""What a finished game can come to, and what that carries forward."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import model_validator

from missiondeck.model.base import Item, Model, Named
from missiondeck.model.content.facts import NamedInFormulas, require_one_of
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Band, Flag, Number
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula, ResultRef, SideRef, TrackRef, WinnerRef


class Result(Named):
    """What a finished game can come to. Exactly one result should match."""

    band: Annotated[Band | None, Traits(label="total")] = None
    """The totals that give it. Where each side has a total, the band is of the first side's lead."""
    when: Annotated[Formula | None, Traits(label="condition")] = None
    """The games that give it."""
    otherwise: Annotated[
        Flag,
        Traits(when_yes="now given if no other result is", when_no="no longer given just because no other result is"),
    ] = False
    """It is given when no other result matches."""
    winner: WinnerRef | None = None
    """The side or team that wins, or `us` for a result that any side can get. Without one it is a draw."""
    track: TrackRef | None = None
    """The track that it decides."""
    text: Prose = Prose()
    """The condition in words."""

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        require_one_of(self, ("band", "when", "otherwise"), needed=True)
        return self


class Win(Named):
    """A way to win whatever the points say. It does not end the game."""

    when: Annotated[Formula, Traits(label="condition")]
    """When it applies."""
    winner: WinnerRef = WinnerRef("us")
    """The side or team that wins. By default any side for which `when` holds."""
    track: TrackRef | None = None
    """The track that it decides."""
    overrides: Annotated[
        Flag, Traits(when_yes="now wins whatever the points say", when_no="no longer wins whatever the points say")
    ] = True
    """With `no`, the rules only state this winner, and a result that disagrees is a conflict."""
    text: Prose = Prose()
    """The condition in words."""


class Level(Named):
    """One rung of a ladder."""

    SHORT = "when"

    when: Annotated[Formula, Traits(label="condition")]
    """When it is reached."""
    text: Prose = Prose()
    """The condition in words."""


class Ladder(NamedInFormulas):
    """Levels that one side is judged by, whatever its enemy gets. Unless its key is a side, it serves each side."""

    victories: Annotated[tuple[Level, ...], Traits(noun="level of victory", ordered=True)] = ()
    """From best to least. The best that matches counts."""
    defeats: Annotated[tuple[Level, ...], Traits(noun="level of defeat", ordered=True)] = ()
    """From least to worst. The worst that matches counts."""


class Reward(Item):
    """The points that one result carries forward."""

    SHORT = "points"

    name: ResultRef
    """A result of this mission."""
    points: Number
    """What it carries."""


class Carry(Model):
    """Points that this mission's result is worth in a later one."""

    name: Annotated[str, Traits(weight="wording")] = "Points carried forward"
    """The table's title."""
    side: SideRef
    """The side that gets them."""
    text: Prose = Prose()
    """Where they are used."""
    points: Annotated[tuple[Reward, ...], Traits(noun="carried result")]
    """The points, by result."""
    otherwise: Number = Fraction(0)
    """The points for any other result."""
