"""Work out the exact chance of each roll of some dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from missiondeck.model import Band, Dice


def outcomes(dice: Dice) -> int:
    """How many equally likely ways the dice can fall: 36 for 2D6 and for D66."""
    return 36 if dice.is_d66 else int(dice.faces**dice.count)


def possible_rolls(dice: Dice) -> list[int]:
    """Every total that can come up, from the least."""
    if dice.is_d66:
        return [10 * tens + units + dice.modifier for tens in range(1, 7) for units in range(1, 7)]
    return list(range(dice.count + dice.modifier, dice.count * dice.faces + dice.modifier + 1))


def rolls_in(dice: Dice, band: Band) -> list[int]:
    """The totals that can come up and lie in a band, from the least."""
    every = possible_rolls(dice)
    start = None if band.low is None else bisect_left(every, band.low)
    return every[start : None if band.high is None else bisect_right(every, band.high)]


@cache
def odds(dice: Dice) -> Mapping[int, Fraction]:
    """The chance of each total, from the least. A D66 has 11 to 16, 21 to 26 and so on."""
    import icepool  # type: ignore[import-untyped]  # slow to load

    die = 10 * icepool.d(6) + icepool.d(6) if dice.is_d66 else dice.count @ icepool.d(dice.faces)
    return {roll + dice.modifier: Fraction(ways, outcomes(dice)) for roll, ways in die.items()}
