"""A mission's scoring: what earns points, when the game ends and what the totals mean."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import PlainValidator, model_validator

from missiondeck.model.base import FieldError, Item, Model, Name, Named, Word
from missiondeck.model.content.facts import Fact, Fate, NamedInFormulas, Value, require_one_of
from missiondeck.model.content.results import Carry, Ladder, Result, Win
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Band, Flag, Number, Turn, parse_whole, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula, ResultRef, SideOrTeamRef, SideRef, TrackRef
from missiondeck.support import limits


def _turn_or_last(value: object) -> int | str:
    if plain(value) in ("last", "end", "final"):
        return "last"
    if not 1 <= parse_whole(value) <= limits.TURNS:
        raise ValueError(f'"{value}" is not a turn. Write 1 to {limits.TURNS}, or last.')
    return parse_whole(value)


class Clause(Item):
    """Something that is so, or not, of a game. Its name is the sentence that players read."""

    SHORT = "when"

    when: Annotated[Formula, Traits(label="condition")]
    """When it is so."""
    text: Prose = Prose()
    """Anything more."""


class End(Clause):
    """A way for the game to end: a condition, a roll at the end of a turn, or both."""

    when: Annotated[Formula | None, Traits(label="condition")] = None  # type: ignore[assignment]
    """When the game ends. With `dice`, when they are rolled."""
    dice: Dice | None = None
    """What is rolled at the end of each turn."""
    rolls: Annotated[Band | None, Traits(label="rolls that end the game")] = None
    """The rolls that end the game, such as `4 or more`."""
    from_turn: Annotated[Turn | None, Traits(label="first turn")] = None
    """The first turn on which it can end the game."""
    to_turn: Annotated[Turn | None, Traits(label="last turn")] = None
    """The last turn on which it can."""

    @model_validator(mode="after")
    def _can_happen(self) -> Self:
        if bool(self.dice) != bool(self.rolls):
            raise FieldError("", "A rolled end needs both `dice` and `rolls`. Write `dice: D6, rolls: 4 or more`.")
        if not self.when and not self.dice:
            raise FieldError("", "Nothing says when this ends the game. Add `when`, or `dice` and `rolls`.")
        return self


class Goal(NamedInFormulas):
    """A line of a checklist, which is met or not and earns no points. Its name is what players read."""

    SHORT = "name"

    name: Name
    """What a side must do."""
    when: Annotated[Formula | None, Traits(label="condition")] = None
    """When it is met. Without this, players tick it."""
    side: SideRef | None = None
    """The side whose goal it is. By default each side has it."""
    text: Prose = Prose()
    """Anything more."""


class Track(Named):
    """A total that is kept apart, such as primary and secondary points."""

    SHORT = "name"

    max: Annotated[Number | None, Traits(label="cap for a game")] = None
    """The most that a side can have on it."""
    max_per_turn: Annotated[Number | None, Traits(label="cap for a turn")] = None
    """The most that a side can gain on it in one turn."""
    in_total: Annotated[Flag, Traits(when_yes="now part of the total", when_no="no longer part of the total")] = True
    """With `no`, it is a currency of its own, such as salvage, and adds nothing to the total."""


class Tier(Item):
    """One step of an award of which only the best counts."""

    points: Formula
    """What it is worth."""
    when: Annotated[Formula, Traits(label="condition")]
    """When it is reached. If that has an answer for each of several things, each scores its own best tier."""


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
    otherwise: Annotated[Formula | None, Traits(label="points if it is not earned")] = None
    """What it is worth when it is not earned, such as a penalty of `-2`."""
    tiers: tuple[Tier, ...] = ()
    """Steps in place of `points`. Only the best one reached counts."""
    side: Annotated[tuple[SideOrTeamRef, ...], Traits(label="open to", ordered=False)] = ()
    """The sides or teams that can earn it. By default every side."""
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
    phase: str = ""
    """The part of the turn in which it is scored, such as `End Phase`."""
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
        require_one_of(self, ("points", "tiers"))
        require_one_of(self, ("at_turn", "from_turn"))
        require_one_of(self, ("at_turn", "to_turn"))
        return self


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


class Objective(Model):
    """The scoring that an option or a secondary objective brings. A mission's has these keys and more."""

    text: Annotated[Prose, Traits(label="scoring")] = Prose()
    """Anything that players should read first."""
    max: Annotated[Number | None, Traits(label="cap on all points")] = None
    """The most that a side can score from it in all."""
    facts: Annotated[tuple[Fact, ...], Traits(noun="thing to record")] = ()
    """What players record."""
    values: Annotated[tuple[Value, ...], Traits(noun="scoring term")] = ()
    """Formulas with names."""
    always: Annotated[tuple[Clause, ...], Traits(noun="limit on the record")] = ()
    """What is so in every possible game. It binds the calculator and the prover alike."""
    ends: Annotated[tuple[End, ...], Traits(noun="way to end")] = ()
    """What ends the game, beside the turn limit. Any one does."""
    awards: Annotated[tuple[Award, ...], Traits(noun="way to score")] = ()
    """What earns points."""
    checklist: Annotated[tuple[Goal, ...], Traits(noun="goal")] = ()
    """Goals that are met or not, with no points. Formulas read them as `us.checklist`."""
    wins: Annotated[tuple[Win, ...], Traits(noun="automatic win")] = ()
    """Ways to win whatever the points say."""

    @model_validator(mode="after")
    def _hides_no_name(self) -> Self:
        """A fact may share its id with a track: formulas then mean the fact."""
        ours, tracks = ("total", "turn", "us", "them", "team"), getattr(self, "tracks", ())
        facts = (*ours, *(fact.id for fact in self.facts))
        others = (*facts, *(track.id for track in tracks))
        for key, taken in (("facts", ours), ("tracks", ours), ("values", others), ("checklist", facts)):
            for item in (item for item in getattr(self, key, ()) if item.id in taken):
                message = f'"{item.id}" already means something else in formulas. Give this another name, or an `id`.'
                raise FieldError(f"{key}.{item.id}", message)
        return self


class Scoring(Objective):
    """How a mission is scored."""

    totals: Annotated[Literal["each side", "net"], Word] = "each side"
    """A total for each side, or one signed total for the game."""
    tracks: tuple[Track, ...] = ()
    """Totals that are kept apart."""
    fates: tuple[Fate, ...] = ()
    """What else can become of a listed unit."""
    results: tuple[Result, ...] = ()
    """What a finished game can come to."""
    tie_breakers: Annotated[tuple[Value, ...], Traits(label="tie-breakers", noun="tie-breaker", ordered=True)] = ()
    """Figures for each side, tried in order if no result gives a winner. Among the leaders, the highest wins."""
    ladders: tuple[Ladder, ...] = ()
    """Levels for sides that are judged apart."""
    carries: Annotated[Carry | None, Traits(label="points carried forward")] = None
    """What the result is worth in a later mission."""
    examples: Annotated[tuple[Example, ...], Traits(weight="upkeep", in_fingerprint=False)] = ()
    """Worked games."""


class Overall(Model):
    """Who wins the whole game, once secondary objectives are counted."""

    text: Prose = Prose()
    """The rule in words."""
    compare: Annotated[tuple[Value, ...], Traits(label="tie-breakers", noun="tie-breaker", ordered=True)]
    """Figures for each side, in order. The first on which one side is highest decides; if none does, it is a draw."""
