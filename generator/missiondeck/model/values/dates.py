"""Read a date as people write it."""

import datetime
import re
from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator

from missiondeck.model.values.numbers import plain

_ORDERS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y %B %d", "%Y %b %d")
_WEEKDAY = re.compile("mon|tue|wed|thu|fri|sat|sun")
_FILLERS = ("the", "of", "st", "nd", "rd", "th")


def parse_date(value: object) -> datetime.date:
    """Raises `ValueError` unless the text can mean only one day."""
    text = plain(value)
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    words = ["sep" if word == "sept" else word for word in re.findall(r"\d+|[^\W\d]+", text) if word not in _FILLERS]
    weekday = words.pop(0)[:3] if words and _WEEKDAY.match(words[0]) else ""
    days = _readings(" ".join(words))
    if not days:
        raise ValueError(f'"{value}" is not a date. Write it with its whole year, like 2027-03-13 or 13 March 2027.')
    if len(days) > 1:
        either = " or ".join(map(_in_words, days))
        raise ValueError(f'"{value}" could be {either}. Write the one that you mean, with its month as a word.')
    if weekday and weekday != f"{days[0]:%a}".lower():
        raise ValueError(f"{_in_words(days[0])} is a {days[0]:%A}. Fix the date or the day of the week.")
    return days[0]


def _readings(text: str) -> list[datetime.date]:
    days = []
    for order in _ORDERS:
        with suppress(ValueError):
            days.append(datetime.datetime.strptime(text, order).date())
    return list(dict.fromkeys(days))


def _in_words(day: datetime.date) -> str:
    return f"{day.day} {day:%B %Y}"


Day = Annotated[datetime.date, BeforeValidator(parse_date)]
