"""The small values that fields hold: numbers, dice, text and formulas."""
