"""The prover could not decide whether a mission's scoring is sound.

It is no fault in itself: it says what has not been proved, so that silence always means sound. It is a warning where a
question is too hard, which is usually because two large recorded numbers are multiplied or divided. It is a note where
the answer is no for every game up to the horizon, and only longer games are in doubt.

Narrow the ranges of the facts, or give the mission a turn limit.

## Fails

```yaml
# missions/siege.yaml
name: Siege
sides: [Red, Blue]
scoring:
  facts:
    holder: {ask: Who holds the gate?, one_of: sides, each: turn}
  results:
    Victory: {when: streak(holder == us) > 20 and total(holder == us) < 20, winner: us}
    Draw: {otherwise: yes}
```

## Passes

```yaml
# missions/siege.yaml
name: Siege
turns: 8
sides: [Red, Blue]
scoring:
  facts:
    holder: {ask: Who holds the gate?, one_of: sides, each: turn}
  results:
    Victory: {when: streak(holder == us) > 4, winner: us}
    Draw: {otherwise: yes}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, proof_check
from missiondeck.model import join
from missiondeck.support import listed


def find(proved: ProvedMission) -> Iterator[Fault]:
    if doubts := proved.proof.doubts:
        questions = listed(dict.fromkeys(f"whether {doubt.question}" for doubt in doubts), "or")
        message, horizon = f"The prover could not decide {questions}.", doubts[0].horizon
        at, about = Place(doubts[0].path), join(proved.version.mission.id, "scoring")
        if all(doubt.horizon for doubt in doubts):
            message += f" For games of up to {horizon} turns the answer is no; longer ones are not proved."
            yield Fault(at, message, "A turn limit of 30 or less would settle it.", severity="note", about=about)
        else:
            help = "Narrow the ranges of facts that are multiplied or divided, or check it with `examples`."
            yield Fault(at, message, help, about=about)


CHECK = proof_check("undecided", "warning", find)
