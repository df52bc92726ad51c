"""A mission, with its pack's defaults and whatever it extends already merged in."""

import re
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from missiondeck.model.base import Model, Named
from missiondeck.model.content.board import Board, Stage, Terrain, Weather
from missiondeck.model.content.choice import Choice
from missiondeck.model.content.force import Side
from missiondeck.model.content.rule import Rule
from missiondeck.model.content.scoring import Scoring
from missiondeck.model.content.table import Table
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import Whole, parse_whole, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import FileName, MissionRef, RuleRef
from missiondeck.support import limits


def _turn_limit(value: object) -> int | Dice | str:
    text = plain(value)
    if text in ("no limit", "unlimited", "not given"):
        return "not given" if text == "not given" else "no limit"
    if span := re.fullmatch(r"(\d+) ?(?:-|to|or) ?(\d+)", text):
        end = f"`ends: {{Time is up: {{dice: D6, rolls: 4+, from_turn: {span[1]}}}}}`"
        raise ValueError(f'"{value}" does not say what decides it. Write {span[2]}, and under `scoring` add {end}.')
    turns = Dice.parse(text) if re.match(r"\d* ?d\d", text) else parse_whole(value)
    least, most = (min(turns.totals), max(turns.totals)) if isinstance(turns, Dice) else (turns, turns)
    if not 1 <= least <= most <= limits.TURNS:
        raise ValueError(f'"{value}" is not allowed here. Write a number from 1 to {limits.TURNS}.')
    return turns


TurnLimit = Annotated[
    int | Dice | Literal["no limit", "not given"],
    PlainValidator(_turn_limit),
    PlainSerializer(lambda turns: turns if isinstance(turns, int) else str(turns)),
    WithJsonSchema({"type": ["integer", "string"]}),
]


class Image(Model):
    """A picture kept in the pack's folder."""

    file: Annotated[FileName, Traits(label="picture", in_fingerprint=False)]
    """Its path from the pack's folder."""
    text: Annotated[str, Traits(label="description of the picture", weight="wording")]
    """What it shows, for those who cannot see it."""


class Mission(Named):
    """One mission. Its id is its file's name."""

    number: Annotated[Whole | None, Traits(weight="wording", in_fingerprint=False)] = None
    """Its number in the pack."""
    extends: Annotated[MissionRef | None, Traits(label="variant of", weight="upkeep", in_fingerprint=False)] = None
    """A mission that this is a variant of. Write only what differs."""
    source: Annotated[str, Traits(weight="wording", in_fingerprint=False)] = ""
    """Where in the pack's source it is printed."""
    status: Annotated[str, Traits(weight="wording", in_fingerprint=False)] = ""
    """A word or two shown by its name, such as `beta`."""
    goal: Annotated[Prose, Traits(weight="wording")] = Prose()
    """What the players are trying to do, in a sentence or two."""
    story: Annotated[Prose, Traits(weight="wording", in_fingerprint=False)] = Prose()
    """Background. Cards leave it out."""
    image: Annotated[Image | None, Traits(label="picture")] = None
    """A picture that players need, such as a plan of a building. It is printed with the set-up."""
    art: Annotated[Image | None, Traits(weight="wording", in_fingerprint=False)] = None
    """A picture that only sets the scene, for its page and its chapter. Cards leave it out."""
    turns: Annotated[TurnLimit | None, Traits(label="turn limit")] = None
    """The turn limit, or dice such as `D3+3` that are rolled for it before the game; or `no limit`, or `not given`."""
    choices: Annotated[tuple[Choice, ...], Traits(ordered=True)] = ()
    """What is picked, rolled or drawn before the game. Put those that missions share in `defaults`."""
    forces: Prose = Prose()
    """What players may bring, where units are not listed."""
    stages: Annotated[tuple[Stage, ...], Traits(ordered=True)] = ()
    """Parts that are played first, on other boards."""
    board: Board = Board()
    """What it is played on."""
    weather: tuple[Weather, ...] = ()
    """Weather from the pack's conditions."""
    terrain: tuple[Terrain, ...] = ()
    """Terrain from the pack's conditions."""
    setup: Annotated[tuple[Rule, ...], Traits(label="set-up steps", noun="set-up step", ordered=True)] = ()
    """Steps before turn 1, beside the board and deployment."""
    sides: tuple[Side, ...] = ()
    """Who fights."""
    scoring: Scoring = Scoring()
    """How it is scored."""
    rules: tuple[Rule, ...] = ()
    """Its special rules."""
    uses: Annotated[tuple[RuleRef, ...], Traits(label="shared rules", ordered=False)] = ()
    """Rules written elsewhere in the pack, which its page and card repeat."""
    tables: tuple[Table, ...] = ()
    """Its tables."""
    intended: Annotated[
        tuple[str, ...], Traits(label="intended wording", weight="upkeep", ordered=False, in_fingerprint=False)
    ] = ()
    """Words in its text that are meant as written, so that the checks that read English pass over them."""

    @property
    def last_turn(self) -> int | None:
        """The latest turn that any game can reach, if there is a limit."""
        own = max(self.turns.totals) if isinstance(self.turns, Dice) else self.turns
        limits = [own, *(option.turns for choice in self.choices for option in choice.options)]
        return max((limit for limit in limits if isinstance(limit, int)), default=None)

    @property
    def bands_are_of_a_lead(self) -> bool:
        """Whether results go by one side's lead over the others, and not by one total for the game."""
        return self.scoring.totals != "net" and bool(self.sides)
