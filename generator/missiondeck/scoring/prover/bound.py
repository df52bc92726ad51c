"""A greatest or least value, as far as it is known."""

from dataclasses import dataclass

from missiondeck.scoring.steps import Exact


@dataclass(frozen=True)
class Bound:
    """Some game gives `found`, and it is proved that none passes `limit`. Either is None where there is no such figure.

    It is `open` if it keeps growing with the length of the game, or with a number that has no limit of its own.
    """

    found: Exact | None = None
    limit: Exact | None = None
    open: bool = False

    @property
    def proved(self) -> Exact | None:
        return self.found if self.found == self.limit else None

    def __neg__(self) -> "Bound":
        return Bound(self.found and -self.found, self.limit and -self.limit, self.open)
