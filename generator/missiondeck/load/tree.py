"""The tree that holds content in its general form, and the merge that defaults, variants and corrections share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from missiondeck.support import Location

# fields: a model. items: a list by id. entries: a mapping with free keys. list: any other list.
Form = Literal["text", "fields", "items", "entries", "list", "removed", "broken"]


@dataclass(frozen=True, slots=True)
class Tree:
    """`written` is the id path at which the author wrote this, and `label` the key that it was written under."""

    form: Form
    at: Location
    written: str
    text: str = ""
    children: dict[str, "Tree"] = field(default_factory=dict)
    label: str = ""

    def present(self) -> Iterator[tuple[str, "Tree"]]:
        return ((key, child) for key, child in self.children.items() if child.form not in ("removed", "broken"))

    def is_broken(self) -> bool:
        return self.form == "broken" or any(child.is_broken() for child in self.children.values())

    def texts(self, key: str) -> list[str]:
        """The text of a child, or of each entry if it is a list."""
        child = self.children.get(key)
        return [] if child is None else [tree.text for tree in (child, *child.children.values()) if tree.form == "text"]

    def without(self, *keys: str) -> "Tree":
        return replace(self, children={key: child for key, child in self.children.items() if key not in keys})

    def with_child(self, key: str, child: "Tree") -> "Tree":
        return replace(self, children={**self.children, key: child})


def merge(base: Tree, over: Tree, keep_place: bool = False) -> Tree:
    """Mappings and items merge by id, other values replace, and `none` removes.

    New items follow the old ones, unless `over` names every old one: then its order stands.
    With `keep_place`, what `over` merely passes through stays where `base` wrote it.
    """
    if over.form not in ("fields", "items", "entries") or base.form != over.form:
        return over
    order = over.children if base.children.keys() <= over.children.keys() else base.children | over.children
    children = {
        key: merge(base.children[key], over.children[key], keep_place)
        if key in base.children and key in over.children
        else over.children.get(key) or base.children[key]
        for key in order
    }
    return replace(base if keep_place else over, children=children, label=base.label or over.label)
