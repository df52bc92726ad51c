"""A board's `map` that does not have the board's shape, or that has no one board to lie under.

The picture is stretched to the board's edges, so one of another shape puts its features in the wrong places. Cut off
any border, or turn it so that north is up. Sheets with no `layout` are drawn apart, and without the picture.

## Fails

```yaml
# missions/raid.yaml
name: Raid
board: {measure: inches, size: 48 x 24, map: depot.svg}
```

```yaml
# depot.svg
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"></svg>
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
board: {measure: inches, size: 48 x 24, map: depot.svg}
```

```yaml
# depot.svg
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"></svg>
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission, Stage, all_options, join, with_option

_MOST_STRETCH = 1.1


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    yield from _faults(context, mission.id, mission, None)
    for stage in mission.stages:
        yield from _faults(context, join(mission.id, "stages", stage.id), mission, stage)
    for each in (each for each in all_options(context.pack, mission) if each.option.board.map):
        yield from _faults(context, each.path, with_option(mission, each.option), None)


def _faults(context: CheckContext, path: str, mission: Mission, stage: Stage | None) -> Iterator[Fault]:
    if (name := (stage or mission).board.map) not in context.files:
        return
    from missiondeck.board import plan_of  # Only a pack with maps waits for these.
    from missiondeck.present import picture_facts

    at, surface = Place(join(path, "board", "map")), plan_of(context.pack, mission, stage).surface
    facts = picture_facts(context.files[name], context.cache)
    if surface.apart:
        message = f'"{name}" is not drawn, as nothing says how the sheets lie.'
        yield Fault(at, message, "Give the board a `layout`, or each sheet a `position`.")
    elif facts.across and facts.down:
        picture, board = facts.across / facts.down, surface.frame.across / surface.frame.down
        if max(picture / board, board / picture) > _MOST_STRETCH:
            message = f'"{name}" is {picture:.2f} times as wide as it is deep, but the board is {board:.2f} times.'
            help = "Cut it to the board's edges, with north up." if surface.sized else "Give the board its `size`."
            yield Fault(at, message, help)


CHECK = Check("map-shape", "warning", in_mission=in_mission)
