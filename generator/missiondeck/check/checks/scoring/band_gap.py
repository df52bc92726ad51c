"""A total that a game can reach falls in no band.

The finding gives the smallest such game. A hole that no finished game lands in is left alone: if points come in fives,
`0 to 10` may be followed by `15 or more`. Where awards give fractions that fall between whole-number bands, that is one
finding for all the bands.

Move an edge so that the bands meet. For fractions, round the total, or end each band just under the next.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  totals: net
  facts:
    crates: {ask: Crates taken, number: 0 to 6}
  awards:
    - {name: Each crate, points: 1, for_each: crates}
  results:
    Red Victory: {band: 4 or more, winner: red}
    Blue Victory: {band: 2 or less, winner: blue}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
scoring:
  totals: net
  facts:
    crates: {ask: Crates taken, number: 0 to 6}
  awards:
    - {name: Each crate, points: 2, for_each: crates}
  results:
    Red Victory: {band: 4 or more, winner: red}
    Blue Victory: {band: 2 or less, winner: blue}
```
"""

from collections.abc import Iterator
from fractions import Fraction

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.model import Band
from missiondeck.scoring import Gap, Outcome
from missiondeck.support import counted


def find(proved: ProvedMission) -> Iterator[Fault]:
    yield from (_fault(proved, gap) for gap in proved.proof.gaps if gap.contest.measure is not None)


def _fault(proved: ProvedMission, gap: Gap) -> Fault:
    contest, hole = gap.contest, gap.holes[0]
    game, replay = proved.told(gap.game)
    beside = [span.outcome for span in (hole.above, hole.below) if span]
    bands = " and ".join(f"{outcome.name} ({outcome.band})" for outcome in reversed(beside))
    where = f"{'between' if len(beside) == 2 else 'below' if hole.above else 'above'} {bands}" if beside else ""
    message = f"A game can end {where or 'in no band'}. {game}: {proved.measure(contest, gap.game)} has no result."
    if not beside:
        help = "Widen a band, or add a result with `otherwise: yes`."
        return Fault(Place(contest.path), message, help, detail=contest.track or "", replay=replay)
    at, *others = (condition(outcome, outcome.name) for outcome in beside)
    if hole.holds_only_fractions:
        message += f" Fractions fall in {counted(len(gap.holes) - 1, 'more gap')} too." if gap.holes[1:] else ""
        help = "Say how the total is rounded, with round(), round_up() or round_down(), or make the bands meet."
        about, detail = contest.path, f"{contest.track or ''} fractions"
    else:
        help = "Move an edge so that the bands meet." if others else "Leave that end of the band open, or add a result."
        help = _both_ways(beside) or help
        about, detail = beside[0].path, "" if hole.above else "above"
    return Fault(at, message, help, tuple(others), detail, replay, about=about)


def _both_ways(beside: list[Outcome]) -> str:
    """A band that lies below 0 and is written above it is the second side's, so a draw from 0 up has half its leads."""
    match beside:
        case [
            Outcome(winner=None, band=Band(low=0, high=Fraction() as high)),
            Outcome(band=Band(low=Fraction() as low)),
        ]:
            if low > high > 0:
                return (
                    f"A band with no winner is of the first side's lead. For either side's, write {Band(-high, high)}."
                )
    return ""


CHECK = proof_check("band-gap", "error", find)
