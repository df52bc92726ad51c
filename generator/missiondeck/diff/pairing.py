"""An old list and a new one come in; which item became which goes out.

Items pair by id, then by `formerly` or name, and last by likeness, so a rename is found even if nobody declared it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from missiondeck.dice import throws_in
from missiondeck.diff.essence import Essence, as_read, as_text
from missiondeck.diff.spot import Spot
from missiondeck.model.base import Item, Model, is_within, join, walk
from missiondeck.model.force import Stat, Unit, UnitType
from missiondeck.model.mission import Mission
from missiondeck.model.scoring import Fate, Track
from missiondeck.model.table import Row
from missiondeck.model.text import Prose, Ref, slug

Pairs = list[tuple[Spot, Spot]]
IDENTITY = ("id", "name", "formerly", "aliases", "number")
_ALIKE = 0.6
_ALIKE_WITH_A_NEAR_NAME = 0.3
_NEAR_NAME = 75


def is_positional(item: Item) -> bool:
    """Whether its id is only its place in its list."""
    return item.id.isdigit() and not item.name


def is_same(old: Spot, new: Spot) -> bool:
    return old.value.id == new.value.id and not is_positional(old.value)


def is_declared(old: Spot, new: Spot) -> bool:
    return old.value.id in new.value.formerly or new.value.id in old.value.formerly


def _is_namesake(old: Spot, new: Spot) -> bool:
    if isinstance(old.value.name, Ref):
        return old.under("name").meaning() == new.under("name").meaning()
    return bool(_name(old.value)) and slug(_name(old.value)) == slug(_name(new.value))


def _is_twin(old: Spot, new: Spot) -> bool:
    return _WITHOUT_ID.of(old.value) == _WITHOUT_ID.of(new.value)


def _is_in_place(old: Spot, new: Spot) -> bool:
    if isinstance(new.value, Row) and old.holder.dice and new.holder.dice:
        return any(throw in old.value.throws for throw in throws_in(new.holder.dice, new.value.throws))
    if isinstance(new.value, Track | Fate | Stat | UnitType):
        # These may be nothing but a name, so only their place in the list can show a rename.
        places = [getattr(spot.holder, spot.field).index(spot.value) for spot in (old, new)]
        return places[0] == places[1] and not any(any(_traits(spot)) for spot in (old, new))
    return is_positional(old.value) and is_positional(new.value)


_WITHOUT_ID = Essence(keep=lambda owner, field: field != "id")


def pair(old: Sequence[Spot], new: Sequence[Spot]) -> Pairs:
    """In the order of the new list. Whatever is in no pair was removed or added."""
    pairs: Pairs = []
    for test in (is_same, is_declared, _is_twin, _is_namesake):
        pairs += first_matches(*unpaired(old, new, pairs), test)
    pairs += _likest(*unpaired(old, new, pairs))
    pairs += first_matches(*unpaired(old, new, pairs), _is_in_place)
    places = {spot.path: place for place, spot in enumerate(new)}
    return sorted(pairs, key=lambda each: places[each[1].path])


def unpaired(old: Sequence[Spot], new: Sequence[Spot], pairs: Pairs) -> tuple[list[Spot], list[Spot]]:
    olds, news = {each.path for each, _ in pairs}, {each.path for _, each in pairs}
    return [spot for spot in old if spot.path not in olds], [spot for spot in new if spot.path not in news]


def first_matches(old: Sequence[Spot], new: Sequence[Spot], test: Callable[[Spot, Spot], bool]) -> Pairs:
    pairs, left = [], list(old)
    for spot in new:
        if match := next((each for each in left if test(each, spot)), None):
            left.remove(match)
            pairs.append((match, spot))
    return pairs


def _likest(old: Sequence[Spot], new: Sequence[Spot]) -> Pairs:
    # An item that is named by a reference, such as weather, is not renamed: one gives way to another.
    if not old or not new or isinstance(old[0].value.name, Ref):
        return []
    olds, news = ([(spot, Counter(_traits(spot))) for spot in spots] for spots in (old, new))
    scored = [(_likeness(*before, *after), before[0], after[0]) for before in olds for after in news]
    pairs: Pairs = []
    for likeness, before, after in sorted(scored, key=lambda each: -each[0]):
        if likeness and not any(before is one or after is other for one, other in pairs):
            pairs.append((before, after))
    return pairs


def _name(item: Item) -> str:
    return item.pilot or item.name or item.unit if isinstance(item, Unit) else item.name


def _likeness(old: Spot, olds: Counter[str], new: Spot, news: Counter[str]) -> float:
    """0 for two items that are too unlike to be one."""
    shared = 2 * (olds & news).total() / (olds.total() + news.total() or 1)
    name = fuzz.ratio(slug(_name(old.value)), slug(_name(new.value))) if _name(old.value) else 0
    needed = _ALIKE if name < _NEAR_NAME else _ALIKE_WITH_A_NEAR_NAME if olds or news else 0
    return shared + name / 1000 if shared >= needed else 0


def _traits(spot: Spot) -> Iterator[str]:
    """What an item holds, beside its name. A mission is not judged by what it inherits, which all have alike."""
    written_at = spot.reading.shown.origins.written_at
    for path, model in walk(spot.value, spot.path):
        for name, field in type(model).model_fields.items() if isinstance(model, Model) else ():
            value = getattr(model, name)
            if value == field.default or name == "id" or (model is spot.value and name in (*IDENTITY, "pilot")):
                continue
            if not isinstance(spot.value, Mission) or is_within(written_at(join(path, field.alias or name)), spot.path):
                yield from (f"{name} {trait}" for trait in _parts(value))


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, Prose):
        yield from pairwise(["", *as_read(value).casefold().split()])
    elif isinstance(value, tuple):
        yield from (part for entry in value for part in _parts(entry))
    elif isinstance(value, dict):
        yield from ((key, part) for key, entry in value.items() for part in _parts(entry))
    elif not isinstance(value, Model):
        yield as_text(Essence().of(value))
