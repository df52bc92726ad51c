"""How many of something there are: a number, a roll of dice or a formula."""

import re
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from missiondeck.model.values.dice import Dice
from missiondeck.model.values.numbers import NUMBER, parse_whole, plain
from missiondeck.model.values.text import Formula
from missiondeck.support import limits


def _dice_or_formula(value: object) -> Dice | Formula:
    text = plain(value)
    if not text:
        raise ValueError("This is blank. Write a number, dice such as D3+1, or a formula.")
    if re.match(r"\d* ?d(\d|%)", text):
        return Dice.parse(value)
    return Formula(Formula.clean(str(value)))


def parse_quantity(value: object) -> int | Dice | Formula:
    if not re.fullmatch(NUMBER, plain(value)):
        return _dice_or_formula(value)
    if not 1 <= (number := parse_whole(value)) <= limits.COUNT:
        raise ValueError(f'"{value}" is not allowed here. Write a number from 1 to {limits.COUNT}.')
    return number


Quantity = Annotated[
    int | Dice | Formula,
    PlainValidator(parse_quantity),
    PlainSerializer(lambda value: value if isinstance(value, int) else str(value)),
    WithJsonSchema({"type": ["integer", "string"]}),
]
# The same, where a plain number is stored as a formula.
FormulaOrDice = Annotated[
    Formula | Dice, PlainValidator(_dice_or_formula), PlainSerializer(str), WithJsonSchema({"type": "string"})
]
