"""One person or thing whose name is spelt in two ways.

It compares the names of pilots, sides, groups, formations and tables from one mission to another, each group's
name with its side's, and each reference with the name of what it points at. Two names drift if one letter of one word
sets them apart. Short names (Cara and Tara), numbers, plurals and two pilots in one mission are left alone.

The rarer spelling is the one reported. Choose one and use it throughout.

## Fails

```yaml
# missions/landing.yaml
name: Landing
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Sarah Macallan}]}
```

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Sara Macallan}]}
```

## Passes

```yaml
# missions/landing.yaml
name: Landing
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Jake Fuller}]}
```

```yaml
# missions/raid.yaml
name: Raid
sides:
  guards:
    groups:
      Lance: {units: [{unit: Scout, pilot: Jak Fullerton}]}
```
"""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.broken_references import noun
from missiondeck.check.shared.spelling import is_plural, is_slip, usual_spellings
from missiondeck.model import Group, Item, Named, Reference, Side, Table, Target, Unit, join, plain, slug, squash

_ONE_SPELLING = "If they are the same, use one spelling in both places."
_NAMES: tuple[tuple[str, type[Item], str], ...] = (
    ("pilot", Unit, "pilot"),
    ("side", Side, "name"),
    ("group", Group, "name"),
    ("formation", Group, "formation"),
    ("table", Table, "name"),
)


def find(context: CheckContext) -> Iterator[Fault]:
    between = [fault for what, kind, key in _NAMES for fault in _between_missions(context, what, kind, key)]
    blamed = {fault.at.path for fault in between}
    yield from between
    yield from (each for each in _unlike_their_sides(context) if blamed.isdisjoint((each.at.path, each.others[0].path)))
    for reference, target in context.references:
        if target and _is_spelt_differently(reference, target):
            yield _reference_fault(reference, target)


def _between_missions(context: CheckContext, what: str, kind: type[Item], key: str) -> Iterator[Fault]:
    paths: dict[str, list[str]] = defaultdict(list)
    for path, item in context.every(kind):
        paths[getattr(item, key)].append(join(path, key))
    homes = {name: {path.partition(".")[0] for path in each} for name, each in paths.items()}

    def alike(usual: str, odd: str) -> bool:
        # Two pilots in one mission are two people. Two other things there are two unless one name is used elsewhere.
        if what == "pilot":
            return homes[usual].isdisjoint(homes[odd]) and is_slip(usual, odd)
        return (homes[usual] != homes[odd] or what == "formation") and is_slip(usual, odd) and not is_plural(usual, odd)

    for odd, usual in usual_spellings((name for name in paths for _ in paths[name]), alike).items():
        other = Place(min(paths[usual]), usual, f'"{usual}" here')
        for path in paths[odd]:
            message = f'This {what} is "{odd}" here and "{usual}" elsewhere.'
            yield Fault(Place(path, odd), message, _ONE_SPELLING, (other,))


def _unlike_their_sides(context: CheckContext) -> Iterator[Fault]:
    for path, side in context.every(Side):
        for group in side.groups:
            if is_slip(side.name, group.name) and not is_plural(side.name, group.name):
                message = f'This group is "{group.name}", and its side is "{side.name}".'
                other = Place(join(path, "name"), label=f'"{side.name}" here')
                yield Fault(Place(join(path, "groups", group.id, "name")), message, _ONE_SPELLING, (other,))


def _is_spelt_differently(reference: Reference, target: Target) -> bool:
    """Whether it reads as the target's name, and is not. An id or an alias is meant to differ."""
    item, written = target.item, reference.name
    aliases = item.aliases if isinstance(item, Named) else ()
    if written in (item.id, item.id.replace("-", "_")) or slug(written) in item.formerly:
        return False
    if _letters(written) in map(_letters, (target.name, *aliases)):
        return False
    # Players read the words of a link or a cell. In a key, only a wrong letter shows that something has drifted.
    is_read = reference.in_prose or ".cells." in reference.path
    distance = OSA.distance(squash(written), squash(target.name))
    return is_read if distance == 0 else is_slip(written, target.name) and not is_plural(written, target.name)


def _letters(name: str) -> str:
    return plain(name).replace("\u2019", "'").strip("*_")


def _reference_fault(reference: Reference, target: Target) -> Fault:
    here, named = Place(reference.path, reference.name), join(target.path, "name")
    help = "Use one spelling in both places."
    # With the id on the reference's side, the name is the odd one out, however many references there are.
    if slug(reference.name) == target.item.id != slug(target.name):
        message = f'This {noun(target.kind)} is named "{target.name}", and referred to as "{reference.name}".'
        return Fault(Place(named), message, help, (Place(here.path, here.words, f'"{reference.name}" here'),))
    message = f'"{reference.name}" refers to the {noun(target.kind)} named "{target.name}".'
    other = Place(named, label=f'"{target.name}" here')
    return Fault(here, message, help, (other,), detail=reference.name if reference.in_prose else "")


CHECK = Check("name-drift", "warning", find)
