"""A mission's scoring: what players record, what that earns, when the game ends and what the totals mean."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from missiondeck.model.base import FieldError, Id, Item, Model, Named, Word
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Band, Count, Dice, Flag, Number, Turn, parse_whole, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula, MissionRef, ResultRef, SideRef, TrackRef, UnitsRef, WinnerRef
from missiondeck.support import limits, show_number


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


class NamedInFormulas(Item):
    """An item that formulas or sides reach by its id, so that the id is part of the rules."""

    id: Annotated[Id, Traits(in_fingerprint=True)] = ""
    """How paths and formulas name this. By default its name, in lower case with hyphens."""


class Fate(NamedInFormulas):
    """What can become of a listed unit, beside `operational`, `destroyed` and `absent`, which may be renamed."""

    SHORT = "name"

    only: Annotated[tuple[UnitsRef, ...], Traits(ordered=False)] = ()
    """The sides, groups or types that it is open to. By default all."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it can happen."""


class Fact(NamedInFormulas):
    """Something that players record. With none of the keys for other kinds, it is yes or no."""

    SHORT = "ask"

    ask: Annotated[str, Traits(label="question", weight="wording")]
    """The question, or the label."""
    one_of: Annotated[tuple[str, ...], Traits(label="choices", ordered=False)] = ()
    """A choice among these, or `sides`. It may also be `nobody`, and starts so."""
    result_of: MissionRef | None = None
    """A choice among the results of an earlier mission. `carried(fact)` gives the points that it carries."""
    number: Annotated[Band | None, Traits(label="range")] = None
    """A whole number in this range."""
    numbers: Band | None = None
    """A list of whole numbers, each in this range."""
    dice: Dice | None = None
    """A list of rolls of these dice."""
    unit_values: str = ""
    """A list of the values of units that the player brings, under this name. A unit is in one such list at most."""
    at_most: Annotated[Count, Traits(label="longest list")] = 24
    """The longest that a list may be."""
    starts: Number | None = None
    """A number's first value. By default the least."""
    each: Annotated[
        tuple[Annotated[Literal["side", "turn"], Word], ...], Traits(label="recorded for each", ordered=False)
    ] = ()
    """Record it for each side, on each turn, or both. Otherwise it is recorded once, as it stands at the end."""
    things: Annotated[tuple[str, ...], Traits(label="recorded for")] = Field(default=(), alias="for")
    """Record it for each of these things. Name them one by one: `[West Ford, East Ford]`."""
    side: SideRef | None = None
    """The side that it is about, where it is about only one."""
    at_start: Annotated[
        Flag, Traits(when_yes="now settled before turn 1", when_no="no longer settled before turn 1")
    ] = False
    """It is settled before turn 1."""
    stays: Annotated[
        Flag | None,
        Traits(
            when_yes="now carried into the next turn",
            when_no="no longer carried into the next turn",
            weight="upkeep",
            in_fingerprint=False,
        ),
    ] = None
    """The calculator carries the answer into the next turn. By default only a choice does."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it is asked."""
    to_turn: Annotated[Turn | None, Traits(label="last turn")] = None
    """The last turn on which it is asked."""
    only_if: Annotated[Formula | None, Traits(label="asked only if")] = None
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


class Value(NamedInFormulas):
    """A formula with a name, for other formulas to use."""

    SHORT = "value"

    value: Annotated[Formula, Traits(label="formula")]
    """The formula."""
    text: Prose = Prose()
    """What it means, if players need to know."""


class Clause(Item):
    """Something that is so, or not, of a game. Its name is the sentence that players read."""

    SHORT = "when"

    when: Annotated[Formula, Traits(label="condition")]
    """When it is so."""
    text: Prose = Prose()
    """Anything more."""


class Track(Named):
    """A total that is kept apart, such as primary and secondary points."""

    SHORT = "name"

    max: Annotated[Number | None, Traits(label="cap for a game")] = None
    """The most that a side can have on it."""
    max_per_turn: Annotated[Number | None, Traits(label="cap for a turn")] = None
    """The most that a side can gain on it in one turn."""


class Tier(Item):
    """One step of an award of which only the best counts."""

    points: Formula
    """What it is worth."""
    when: Annotated[Formula, Traits(label="condition")]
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
    for_each: Annotated[Formula | None, Traits(label="earned for each")] = None
    """How many times it is earned."""
    when: Annotated[Formula | None, Traits(label="condition")] = None
    """It is earned only if this holds."""
    tiers: tuple[Tier, ...] = ()
    """Steps in place of `points`. Only the best one reached counts."""
    side: Annotated[tuple[SideRef, ...], Traits(label="open to", ordered=False)] = ()
    """Who can earn it. By default every side."""
    track: TrackRef | None = None
    """The track that it adds to. By default the first."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it is scored."""
    to_turn: Annotated[Turn | None, Traits(label="last turn")] = None
    """The last turn on which it is scored."""
    at_turn: Annotated[
        Annotated[int | Literal["last"], PlainValidator(_turn_or_last)] | None, Traits(label="scored on turn")
    ] = None
    """The only turn on which it is scored, or `last` for whichever turn the game ends on."""
    once: Annotated[Flag, Traits(when_yes="now scored only once", when_no="no longer scored only once")] = False
    """Each side scores it only the first time."""
    max: Annotated[Number | None, Traits(label="cap for a game")] = None
    """The most that it can give, or take, in a game."""
    max_per_turn: Annotated[Number | None, Traits(label="cap for a turn")] = None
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

    when: Annotated[Formula, Traits(label="condition")]
    """When it applies."""
    winner: WinnerRef = WinnerRef("us")
    """The side that wins. By default any side for which `when` holds."""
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
    result: Annotated[tuple[ResultRef, ...] | None, Traits(ordered=False)] = None
    """Every result or level that matches: `[]` in a gap, two in an overlap."""
    winner: SideRef | None = None
    """The side that wins."""
    text: Prose = Prose()
    """A remark."""


class Scoring(Model):
    """How a mission is scored."""

    totals: Annotated[Literal["each side", "net"], Word] = "each side"
    """A total for each side, or one signed total for the game."""
    text: Annotated[Prose, Traits(label="scoring")] = Prose()
    """Anything that players should read first."""
    tracks: tuple[Track, ...] = ()
    """Totals that are kept apart."""
    max: Annotated[Number | None, Traits(label="cap on all points")] = None
    """The most that a side can score in all."""
    fates: tuple[Fate, ...] = ()
    """What else can become of a listed unit."""
    facts: Annotated[tuple[Fact, ...], Traits(noun="thing to record")] = ()
    """What players record."""
    values: Annotated[tuple[Value, ...], Traits(noun="scoring term")] = ()
    """Formulas with names."""
    always: Annotated[tuple[Clause, ...], Traits(noun="limit on the record")] = ()
    """What is so in every possible game. It binds the calculator and the prover alike."""
    ends: Annotated[tuple[Clause, ...], Traits(noun="way to end")] = ()
    """What ends the game, beside the turn limit. Any one does."""
    awards: Annotated[tuple[Award, ...], Traits(noun="way to score")] = ()
    """What earns points."""
    wins: Annotated[tuple[Win, ...], Traits(noun="automatic win")] = ()
    """Ways to win whatever the points say."""
    results: tuple[Result, ...] = ()
    """What a finished game can come to."""
    ladders: tuple[Ladder, ...] = ()
    """Levels for sides that are judged apart."""
    carries: Annotated[Carry | None, Traits(label="points carried forward")] = None
    """What the result is worth in a later mission."""
    examples: Annotated[tuple[Example, ...], Traits(weight="upkeep", in_fingerprint=False)] = ()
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
    compare: Annotated[tuple[Value, ...], Traits(label="tie-breakers", noun="tie-breaker", ordered=True)]
    """Figures for each side, in order. The first on which one side is highest decides; if none does, it is a draw."""
