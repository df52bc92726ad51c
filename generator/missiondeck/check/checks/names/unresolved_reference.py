"""A name that points at nothing.

Conditions, sheets, missions, rules, tables, sides, groups and results are named in keys, in `[[links]]` and in the
cells of a table that `lists` missions or secondaries. Each name must be the id, name or alias of something, in any
letter case. A sheet must be on the mission's own board.

Fix the name or add the thing. For another word order, such as "High Wind" for "Wind, High", give it `aliases`.

## Fails

```yaml
# conditions.yaml
- {name: Heavy Rain, kind: weather}
```

```yaml
# missions/raid.yaml
name: Raid
weather: [Heavy Rainfall]
```

## Passes

```yaml
# conditions.yaml
- {name: "Rain, Heavy", kind: weather, aliases: [Heavy Rain]}
```

```yaml
# missions/raid.yaml
name: Raid
weather: [heavy rain]
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.broken_references import BrokenReference, broken_references, noun
from missiondeck.model import Landmark, has_two_lengths, how_to_measure
from missiondeck.support import advise, nearest


def find(context: CheckContext) -> Iterator[Fault]:
    yield from (_fault(context, each) for each in broken_references(context) if each.namesake is None)


def _fault(context: CheckContext, missing: BrokenReference) -> Fault:
    reference, name = missing.reference, missing.reference.name
    if reference.kinds == Landmark.KINDS and has_two_lengths(name):
        return missing.fault(f'"{name}" is not how a point is written.', how_to_measure(name))
    targets = {target.name: target for target in context.names.visible(reference.kinds, reference.path)}
    near = nearest(name, targets)
    others = (Place(targets[near].path, label="the nearest name"),) if near else ()
    if reference.in_prose:
        message = f'Nothing in this pack is called "{name}".'
    elif reference.kinds == ("sheet",):
        message = f'There is no sheet called "{name}" on this mission\'s board.'
    elif len(reference.kinds) > 1:
        message = f'Nothing in this mission is called "{name}".'
    else:
        message = f'There is no {noun(reference.kinds[0])} called "{name}".'
    if reference.in_prose and not near:
        return missing.fault(message, "Add a rule or a table with that name, or take away the [[ ]].")
    return missing.fault(message, advise(name, [*targets, *reference.words], "names that fit here"), others)


CHECK = Check("unresolved-reference", "error", find)
