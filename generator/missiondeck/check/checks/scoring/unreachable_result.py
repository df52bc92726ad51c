"""No finished game reaches a result, level, win, award, tier or end.

It knows the forces, the turn limit, caps, points carried over and what ends the game. A level that always loses to a
better one is found too, as is a mission that no game can finish. One side reaching it is enough, and a draw that is
only there as `otherwise` is left alone.

Move the band or the threshold within reach, or remove it.

## Fails

```yaml
# missions/raid.yaml
name: Raid
turns: 6
sides: [Red, Blue]
scoring:
  facts:
    holder: {ask: Who holds the hill?, one_of: sides, each: turn}
  awards:
    - {name: Hold the hill, points: 1, when: holder == us, from_turn: 2}
  wins:
    - {name: Dug in, when: us.total >= 6}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
turns: 6
sides: [Red, Blue]
scoring:
  facts:
    holder: {ask: Who holds the hill?, one_of: sides, each: turn}
  awards:
    - {name: Hold the hill, points: 1, when: holder == us, from_turn: 2}
  wins:
    - {name: Dug in, when: us.total >= 5}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Fault, Place
from missiondeck.check.shared.proofs import ProvedMission, condition, proof_check
from missiondeck.model import join
from missiondeck.scoring import Outcome, Unreached
from missiondeck.support import listed, show_number


def find(proved: ProvedMission) -> Iterator[Fault]:
    if not proved.proof.finished:
        message = "No game can be finished: each one breaks an `always` or meets none of the `ends`."
        yield Fault(Place(join(proved.version.mission.id, "scoring")), message, "Loosen one of them.")
    yield from map(_fault, _worth_telling(proved))


def _worth_telling(proved: ProvedMission) -> list[Unreached]:
    mission, program = proved.version.mission, proved.version.program
    draws = (result for result in mission.scoring.results if result.otherwise and not result.winner)
    safety_nets = {join(mission.id, "scoring", "results", result.id) for result in draws}
    unreached = [each for each in proved.proof.unreached if each.what.path not in safety_nets]
    # "First to 10" is both an end and a result, and has one cause.
    return [each for each in unreached if each.what not in program.ends] or unreached


def _fault(unreached: Unreached) -> Fault:
    what, nearest = unreached.what, listed(map(show_number, unreached.nearest))
    at = condition(what) if isinstance(what, Outcome) else Place(what.path)
    if unreached.outranked:
        message = f'"{what.name}" never counts: whenever a game meets it, something else outranks it.'
        return Fault(at, message, "Narrow what outranks it, change their order, or remove it.", about=what.path)
    message = f'No finished game reaches "{what.name}"'
    if isinstance(what, Outcome) and what.band:
        message += f" ({what.band})."
        message += f" Games come no nearer than {nearest}." if nearest else ""
    else:
        message += (
            f". It turns on {show_number(unreached.needs[0])}, and games come no nearer than {nearest}."
            if nearest
            else "."
        )
    return Fault(at, message, "Bring it within reach, or remove it.", about=what.path)


CHECK = proof_check("unreachable-result", "error", find)
