"""Write a tree as the YAML that an author would have written, in its short forms."""

import textwrap

from missiondeck.load import ExpectedType, Tree, as_removal, keys_of
from missiondeck.model import Prose, name_from_key, prose_lines, slug
from missiondeck.pipeline.starter.templates import yaml_text

_WIDTH = 120
_MOST_BRACKETS = 2
# A key (None in a list), its value, and what the value should be.
Entry = tuple[str | None, Tree, ExpectedType]


def inner(tree: Tree, expected: ExpectedType, key: str) -> ExpectedType:
    """What one of a tree's children should be."""
    return keys_of(expected.model)[key] if tree.form == "fields" else expected.inner


def entry(tree: Tree, expected: ExpectedType, key: str, keyed: bool) -> Entry:
    """One of a tree's children, as it is written in a mapping or else in a list."""
    child = tree.children[key]
    if not keyed:
        return None, _naming_itself(key, child) if child.label else child, expected.inner
    if tree.form == "items" and [slug(name) for name in child.texts("name")] == [key]:
        return child.texts("name")[0], child.without("name"), expected.inner
    return child.label or key, child, inner(tree, expected, key)


def _naming_itself(item_id: str, item: Tree) -> Tree:
    """An item that was named by its key, for a list, where it has none."""
    name = (item.texts("name") or [name_from_key(item.label)])[0]
    texts = {"name": name} if slug(name) == item_id else {"id": item_id, "name": name}
    own = {key: Tree("text", item.at, "", text) for key, text in texts.items()}
    return item._replace(children=own | item.children)


def lines(one: Entry, indent: int) -> list[str]:
    key, tree, expected = one
    tree, expected = _short_form(tree, expected)
    head = " " * indent + ("-" if key is None else f"{yaml_text(key)}:")
    line = f"{head} {_inline(tree, expected, in_brackets=False)}"
    if len(line) <= _WIDTH and "\n" not in line and _depth(tree) <= _MOST_BRACKETS:
        return [line]
    if tree.form == "text":
        return [f"{head} >", *wrapped_prose(tree.text, indent + 2)]
    first, *rest = (line for each in _entries(tree, expected) for line in lines(each, indent + 2))
    return [head, first, *rest] if key is not None else [f"{head} {first.lstrip()}", *rest]


def _depth(tree: Tree) -> int:
    return max((1 + _depth(child) for child in tree.children.values()), default=0)


def wrapped_prose(text: str, indent: int) -> list[str]:
    """The lines to write under a `>`."""
    wrapper = textwrap.TextWrapper(_WIDTH, " " * indent, " " * indent, break_long_words=False, break_on_hyphens=False)
    wrapped: list[str] = []
    for line in prose_lines(text):
        is_one_line = line.kind in ("row", "heading")  # the rest of it would be read as a paragraph
        wrapped += [" " * indent + line.text] if is_one_line else wrapper.wrap(" " * line.indent + line.text) or [""]
    return wrapped


def _short_form(tree: Tree, expected: ExpectedType) -> tuple[Tree, ExpectedType]:
    if tree.removes:
        return as_removal(tree), expected
    keys = list(tree.children)
    may_stand_alone = tree.form == "list" or (tree.form == "items" and getattr(expected.model, "WRITTEN_ALONE", False))
    if (may_stand_alone and len(keys) == 1) or (tree.form == "fields" and keys == [expected.model.SHORT]):
        return _short_form(tree.children[keys[0]], inner(tree, expected, keys[0]))
    return tree, expected


def _entries(tree: Tree, expected: ExpectedType) -> list[Entry]:
    is_list = tree.form == "list" or (tree.form == "items" and not _is_keyed(tree, expected))
    return [entry(tree, expected, key, keyed=not is_list) for key in tree.children]


def _is_keyed(items: Tree, expected: ExpectedType) -> bool:
    """Items go under keys unless one of them can only be known by its own name."""
    named = (not item.label and {"id", "name", "unit"} & item.children.keys() for item in items.children.values())
    return not getattr(expected.model, "WRITTEN_ALONE", False) and not any(named)


def _inline(tree: Tree, expected: ExpectedType, in_brackets: bool = True) -> str:
    tree, expected = _short_form(tree, expected)
    if tree.form == "removed":
        return "none"
    if tree.form == "text":
        text = Prose.clean(tree.text)
        return text if "\n" in text else yaml_text(text, in_brackets)
    entries = _entries(tree, expected)
    parts = ((f"{yaml_text(key, True)}: " if key else "") + _inline(child, its) for key, child, its in entries)
    is_list = tree.form == "list" or (entries and entries[0][0] is None)
    return f"[{', '.join(parts)}]" if is_list else f"{{{', '.join(parts)}}}"
