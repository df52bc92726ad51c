"""List the boards and deployments that a mission's choices can give."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product

from missiondeck.model import Choice, Mission, Option, with_option

# With more ways to combine the options than this, each is tried beside the first of every other choice.
_MOST_COMBINATIONS = 48


@dataclass(frozen=True)
class OptionMap:
    """A mission with some `options` taken. It is not `certain` if an `only_if` may rule them out together."""

    mission: Mission
    options: tuple[Option, ...]
    certain: bool


def option_maps(mission: Mission) -> Iterator[OptionMap]:
    """Just the mission itself, if no option changes its map."""
    choices = [choice for choice in mission.choices if any(option.has_map for option in choice.options)]
    certain = len(choices) < 2 or not any(choice.only_if for choice in choices)
    for taken in _combinations([_ways(choice) for choice in choices]):
        options = tuple(filter(None, taken))
        yield OptionMap(reduce(with_option, options, mission), options, certain)


def _ways(choice: Choice) -> list[Option | None]:
    """None stands for leaving the map as it is."""
    mapped = [option for option in choice.options if option.has_map]
    may_leave = choice.optional or choice.only_if or len(mapped) < len(choice.options)
    return [*mapped, None] if may_leave else [*mapped]


def _combinations(ways: list[list[Option | None]]) -> Iterator[tuple[Option | None, ...]]:
    if math.prod(map(len, ways)) <= _MOST_COMBINATIONS:
        yield from product(*ways)
        return
    firsts = [each[0] for each in ways]
    yield tuple(firsts)
    for place, each in enumerate(ways):
        yield from ((*firsts[:place], way, *firsts[place + 1 :]) for way in each[1:])
