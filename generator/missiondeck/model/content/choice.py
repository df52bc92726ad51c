"""A choice made before the game, and what each of its options brings."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from missiondeck.model.base import FieldError, Id, Item, Named, Word
from missiondeck.model.content.board import Board, Exit, Placement, Terrain, Weather
from missiondeck.model.content.facts import require_one_of, require_whole_range
from missiondeck.model.content.force import Home
from missiondeck.model.content.rule import Rule
from missiondeck.model.content.scoring import Objective
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Band, Count, Flag, Turn, parse_whole
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula, SideRef, TrackRef


class OptionSide(Item):
    """What an option changes for one side."""

    name: Annotated[SideRef, Traits(weight="wording")]
    """One of the mission's sides."""
    home: Annotated[Home | None, Traits(label="home edge")] = None
    """Its home edge, in place of the mission's."""
    deploy: Annotated[tuple[Placement, ...], Traits(noun="deployment")] = ()
    """Where it sets up. It replaces the mission's deployment of the same name, or the one with no name."""
    exit: tuple[Exit, ...] = ()
    """Where its units may leave."""


class Option(Named):
    """One thing that may be chosen. Beside its name and `text`, it holds the parts of a mission that it brings."""

    SHORT = "name"
    KIND = "option"

    rolls: Band | None = None
    """In a choice with `dice`: the rolls that give it."""
    text: Prose = Prose()
    """What it means."""
    turns: Annotated[Turn | None, Traits(label="turn limit")] = None
    """The turn limit, in place of the mission's."""
    forces: Prose = Prose()
    """What players may bring."""
    board: Board = Board()
    """Its size or sheets replace the mission's. Its markers, zones and buildings are added, or replace by name."""
    weather: tuple[Weather, ...] = ()
    """Weather that it adds."""
    terrain: tuple[Terrain, ...] = ()
    """Terrain that it adds."""
    sides: tuple[OptionSide, ...] = ()
    """Home edges and deployments."""
    scoring: Objective | None = None
    """Scoring that it adds. Where only one option is taken, the mission's formulas can read its `values`."""
    rules: tuple[Rule, ...] = ()
    """Rules that it adds."""

    @property
    def has_map(self) -> bool:
        """Whether it changes what a diagram shows."""
        return bool(self.sides or self.board.model_fields_set - {"text"})

    @property
    def has_card(self) -> bool:
        """Whether there is more to it than a line on its mission's card."""
        board, scores = self.board, self.scoring and (self.scoring.awards or self.scoring.checklist)
        return bool(self.sides or board.markers or board.zones or board.buildings or self.rules or scores)


def _yes_or_no(when_yes: str, when_no: str) -> Traits:
    return Traits(when_yes=f"now {when_yes}", when_no=f"no longer {when_no}")


class Choice(Named):
    """Something that is picked, rolled or drawn before the game: some of its options, or else a number."""

    KIND = "choice"

    id: Annotated[Id, Traits(in_fingerprint=True)] = ""
    """How paths and formulas name this. By default its name, in lower case with hyphens."""
    text: Prose = Prose()
    """Anything that players need beside how it is made, which is put into words for you."""
    options: tuple[Option, ...] = ()
    """What may be chosen."""
    source: Annotated[Annotated[Literal["secondaries"], Word] | None, Traits(label="taken from")] = Field(
        default=None, alias="from"
    )
    """The options are the pack's secondary objectives: all of them, or those that `options` names."""
    number: Annotated[Band | None, Traits(label="range")] = None
    """In place of options: players agree on a whole number in this range."""
    dice: Dice | None = None
    """It is rolled. Each option has its `rolls`; with no options, the roll is the number."""
    drawn: Annotated[Flag, _yes_or_no("drawn at random", "drawn at random")] = False
    """It is drawn at random, like a card."""
    chosen_by: SideRef | None = None
    """The side that makes it for everyone."""
    each_side: Annotated[Flag, _yes_or_no("made by each side for itself", "made by each side")] = False
    """Each side makes it for itself. The scoring of an option is then its holder's alone."""
    side: SideRef | None = None
    """Only this side makes it, for itself."""
    count: Annotated[Count, Traits(label="number taken")] = 1
    """How many options are taken, or held in a hand."""
    secret: Annotated[Flag, _yes_or_no("kept secret", "secret")] = False
    """It is hidden until it is revealed, or the game ends."""
    default: str = ""
    """The option or number that stands unless players change it. Without one, the choice must be made."""
    optional: Annotated[Flag, _yes_or_no("optional", "optional")] = False
    """Players may take none of the options."""
    only_if: Annotated[Formula | None, Traits(label="made only if")] = None
    """It is made only if this holds of the other choices."""
    refill: Annotated[Flag, _yes_or_no("refilled each turn", "refilled")] = False
    """An option that scores leaves the hand for good, and the hand is filled again on each turn."""
    discard: Annotated[Flag, _yes_or_no("open to discards", "open to discards")] = False
    """With `refill`: at the end of a turn, a side may give up what it has not scored."""
    redraws: Count | None = None
    """With `refill`: how many times in a game a side may give one up and replace it at once."""
    track: TrackRef | None = None
    """The track that its options' awards add to, unless they name one."""

    @property
    def is_number(self) -> bool:
        return not self.options and not self.source

    @property
    def is_single(self) -> bool:
        """Whether just one option is taken, for the whole game."""
        return not self.is_number and self.count == 1 and not self.refill

    @property
    def is_personal(self) -> bool:
        """Whether what is chosen belongs to a side, and not to the game."""
        return self.each_side or self.side is not None

    @model_validator(mode="after")
    def _is_made_one_way(self) -> Self:
        require_one_of(self, ("number", "dice", "drawn"))
        require_one_of(self, ("chosen_by", "each_side", "side"))
        require_one_of(self, ("default", "optional"))
        require_whole_range("number", self.number)
        if self.is_number != bool(self.number) and not (self.is_number and self.dice):
            raise FieldError("", "A choice is among options, or of a number. Give it one of `options` and `number`.")
        for key in ("discard", "redraws"):
            if getattr(self, key) and not self.refill:
                raise FieldError(key, f"`{key}` is for a hand that is filled again. Add `refill: yes`.")
        if self.is_number and (self.count > 1 or self.refill or self.optional):
            raise FieldError("", "A number is chosen once. Remove `count`, `refill` and `optional`.")
        if self.default and not (self.is_single or self.number):
            raise FieldError("default", "Only one option, or an agreed number, can stand by default. Remove this.")
        return self

    @model_validator(mode="after")
    def _has_usable_options(self) -> Self:
        if self.number and self.default and parse_whole(self.default) not in self.number:
            raise FieldError("default", f"{self.default} is not in the range of this choice. Use {self.number}.")
        if self.dice and self.source and not self.options:
            raise FieldError("dice", "Nothing says which roll gives which. List the `options`, each with its `rolls`.")
        for option in self.options:
            if bool(option.rolls) != bool(self.dice):
                fix = "Add them, as in `rolls: 1-2`" if self.dice else "Give the choice `dice`"
                raise FieldError(f"options.{option.id}", f"Options have `rolls` when a choice has `dice`. {fix}.")
            if option.turns and (self.is_personal or not self.is_single):
                raise FieldError(f"options.{option.id}.turns", "A game has one turn limit. Set it in a shared choice.")
        return self
