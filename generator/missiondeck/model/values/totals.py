"""The totals that dice can give."""

from missiondeck.model.values.numbers import Dice


def totals_of(dice: Dice) -> list[int]:
    if dice.is_d66:
        return [10 * tens + units + dice.modifier for tens in range(1, 7) for units in range(1, 7)]
    return list(range(dice.count + dice.modifier, dice.count * dice.faces + dice.modifier + 1))
