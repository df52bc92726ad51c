from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from missiondeck.dice import odds, outcomes, throws
from missiondeck.model.numbers import Dice


@pytest.mark.parametrize("written", ["D3", "2D6", "3D4-2", "2D10+5", "D66", "D66+1"])
def test_odds_are_those_of_every_way_that_the_dice_can_fall(written):
    dice = Dice.parse(written)
    faces = [range(10, 61, 10), range(1, 7)] if dice.is_d66 else [range(1, dice.faces + 1)] * dice.count
    ways = Counter(sum(fall) + dice.modifier for fall in product(*faces))
    assert outcomes(dice) == ways.total()
    assert odds(dice) == {throw: Fraction(count, ways.total()) for throw, count in ways.items()}
    assert throws(dice) == list(odds(dice)) == sorted(ways)
