"""A mission's compiled scoring: its steps, the inputs that they read, and which steps are totals and results.

Every field of type `At` is a position in `steps`, and is read on the game's last turn unless it says otherwise.
"""

from dataclasses import dataclass
from typing import Literal

from missiondeck.model import Band
from missiondeck.scoring.steps import ProgramStep

At = int
Kind = Literal["result", "win", "victory", "defeat"]

NOBODY = "nobody"
NO_MOST = 999_999  # the `high` of a number whose range has no top
OPERATIONAL, DESTROYED, ABSENT = "operational", "destroyed", "absent"
# The ids of two ends: the latest turn that any game reaches, and an earlier limit that a choice or a roll has set.
TURN_LIMIT, EARLIER_LIMIT = "turn-limit", "earlier-limit"


@dataclass(frozen=True)
class IdAndName:
    id: str
    name: str


@dataclass(frozen=True)
class Input:
    """One thing to record: a fact, for one side and one thing. Its `key` is `fact.side.thing`, less what it lacks.

    `asked` says on each turn whether to ask for it. `default` is its value until then: 0 for no and for nobody.
    A `built_in` input exists in every mission. One that is part of a `choice`, or a fact of an `option`, has its id.
    A yes or no with `dice` is yes on one of its `rolls`. A list that is recorded on each turn has one for each `turn`.
    """

    key: str
    fact: str
    ask: str
    kind: Literal["flag", "choice", "number", "list"]
    side: str | None
    thing: str
    each_turn: bool
    at_start: bool
    stays: bool
    low: int
    high: int
    default: int
    options: tuple[IdAndName, ...]
    at_most: int
    unit_values: str
    dice: str
    built_in: bool
    asked: At
    choice: str = ""
    option: str = ""
    secret: bool = False
    rolls: tuple[int, ...] = ()
    turn: int | None = None

    @property
    def must_be_given(self) -> bool:
        """Its default is then no answer at all, and only stands in until there is one."""
        return not self.at_most and not self.low <= self.default <= self.high

    def word(self, answer: int) -> str:
        """An answer as `score` takes it."""
        if self.kind == "choice":
            return self.options[answer - 1].id if answer else NOBODY
        return ("yes" if answer else "no") if self.kind == "flag" else str(answer)


@dataclass(frozen=True)
class Pickable:
    """An option of a choice. Where several are taken, the flag `key` takes it, and in a hand others give it up."""

    id: str
    path: str
    name: str
    rolls: tuple[int, ...]
    held: At
    key: str = ""
    discard: str = ""
    redraw: str = ""


@dataclass(frozen=True)
class Offer:
    """A choice, as one `side` or all the players make it. If it is of one option or a number, `key` is its input."""

    id: str
    name: str
    side: str | None
    key: str
    asked: At
    options: tuple[Pickable, ...] = ()
    count: int = 1
    dice: str = ""
    drawn: bool = False
    secret: bool = False
    refill: bool = False


@dataclass(frozen=True)
class Figure:
    """Something to show a player: a quantity that the choices settle, or whether a goal is met.

    It is shown while `applies` holds. `option` is the id of the option that brings it, if one does.
    """

    id: str
    name: str
    side: str | None
    value: At
    applies: At
    option: str = ""


@dataclass(frozen=True)
class UnitInput:
    """One entry of the roster, and the fates open to it. `scored` is whether any formula reads it."""

    key: str
    name: str
    pilot: str
    side: str
    group: str
    count: int
    fates: tuple[str, ...]
    scored: bool


@dataclass(frozen=True)
class Test:
    """A named yes or no. If `every_turn` is false, it reads how the game stood at its end, and means nothing before."""

    id: str
    path: str
    name: str
    holds: At
    every_turn: bool


@dataclass(frozen=True)
class Total:
    """`key` is `total`, a track, a side or `side.track`."""

    key: str
    side: str | None
    track: str | None
    name: str
    points: At


@dataclass(frozen=True)
class Earning:
    """What one award has given one side so far, before any cap on its track. An option's `applies` once it is taken."""

    id: str
    path: str
    name: str
    side: str | None
    track: str | None
    each_turn: bool
    points: At
    option: str = ""
    applies: At | None = None


@dataclass(frozen=True)
class Outcome:
    """A result, an automatic win or a level. It `counts` if it matches and nothing outranks it.

    Where it is won by a `team`, this has its name, and `winner` is its first side.
    """

    id: str
    path: str
    name: str
    kind: Kind
    winner: str | None
    band: Band | None
    matches: At
    counts: At
    team: str = ""


@dataclass(frozen=True)
class Contest:
    """Outcomes that are decided together: those of one track, or the ladder of one `side`.

    `measure` is the figure that its bands divide, and `won` says for each side whether it is the clear winner.
    `clashes` are the pairs of `outcomes`, by their places, that must not both count.
    """

    path: str
    name: str
    side: str | None
    track: str | None
    measure: At | None
    outcomes: tuple[Outcome, ...]
    gap: At
    overlap: At
    conflict: At
    won: dict[str, At]
    clashes: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Criterion:
    """One figure of the overall result, for each side."""

    name: str
    values: dict[str, At]


@dataclass(frozen=True)
class Program:
    """`limits` hold in every possible game, and `divisors` say that nothing is divided by zero.

    The game is over once one of `ends` holds. `thresholds` say whether each award or tier was ever earned.
    `won` is the first contest's winner, or in ladders each side's own; a concession outranks them.
    A side that has `conceded` cannot win the `overall` result either. `tiers` say whether each tier ever paid.
    `playing` has the sides that may be left out. With more than two sides, `ranking` gives the finishing order.
    `collapsed` are the paths of formulas that add up a list after min() or max() has made one figure of it.
    """

    mission: str
    turns: int | None
    net: bool
    sides: tuple[IdAndName, ...]
    fates: tuple[IdAndName, ...]
    units: tuple[UnitInput, ...]
    inputs: tuple[Input, ...]
    steps: tuple[ProgramStep, ...]
    limits: tuple[Test, ...]
    divisors: tuple[Test, ...]
    ends: tuple[Test, ...]
    thresholds: tuple[Test, ...]
    earnings: tuple[Earning, ...]
    totals: tuple[Total, ...]
    contests: tuple[Contest, ...]
    won: dict[str, At]
    conceded: dict[str, At]
    overall: tuple[Criterion, ...]
    tiers: tuple[Test, ...]
    offers: tuple[Offer, ...]
    quantities: tuple[Figure, ...]
    checklist: tuple[Figure, ...]
    playing: dict[str, At]
    ranking: tuple[Criterion, ...]
    collapsed: tuple[str, ...]

    def counted_in(self, unit: str) -> tuple[bool, ...]:
        """Whether each step counts the unit with this key. Units that agree on that score alike."""
        return tuple(unit in step.units for step in self.steps)

    def scored_inputs(self) -> set[str]:
        """The keys of the inputs that the points, the ends or the result depend on."""
        found = {*(total.points for total in self.totals), *(end.holds for end in self.ends), *self.won.values()}
        found |= {outcome.counts for contest in self.contests for outcome in contest.outcomes}
        for at in reversed(range(len(self.steps))):
            found.update(self.steps[at].args if at in found else ())
        return {self.steps[at].key for at in found}
