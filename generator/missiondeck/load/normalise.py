"""Expand the short forms that authors write into a tree in one general form."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from missiondeck.load.expected_type import ExpectedType, keys_of, noun_for
from missiondeck.load.tree import Form, Tree, as_removal
from missiondeck.load.yaml_errors import STRAIGHTEN
from missiondeck.load.yaml_nodes import Mapping, Node, Scalar, Sequence
from missiondeck.model import (
    Item,
    Landmark,
    Model,
    Named,
    Pair,
    Prose,
    has_two_lengths,
    how_to_measure,
    join,
    signs,
    slug,
)
from missiondeck.support import Finding, Location, Related, advise

_WRITTEN_AS = {Scalar: "a single value", Sequence: "a list", Mapping: "keys with values"}


class Normaliser:
    """Faults are gathered in `problems`, and leave a `broken` tree in their place."""

    def __init__(self, stats: Iterable[str] = ()) -> None:
        self.stats = frozenset(stats)
        self.problems: list[Finding] = []

    def shape(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        if _is_none(node) and _takes_prose(expected):
            return self._word(node, expected, path)
        if isinstance(node, Scalar) and node.plain and node.text.lower() in ("none", "null", "~"):
            return Tree("removed", node.at, path)
        if expected.form == "any":
            expected = ExpectedType({Scalar: "value", Sequence: "list", Mapping: "entries"}[type(node)], entry=expected)  # type: ignore[arg-type]
        if expected.form in ("text", "value"):
            return self._scalar(node, expected, path)
        if isinstance(node, Scalar) and node.plain and not node.text and not node.cut:
            return Tree(expected.form, node.at, path)  # type: ignore[arg-type]
        shapers = {"fields": self._fields, "items": self._items, "entries": self._entries, "list": self._list}
        return shapers[expected.form](node, expected, path)

    def _word(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        """`none` where text is wanted, which removes only what is inherited."""
        return self.shape(_as_word(node), expected, path)._replace(removes=True)

    def refuse(self, check: str, at: Location, message: str, help: str, other: Related | None = None) -> Tree:
        self.problems.append(Finding(check, at, message, help, related=(other,) if other else ()))
        return Tree("broken", at, "")

    def _wrong_form(self, node: Node, needed: str, help: str) -> Tree:
        message = f"This should be {needed}, and YAML reads it as {_WRITTEN_AS[type(node)]}."
        return self.refuse("bad-value", node.at, message, help)

    def _scalar(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        if not isinstance(node, Scalar):
            help = "If it is text with a colon, or that starts with `[` or `{`, write it as a `>` block or in quotes."
            parts = node.items if isinstance(node, Sequence) and expected.annotation in (Landmark, Pair) else ()
            pair = ", ".join(part.text for part in parts if isinstance(part, Scalar))
            return self._wrong_form(node, "a single value", how_to_measure(pair) if has_two_lengths(pair) else help)
        if node.cut and (expected.form == "text" or not node.text):
            message = f'YAML reads "{node.cut}" as a comment, which leaves only "{node.text}".'
            help = (
                f'Write "{f"{node.text} {node.cut}".strip()}" in double quotes. Start a comment with "# " and a word.'
            )
            at = replace(node.at, end_column=node.at.end_column + len(node.cut) + 1)
            # Only a curly quote can start a value that YAML takes to be unquoted.
            is_curly = node.text.startswith('"') and '"' not in node.text[1:]
            return self.refuse("bad-yaml", at, message, STRAIGHTEN if is_curly else help)
        return Tree("text", node.at, path, node.text)

    def _list(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        nodes = node.items if isinstance(node, Sequence) else (node,)
        words = enumerate(map(_as_word, nodes), 1)
        children = {str(n): self.shape(entry, expected.inner, join(path, str(n))) for n, entry in words}
        return Tree("list", node.at, path, children=children)

    def _entries(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        if not isinstance(node, Mapping):
            return self._wrong_form(node, "keys with values", "Write each as `key: value`.")
        return self.gather("entries", node.at, path, (self._entry(*entry, expected, path) for entry in node.entries))

    def _entry(self, key: Scalar, value: Node, expected: ExpectedType, path: str) -> tuple[str, Location, Tree]:
        tree = self.shape(value, expected.inner, join(path, slug(key.text)))
        return slug(key.text), key.at, tree._replace(label=key.text)

    def _fields(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        model = expected.model
        if isinstance(node, Mapping):
            entries = node.entries
        elif model.SHORT:
            entries = ((Scalar(node.at, model.SHORT, True), node),)
        else:
            return self._wrong_form(node, "keys with values", f"The keys here are: {', '.join(keys_of(model))}.")
        stats = tuple(entry for entry in entries if self._is_stat(model, entry[0].text))
        if stats:
            entries = (
                *(entry for entry in entries if not self._is_stat(model, entry[0].text)),
                (replace(stats[0][0], text="stats"), Mapping(node.at, stats)),
            )
        return self.gather("fields", node.at, path, (self._field(model, key, value, path) for key, value in entries))

    def _is_stat(self, model: type[Model], key: str) -> bool:
        return slug(key) in self.stats and key not in keys_of(model) and _has_stats(model)

    def _field(self, model: type[Model], key: Scalar, value: Node, path: str) -> tuple[str, Location, Tree]:
        name = _key_name(model, key.text)
        if name not in keys_of(model):
            known = [*keys_of(model), *(stat for stat in self.stats if self._is_stat(model, stat))]
            message = f'"{key.text}" is not a key of {_noun(model)}.'
            help = advise(key.text, known, "keys here")
            if _has_stats(model) and isinstance(value, Scalar) and re.match(r"[+-]?\d", value.text):
                help += f" If it is a stat, declare it in pack.yaml: `stats: [{key.text}]`."
            return name, key.at, self.refuse("unknown-key", key.at, message, help)
        if name == "correct" and isinstance(value, Mapping):
            value = replace(value, entries=tuple((at, _as_word(new)) for at, new in value.entries))
        shape = self._word if name == "name" and _is_none(value) else self.shape
        tree = shape(value, keys_of(model)[name], join(path, name))
        spans_lines = not isinstance(value, Scalar) and value.at.line != value.at.end_line
        return name, key.at, tree._replace(at=key.at) if spans_lines else tree

    def _items(self, node: Node, expected: ExpectedType, path: str) -> Tree:
        model = expected.model
        assert issubclass(model, Item)
        written: list[tuple[Scalar | None, Node]]
        if isinstance(node, Mapping) and not model.WRITTEN_ALONE and not _is_one_item(node, model):
            written = list(node.entries)
        else:
            written = [(None, entry) for entry in (node.items if isinstance(node, Sequence) else (node,))]
        ids = item_ids(written, model)
        children = (
            self.item(key, entry, model, path, item_id) for item_id, (key, entry) in zip(ids, written, strict=True)
        )
        return self.gather("items", node.at, path, children)

    def item(
        self, key: Scalar | None, node: Node, model: type[Item], path: str, item_id: str
    ) -> tuple[str, Location, Tree]:
        tree = self.shape(node, ExpectedType("fields", model), join(path, item_id))
        if key is None and issubclass(model, Named):  # its text alone would leave it with no name
            tree = as_removal(tree) if tree.removes else tree
        named = tree.children.get("name") or tree.children.get("pilot") or tree
        at = key.at if key else named.at
        return item_id, at, tree._replace(at=at, label=key.text if key else "", signed_id=_ids(key, node, model)[1])

    def gather(self, form: Form, at: Location, path: str, children: Iterable[tuple[str, Location, Tree]]) -> Tree:
        """A tree of these children, none of which may share a key."""
        trees: dict[str, Tree] = {}
        places: dict[str, Location] = {}
        for key, key_at, tree in children:
            if key in places:
                first = Related(places[key], "first written here")
                help = "Remove one, or give it an `id` of its own." if form == "items" else "Remove one of them."
                tree = self.refuse("duplicate-key", key_at, f'"{key}" is written twice.', help, first)
            trees[key], places[key] = tree, key_at
        return Tree(form, at, path, children=trees)

    def patch(self, steps: list[str], node: Node, expected: ExpectedType, path: str) -> Tree:
        """A tree that holds only this value, at the end of these steps of an id path."""
        if not steps:
            return self.shape(node, expected, path)
        step, *rest = steps
        if expected.form == "fields" and not rest:
            return self._fields(Mapping(node.at, ((Scalar(node.at, step, True), node),)), expected, path)
        if expected.form == "fields" and _key_name(expected.model, step) in keys_of(expected.model):
            step = _key_name(expected.model, step)
            inner = keys_of(expected.model)[step]
        elif expected.form in ("items", "entries"):
            inner = expected.inner
        else:
            message = f'A correction cannot reach "{step}" inside "{path}".'
            return self.refuse("bad-correction", node.at, message, f'Give a whole new value for "{path}".')
        child = self.patch(rest, node, inner, join(path, step))._replace(label="" if rest else step)
        return Tree(expected.form, node.at, path, children={step: child}, passed=frozenset([step]))


def item_ids(written: list[tuple[Scalar | None, Node]], model: type[Item]) -> list[str]:
    """Each item's id: the one that it gives, or its key's, or its name's, or its position.

    Where only signs tell two names apart, they are spelt out: `armour` and `armour-plus`.
    """
    ids = [_ids(key, node, model) for key, node in written]
    uses = Counter(plain for plain, _ in ids)
    return [(signed if signed and uses[plain] > 1 else plain) or str(n) for n, (plain, signed) in enumerate(ids, 1)]


def _ids(key: Scalar | None, node: Node, model: type[Item]) -> tuple[str, str]:
    """An item's id, and the same with its name's signs spelt out if it has any."""
    written = _first_texts(node, model)
    if own := slug(written.get("id", "")):
        return own, ""
    written = {"name": key.text} if key else written
    plain = model.default_id(written)
    marks = next((signs(text) for text in written.values() if plain and slug(text) == plain), ())
    return plain, "-".join((plain, *marks)) if marks else ""


def _is_none(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text.lower() == "none"


def _takes_prose(expected: ExpectedType) -> bool:
    """Whether a single value here is prose: on its own, as a table's cell, or as an item's short form."""
    if expected.form == "fields" and expected.model.SHORT:
        return _takes_prose(keys_of(expected.model)[expected.model.SHORT])
    return (expected.inner if expected.form == "list" else expected).annotation is Prose


def _as_word(node: Node) -> Node:
    """In a list `none` is a word like any other, and a correction must keep it to say what it removes."""
    return replace(node, plain=False) if isinstance(node, Scalar) else node


def _has_stats(model: type[Model]) -> bool:
    return "stats" in keys_of(model) and keys_of(model)["stats"].form == "entries"


@lru_cache(maxsize=4096)
def _key_name(model: type[Model], written: str) -> str:
    key = re.sub("[ -]", "_", written.strip().lower())
    return model.SPELLINGS.get(key, key)


def _noun(model: type[Model]) -> str:
    noun = noun_for(model)
    return f"{'an' if noun[0] in 'aeio' else 'a'} {noun}"


def _is_one_item(node: Mapping, model: type[Item]) -> bool:
    """Whether `{name: Fog, within: 2}` stands where a list is wanted, rather than items keyed by their names."""
    return any(key.text in ("name", "unit") and isinstance(value, Scalar) for key, value in node.entries)


def _first_texts(node: Node, model: type[Model]) -> dict[str, str]:
    entries = [(_key_name(model, key.text), value) for key, value in node.entries] if isinstance(node, Mapping) else []
    firsts = (
        (key, value.items[0] if isinstance(value, Sequence) and value.items else value)
        for key, value in entries or [(model.SHORT or "", node)]
    )
    return {key: value.text for key, value in firsts if isinstance(value, Scalar)}
