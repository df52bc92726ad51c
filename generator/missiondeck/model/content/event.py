"""An event: its rounds, the versions of the rules in force, and how players are ranked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, field_validator, model_validator

from missiondeck.model.base import FieldError, Item, Model, Name, Word, join, step_of
from missiondeck.model.content.scoring import Overall
from missiondeck.model.values.dates import Day
from missiondeck.model.values.numbers import Flag, Number, Parsed, Whole, plain
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import Formula
from missiondeck.support import limits

ROLLED = "rolled"
_METHOD = BeforeValidator(lambda value: plain(value).replace("-", " ").replace("_", " "))
_LONGEST_NAME = 60
_CLOCK = r"(\d{1,2})(?:[:.]([0-5]\d))? ?(am|pm)?"
_DAY, _EVENING, _SMALL_HOURS = 24 * 60, 17 * 60, 5 * 60


def _minutes(clock: str) -> int | None:
    match = re.fullmatch(_CLOCK, clock)
    if not match or not (match[2] or match[3]) or int(match[1]) > (12 if match[3] else 24):
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] else int(match[1])
    return 60 * hour + int(match[2] or 0)


def _with_halves(clocks: list[str]) -> list[str]:
    """`6 to 7pm` starts at 6pm, and `11 to 1pm` at 11am."""
    start, end = clocks[0], clocks[-1]
    if end.endswith("pm") and re.fullmatch(r"(1[0-2]|[1-9])([:.]\d\d)?", start):
        return [start + ("pm" if (_minutes(f"{start}pm") or 0) < (_minutes(end) or 0) else "am"), *clocks[1:]]
    return clocks


@dataclass(frozen=True)
class Hours(Parsed):
    """In minutes after midnight. An evening round may end in the next day."""

    start: int
    end: int | None

    @classmethod
    def parse(cls, value: object) -> Self:
        match list(map(_minutes, _with_halves(re.split(" ?(?:to|until|-) ?", plain(value))))):
            case [int(start)]:
                return cls(start, None)
            case [int(start), int(end)]:
                return cls(start, end + _DAY * (start >= _EVENING and end <= _SMALL_HOURS))
        raise ValueError(f'"{value}" is not a time. Write it like 09:30, 09:30 to 12:00 or 1pm to 3:30pm.')

    def __str__(self) -> str:
        return " to ".join(f"{at % _DAY // 60:02}:{at % 60:02}" for at in (self.start, self.end) if at is not None)


class Ruling(Item):
    """A house ruling, which is printed for every table."""

    SHORT = "text"

    text: Prose
    """The ruling."""


class Round(Item):
    """One round of an event. Give it either a `mission` or a `draw`."""

    SHORT = "mission"
    SPELLINGS: ClassVar[Mapping[str, str]] = {"secondary": "secondaries", "forces": "force_limit", "versions": "packs"}

    name: str = ""
    """A title beside its number, such as Final."""
    time: Hours | None = None
    """When it is played: `09:30 to 12:00`, `1pm to 3:30pm`, or only its start."""
    date: Day | None = None
    """Its day, in an event of several. By default that of the round before."""
    packs: dict[str, str] = {}
    """Versions for this round alone, in place of the event's, such as `league: 1.3`."""
    mission: str = ""
    """The mission, as `PACK/MISSION`. The pack may be left out if the event has only one."""
    draw: str = ""
    """A table of missions to draw from, as `PACK/TABLE`. No mission that another round has comes up; but see
    the event's `announced_rounds`."""
    secondaries: JsonValue = None
    """`rolled` at the table; or those that every side has, such as `[Capture]`; or `{attacker: Capture}` by side."""
    force_limit: Prose = Prose()
    """What players may bring to this round, in place of the event's limit. With `none`, the mission says."""
    text: Prose = Prose()
    """Anything that holds for this round only."""

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        """Rounds may share a name, such as Swiss, so their positions serve."""
        return ""

    @field_validator("secondaries")
    @classmethod
    def _are_names(cls, written: JsonValue) -> JsonValue:
        for entry in written.values() if isinstance(written, dict) else [written or []]:
            if not all(isinstance(name, str) for name in (entry if isinstance(entry, list) else [entry])):
                raise ValueError("These are not names of secondaries. Write rolled, [Capture] or {attacker: Capture}.")
        return written

    @model_validator(mode="after")
    def _has_one_mission(self) -> Self:
        if self.mission and self.draw:
            raise FieldError("draw", "`mission` and `draw` do not go together. Keep one of them.")
        if not (self.mission or self.draw):
            raise FieldError("", "This round has no mission. Add `mission` or `draw`.")
        return self

    @property
    def rolls_secondaries(self) -> bool:
        return plain(self.secondaries) in (ROLLED, "roll")

    @property
    def fixed_secondaries(self) -> dict[str, list[str]]:
        """Their names by side, or under "" for every side."""
        written = self.secondaries if self.secondaries and not self.rolls_secondaries else {}
        by_side = written if isinstance(written, dict) else {"": written}
        return {side: list(map(str, each if isinstance(each, list) else [each])) for side, each in by_side.items()}


class TieBreaker(Item):
    """One way to part players who are level on points. The highest comes first."""

    SHORT = "value"

    value: Formula
    """`wins`, `head to head`, `opponents` (the sum of their points), or a figure that is added up over a player's
    games: the name of one in `overall`, or a formula. In a round whose mission does not record what the formula
    needs, the players are asked for the figure."""


class Bye(Model):
    """What a player gets for a round with no opponent."""

    SHORT = "points"

    points: Number | None = None
    """By default those of a win."""
    figures: dict[str, Number] = {}
    """What it adds to tie-breakers, by their names, such as `Game score: 10`. By default nothing."""


class Standings(Model):
    """How players are ranked: by points for their results, then by each tie-breaker in turn."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {"tiebreakers": "tie_breakers"}

    win: Number = Fraction(3)
    """Points for a win. By default 3."""
    draw: Number = Fraction(1)
    """Points for a draw. By default 1."""
    loss: Number = Fraction(0)
    """Points for a loss. By default 0."""
    bye: Bye = Bye()
    """Points for a bye, or its `points` and `figures`. By default it is worth a win."""
    tie_breakers: tuple[TieBreaker, ...] = ()
    """In order. Players who are level on them all share a place."""


class Event(Model):
    """A file in `content/events/`, whose name is the event's id."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {
        "house_rulings": "rulings",
        "forces": "force_limit",
        "versions": "packs",
        "pairings": "pairing",
    }

    name: Name
    """The event's title."""
    date: Day
    """Its day, or its first, such as `2027-03-13` or `13 March 2027`."""
    example: Flag = False
    """It is not a real event, and its page and sheets say so."""
    summary: Prose = Prose()
    """Anything for the schedule, such as the venue and the breaks."""
    tables: Annotated[Whole, Field(ge=1, le=limits.EVENT_TABLES)]
    """How many games are played at once."""
    players: tuple[Name, ...] = ()
    """The names that the desk starts with. More can be added there."""
    pairing: Annotated[Literal["swiss", "round robin", "by hand"], _METHOD] = "swiss"
    """How the desk pairs players: `swiss`, `round robin` or `by hand`. By default `swiss`."""
    force_limit: Prose = Prose()
    """What players may bring, in place of each mission's `forces`. The calculator warns past a number, such as `6000`,
    `500 points` or `6,000 BV, in three to six units`."""
    rulings: tuple[Ruling, ...] = ()
    """House rulings."""
    packs: dict[str, str]
    """The version in force of each pack that it uses, such as `league: 1.2`."""
    seed: str = ""
    """Any text. The same seed always draws the same missions and makes the same pairings. By default the event's id."""
    rounds: tuple[Round, ...]
    """Its rounds, in order."""
    announced_rounds: Annotated[Whole, Field(ge=0)] | None = None
    """How many rounds it had when its draws were announced. A round that is added after those never changes another's
    draw. By default all of them, so that no draw is of a mission that a later round names."""
    overall: Overall | None = None
    """Who wins a game. It takes the place of the pack's own."""
    standings: Standings = Standings()
    """How players are ranked."""
    paper: Annotated[Literal["a4", "letter"], Word] = "a4"
    """What its sheets are printed on. By default `a4`."""
    spares: Annotated[Whole, Field(ge=0, le=limits.EVENT_TABLES)] = 1
    """How many sheets with no table number are printed for each round. By default 1."""

    @model_validator(mode="after")
    def _has_rounds(self) -> Self:
        if not 1 <= len(self.rounds) <= limits.EVENT_ROUNDS:
            raise FieldError("rounds", f"This event has {len(self.rounds)} rounds. Give it 1 to {limits.EVENT_ROUNDS}.")
        return self

    @model_validator(mode="after")
    def _has_distinct_players(self) -> Self:
        seen: set[str] = set()
        for place, name in enumerate(self.players, 1):
            at, key = join("players", step_of(name, place)), " ".join(name.lower().split())
            if key in seen:
                raise FieldError(at, f'"{name}" is listed twice. Add an initial to tell two players apart.')
            if len(name) > _LONGEST_NAME:
                raise FieldError(at, f"This name has over {_LONGEST_NAME} characters. Give each player a line.")
            seen.add(key)
        return self
