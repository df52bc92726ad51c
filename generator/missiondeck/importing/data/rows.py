"""See a table, a list or a run of lines as rows, however it was typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from missiondeck.importing.document import Block, Row, Words

_FIGURE = r"[-+−–]?\d+"
_RANGE = rf"(?:[<>≤≥]=? ?{_FIGURE}|{_FIGURE}(?: ?(?:[-–—,]|to|or) ?{_FIGURE})*(?: ?\+)?)"
POINTS = r"(?i: ?(?:victory points?|points?|pts\.?|VPs?))"
_OPEN = r"(?: (?:or|and) (?:more|higher|above|over|up|less|lower|below|under|fewer))"
_KEY = rf"{_RANGE}{POINTS}?{_OPEN}?{POINTS}?"
_KEY_FIRST = re.compile(rf"(?P<key>{_KEY})(?: ?[:=] ?|[.)] | [-–—] | (?=[A-Z]))(?P<rest>\S.*)")
_KEY_LAST = re.compile(rf"(?P<rest>[^:\d]{{1,60}}?)(?: ?[:=] ?| [-–—] )(?P<key>{_KEY})\.?")


@dataclass(frozen=True)
class Rows:
    """`end` is the place of the first block after them. The header of a list is empty."""

    header: Row
    body: tuple[Row, ...]
    end: int


def rows_at(blocks: Sequence[Block], start: int) -> Rows | None:
    """The rows that begin at this block. Of a list, it is all the items or nothing."""
    first = blocks[start]
    if first.kind == "table":
        return Rows(first.rows[0] if any(first.rows[0]) else (), first.rows[1:], start + 1) if first.rows[1:] else None
    if start and blocks[start - 1].kind == first.kind and (first.kind == "item" or _row(blocks[start - 1])):
        return None
    rows: list[Row] = []
    end = start
    while end < len(blocks) and blocks[end].kind in (first.kind, "item") and (row := _row(blocks[end])):
        if rows and blocks[end].marker in ("1.", "1)"):
            return None  # the line above is this list's caption
        rows.append(row)
        end += 1
    is_cut_short = end < len(blocks) and blocks[end].kind == "item"
    return Rows((), tuple(rows), end) if len(rows) > 1 and not is_cut_short else None


def _row(block: Block) -> Row:
    if block.kind not in ("paragraph", "item") or block.depth:
        return ()
    if block.marker[:1].isdigit():
        return Words.of(block.marker[:-1]), block.words
    if len(block.text) < 2000 and (match := _KEY_FIRST.fullmatch(block.text) or _KEY_LAST.fullmatch(block.text)):
        return block.words[slice(*match.span("key"))], block.words[slice(*match.span("rest"))]
    return ()
