"""Edit a pack's files to match a tree, only where they differ from it.

Everything else stays as its author wrote it, with its comments and its layout.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from missiondeck.load import LISTS, ExpectedType, Mapping, Node, PackFiles, Scalar, Sequence, Tree
from missiondeck.model import PackFile, slug
from missiondeck.pipeline.starter.yaml_writer import entry, inner, lines


@dataclass(frozen=True)
class _Edit:
    """New lines in place of those from `start` up to `end`, counted from 0."""

    start: int
    end: int
    lines: list[str]


def rewrite(source: PackFiles, old: Tree, new: Tree) -> dict[str, bytes]:
    """`old` is the source's own tree. A file that has nothing left in it is left out."""
    files, new = {}, _without_removed(old, new)
    for name, node in source.nodes.items():
        was, now, expected = _held_in(name, f"{source.folder}/{name}", old, new)
        if node and now.children:
            files[name] = _File(source.texts[node.at.file].split("\n")).rewritten(node, was, now, expected).encode()
    return files


def _without_removed(old: Tree, new: Tree) -> Tree:
    """A value that is removed where it was written needs no `none` in its place."""
    children = {}
    for key, now in new.children.items():
        was = old.children.get(key)
        if was is None:
            children[key] = now
        elif now.form != "removed" or was.form == "removed" or was.removes:
            children[key] = _without_removed(was, now)
    return new._replace(children=children)


def _held_in(name: str, file: str, old: Tree, new: Tree) -> tuple[Tree, Tree, ExpectedType]:
    """The part of each tree that one file holds. A new item of one of the pack's lists goes into pack.yaml."""
    key, *inside = PurePosixPath(name).with_suffix("").parts
    key = key.replace("-", "_")
    if inside:
        was, now = (tree.children[key].children[slug(inside[-1])] for tree in (old, new))
        return was, now, LISTS[key].inner
    for each in LISTS:
        items = old.children[each].children
        others = [item_id for item_id, item in items.items() if item.at.file != file]
        others += [] if key == "pack" else new.children[each].children.keys() - items.keys()
        old, new = (_with_list(tree, each, tree.children[each].without(*others), each == key) for tree in (old, new))
    return (
        (old, new, ExpectedType("fields", PackFile))
        if key == "pack"
        else (old.children[key], new.children[key], LISTS[key])
    )


def _with_list(pack: Tree, key: str, items: Tree, even_empty: bool) -> Tree:
    return pack.with_child(key, items) if items.children or even_empty else pack.without(key)


@dataclass(frozen=True)
class _File:
    lines: list[str]

    def rewritten(self, node: Node, old: Tree, new: Tree, expected: ExpectedType) -> str:
        text = list(self.lines)
        # From the end, so that the lines of each edit are still where they were.
        for edit in reversed(list(self._edits(node, old, new, expected))):
            text[edit.start : edit.end] = edit.lines
        return "\n".join(text)

    def _edits(self, node: Node, old: Tree, new: Tree, expected: ExpectedType) -> Iterator[_Edit]:
        keyed, written = isinstance(node, Mapping), _entries(node)
        indent = node.at.column - 1
        for key, (first, value) in zip(old.children, written, strict=True):
            was, now = old.children[key], new.children.get(key)
            start, end = first.at.line - 1, max(first.at.line, self._end(value))
            if now is None:
                yield _Edit(start, end + (not self.lines[end].strip() and not self.lines[start - 1].strip()), [])
            elif now != was and self._can_edit_within(value, was, now):
                yield from self._edits(value, was, now, inner(old, expected, key))
            elif now != was:
                line, *rest = lines(entry(new, expected, key, keyed), indent)
                yield _Edit(start, end, [self.lines[start][:indent] + line[indent:], *rest])
        added = (entry(new, expected, key, keyed) for key in new.children if key not in old.children)
        yield _Edit(self._end(node), self._end(node), [line for each in added for line in lines(each, indent)])

    def _can_edit_within(self, node: Node, old: Tree, new: Tree) -> bool:
        """Whether the node is a block with one entry for each child, and those children keep their order."""
        if isinstance(node, Scalar) or self._is_in_brackets(node) or new.form != old.form or old.form == "list":
            return False
        # An anchor's lines are also those of each alias to it.
        if self.lines[node.at.line - 1][node.at.column - 1] == "&":
            return False
        # A lone item or a short form has no entry of its own, and a unit's stats have one each.
        if isinstance(node, Sequence):
            is_parallel = old.form == "items"
        elif old.form == "fields":
            is_parallel = "stats" not in old.children
        else:
            is_parallel = [key.text for key, _ in node.entries] == [child.label for child in old.children.values()]
        kept = [key for key in old.children if key in new.children]
        return is_parallel and kept == list(new.children)[: len(kept)]

    def _is_in_brackets(self, node: Node) -> bool:
        return self.lines[node.at.line - 1][node.at.column - 1] in "[{"

    def _end(self, node: Node) -> int:
        """The line after a value's last. YAML counts the blank lines and comments after a block as part of it."""
        if not isinstance(node, Scalar) and not self._is_in_brackets(node):
            first, value = _entries(node)[-1]
            return max(first.at.line, self._end(value))  # an alias has its anchor's place, further up
        end = node.at.end_line - (node.at.end_column == 1)
        while not self.lines[end - 1].strip():
            end -= 1
        return end


def _entries(node: Node) -> tuple[tuple[Node, Node], ...]:
    """What each entry of a block starts with, and its value."""
    assert not isinstance(node, Scalar)
    return node.entries if isinstance(node, Mapping) else tuple((item, item) for item in node.items)
