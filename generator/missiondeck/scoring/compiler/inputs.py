"""Make the inputs that no fact declares, and read any input as a step."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from missiondeck.model import Band, Dice
from missiondeck.scoring.program import NO_MOST, Input
from missiondeck.scoring.steps import ProgramStep, Steps


def bounds_of(band: Band) -> tuple[int, int]:
    return int(band.low or 0), NO_MOST if band.high is None else int(band.high)


def flag_input(steps: Steps, key: str, ask: str, side: str | None = None, **changes: Any) -> Input:
    """A yes or no, recorded once and always asked, but for any `changes`."""
    plain = Input(
        key=key,
        fact=key.partition(".")[0],
        ask=ask,
        kind="flag",
        side=side,
        thing="",
        each_turn=False,
        at_start=False,
        stays=False,
        low=0,
        high=1,
        default=0,
        options=(),
        at_most=0,
        unit_values="",
        dice="",
        built_in=False,
        asked=steps.yes,
    )
    return replace(plain, **changes)


def number_input(steps: Steps, key: str, ask: str, among: Band | Dice, **changes: Any) -> Input:
    """A number that is agreed or rolled before the game. Unless `changes` give it a default, it must be given."""
    low, high = bounds_of(among) if isinstance(among, Band) else (min(among.totals), max(among.totals))
    dice = str(among) if isinstance(among, Dice) else ""
    number = {"kind": "number", "at_start": True, "low": low, "high": high, "default": high + 1, "dice": dice}
    return flag_input(steps, key, ask, **{**number, **changes})


def read_input(steps: Steps, asked: Input, op: str = "input", place: int = 0) -> int:
    by_turn = asked.each_turn or asked.turn is not None
    step = ProgramStep(op, number=place, key=asked.key)
    return steps.leaf(step, momentary=by_turn, late=not by_turn and not asked.at_start)


def rolls_between(dice: Dice, band: Band | None) -> tuple[int, ...]:
    return tuple(roll for roll in dice.totals if band and roll in band)


def can_be_rolled(steps: Steps, asked: Input) -> int:
    """Whether no answer lies between two totals that the dice can give, as 17 does on a D66."""
    if not asked.dice or asked.kind not in ("number", "list"):
        return steps.yes
    gaps = [(low + 1, high - 1) for low, high in pairwise(Dice.parse(asked.dice).totals) if high - low > 1]
    reads = [("item", place) for place in range(asked.at_most)] or [("input", 0)]
    return steps.op(
        "not", steps.any(steps.between(read_input(steps, asked, *at), *gap) for gap in gaps for at in reads)
    )
