"""Put some rolls of dice into words, with their chance."""

from collections import Counter
from itertools import groupby, product

from missiondeck.dice import outcomes, possible_rolls
from missiondeck.model import Dice
from missiondeck.support import listed

_MOST_COUNTED = 10_000


def in_words(dice: Dice, some: list[int]) -> str:
    """Such as "2 or 7 to 12"."""
    runs = (list(run) for is_wanted, run in groupby(possible_rolls(dice), set(some).__contains__) if is_wanted)
    return listed((part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run)), "or")


def chance(dice: Dice, some: list[int]) -> str:
    """Such as "21 of 36 rolls"."""
    if outcomes(dice) > _MOST_COUNTED:
        return f"{len(some):,} of {len(possible_rolls(dice)):,} totals"
    # So few are quicker to count than `odds` is to load.
    falls = product(range(1, dice.faces + 1), repeat=dice.count)
    ways = Counter(possible_rolls(dice) if dice.is_d66 else (sum(fall) + dice.modifier for fall in falls))
    return f"{sum(ways[roll] for roll in some):,} of {outcomes(dice):,} rolls"
