"""A side's `exit` does not say where units may leave.

It needs an `edge`, an area, or `text` that says where. A side that may not leave needs no `exit` at all.

## Fails

```yaml
# missions/convoy.yaml
name: Convoy
sides:
  escort: {deploy: {enter: south}, exit: {edge: none, from_turn: 3}}
```

## Passes

```yaml
# missions/convoy.yaml
name: Convoy
sides:
  escort: {deploy: {enter: south}, exit: {edge: north, from_turn: 3}}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Area, Exit


def find(context: CheckContext) -> Iterator[Fault]:
    for path, way_out in context.every(Exit):
        has_area = any(getattr(way_out, key) for key in Area.model_fields if key != "side")
        if not (way_out.edge or has_area or way_out.text):
            help = "Add `edge`, such as `edge: north` or `edge: any edge`. If units may not leave, remove the `exit`."
            yield Fault(Place(path), "This exit has no edge, so players cannot tell where units may leave.", help)


CHECK = Check("exit-without-edge", "warning", find)
