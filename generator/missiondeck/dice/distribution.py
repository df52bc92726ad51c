"""Work out the exact chance of each roll of some dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import prod

from missiondeck.model import Band, Dice, Pool, Rolls


def outcomes(dice: Dice) -> int:
    """How many equally likely ways the dice can fall: 36 for 2D6 and for D66."""
    return prod(int(pool.faces**pool.count) for pool in dice.pools)


def possible_rolls(dice: Dice) -> list[int]:
    """Every total that can come up, from the least."""
    return list(dice.totals)


def rolls_in(dice: Dice, some: Band | Rolls) -> list[int]:
    """The totals that can come up and are among these, from the least."""
    return list((Rolls.within(some) if isinstance(some, Band) else some) & dice.totals)


@cache
def odds(dice: Dice) -> Mapping[int, Fraction]:
    """The chance of each total, from the least. A D66 has 11 to 16, 21 to 26 and so on."""
    every = outcomes(dice)
    return {total: Fraction(count, every) for total, count in ways(dice).items()}


@cache
def ways(dice: Dice) -> Mapping[int, int]:
    """In how many of its `outcomes` each total comes up, from the least."""
    if dice.digits:
        return dict.fromkeys(dice.totals, 1)
    counts = [1]
    for pool in (pool for pool in dice.pools if pool.keep < pool.count):
        counts = _combined(counts, _kept(pool)[:: pool.sign])
    for faces in (pool.faces for pool in dice.pools if pool.keep == pool.count for _ in range(pool.count)):
        counts = _with_die(counts, faces)
    return dict(zip(dice.totals, counts, strict=True))


def ways_in(dice: Dice, some: Rolls) -> int:
    """In how many of its `outcomes` one of these totals comes up."""
    totals, below = _running_ways(dice)
    return sum(below[bisect_right(totals, high)] - below[bisect_left(totals, low)] for low, high in some.runs)


@cache
def _running_ways(dice: Dice) -> tuple[list[int], list[int]]:
    return list(ways(dice)), [0, *accumulate(ways(dice).values())]


def _with_die(counts: list[int], faces: int) -> list[int]:
    """Each new count is the sum of `faces` old ones. A running sum makes that one step, where icepool takes `faces`."""
    running = [*[0] * faces, *accumulate([*counts, *[0] * (faces - 1)])]
    return [after - before for before, after in zip(running, running[faces:], strict=False)]


def _kept(pool: Pool) -> list[int]:
    import icepool  # type: ignore[import-untyped]  # slow to load

    die = icepool.d(pool.faces)
    kept = (die.lowest if pool.lowest else die.highest)(pool.count, pool.keep)
    return [count * pool.faces**pool.count // kept.denominator() for count in kept.quantities()]


def _combined(first: list[int], second: list[int]) -> list[int]:
    counts = [0] * (len(first) + len(second) - 1)
    for start, some in enumerate(first):
        for place, others in enumerate(second, start):
            counts[place] += some * others
    return counts
