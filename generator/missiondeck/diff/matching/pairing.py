"""Work out which item of an old list became which item of a new one.

Items pair by id, then by `formerly` or name, and last by likeness, so a rename is found even if nobody declared it.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from missiondeck.dice import rolls_in
from missiondeck.diff.matching.cursor import Cursor
from missiondeck.model import (
    Canonical,
    Fate,
    Item,
    Mission,
    Model,
    Prose,
    Ref,
    Row,
    Stat,
    Track,
    Unit,
    UnitType,
    as_read,
    canonical_json,
    is_within,
    join,
    slug,
    walk,
)

Pairs = list[tuple[Cursor, Cursor]]
IDENTITY = ("id", "name", "formerly", "aliases", "number")
_ALIKE = 0.6
_ALIKE_WITH_A_NEAR_NAME = 0.3
_NEAR_NAME = 75


def is_positional(item: Item) -> bool:
    """Whether its id is only its place in its list."""
    return item.id.isdigit() and not item.name


def is_same(old: Cursor, new: Cursor) -> bool:
    return old.value.id == new.value.id and not is_positional(old.value)


def is_declared(old: Cursor, new: Cursor) -> bool:
    return old.value.id in new.value.formerly or new.value.id in old.value.formerly


def _is_namesake(old: Cursor, new: Cursor) -> bool:
    if isinstance(old.value.name, Ref):
        return old.under("name").meaning() == new.under("name").meaning()
    return bool(_name(old.value)) and slug(_name(old.value)) == slug(_name(new.value))


def _is_twin(old: Cursor, new: Cursor) -> bool:
    return _WITHOUT_ID.of(old.value) == _WITHOUT_ID.of(new.value)


def _is_in_place(old: Cursor, new: Cursor) -> bool:
    if isinstance(new.value, Row) and old.holder.dice and new.holder.dice:
        return any(roll in old.value.rolls for roll in rolls_in(new.holder.dice, new.value.rolls))
    if isinstance(new.value, Track | Fate | Stat | UnitType):
        # These may be nothing but a name, so only their place in the list can show a rename.
        places = [getattr(cursor.holder, cursor.field).index(cursor.value) for cursor in (old, new)]
        return places[0] == places[1] and not any(any(_traits(cursor)) for cursor in (old, new))
    return is_positional(old.value) and is_positional(new.value)


_WITHOUT_ID = Canonical(keep=lambda owner, field: field != "id")


def pair(old: Sequence[Cursor], new: Sequence[Cursor]) -> Pairs:
    """In the order of the new list. Whatever is in no pair was removed or added."""
    pairs: Pairs = []
    for test in (is_same, is_declared, _is_twin, _is_namesake):
        pairs += first_matches(*unpaired(old, new, pairs), test)
    pairs += _likest(*unpaired(old, new, pairs))
    pairs += first_matches(*unpaired(old, new, pairs), _is_in_place)
    places = {cursor.path: place for place, cursor in enumerate(new)}
    return sorted(pairs, key=lambda each: places[each[1].path])


def unpaired(old: Sequence[Cursor], new: Sequence[Cursor], pairs: Pairs) -> tuple[list[Cursor], list[Cursor]]:
    olds, news = {each.path for each, _ in pairs}, {each.path for _, each in pairs}
    return [cursor for cursor in old if cursor.path not in olds], [cursor for cursor in new if cursor.path not in news]


def first_matches(old: Sequence[Cursor], new: Sequence[Cursor], test: Callable[[Cursor, Cursor], bool]) -> Pairs:
    pairs, left = [], list(old)
    for cursor in new:
        if match := next((each for each in left if test(each, cursor)), None):
            left.remove(match)
            pairs.append((match, cursor))
    return pairs


def _likest(old: Sequence[Cursor], new: Sequence[Cursor]) -> Pairs:
    # An item that is named by a reference, such as weather, is not renamed: one gives way to another.
    if not old or not new or isinstance(old[0].value.name, Ref):
        return []
    olds, news = ([(cursor, Counter(_traits(cursor))) for cursor in cursors] for cursors in (old, new))
    scored = [(_likeness(*before, *after), before[0], after[0]) for before in olds for after in news]
    pairs: Pairs = []
    for likeness, before, after in sorted(scored, key=lambda each: -each[0]):
        if likeness and not any(before is one or after is other for one, other in pairs):
            pairs.append((before, after))
    return pairs


def _name(item: Item) -> str:
    return item.pilot or item.name or item.unit if isinstance(item, Unit) else item.name


def _likeness(old: Cursor, olds: Counter[str], new: Cursor, news: Counter[str]) -> float:
    """0 for two items that are too unlike to be one."""
    shared = 2 * (olds & news).total() / (olds.total() + news.total() or 1)
    name = fuzz.ratio(slug(_name(old.value)), slug(_name(new.value))) if _name(old.value) else 0
    needed = _ALIKE if name < _NEAR_NAME else _ALIKE_WITH_A_NEAR_NAME if olds or news else 0
    return shared + name / 1000 if shared >= needed else 0


def _traits(cursor: Cursor) -> Iterator[str]:
    """What an item holds, beside its name. A mission is not judged by what it inherits, which all have alike."""
    written_at = cursor.version.shown.origins.written_at
    for path, model in walk(cursor.value, cursor.path):
        for name, field in type(model).model_fields.items() if isinstance(model, Model) else ():
            value = getattr(model, name)
            if value == field.default or name == "id" or (model is cursor.value and name in (*IDENTITY, "pilot")):
                continue
            if not isinstance(cursor.value, Mission) or is_within(
                written_at(join(path, field.alias or name)), cursor.path
            ):
                yield from (f"{name} {trait}" for trait in _parts(value))


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, Prose):
        yield from pairwise(["", *as_read(value).casefold().split()])
    elif isinstance(value, tuple):
        yield from (part for entry in value for part in _parts(entry))
    elif isinstance(value, dict):
        yield from ((key, part) for key, entry in value.items() for part in _parts(entry))
    elif not isinstance(value, Model):
        yield canonical_json(Canonical().of(value))
