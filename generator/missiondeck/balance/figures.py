"""What is worked out about one mission, as plain values. Wherever an answer may be None, it was not proved."""

from dataclasses import dataclass
from typing import Literal

from missiondeck.scoring import Bound, Earning, Exact, Game, Outcome, Total

SecondaryEffect = Literal["overturn", "break a draw", "nothing", "unproved"]


@dataclass(frozen=True)
class Extent:
    least: Bound
    most: Bound


@dataclass(frozen=True)
class AwardWorth:
    """`extents` are for each side that can earn it, in the order of `earnings`."""

    earnings: tuple[Earning, ...]
    extents: tuple[Extent, ...]
    changes_winner: bool | None

    @property
    def extent(self) -> Extent:
        """For whichever side it gives most, and least."""
        least, most = [-each.least for each in self.extents], [each.most for each in self.extents]
        return Extent(-_highest(least), _highest(most))


def _highest(bounds: list[Bound]) -> Bound:
    found, limits = (
        [n for n in each if n is not None] for each in ([b.found for b in bounds], [b.limit for b in bounds])
    )
    limit = max(limits) if len(limits) == len(bounds) else None
    return Bound(max(found, default=None), limit, any(bound.open for bound in bounds))


@dataclass(frozen=True)
class ResultNeed:
    """A game that gives a result, which `is_least` if it is proved the smallest. `side` is whose ladder it is on."""

    outcome: Outcome
    side: str | None
    possible: bool | None
    game: Game | None
    is_least: bool = True


@dataclass(frozen=True)
class LossAxis:
    """Each row or column stands for `width` numbers of units destroyed, from none up to `units`."""

    sides: tuple[str, ...]
    units: int
    width: int

    @property
    def spans(self) -> list[tuple[int, int]]:
        return [(low, min(low + self.width - 1, self.units)) for low in range(0, self.units + 1, self.width)]


@dataclass(frozen=True)
class GridResult:
    name: str
    winner: str | None


@dataclass(frozen=True)
class LossGrid:
    """`cells` has, by row and column, the places in `results` of all that a game with those losses can come to.

    With a `horizon`, longer games are left out.
    """

    rows: LossAxis
    columns: LossAxis
    results: tuple[GridResult, ...]
    cells: tuple[tuple[tuple[int, ...], ...], ...]
    horizon: int | None


@dataclass(frozen=True)
class MissionFigures:
    """`earliest_end` and `safe_lead` are turns, and are None where there is no such turn.

    `quiet_game` is the one in which least happens. `secondaries` is None where the mission has none.
    """

    playable: bool
    can_win: dict[str, bool | None]
    totals: tuple[tuple[Total, Extent], ...] = ()
    awards: tuple[AwardWorth, ...] = ()
    secondaries: SecondaryEffect | None = None
    earliest_end: Bound | None = None
    safe_lead: Bound | None = None
    quiet_game: Game | None = None
    needs: tuple[ResultNeed, ...] = ()
    grid: LossGrid | None = None

    def total_of(self, side: str) -> Extent:
        """Where there is one net total, it is every side's. A side that earns nothing has 0."""
        own = (extent for total, extent in self.totals if total.track is None and total.side in (side, None))
        fixed: Exact | None = 0 if self.playable else None
        return next(own, Extent(Bound(fixed, fixed), Bound(fixed, fixed)))
