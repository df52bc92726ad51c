"""A mission's compiled scoring: its steps, the inputs that they read, and which steps are totals and results.

Every field of type `At` is a position in `steps`, and is read on the game's last turn unless it says otherwise.
"""

from dataclasses import dataclass
from typing import Literal

from missiondeck.model import Band
from missiondeck.scoring.steps import ProgramStep

At = int
Kind = Literal["result", "win", "victory", "defeat"]

OPERATIONAL, DESTROYED, ABSENT = "operational", "destroyed", "absent"
TURN_LIMIT = "turn-limit"  # the id of that end


@dataclass(frozen=True)
class Option:
    id: str
    name: str


@dataclass(frozen=True)
class Input:
    """One thing to record: a fact, for one side and one thing. Its `key` is `fact.side.thing`, less what it lacks.

    `asked` says on each turn whether to ask for it. `default` is its value until then: 0 for no and for nobody.
    A `built_in` input exists in every mission.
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
    options: tuple[Option, ...]
    at_most: int
    unit_values: str
    dice: str
    built_in: bool
    asked: At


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
    """What one award has given one side so far, before any cap on its track."""

    id: str
    path: str
    name: str
    side: str | None
    track: str | None
    each_turn: bool
    points: At


@dataclass(frozen=True)
class Outcome:
    """A result, an automatic win or a level. It `counts` if it matches and nothing outranks it."""

    id: str
    path: str
    name: str
    kind: Kind
    winner: str | None
    band: Band | None
    matches: At
    counts: At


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
    A side that has `conceded` cannot win the `overall` result either.
    """

    mission: str
    turns: int | None
    net: bool
    sides: tuple[Option, ...]
    fates: tuple[Option, ...]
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

    def counted_in(self, unit: str) -> tuple[bool, ...]:
        """Whether each step counts the unit with this key. Units that agree on that score alike."""
        return tuple(unit in step.units for step in self.steps)
