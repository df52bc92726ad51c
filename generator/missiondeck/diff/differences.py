"""Two readings of a pack come in; every value that differs goes out, not yet in words.

The walk knows no field by name, so one that is added to the model is compared from the start.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from missiondeck.diff.essence import Essence, order_matters
from missiondeck.diff.pairing import Pairs, first_matches, is_declared, is_same, pair, unpaired
from missiondeck.diff.spot import Reading, Spot
from missiondeck.model.base import Item, Model, join
from missiondeck.model.force import Group, Unit
from missiondeck.model.mission import Mission
from missiondeck.model.names import spellings, squash
from missiondeck.model.rule import Rule
from missiondeck.model.table import Table


@dataclass(frozen=True)
class Difference:
    """The spot that an item was added at, or removed from, has no value in the other version."""

    kind: Literal["added", "removed", "changed", "moved", "reordered"]
    old: Spot
    new: Spot

    @property
    def spot(self) -> Spot:
        return self.old if self.kind == "removed" else self.new


def differences(old: Reading, new: Reading) -> tuple[list[Difference], Reading]:
    """Also gives the old reading back, knowing now what became of each item."""
    first = _Walk(old, new)
    renamed = [(before, after) for before, after in first.pairs if before.path != after.path]
    if not renamed:
        return first.found, old
    # A reference may come before what it names, so renames are found in one walk and followed in a second.
    old = replace(old, paths={before.path: after.path for before, after in renamed}, words={})
    for before, after in renamed:
        words = old.words.setdefault(before.path.partition(".")[0], {})
        words |= dict.fromkeys(spellings(before.value) - spellings(after.value), squash(after.value.id))
    return _Walk(old, new).found, old


class _Walk:
    def __init__(self, old: Reading, new: Reading) -> None:
        self.pairs: Pairs = []
        self.found = list(self._compare(old.top(), new.top()))
        self._find_moves()

    def _compare(self, old: Spot, new: Spot) -> Iterator[Difference]:
        if isinstance(old.value, Model) and isinstance(new.value, Model):
            # A mission's picture can change while its model does not.
            if old.value != new.value or isinstance(new.value, Mission) or not isinstance(new.value, Item):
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

    def _compare_lists(self, old: Spot, new: Spot) -> Iterator[Difference]:
        olds, news = old.entries(), new.entries()
        pairs = pair(olds, news)
        self.pairs += pairs
        removed, added = unpaired(olds, news, pairs)
        yield from (Difference("added", _absent(old, spot), spot) for spot in added)
        yield from (Difference("removed", spot, _absent(new, spot)) for spot in removed)
        places = [olds.index(before) for before, _ in pairs]
        if places != sorted(places) and order_matters(new.holder, new.field):
            yield Difference("reordered", old, new)
        for before, after in pairs:
            yield from self._compare(before, after)

    def _find_moves(self) -> None:
        """A unit that joins another group, or a rule that goes to another chapter, is not a loss and a gain."""
        gone, come = ([each.spot for each in self.found if each.kind == kind] for kind in ("removed", "added"))
        for before, after in first_matches(gone, come, _is_move):
            self.pairs.append((before, after))
            self.found = [each for each in self.found if each.spot is not before and each.spot is not after]
            self.found += [Difference("moved", before, after), *self._compare(before, after)]


def _absent(items: Spot, other: Spot) -> Spot:
    return replace(items, path=join(items.path, other.value.id), value=None)


def _differs(old: Spot, new: Spot) -> bool:
    if old.picture() and new.picture():
        return old.picture() != new.picture()
    if old.value == new.value or Essence().of(old.value) == Essence().of(new.value):
        return False
    return old.meaning() != new.meaning()


def _is_move(old: Spot, new: Spot) -> bool:
    if type(old.value) is not type(new.value) or not isinstance(new.value, Unit | Group | Rule | Table):
        return False
    homes = [spot.mission and spot.mission.id for spot in (old, new)]
    return homes[0] == homes[1] and (is_same(old, new) or is_declared(old, new))
