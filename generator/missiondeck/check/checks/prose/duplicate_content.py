"""Two missions that are nearly the same, where neither extends the other.

It compares the values written in each mission, leaving out its title, story, examples and whatever it inherits. Two
are nearly the same if they share four fifths of those values. Copies drift apart as they are edited: write one with
`extends`, and only what differs.

## Fails

```yaml
# missions/hill.yaml
name: Hill
turns: 6
board: {measure: inches, size: 48 x 48, markers: [{name: Flag, at: centre, radius: 3}]}
sides:
  red: {deploy: {within: 6, of: north}}
  blue: {deploy: {within: 6, of: south}}
```

```yaml
# missions/ridge.yaml
name: Ridge
turns: 8
board: {measure: inches, size: 48 x 48, markers: [{name: Flag, at: centre, radius: 3}]}
sides:
  red: {deploy: {within: 6, of: north}}
  blue: {deploy: {within: 6, of: south}}
```

## Passes

```yaml
# missions/hill.yaml
name: Hill
turns: 6
board: {measure: inches, size: 48 x 48, markers: [{name: Flag, at: centre, radius: 3}]}
sides:
  red: {deploy: {within: 6, of: north}}
  blue: {deploy: {within: 6, of: south}}
```

```yaml
# missions/ridge.yaml
name: Ridge
extends: Hill
turns: 8
```
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission, Model, is_within, join, plain

_NOT_RULES = (
    "name.",
    "number.",
    "source.",
    "goal.",
    "story.",
    "aliases.",
    "formerly.",
    "intended.",
    "scoring.examples.",
)
_SHARE = 0.8
_FEWEST_VALUES = 8

Values = Counter[tuple[str, str]]


def find(context: CheckContext) -> Iterator[Fault]:
    values = _written_values(context)
    # A variant is meant to be like its original, and like the original's other variants.
    originals = sorted((each for each in context.pack.missions if not each.extends), key=lambda mission: mission.id)
    copies: set[str] = set()
    for first, second in combinations(originals, 2):
        one, other = values[first.id], values[second.id]
        shared = (one & other).total()
        is_alike = shared >= _FEWEST_VALUES and 2 * shared >= _SHARE * (one.total() + other.total())
        if is_alike and second.id not in copies:
            copies.add(second.id)
            yield _fault(first, second, shared, other.total())


def _written_values(context: CheckContext) -> dict[str, Values]:
    """Each mission's own values, with the keys that they are written under."""
    values: dict[str, Values] = defaultdict(Counter)
    missions = {mission.id for mission in context.pack.missions}
    for path, model in context.every(Model):
        for key in model.model_fields_set - {"id"} if path.partition(".")[0] in missions else ():
            value, (mission, _, rest) = getattr(model, key), f"{path}.{key}".partition(".")
            is_leaf = not isinstance(value[0] if isinstance(value, tuple) and value else value, Model)
            if is_leaf and _is_own(context, mission, rest):
                values[mission][key, plain(value)] += 1
    return values


def _is_own(context: CheckContext, mission: str, rest: str) -> bool:
    """Whether the value is part of the mission's rules, and is written in its file."""
    if f"{rest}.".startswith(_NOT_RULES):
        return False
    return not context.origins or is_within(context.origins.written_at(join(mission, rest)), mission)


def _fault(first: Mission, second: Mission, shared: int, total: int) -> Fault:
    return Fault(
        Place(second.id),
        f"{second.name} is nearly the same as {first.name}: {shared} of its {total} values match.",
        f"Write `extends: {first.id}` and keep only what differs.",
        (Place(first.id, label="the other mission"),),
        detail=first.id,
    )


CHECK = Check("duplicate-content", "warning", find)
