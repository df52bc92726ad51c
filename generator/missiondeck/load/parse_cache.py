"""Cache each file's parsed nodes by its text, so that a frozen copy of a file is not parsed again."""

from functools import lru_cache
from typing import NamedTuple

from missiondeck.load.yaml_nodes import Mapping, Node, Scalar, Sequence, parse
from missiondeck.support import Cache, Location


class _Stored(NamedTuple):
    """Any node, less its file's name. One type is five times as quick to read back as a union of three."""

    span: tuple[int, int, int, int]
    text: str = ""
    plain: bool = False
    cut: str = ""
    items: "tuple[_Stored, ...] | None" = None
    entries: "tuple[tuple[_Stored, _Stored], ...] | None" = None


@lru_cache(maxsize=256)
def parse_cached(file: str, text: str, cache: Cache) -> Node:
    return _node(file, cache.get_or_make(_Stored, ["nodes", text], lambda: _stored(parse(file, text))))


def _stored(node: Node) -> _Stored:
    span = node.at.line, node.at.column, node.at.end_line, node.at.end_column
    if isinstance(node, Scalar):
        return _Stored(span, node.text, node.plain, node.cut)
    if isinstance(node, Sequence):
        return _Stored(span, items=tuple(map(_stored, node.items)))
    return _Stored(span, entries=tuple((_stored(key), _stored(value)) for key, value in node.entries))


def _node(file: str, stored: _Stored) -> Node:
    if stored.items is not None:
        return Sequence(Location(file, *stored.span), tuple(_node(file, item) for item in stored.items))
    if stored.entries is not None:
        entries = tuple((_scalar(file, key), _node(file, value)) for key, value in stored.entries)
        return Mapping(Location(file, *stored.span), entries)
    return _scalar(file, stored)


def _scalar(file: str, stored: _Stored) -> Scalar:
    return Scalar(Location(file, *stored.span), stored.text, stored.plain, stored.cut)
