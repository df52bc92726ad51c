"""Work out which item of an old list became which item of a new one.

Items pair by id, then by `formerly` or name, and last by likeness, so a rename is found even if nobody declared it.
"""

from collections.abc import Callable, Sequence
from itertools import product

from missiondeck.dice import rolls_in
from missiondeck.diff.matching.assignment import best_pairs
from missiondeck.diff.matching.cursor import Cursor
from missiondeck.diff.matching.likeness import Scorer, features_of, name_of
from missiondeck.model import Canonical, Fate, Item, Ref, Row, Stat, Track, UnitType, slug

Pairs = list[tuple[Cursor, Cursor]]
# How much liker than any other an item must be, for its rename to be stated as fact.
_CLEAR_LEAD = 0.1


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
    return bool(name_of(old.value)) and slug(name_of(old.value)) == slug(name_of(new.value))


def _is_twin(old: Cursor, new: Cursor) -> bool:
    return _WITHOUT_ID.of(old.value) == _WITHOUT_ID.of(new.value)


def _is_in_place(old: Cursor, new: Cursor) -> bool:
    if isinstance(new.value, Row) and old.holder.dice and new.holder.dice:
        return any(roll in old.value.rolls for roll in rolls_in(new.holder.dice, new.value.rolls))
    if isinstance(new.value, Track | Fate | Stat | UnitType):
        # These may be nothing but a name, so only their place in the list can show a rename.
        places = [getattr(cursor.holder, cursor.field).index(cursor.value) for cursor in (old, new)]
        return places[0] == places[1] and not any(features_of(cursor).content for cursor in (old, new))
    return is_positional(old.value) and is_positional(new.value)


_WITHOUT_ID = Canonical(keep=lambda owner, field: field != "id")


def pair(old: Sequence[Cursor], new: Sequence[Cursor]) -> tuple[Pairs, Pairs]:
    """The pairs in the order of the new list, and those that are guesses. What is in none was removed or added."""
    pairs: Pairs = []
    for test in (is_same, is_declared, _is_twin, _is_namesake):
        pairs += first_matches(*unpaired(old, new, pairs), test)
    likest, guesses = _likest(old, new, pairs)
    pairs += likest
    pairs += first_matches(*unpaired(old, new, pairs), _is_in_place)
    places = {cursor.path: place for place, cursor in enumerate(new)}
    return sorted(pairs, key=lambda each: places[each[1].path]), guesses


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


def _likest(old: Sequence[Cursor], new: Sequence[Cursor], taken: Pairs) -> tuple[Pairs, Pairs]:
    """The likest pairs among those not taken, chosen all together; and those of them that are only guesses."""
    gone, come = unpaired(old, new, taken)
    # An item that is named by a reference, such as weather, is not renamed: one gives way to another.
    if not gone or not come or isinstance(gone[0].value.name, Ref):
        return [], []
    features = {cursor: features_of(cursor) for cursor in (*old, *new)}
    scorer = Scorer([features[cursor] for cursor in old], [features[cursor] for cursor in new])
    alike = {
        (row, column): likeness
        for (row, before), (column, after) in product(enumerate(gone), enumerate(come))
        if (likeness := scorer.likeness(features[before], features[after]))
    }
    # Squared, so that one close likeness is not given up for two loose ones.
    chosen = best_pairs({place: likeness.score**2 for place, likeness in alike.items()})

    def is_guess(row: int, column: int) -> bool:
        rivals = (each for (r, c), each in alike.items() if (r == row) != (c == column))
        own = alike[row, column]
        return not own.is_plain or any(rival.score > own.score - _CLEAR_LEAD for rival in rivals)

    pairs = [(gone[row], come[column]) for row, column in chosen]
    return pairs, [each for each, place in zip(pairs, chosen, strict=True) if is_guess(*place)]
