"""A name that exists, as another kind of thing.

Terrain is listed as weather, a rule is rolled on as if it were a table, or a group is named as the winner. Move the
name to the key for its kind, or fix the thing's kind where it is defined.

## Fails

```yaml
# conditions.yaml
- {name: Mud, kind: terrain}
```

```yaml
# missions/raid.yaml
name: Raid
weather: [Mud]
```

## Passes

```yaml
# conditions.yaml
- {name: Mud, kind: terrain}
```

```yaml
# missions/raid.yaml
name: Raid
terrain: [Mud]
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.broken_references import broken_references, noun
from missiondeck.model import Landmark
from missiondeck.support import listed

_CONDITIONS = ("weather", "terrain")


def find(context: CheckContext) -> Iterator[Fault]:
    for each in broken_references(context):
        if namesake := each.namesake:
            reference, actual = each.reference, _one(namesake.kind)
            wanted = (
                "something that a link can lead to" if reference.in_prose else listed(map(_one, reference.kinds), "or")
            )
            is_condition = namesake.kind in _CONDITIONS and reference.kinds[0] in _CONDITIONS
            help = f"List it under `{namesake.kind}`." if is_condition else f"Name {wanted} here."
            if reference.kinds == Landmark.KINDS:
                wanted, help = (
                    "a landmark",
                    "Give a hex or a point, or put a marker or a zone of that name on the board.",
                )
            yield each.fault(
                f'"{reference.name}" is used as {wanted}, but it is {actual}.',
                help,
                (Place(namesake.path, label=f"defined here as {actual}"),),
            )


def _one(kind: str) -> str:
    return kind if kind in _CONDITIONS else f"{'an' if kind == 'award' else 'a'} {noun(kind)}"


CHECK = Check("wrong-category", "error", find)
