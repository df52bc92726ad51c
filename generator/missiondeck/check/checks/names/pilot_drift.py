"""A recurring pilot whose skills get worse.

It follows each pilot through the pack's numbered missions, and compares every stat that says which way is `better`.
Pilots may improve, be promoted and change machines. A slip in the name, or a shortened first name, does not hide one.

Fix whichever figure is wrong. If wounds are meant to tell, set `pilot-drift: off` under the pack's `checks`.

## Fails

```yaml
# stats.yaml
gunnery: {better: lower}
```

```yaml
# missions/landing.yaml
name: Landing
number: 1
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Tori Chandler, gunnery: 3}]}
```

```yaml
# missions/raid.yaml
name: Raid
number: 2
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Tori Chandler, gunnery: 4}]}
```

## Passes

```yaml
# stats.yaml
gunnery: {better: lower}
```

```yaml
# missions/landing.yaml
name: Landing
number: 1
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Tori Chandler, gunnery: 3}]}
```

```yaml
# missions/raid.yaml
name: Raid
number: 2
sides:
  guards:
    groups:
      Lance: {units: [{unit: Tank, pilot: Tori Chandler, gunnery: 2}]}
```
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.spelling import same_people
from missiondeck.model import Mission, Stat, Unit, join, roster
from missiondeck.support import listed, show_number


@dataclass(frozen=True)
class _Outing:
    mission: Mission
    path: str
    unit: Unit


def find(context: CheckContext) -> Iterator[Fault]:
    skills = [stat for stat in context.pack.stats if stat.better]
    latest: dict[str, _Outing] = {}
    for mission in context.pack.missions if skills else ():
        outings = _outings(context, mission) if mission.number is not None else {}
        # Someone else in this mission cannot be this pilot under another spelling.
        absent = [name for name in latest if name not in outings]
        for pilot, now in outings.items():
            alike = [pilot] if pilot in latest else same_people(pilot, absent)
            before = latest[alike[-1]] if alike else None
            if before and (worse := [stat for stat in skills if _is_worse(stat, before.unit, now.unit)]):
                yield _fault(before, now, worse)
        latest |= outings


def _outings(context: CheckContext, mission: Mission) -> dict[str, _Outing]:
    """By pilot. A name that comes twice in one mission, such as "Crew", is nobody in particular."""
    units = [each for each in roster(context.pack, mission) if each.unit.pilot and each.unit.stats]
    counts = Counter(each.unit.pilot for each in units)
    return {each.unit.pilot: _Outing(mission, each.path, each.unit) for each in units if counts[each.unit.pilot] == 1}


def _is_worse(stat: Stat, before: Unit, now: Unit) -> bool:
    if stat.id not in before.stats or stat.id not in now.stats:
        return False
    change = now.stats[stat.id] - before.stats[stat.id]
    return change > 0 if stat.better == "lower" else change < 0


def _fault(before: _Outing, now: _Outing, worse: list[Stat]) -> Fault:
    was, has = (
        listed(f"{stat.name} {show_number(each.unit.stats[stat.id])}" for stat in worse) for each in (before, now)
    )
    alias = "" if before.unit.pilot == now.unit.pilot else f", as {before.unit.pilot}"
    return Fault(
        Place(join(now.path, "stats", worse[0].id)),
        f"{now.unit.pilot} has {has} here, which is worse than {was} in {before.mission.name}{alias}.",
        "A pilot's skills seldom get worse. Fix whichever figure is wrong.",
        (Place(join(before.path, "stats", worse[0].id), label=f"{was} in the earlier mission"),),
        about=join(now.path, "stats"),
    )


CHECK = Check("pilot-drift", "warning", find)
