"""A mission's scoring: what players record, what that earns, when the game ends and what the totals mean."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from missiondeck import limits
from missiondeck.model.base import FieldError, Item, Model, Named, Word
from missiondeck.model.numbers import Band, Count, Dice, Flag, Number, Turn, parse_whole, plain, show_number
from missiondeck.model.text import Formula, MissionRef, Prose, ResultRef, SideRef, TrackRef, UnitsRef, WinnerRef


def _turn_or_last(value: object) -> int | str:
    if plain(value) in ("last", "end", "final"):
        return "last"
    if not 1 <= parse_whole(value) <= limits.TURNS:
        raise ValueError(f'"{value}" is not a turn. Write 1 to {limits.TURNS}, or last.')
    return parse_whole(value)


def _one_of(item: Model, keys: tuple[str, ...], needed: bool = False) -> None:
    given = [key for key in keys if getattr(item, key) not in (None, (), False, "")]
    if len(given) > 1:
        raise FieldError(given[1], f"`{given[0]}` and `{given[1]}` do not go together. Keep one of them.")
    if needed and not given:
        raise FieldError("", f"Something is missing here. Add one of {', '.join(f'`{key}`' for key in keys)}.")


class Fate(Item):
    """What can become of a listed unit, beside `operational`, `destroyed` and `absent`, which may be renamed."""

    SHORT = "name"

    only: tuple[UnitsRef, ...] = ()
    """The sides, groups or types that it is open to. By default all."""
    from_turn: Turn | None = None
    """The first turn on which it can happen."""


class Fact(Item):
    """Something that players record. With none of the keys for other kinds, it is yes or no."""

    SHORT = "ask"

    ask: str
    """The question, or the label."""
    one_of: tuple[str, ...] = ()
    """A choice among these, or `sides`. It may also be `nobody`, and starts so."""
    result_of: MissionRef | None = None
    """A choice among the results of an earlier mission. `carried(fact)` gives the points that it carries."""
    number: Band | None = None
    """A whole number in this range."""
    numbers: Band | None = None
    """A list of whole numbers, each in this range."""
    dice: Dice | None = None
    """A list of throws of these dice."""
    unit_values: str = ""
    """A list of the values of units that the player brings, under this name. A unit is in one such list at most."""
    at_most: Count = 24
    """The longest that a list may be."""
    starts: Number | None = None
    """A number's first value. By default the least."""
    each: tuple[Annotated[Literal["side", "turn"], Word], ...] = ()
    """Record it for each side, on each turn, or both. Otherwise it is recorded once, as it stands at the end."""
    things: tuple[str, ...] = Field(default=(), alias="for")
    """Record it for each of these things. Name them one by one: `[West Ford, East Ford]`."""
    side: SideRef | None = None
    """The side that it is about, where it is about only one."""
    at_start: Flag = False
    """It is settled before turn 1."""
    stays: Flag | None = None
    """The calculator carries the answer into the next turn. By default only a choice does."""
    from_turn: Turn | None = None
    """The first turn on which it is asked."""
    to_turn: Turn | None = None
    """The last turn on which it is asked."""
    only_if: Formula | None = None
    """It is asked only while this holds."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        _one_of(self, ("one_of", "result_of", "number", "numbers", "dice", "unit_values"))
        if len(self.one_of) == 1 and "," in self.one_of[0]:
            raise FieldError("one_of", f'"{self.one_of[0]}" would be just one choice. Write [{self.one_of[0]}].')
        for key, band in (("number", self.number), ("numbers", self.numbers)):
            if band and (band.low is None or band.high is None):
                raise FieldError(key, f'"{band}" has an open end. Give the least and the most, like 0 to 12.')
            if band and any(end and end.denominator != 1 for end in (band.low, band.high)):
                raise FieldError(key, f'"{band}" has a fraction. Record whole numbers, and divide them in a formula.')
        # A fingerprint holds this as a `Number`, so it cannot be a `Whole`.
        if self.starts is not None and self.starts.denominator != 1:
            raise FieldError("starts", f'"{show_number(self.starts)}" is not a whole number. Round it.')
        if self.starts is not None and (self.number is None or self.starts not in self.number):
            raise FieldError("starts", f"{self.starts} is not in the range of this fact. Put it within `number`.")
        if "turn" in self.each and (self.numbers or self.dice or self.unit_values):
            raise FieldError("each", "A list cannot be recorded on each turn. Use `number`, or one list for the game.")
        return self


class Value(Item):
    """A formula with a name, for other formulas to use."""

    SHORT = "value"

    value: Formula
    """The formula."""
    text: Prose = Prose()
    """What it means, if players need to know."""


class Clause(Item):
    """Something that is so, or not, of a game. Its name is the sentence that players read."""

    SHORT = "when"

    when: Formula
    """When it is so."""
    text: Prose = Prose()
    """Anything more."""


class Track(Named):
    """A total that is kept apart, such as primary and secondary points."""

    SHORT = "name"

    max: Number | None = None
    """The most that a side can have on it."""
    max_per_turn: Number | None = None
    """The most that a side can gain on it in one turn."""


class Tier(Item):
    """One step of an award of which only the best counts."""

    points: Formula
    """What it is worth."""
    when: Formula
    """When it is reached."""


class Award(Item):
    """A way to earn points.

    It is scored every turn if it names turns, or reads a fact of each turn outside `total()` and `ever()`.
    Otherwise it is scored once, at the end.
    """

    name: str
    """Its line in the scoring table."""
    points: Formula | None = None
    """What it is worth. Leave it out only where the rules give no value."""
    for_each: Formula | None = None
    """How many times it is earned."""
    when: Formula | None = None
    """It is earned only if this holds."""
    tiers: tuple[Tier, ...] = ()
    """Steps in place of `points`. Only the best one reached counts."""
    side: tuple[SideRef, ...] = ()
    """Who can earn it. By default every side."""
    track: TrackRef | None = None
    """The track that it adds to. By default the first."""
    from_turn: Turn | None = None
    """The first turn on which it is scored."""
    to_turn: Turn | None = None
    """The last turn on which it is scored."""
    at_turn: Annotated[int | Literal["last"], PlainValidator(_turn_or_last)] | None = None
    """The only turn on which it is scored, or `last` for whichever turn the game ends on."""
    once: Flag = False
    """Each side scores it only the first time."""
    max: Number | None = None
    """The most that it can give, or take, in a game."""
    max_per_turn: Number | None = None
    """The most that it can give, or take, in one turn."""
    text: Prose = Prose()
    """How it is earned, where the name does not say."""

    @model_validator(mode="after")
    def _has_one_worth(self) -> Self:
        _one_of(self, ("points", "tiers"))
        _one_of(self, ("at_turn", "from_turn"))
        _one_of(self, ("at_turn", "to_turn"))
        return self


class Result(Named):
    """What a finished game can come to. Exactly one result should match."""

    band: Band | None = None
    """The totals that give it. Where each side has a total, the band is of the first side's lead."""
    when: Formula | None = None
    """The games that give it."""
    otherwise: Flag = False
    """It is given when no other result matches."""
    winner: WinnerRef | None = None
    """The side that wins, or `us` for a result that any side can get. Without one it is a draw."""
    track: TrackRef | None = None
    """The track that it decides."""
    text: Prose = Prose()
    """The condition in words."""

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        _one_of(self, ("band", "when", "otherwise"), needed=True)
        return self


class Win(Named):
    """A way to win whatever the points say. It does not end the game."""

    when: Formula
    """When it applies."""
    winner: WinnerRef = WinnerRef("us")
    """The side that wins. By default any side for which `when` holds."""
    track: TrackRef | None = None
    """The track that it decides."""
    overrides: Flag = True
    """With `no`, the rules only state this winner, and a result that disagrees is a conflict."""
    text: Prose = Prose()
    """The condition in words."""


class Level(Named):
    """One rung of a ladder."""

    SHORT = "when"

    when: Formula
    """When it is reached."""
    text: Prose = Prose()
    """The condition in words."""


class Ladder(Item):
    """Levels that one side is judged by, whatever its enemy gets. Unless its key is a side, it serves each side."""

    victories: tuple[Level, ...] = ()
    """From best to least. The best that matches counts."""
    defeats: tuple[Level, ...] = ()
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

    name: str = "Points carried forward"
    """The table's title."""
    side: SideRef
    """The side that gets them."""
    text: Prose = Prose()
    """Where they are used."""
    points: tuple[Reward, ...]
    """The points, by result."""
    otherwise: Number = Fraction(0)
    """The points for any other result."""


class Example(Item):
    """A worked game, which `check` scores against the rules as printed."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {"results": "result"}

    given: dict[str, tuple[str, ...]] = {}
    """What happened, named as for `missiondeck score`."""
    total: Number | None = None
    """The net total."""
    totals: dict[str, Number] = {}
    """Totals by side (`attacker`) or by side and track (`attacker.primary`)."""
    side: SideRef | None = None
    """The side whose ladder `result` is about."""
    result: tuple[ResultRef, ...] | None = None
    """Every result or level that matches: `[]` in a gap, two in an overlap."""
    winner: SideRef | None = None
    """The side that wins."""
    text: Prose = Prose()
    """A remark."""


class Scoring(Model):
    """How a mission is scored."""

    totals: Annotated[Literal["each side", "net"], Word] = "each side"
    """A total for each side, or one signed total for the game."""
    text: Prose = Prose()
    """Anything that players should read first."""
    tracks: tuple[Track, ...] = ()
    """Totals that are kept apart."""
    max: Number | None = None
    """The most that a side can score in all."""
    fates: tuple[Fate, ...] = ()
    """What else can become of a listed unit."""
    facts: tuple[Fact, ...] = ()
    """What players record."""
    values: tuple[Value, ...] = ()
    """Formulas with names."""
    always: tuple[Clause, ...] = ()
    """What is so in every possible game. It binds the calculator and the prover alike."""
    ends: tuple[Clause, ...] = ()
    """What ends the game, beside the turn limit. Any one does."""
    awards: tuple[Award, ...] = ()
    """What earns points."""
    wins: tuple[Win, ...] = ()
    """Ways to win whatever the points say."""
    results: tuple[Result, ...] = ()
    """What a finished game can come to."""
    ladders: tuple[Ladder, ...] = ()
    """Levels for sides that are judged apart."""
    carries: Carry | None = None
    """What the result is worth in a later mission."""
    examples: tuple[Example, ...] = ()
    """Worked games."""

    @model_validator(mode="after")
    def _hides_no_name(self) -> Self:
        """A fact may share its id with a track: formulas then mean the fact."""
        ours = ("total", "turn", "us", "them", "team")
        others = (*ours, *(item.id for item in (*self.facts, *self.tracks)))
        for key, taken in (("facts", ours), ("tracks", ours), ("values", others)):
            for item in (item for item in getattr(self, key) if item.id in taken):
                message = f'"{item.id}" already means something else in formulas. Give this another name, or an `id`.'
                raise FieldError(f"{key}.{item.id}", message)
        return self


class Overall(Model):
    """Who wins the whole game, once secondary objectives are counted."""

    text: Prose = Prose()
    """The rule in words."""
    compare: tuple[Value, ...]
    """Figures for each side, in order. The first on which one side is highest decides; if none does, it is a draw."""
