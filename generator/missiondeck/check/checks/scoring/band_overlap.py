"""A total falls in two bands.

The finding gives the smallest game with two results. One band that runs into several others is one finding, at that
band. Bands that share only totals which no game reaches do no harm in play, but are never meant, so they get a note.

Move an edge so that each total is in one band.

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
    Red Victory: {band: 3 or more, winner: red}
    Blue Victory: {band: 3 or less, winner: blue}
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
    - {name: Each crate, points: 1, for_each: crates}
  results:
    Red Victory: {band: 4 or more, winner: red}
    Blue Victory: {band: 3 or less, winner: blue}
```
"""

from collections.abc import Iterator
from dataclasses import replace

from missiondeck.check.base import Fault
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.scoring import Clash
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    yield from (_fault(proved, clash) for clash in proved.proof.clashes if clash.is_of_bands)


def _fault(proved: ProvedMission, clash: Clash) -> Fault:
    outcome = clash.outcome
    rivals = listed(
        "the same band for another side" if other.path == outcome.path else f"{other.name} ({other.band or 'no band'})"
        for other in clash.others
    )
    fault = Fault(
        condition(outcome),
        f"{outcome.name} ({outcome.band}) overlaps {rivals}.",
        "Move an edge so that each total is in one band.",
        tuple(condition(other, other.name) for other in clash.others if other.path != outcome.path),
        about=outcome.path,
    )
    if clash.game is None:
        return replace(fault, message=f"{fault.message} No game gives them both.", severity="note")
    game, replay = proved.told(clash.game)
    both = f"both {proved.named(clash.others[0])} and {proved.named(outcome)}"
    message = f"{fault.message} {game}: {proved.measure(clash.contest, clash.game)} is {both}."
    return replace(fault, message=message, replay=replay)


CHECK = proof_check("band-overlap", "error", find)
