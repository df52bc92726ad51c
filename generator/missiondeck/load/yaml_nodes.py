"""Parse a file into YAML nodes, each with its line and column.

Every value stays text, so `0303` and `1.10` reach the model as they were typed.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from textwrap import dedent
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from missiondeck.load.yaml_errors import explain_syntax
from missiondeck.model import has_two_lengths, how_to_measure
from missiondeck.support import ContentError, Location, limits

# What word processors put in place of a space, or add unseen.
_SPACES = {**dict.fromkeys(map(ord, "\u00a0\u2007\u202f"), " "), **dict.fromkeys(map(ord, "\u200b\u00ad\ufeff"))}
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True, slots=True)
class Scalar:
    """`cut` is the rest of the line, where YAML took for a comment what may have been meant as text."""

    at: Location
    text: str
    plain: bool
    cut: str = ""


@dataclass(frozen=True, slots=True)
class Sequence:
    at: Location
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Mapping:
    at: Location
    entries: tuple[tuple[Scalar, "Node"], ...]


Node = Scalar | Sequence | Mapping


def too_large(file: str) -> ContentError:
    message = f"This file is larger than the limit of {limits.FILE_BYTES:,} bytes."
    return ContentError("too-large", Location(file), message, "Split it into smaller files.")


def decode(file: str, data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise too_large(file)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line, column = data.count(b"\n", 0, error.start) + 1, error.start - data.rfind(b"\n", 0, error.start)
        message = f"This file is not UTF-8: it has the byte 0x{data[error.start]:02X}, as a Windows-1252 file would."
        at = Location(file, line, column, line, column + 1)
        raise ContentError("bad-encoding", at, message, "Save it again, and choose the encoding UTF-8.") from None
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text.translate(_SPACES)))


def parse(file: str, text: str) -> Node:
    try:
        return _NodeBuilder(file, text).document()
    except MarkedYAMLError as error:
        raise explain_syntax(file, text, error) from None
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        message = f"This line has the unprintable character U+{error.character:04X}."
        raise ContentError("bad-yaml", Location(file, line, 1, line, 1), message, "Type the line again.") from None
    except (AssertionError, OverflowError, ValueError):  # the parser's answer to `%YAML 9.9` or `"\U99999999"`
        message = "This file has a `%` directive or a `\\` escape that YAML cannot read."
        raise ContentError("bad-yaml", Location(file), message, "Remove it.") from None


class _NodeBuilder:
    """Builds nodes from the parser's events, which lets it refuse depth and alias blow-up before they cost anything."""

    def __init__(self, file: str, text: str) -> None:
        self._file = file
        self._lines = text.split("\n")
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        nodes = [self._node(event, 1) for event in self._events if isinstance(event, events.NodeEvent)]
        nodes = [node for node in nodes if not (isinstance(node, Scalar) and not node.text)]
        if not nodes:
            raise ContentError("empty-file", Location(self._file), "This file is empty.", "Fill it in, or delete it.")
        if len(nodes) > 1:
            message = "A line of `---` starts a second document here."
            raise ContentError("bad-yaml", nodes[1].at, message, "Remove that line, or put the rest in its own file.")
        return nodes[0]

    def _span(self, first: Any, last: Any) -> Location:
        start, end = first.start_mark, last.end_mark
        return Location(self._file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def _node(self, event: Any, depth: int) -> Node:
        at = self._span(event, event)
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, at, depth)
        if event.ctag is not None:
            raise ContentError("bad-yaml", at, "YAML reads the `!` here as a tag.", "Put the text in double quotes.")
        values, deepest, self._deepest = self._values, self._deepest, depth
        self._count(1, depth, at)
        node = self._scalar(event, at) if isinstance(event, events.ScalarEvent) else self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, name: str, at: Location, depth: int) -> Node:
        if name not in self._anchors:
            message = f"YAML reads `*{name}` as an alias, and no finished value before it is marked `&{name}`."
            raise ContentError("bad-yaml", at, message, "If it is text, write it as a `>` block or in double quotes.")
        node, values, height = self._anchors[name]
        self._count(values, depth + height, at)
        return node

    def _count(self, values: int, depth: int, at: Location) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise ContentError("too-large", at, f"This is nested more than {limits.NESTING} deep.", "Flatten it.")
        if self._values > limits.VALUES:
            message = f"With its aliases written out, this file has more than {limits.VALUES:,} values."
            raise ContentError("too-large", at, message, "Use fewer aliases, or split the file.")

    def _cut(self, at: Location, after: str = " ") -> str:
        """A comment that looks like part of a value: `#1` or `Map # 1 of 3`, but not `# a remark` or `8 # 2 hours`."""
        line = self._lines[at.end_line - 1][max(0, at.end_column - 2) :]
        rest = self._lines[at.end_line - 1][at.end_column - 1 :].lstrip(after).rstrip()
        return rest if re.match(r"#([^\s#]|\s*\d+$)", rest) or re.match(r"[^\W\d] # \d", line) else ""

    def _scalar(self, event: Any, at: Location) -> Scalar:
        plain = not event.style
        # A block keeps its lines, for Markdown to fold: YAML's own folding would run a list into one line.
        text = event.value if event.style == "|" else event.value.replace("\n", "\n\n")
        if event.style == ">":
            text = dedent("\n".join(self._lines[at.line : at.end_line - (at.end_column == 1)]))
        text = text.encode(errors="replace").decode().translate(_QUOTES)  # an escape may give half a character
        return Scalar(at, text, plain, self._cut(at) if plain and text else "")

    def _collection(self, start: Any, depth: int) -> Node:
        nodes = []
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            nodes.append(self._node(event, depth + 1))
        at = self._span(start, event)
        if start.flow_style:
            self._refuse_split_numbers(nodes)
        if isinstance(start, events.SequenceStartEvent):
            return Sequence(at, tuple(nodes))
        return Mapping(at, tuple(self._entries(nodes, flow=start.flow_style)))

    @staticmethod
    def _refuse_split_numbers(nodes: list[Node]) -> None:
        for left, right in pairwise(nodes):
            if not (isinstance(left, Scalar) and isinstance(right, Scalar) and left.plain and right.plain):
                continue
            touching = (left.at.end_line, left.at.end_column + 1) == (right.at.line, right.at.column)
            if touching and re.search(r"(?<!\d)\d{1,3}$", left.text) and re.match(r"\d{3}(?![\d])", right.text):
                message = f'Inside brackets a comma separates values, so "{left.text},{right.text}" is read as two.'
                raise ContentError(
                    "bad-yaml", left.at, message, "Drop the comma. For two values, add a space after it."
                )

    def _entries(self, nodes: list[Node], flow: bool) -> Iterator[tuple[Scalar, Node]]:
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "YAML reads the bracket that this starts with as a list or a mapping."
                raise ContentError("bad-yaml", key.at, message, "Write text as a `>` block, or in double quotes.")
            if not (isinstance(value, Scalar) and value.plain and not value.text):
                yield key, value
            elif not flow:
                # An empty value has no place of its own.
                yield key, Scalar(key.at, "", True, self._cut(key.at, after=": "))
            elif key is nodes[0]:
                message = "YAML reads text that starts with `{` as a mapping."
                raise ContentError("bad-yaml", key.at, message, "Write it as a `>` block, or in double quotes.")
            else:
                message = f'"{key.text}" has no value. Inside braces a comma starts a new key, so text is cut there.'
                before = nodes[nodes.index(key) - 1]
                pair = f"{before.text}, {key.text}" if isinstance(before, Scalar) else ""
                help = "Put the whole text, commas and all, in double quotes."
                raise ContentError("bad-yaml", key.at, message, how_to_measure(pair) if has_two_lengths(pair) else help)
