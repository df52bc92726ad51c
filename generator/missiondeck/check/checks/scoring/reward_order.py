"""A better result that carries fewer points forward than a worse one.

Results are ranked for the side that gets the points: its victories, then draws, then its defeats, and by their bands
within each. A result that `carries` does not list gets the `otherwise` points, which is how one is usually missed.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  results:
    Great Victory: {band: 10 or more, winner: raiders}
    Victory: {band: 1 to 9, winner: raiders}
    Defeat: {band: 0 or less, winner: guards}
  carries:
    side: raiders
    points: {Victory: 20}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  results:
    Great Victory: {band: 10 or more, winner: raiders}
    Victory: {band: 1 to 9, winner: raiders}
    Defeat: {band: 0 or less, winner: guards}
  carries:
    side: raiders
    points: {Great Victory: 40, Victory: 20}
```
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import inf

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Carry, Mission, Result, Side, join, pick, pick_side
from missiondeck.support import listed, show_number


@dataclass(frozen=True)
class _Pay:
    result: Result
    points: Fraction
    path: str


def find(context: CheckContext) -> Iterator[Fault]:
    dangling = {reference.path.partition(".scoring.")[0] for reference, target in context.references if not target}
    for mission in context.pack.missions:
        carry = mission.scoring.carries
        # A result under a wrong name would seem to carry nothing.
        if carry and (side := pick_side(mission, carry.side)) and mission.id not in dangling:
            yield from _inversions(mission, carry, side)


def _inversions(mission: Mission, carry: Carry, side: Side) -> Iterator[Fault]:
    path = join(mission.id, "scoring", "carries")
    worse: _Pay | None = None
    underpaid: dict[_Pay, list[_Pay]] = defaultdict(list)
    for rank in _worst_first(mission, side):
        pays = [_pay(carry, result, path) for result in rank]
        if worse:
            underpaid[worse] += (pay for pay in pays if pay.points < worse.points)
        worse = max([*pays, worse] if worse else pays, key=lambda pay: pay.points)
    # One result that pays too much is one fault, however many better ones it passes.
    return (_fault(path, overpaid, betters) for overpaid, betters in underpaid.items() if betters)


def _fault(path: str, worse: _Pay, betters: list[_Pay]) -> Fault:
    better, *rest = betters
    carried = listed(f"{pay.result.name} carries {show_number(pay.points)}" for pay in betters)
    more = show_number(worse.points)
    return Fault(
        Place(better.path),
        f"{carried} forward, but the worse {worse.result.name} carries {more}.",
        f"Give {better.result.name} at least {more} under `points`, or {worse.result.name} less.",
        (
            Place(worse.path, label=f"the worse result carries {more}"),
            *(Place(pay.path, label="better too") for pay in rest),
        ),
        detail=better.result.id,
        about=path,
    )


def _pay(carry: Carry, result: Result, path: str) -> _Pay:
    for reward in carry.points:
        if pick([result], reward.name):
            return _Pay(result, reward.points, join(path, "points", reward.id))
    return _Pay(result, carry.otherwise, join(path, "otherwise"))


def _worst_first(mission: Mission, side: Side) -> list[list[Result]]:
    """The results in ranks of equal worth to the side. One that any side can get has no rank."""
    results = [result for result in mission.scoring.results if not result.winner or pick_side(mission, result.winner)]

    def standing(result: Result) -> int:
        winner = pick_side(mission, result.winner)
        return 0 if winner is None else 1 if (winner.team or winner.id) == (side.team or side.id) else -1

    banded = sorted((result for result in results if result.band), key=_top)
    direction = -1 if banded and standing(banded[0]) > standing(banded[-1]) else 1

    def worth(result: Result) -> tuple[int, float]:
        return standing(result), direction * _top(result) if len(banded) == len(results) else 0

    return [list(rank) for _, rank in groupby(sorted(results, key=worth), worth)]


def _top(result: Result) -> float:
    return inf if result.band is None or result.band.high is None else float(result.band.high)


CHECK = Check("reward-order", "warning", find)
