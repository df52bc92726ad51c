"""A formula comes in; something that a player can read goes out. An author's own `text` is always better."""

import re

from missiondeck.model.names import pick
from missiondeck.model.numbers import parse_number
from missiondeck.model.scoring import Scoring
from missiondeck.present.english import signed, with_minus

_WORDS = (
    (r"\bus\.", "your "), (r"\bthem\.", "the enemy's "), (r"\bus\b", "you"), (r"\bthem\b", "the enemy"),
    (r"(?<=[a-z])\.(?=[a-z])", "'s "), ("_", " "), (" ?>= ?", " is at least "), (" ?<= ?", " is at most "),
    (" ?== ?", " is "), (" ?!= ?", " is not "), (" ?> ?", " is more than "), (" ?< ?", " is less than "),
    (r"\*", "\u00d7"), ("/", "\u00f7"), (r"(?<=[a-z])\(", " ("),
)  # fmt: skip


def formula_in_words(formula: str, scoring: Scoring) -> str:
    def named(match: re.Match[str]) -> str:
        return value.name if (value := pick(scoring.values, match[0])) and value.text else match[0]

    words = re.sub(r"[A-Za-z_]\w*", named, with_minus(formula))
    for pattern, replacement in _WORDS:
        words = re.sub(pattern, replacement, words)
    return words


def points_in_words(points: str | None, scoring: Scoring) -> str:
    """ "+15", or "+45 ÷ 'Mechs". Points that another mission carries, or that the rules leave out, are a word."""
    if points is None:
        return "Not given"
    try:
        return signed(parse_number(points))
    except ValueError:
        return "Varies" if "(" in points or " if " in points else formula_in_words(points, scoring)
