"""Put some rolls of dice into words, with their chance."""

from itertools import groupby

from missiondeck.dice import outcomes, ways_in
from missiondeck.model import Dice, Rolls
from missiondeck.support import listed

_MOST_COUNTED = 10_000


def in_words(dice: Dice, some: Rolls) -> str:
    """Such as "2 or 7 to 12". On a D66, a run passes over the totals that cannot come up."""
    if not dice.digits:
        return some.in_words()
    runs = (list(run) for is_wanted, run in groupby(dice.totals, set(some).__contains__) if is_wanted)
    return listed((part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run)), "or")


def chance(dice: Dice, some: Rolls) -> str:
    """Such as "21 of 36 rolls"."""
    if outcomes(dice) > _MOST_COUNTED:
        return f"{len(some):,} of {len(dice.totals):,} totals"
    return f"{ways_in(dice, some):,} of {outcomes(dice):,} rolls"


def span(dice: Dice) -> str:
    return f"{dice} gives {dice.totals.low} to {dice.totals.high}"
