"""Some throws of some dice come in; they go out in words, with their chance."""

from itertools import groupby

from missiondeck.dice import odds, outcomes, throws
from missiondeck.model.numbers import Dice
from missiondeck.present.english import listed

_MOST_COUNTED = 10_000


def in_words(dice: Dice, some: list[int]) -> str:
    """Such as "2 or 7 to 12"."""
    runs = (list(run) for is_wanted, run in groupby(throws(dice), set(some).__contains__) if is_wanted)
    return listed((run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs), "or")


def chance(dice: Dice, some: list[int]) -> str:
    """Such as "21 of 36 throws"."""
    if outcomes(dice) > _MOST_COUNTED:
        return f"{len(some):,} of {len(throws(dice)):,} totals"
    return f"{int(sum(odds(dice)[throw] for throw in some) * outcomes(dice)):,} of {outcomes(dice):,} throws"
