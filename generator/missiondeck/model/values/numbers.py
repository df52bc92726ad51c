"""Parse numbers as people type them: `+5`, `5,000`, `1 to 3`, `16 x 17`, `yes`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, GetCoreSchemaHandler, PlainSerializer, PlainValidator, WithJsonSchema
from pydantic_core import CoreSchema, core_schema

from missiondeck.support import limits, show_number

DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
NUMBER = r"[+-]?(?:[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,15}|/\d{1,15})?"
_LENGTH = re.compile(r"""(\d{1,9}(?:\.\d{1,9})?) ?("|''|'|(?:ft|foot|feet|in|inch|inches|cm|hex|hexes)(?![a-wyz]))?""")


def plain(value: object) -> str:
    """Lower case, one kind of dash, single spaces."""
    text = str(value)
    return " ".join((text if text.isascii() else text.translate(DASHES)).casefold().split())


def parse_number(value: object) -> Fraction:
    return _number(str(value))


@cache
def _number(value: str) -> Fraction:
    text = plain(value)
    if not re.fullmatch(NUMBER, text):
        if _LENGTH.fullmatch(text):
            raise ValueError(f'"{value}" has a unit. {how_to_measure(text)}')
        raise ValueError(f'"{value}" is not a number. Write it like 5, -2, 7.5 or 5,000.')
    if re.search(r"/0+$", text):
        raise ValueError(f'"{value}" divides by zero. Change the number after the slash.')
    return Fraction(text.replace(",", ""))


def how_to_measure(value: object) -> str:
    """How to write the lengths in `6ft x 4ft` or `18, 24`, as one sentence."""
    lengths = _LENGTH.findall(plain(value))
    feet = ("'", "ft", "foot", "feet")
    bare = " x ".join(show_number(Fraction(figure) * (12 if unit in feet else 1)) for figure, unit in lengths)
    if not (unit := max(unit for _, unit in lengths)):
        return f"Write across, then down, as {bare}."
    measure = {"cm": "cm", "hex": "hexes", "hexes": "hexes"}.get(unit, "inches")
    return f"Write just {bare}, and give the board `measure: {measure}`."


def has_two_lengths(value: object) -> bool:
    return bool(re.fullmatch(rf"\(?{_LENGTH.pattern}(?: ?(?:[,x\u00d7*/]|by) ?| ){_LENGTH.pattern}\)?", plain(value)))


def parse_whole(value: object) -> int:
    number = parse_number(value)
    if number.denominator != 1:
        raise ValueError(f'"{value}" is not a whole number. Round it.')
    return int(number)


def parse_flag(value: object) -> bool:
    text = plain(value)
    if text not in ("yes", "true", "on", "y", "no", "false", "off", "n"):
        raise ValueError(f'"{value}" is neither yes nor no. Write yes or no.')
    return text in ("yes", "true", "on", "y")


Number = Annotated[
    Fraction, PlainValidator(parse_number), PlainSerializer(show_number), WithJsonSchema({"type": ["number", "string"]})
]
Whole = Annotated[int, BeforeValidator(parse_whole)]
Count = Annotated[Whole, Field(ge=1, le=limits.COUNT)]
Turn = Annotated[Whole, Field(ge=1, le=limits.TURNS)]
Flag = Annotated[bool, BeforeValidator(parse_flag)]


class Parsed:
    """A value that is written as a short phrase, and stored as its standard spelling."""

    @classmethod
    def parse(cls, value: object) -> Self:
        raise NotImplementedError

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            cls.parse,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(str),
        )


@dataclass(frozen=True)
class Band(Parsed):
    """A range with both ends included. `None` is an open end."""

    low: Fraction | None
    high: Fraction | None

    @classmethod
    def parse(cls, value: object) -> Self:
        text = plain(value)
        if re.fullmatch(NUMBER, text):
            return cls(parse_number(text), parse_number(text))
        if match := re.fullmatch(rf"({NUMBER})(?: ?\+| (?:or|and) (?:more|higher|above|over|up|later))", text):
            return cls(parse_number(match[1]), None)
        if match := re.fullmatch(rf"({NUMBER}) (?:or|and) (?:less|lower|below|under|fewer|earlier)", text):
            return cls(None, parse_number(match[1]))
        if match := re.fullmatch(rf"({NUMBER}) ?(?:to|-|\.\.) ?({NUMBER})", text):
            low, high = sorted(map(parse_number, match.groups()))
            return cls(low, high)
        raise ValueError(f'"{value}" is not a range. Write it like 3, 1 to 3, 85 or more, or -5 or less.')

    def __contains__(self, number: Any) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        low, high = (None if end is None else show_number(end) for end in (self.low, self.high))
        if low is None:
            return f"{high} or less"
        if high is None:
            return f"{low} or more"
        return low if low == high else f"{low} to {high}"


Turns = Annotated[Band, BeforeValidator(lambda value: "1+" if plain(value) in ("every turn", "each turn") else value)]


@dataclass(frozen=True)
class Pair(Parsed):
    """Across and down: a size, or a point measured from the top left corner."""

    across: Fraction
    down: Fraction

    @classmethod
    def parse(cls, value: object) -> Self:
        match = re.fullmatch(r'(\d{1,9}(?:\.\d{1,9})?)"? ?(?:x|\u00d7|by) ?(\d{1,9}(?:\.\d{1,9})?)"?', plain(value))
        if not match:
            help = how_to_measure(value) if has_two_lengths(value) else "Write across, then down, like 48 x 36."
            raise ValueError(f'"{value}" is not two plain measurements. {help}')
        pair = cls(Fraction(match[1]), Fraction(match[2]))
        if max(pair.across, pair.down) > limits.BOARD:
            raise ValueError(f'"{value}" is past the limit. Keep each measurement to {limits.BOARD} or less.')
        return pair

    def __str__(self) -> str:
        return f"{show_number(self.across)} x {show_number(self.down)}"
