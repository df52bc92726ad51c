from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from missiondeck.dice import odds, outcomes, possible_rolls, rolls_in
from missiondeck.model import Band, Dice


@pytest.mark.parametrize("written", ["D3", "2D6", "3D4-2", "2D10+5", "D66", "D66+1"])
def test_odds_are_those_of_every_way_that_the_dice_can_fall(written):
    dice = Dice.parse(written)
    faces = [range(10, 61, 10), range(1, 7)] if dice.is_d66 else [range(1, dice.faces + 1)] * dice.count
    ways = Counter(sum(fall) + dice.modifier for fall in product(*faces))
    assert outcomes(dice) == ways.total()
    assert odds(dice) == {roll: Fraction(count, ways.total()) for roll, count in ways.items()}
    assert possible_rolls(dice) == list(odds(dice)) == sorted(ways)


@pytest.mark.parametrize(
    ("dice", "band", "expected"),
    [("D66", "15 to 21", [15, 16, 21]), ("2D6", "11+", [11, 12]), ("D6", "2.5 or less", [1, 2]), ("D6", "7", [])],
)
def test_the_rolls_in_a_band(dice, band, expected):
    assert rolls_in(Dice.parse(dice), Band.parse(band)) == expected
