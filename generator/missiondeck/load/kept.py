"""A file's text comes in; its nodes go out, from the cache if that text was parsed before. Parsing is the slow part."""

import json
from typing import Any

from missiondeck.cache import Cache
from missiondeck.findings import Location
from missiondeck.load.nodes import Mapping, Node, Scalar, Sequence, parse


def parse_once(file: str, text: str, cache: Cache | None) -> Node:
    if cache is None:
        return parse(file, text)
    kept = cache.keep(["nodes", text], lambda: json.dumps(_plain(parse(file, text))).encode())
    node: Node = _thawed(file, json.loads(kept))
    return node


def _plain(node: Node) -> list[Any]:
    """Without the file's name, so that a frozen copy of a file shares its entry."""
    span = [node.at.line, node.at.column, node.at.end_line, node.at.end_column]
    if isinstance(node, Scalar):
        return [span, node.text, node.plain, node.cut]
    if isinstance(node, Sequence):
        return [span, [_plain(item) for item in node.items]]
    return [span, [_plain(key) for key, _ in node.entries], [_plain(value) for _, value in node.entries]]


def _thawed(file: str, plain: list[Any]) -> Any:
    at, parts = Location(file, *plain[0]), plain[1:]
    if isinstance(parts[0], str):
        return Scalar(at, *parts)
    lists = [tuple(_thawed(file, each) for each in part) for part in parts]
    return Sequence(at, lists[0]) if len(lists) == 1 else Mapping(at, tuple(zip(*lists, strict=True)))
