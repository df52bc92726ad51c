"""A survivor of a mission that they were not in, or a mission that depends on a later one.

Each pilot in a group with `survivors_of` must be listed in that mission, in any machine. A unit without a pilot must
be listed there itself. `survivors_of` and `result_of` must name a mission with a lower number.

## Fails

```yaml
# missions/landing.yaml
name: Landing
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Ada Voss}]}
```

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    groups:
      Veterans: {survivors_of: Landing, units: [{unit: Scout, pilot: Ben Okoro}]}
```

## Passes

```yaml
# missions/landing.yaml
name: Landing
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Ada Voss}]}
```

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    groups:
      Veterans: {survivors_of: Landing, units: [{unit: Tank, pilot: Ada Voss}]}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.spelling import same_people
from missiondeck.model import Mission, RosterEntry, Unit, join, pick, roster, squash

_MOST_SHOWN = 3


def find(context: CheckContext) -> Iterator[Fault]:
    for reference, target in context.references:
        mission, (owner, _, key) = context.pack.mission_at(reference.path), reference.path.rpartition(".")
        earlier = (
            pick(context.pack.missions, reference.name) if target and key in ("survivors_of", "result_of") else None
        )
        if mission and earlier and not _comes_before(earlier, mission):
            message = f"{mission.name} depends on {earlier.name}, which is not played before it."
            others = (Place(join(earlier.id, "number"), label=f"mission {earlier.number}"),) if earlier.number else ()
            yield Fault(Place(reference.path), message, "Name an earlier mission, or fix the numbers.", others)
        elif mission and earlier and key == "survivors_of":
            survivors = [each for each in roster(context.pack, mission) if each.path.startswith(f"{owner}.")]
            yield from _strangers(reference.path, survivors, earlier, roster(context.pack, earlier))


def _comes_before(earlier: Mission, mission: Mission) -> bool:
    is_unordered = earlier.number is None or mission.number is None
    return earlier is not mission and (is_unordered or (earlier.number or 0) < (mission.number or 0))


def _strangers(
    path: str, survivors: list[RosterEntry], earlier: Mission, veterans: tuple[RosterEntry, ...]
) -> Iterator[Fault]:
    strangers = [each for each in survivors if not _is_among(each.unit, [other.unit for other in veterans])]
    if veterans and len(strangers) == len(survivors) > 1:
        message = f"None of these {len(survivors)} units took part in {earlier.name}."
        others = tuple(Place(each.path, label=f"not in {earlier.name}") for each in strangers[:_MOST_SHOWN])
        yield Fault(Place(path), message, "Name the mission that they come from.", others)
    elif veterans:
        yield from (_fault(path, stranger, earlier, veterans) for stranger in strangers)


def _is_among(unit: Unit, others: list[Unit]) -> bool:
    if unit.pilot:
        return bool(same_people(unit.pilot, (other.pilot for other in others)))
    return any(squash(unit.name or unit.unit) in (squash(other.name), squash(other.unit)) for other in others)


def _fault(path: str, stranger: RosterEntry, earlier: Mission, veterans: tuple[RosterEntry, ...]) -> Fault:
    unit = stranger.unit
    others = [Place(path, label="named here")]
    help = "List someone who did, or move this unit to a group without `survivors_of`."
    if twin := next((each for each in veterans if each.unit.unit == unit.unit and each.unit.pilot), None):
        others.append(Place(twin.path, label=f"there the {unit.unit} has {twin.unit.pilot}"))
        help = f'Did you mean "{twin.unit.pilot}"? If not, move this unit to a group without `survivors_of`.'
    message = (
        f"{unit.pilot or unit.name or unit.unit} is listed as a survivor of {earlier.name}, but took no part in it."
    )
    return Fault(Place(stranger.path), message, help, tuple(others))


CHECK = Check("campaign-reference", "error", find)
