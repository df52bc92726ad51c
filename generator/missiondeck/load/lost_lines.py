"""Find text that YAML drops because it starts with `#`, and keys that it takes for text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from missiondeck.load.yaml_nodes import Mapping, Node, Scalar, Sequence
from missiondeck.support import Finding, Location

# `#2 on the map` and `# 2 on the map`, but not `# a remark` or a key or an entry that is commented out.
_LIKE_TEXT = re.compile(r"^ +#(?!- |[a-z_]+:( |$))(?: ?\d|[^\s#])", re.MULTILINE)
_LIKE_A_KEY = re.compile(r"^ +(?P<key>[^\s#|].*: +>[+-]?) *$", re.MULTILINE)


def lost_line_warnings(text: str, root: Node) -> list[Finding]:
    return [*_lost_as_comments(text, root), *_keys_in_text(text, root)]


def _lost_as_comments(text: str, root: Node) -> list[Finding]:
    if not _LIKE_TEXT.search(text):
        return []
    lines = text.split("\n")
    lost = {number for start, value in _values(root) for number in _lost_under(start, value, lines)}
    return [_finding(root.at.file, number, lines[number - 1]) for number in sorted(lost)]


def _keys_in_text(text: str, root: Node) -> Iterator[Finding]:
    """A second rule that is typed under the first, at the indentation that an editor offers, joins its text."""
    if not (found := list(_LIKE_A_KEY.finditer(text))):
        return
    texts = "\n".join(value.text for _, value in _values(root))
    for match in (each for each in found if each["key"] in texts):
        line, column = text.count("\n", 0, match.start()) + 1, match.start("key") - match.start() + 1
        at = Location(root.at.file, line, column, line, column + len(match["key"]))
        message = "This looks like a key, but it is indented as part of the text above it."
        yield Finding("lost-line", at, message, "Move it left, to line up with the keys before it.", "warning")


def _values(node: Node) -> Iterator[tuple[Location, Scalar]]:
    """Each single value, with the place of its key or its dash."""
    entries: list[tuple[Location, Node]] = []
    if isinstance(node, Mapping):
        entries = [(key.at, value) for key, value in node.entries]
    elif isinstance(node, Sequence):
        entries = [(replace(item.at, column=node.at.column), item) for item in node.items]
    for start, value in entries:
        yield from [(start, value)] if isinstance(value, Scalar) else _values(value)


def _lost_under(start: Location, value: Scalar, lines: list[str]) -> Iterator[int]:
    """The numbers of the lines that are indented as the value's own would be, and are comments."""
    is_prose = value.plain and (not value.text or re.search(r"[^\W\d]", value.text))
    if not is_prose or " #" in lines[start.line - 1]:  # a comment beside a value may run on below
        return
    for number, line in enumerate(islice(lines, start.line, None), start.line + 1):
        if line[: start.column].strip():
            return
        if _LIKE_TEXT.match(line) and (value.text or ": " not in line):
            yield number


def _finding(file: str, number: int, line: str) -> Finding:
    at = Location(file, number, line.index("#") + 1, number, len(line.rstrip()) + 1)
    message = "YAML reads this line as a comment, because it starts with `#`, so it is left out."
    help = 'If it is text, write the whole value as a `>` block. Start a comment with "# " and a word.'
    return Finding("lost-line", at, message, help, "warning")
