"""The tree that holds content in its general form, and the merge that defaults, variants and corrections share."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from missiondeck.model import name_from_key
from missiondeck.support import Location

# fields: a model. items: a list by id. entries: a mapping with free keys. list: any other list.
Form = Literal["text", "fields", "items", "entries", "list", "removed", "broken"]


class Tree(NamedTuple):
    """`written` is the id path at which the author wrote this, and `label` the key that it was written under.

    With `removes` it is the word "none", unless it is merged over something: then it removes that.
    An item's `signed_id` is its id with the signs in its name spelt out, such as `armour-plus`.
    `replaces` is the inherited list whose place this one took.
    `passed` are the children that are here only because a correction reaches through them, and so set no order.
    """

    form: Form
    at: Location
    written: str
    text: str = ""
    children: dict[str, "Tree"] = {}
    label: str = ""
    removes: bool = False
    signed_id: str = ""
    passed: frozenset[str] = frozenset()
    replaces: "Tree | None" = None

    def present(self) -> Iterator[tuple[str, "Tree"]]:
        return ((key, child) for key, child in self.children.items() if child.form not in ("removed", "broken"))

    def is_broken(self) -> bool:
        return self.form == "broken" or any(child.is_broken() for child in self.children.values())

    def texts(self, key: str) -> list[str]:
        """The text of a child, or of each entry if it is a list."""
        child = self.children.get(key)
        return [] if child is None else [tree.text for tree in (child, *child.children.values()) if tree.form == "text"]

    def without(self, *keys: str) -> "Tree":
        return self._replace(children={key: child for key, child in self.children.items() if key not in keys})

    def with_child(self, key: str, child: "Tree") -> "Tree":
        return self._replace(children={**self.children, key: child})


def merge(base: Tree, over: Tree, keep_place: bool = False) -> Tree:
    """Mappings and items merge by id, other values replace, and `none` removes.

    New items follow the old ones, unless `over` names every old one: then its order stands.
    With `keep_place`, what `over` merely passes through stays where `base` wrote it.
    """
    if over.removes:
        return as_removal(over)
    if over.form == base.form == "list":
        return over._replace(replaces=base)
    # A correction that gives a whole item brings back one that `none` removed.
    if (
        over.form not in ("fields", "items", "entries")
        or base.form != over.form
        or (base.removes and keep_place and over.label)
    ):
        return over
    new = _by_inherited_id(base, over) if over.form == "items" else over.children
    order = new if base.children.keys() <= new.keys() - over.passed else base.children | new
    children = {
        key: merge(base.children[key], new[key], keep_place)
        if key in base.children and key in new
        else new.get(key) or base.children[key]
        for key in order
    }
    kept = base._replace(passed=base.passed | (over.passed - base.children.keys())) if keep_place else over
    return kept._replace(children=children, label=base.label or over.label, removes=False)


def as_removal(tree: Tree) -> Tree:
    """The tree with every `none` in it taken as a removal, and never as a word."""
    if tree.removes:
        return Tree("removed", tree.at, tree.written, label=tree.label)
    return tree._replace(children={key: as_removal(child) for key, child in tree.children.items()})


def _by_inherited_id(base: Tree, over: Tree) -> dict[str, Tree]:
    """The items of `over`, among which "Armour+" is not taken for an inherited "Armour"."""
    items: dict[str, Tree] = {}
    for key, item in over.children.items():
        twin = base.children.get(key)
        is_another = twin and not item.removes and item.form != "removed" and _is_another(twin, item)
        item_id = item.signed_id if item.signed_id in base.children or is_another else key
        items[item_id] = merge(items[item_id], item, keep_place=True) if item_id in items else item
    return items


def _is_another(inherited: Tree, item: Tree) -> bool:
    """An inherited item that is written under an id, such as `armour`, may be given any name."""
    is_under_an_id = name_from_key(inherited.label) != inherited.label or "id" in inherited.children
    return item.signed_id not in ("", inherited.signed_id) and not is_under_an_id
