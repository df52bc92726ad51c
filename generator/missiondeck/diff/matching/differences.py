"""Find every value that differs between two versions of a pack.

The walk knows no field by name, so one that is added to the model is compared from the start.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from missiondeck.diff.matching.cursor import Cursor, PackVersion
from missiondeck.diff.matching.likeness import name_of
from missiondeck.diff.matching.pairing import Pairs, first_matches, is_declared, is_same, pair, unpaired
from missiondeck.model import (
    Canonical,
    Clause,
    Goal,
    Group,
    Item,
    Model,
    Row,
    Rule,
    Table,
    Unit,
    is_within,
    join,
    order_matters,
    spellings,
    squash,
)


@dataclass(frozen=True)
class Difference:
    """The cursor at an item that was added or removed has no value in the other version."""

    kind: Literal["added", "removed", "changed", "moved", "reordered"]
    old: Cursor
    new: Cursor

    @property
    def cursor(self) -> Cursor:
        return self.old if self.kind == "removed" else self.new


def differences(old: PackVersion, new: PackVersion) -> tuple[list[Difference], PackVersion]:
    """Also gives the old reading back, knowing now what became of each item."""
    first = _Walk(old, new)
    renamed = [(before, after) for before, after in first.pairs if before.path != after.path]
    if not renamed:
        return first.found, old
    # A reference may come before what it names, so renames are found in one walk and followed in a second.
    old = replace(old, paths={before.path: after.path for before, after in renamed}, words={}, guesses=first.guesses)
    for before, after in renamed:
        words = old.words.setdefault(before.path.partition(".")[0], {})
        words |= dict.fromkeys(spellings(before.value) - spellings(after.value), squash(after.value.id))
    return _Walk(old, new).found, old


class _Walk:
    def __init__(self, old: PackVersion, new: PackVersion) -> None:
        self.pairs: Pairs = []
        self.guesses: dict[str, str] = {}
        self.found = list(self._compare(old.top(), new.top()))
        self._find_moves()

    def _compare(self, old: Cursor, new: Cursor) -> Iterator[Difference]:
        if isinstance(old.value, Model) and isinstance(new.value, Model):
            # A picture or a map can change while the model that names it does not.
            if old.value != new.value or not isinstance(new.value, Item) or _holds_picture(new):
                for name in type(new.value).model_fields:
                    yield from self._compare(old.under(name), new.under(name))
        elif old.is_list_of_items or new.is_list_of_items:
            yield from self._compare_lists(old, new)
        elif isinstance(old.value, dict) and isinstance(new.value, dict) and not new.key:
            olds, news = old.by_meaning(), new.by_meaning()
            for meaning, key in (olds | news).items():
                yield from self._compare(old.at_key(olds.get(meaning, key)), new.at_key(key))
        elif _differs(old, new):
            yield Difference("changed", old, new)

    def _compare_lists(self, old: Cursor, new: Cursor) -> Iterator[Difference]:
        olds, news = old.entries(), new.entries()
        pairs, guesses = pair(olds, news)
        self.guesses |= {after.path: name_of(before.value) for before, after in guesses if _has_own_name(before.value)}
        self.pairs += pairs
        removed, added = unpaired(olds, news, pairs)
        yield from (Difference("added", _absent(old, cursor), cursor) for cursor in added)
        yield from (Difference("removed", cursor, _absent(new, cursor)) for cursor in removed)
        places = [olds.index(before) for before, _ in pairs]
        if places != sorted(places) and order_matters(new.holder, new.field):
            yield Difference("reordered", old, new)
        for before, after in pairs:
            yield from self._compare(before, after)

    def _find_moves(self) -> None:
        """A unit that joins another group, or a rule that goes to another chapter, is not a loss and a gain."""
        gone, come = ([each.cursor for each in self.found if each.kind == kind] for kind in ("removed", "added"))
        for before, after in first_matches(gone, come, _is_move):
            self.pairs.append((before, after))
            self.found = [each for each in self.found if each.cursor is not before and each.cursor is not after]
            self.found += [Difference("moved", before, after), *self._compare(before, after)]


def _holds_picture(item: Cursor) -> bool:
    return any(is_within(path, item.path) for path in item.version.picture_paths)


def _has_own_name(item: Item) -> bool:
    """A row is named by its rolls, a clause by its rule and most units by their kind. None is said to be renamed."""
    return bool(item.name or (isinstance(item, Unit) and item.pilot)) and not isinstance(item, Row | Clause | Goal)


def _absent(items: Cursor, other: Cursor) -> Cursor:
    return replace(items, path=join(items.path, other.value.id), value=None)


def _differs(old: Cursor, new: Cursor) -> bool:
    if old.picture() and new.picture():
        return old.picture() != new.picture()
    if new.replaced_pictures(old):
        return True
    if old.value == new.value or Canonical().of(old.value) == Canonical().of(new.value):
        return False
    return old.meaning() != new.meaning()


def _is_move(old: Cursor, new: Cursor) -> bool:
    if type(old.value) is not type(new.value) or not isinstance(new.value, Unit | Group | Rule | Table):
        return False
    homes = [cursor.mission and cursor.mission.id for cursor in (old, new)]
    return homes[0] == homes[1] and (is_same(old, new) or is_declared(old, new))
