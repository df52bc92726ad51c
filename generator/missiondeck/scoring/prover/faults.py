"""What the prover can find in a mission's scoring, as plain values."""

from dataclasses import dataclass

from missiondeck.scoring.game import Game
from missiondeck.scoring.program import Contest, Earning, Outcome, Test
from missiondeck.scoring.prover.band_gaps import BandGap
from missiondeck.scoring.steps import Exact


@dataclass(frozen=True)
class Gap:
    """A finished game with no result. Its measure lies in the first of `holes`; the rest have the same cause."""

    contest: Contest
    holes: tuple[BandGap, ...]
    game: Game


@dataclass(frozen=True)
class Clash:
    """An outcome that can count along with any of `others`. The game shows it with the first of them.

    With no game, they are bands that share only figures which no game gives.
    """

    contest: Contest
    outcome: Outcome
    others: tuple[Outcome, ...]
    game: Game | None

    @property
    def is_of_bands(self) -> bool:
        return bool(self.outcome.band and self.others[0].band)


@dataclass(frozen=True)
class Unreached:
    """An outcome that never counts, an award or tier that is never earned, or an end that never comes.

    `outranked` says that it can match, but something better always counts instead. Where it turns on one figure,
    `needs` are the edges to be passed, and `nearest` are the closest values that a game gives.
    """

    what: Outcome | Test
    outranked: bool = False
    needs: tuple[Exact, ...] = ()
    nearest: tuple[Exact, ...] = ()


@dataclass(frozen=True)
class Division:
    divisor: Test
    game: Game


@dataclass(frozen=True)
class UndecidedQuestion:
    """A question that was not decided. If it has a `horizon`, no game up to that many turns says yes to it."""

    path: str
    question: str
    horizon: int | None


@dataclass(frozen=True)
class WipeOut:
    """A game that a side wins with all its units destroyed, against an enemy that has some left."""

    side: str
    game: Game


@dataclass(frozen=True)
class IdleTier:
    """A tier that is never the best one reached, and a game that reaches it."""

    tier: Test
    game: Game


@dataclass(frozen=True)
class Twins:
    """Two awards that always give points in one ratio, and what each gives in one game."""

    first: Earning
    second: Earning
    first_points: Exact
    second_points: Exact


@dataclass(frozen=True)
class Proof:
    """If no game can be `finished`, nothing else is asked."""

    finished: bool = True
    gaps: tuple[Gap, ...] = ()
    clashes: tuple[Clash, ...] = ()
    unreached: tuple[Unreached, ...] = ()
    divisions: tuple[Division, ...] = ()
    doubts: tuple[UndecidedQuestion, ...] = ()
    winless: tuple[str, ...] = ()
    wipe_outs: tuple[WipeOut, ...] = ()
    idle_tiers: tuple[IdleTier, ...] = ()
    twins: tuple[Twins, ...] = ()
