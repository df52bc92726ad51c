"""Make blocks of lines as people type them: wrapped by hand, with typed bullets, and tables of bars, tabs or dots."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from missiondeck.importing.document import Block, Row, Words

_ITEM = re.compile(r"(?P<indent>\s*)(?:(?P<marker>[-*]|\d{1,3}[.)])\s+|[•◦▪●■‣·\uf0b7\uf0a7]\s*)(?=\S)")
_RULED = re.compile(r"\s*([-=_*~+|:—─═] ?){3,}\s*")
_DOTS = re.compile(r"(?<![. ]) ?(?:\. ?){5,}")
_GAP = re.compile(r"(?<=[^\s.!?]) {2,}(?=\S)")
_STARTS_ANEW = re.compile(r"\*\*|#|[A-Z].{0,30}:$|[A-Z][\w' -]{0,30}:(?: |$)|[-+]?\d+(?: ?[-–] ?\d+|\+)?(?::| [-–—=] )")
_UNFINISHED = re.compile(r"(?:[,&]|\b(?:the|an?|of|to|and|or|in|on|by|with|from|than|for|at|is|are))$")
_FINISHED = re.compile(r"[.!?:][\"'”’)]*$")
_WIDEST_WRAP = 125


def blocks_from_lines(lines: Sequence[Block], may_be_wrapped: bool) -> list[Block]:
    """Each paragraph among `lines` is one line as it was typed. Other blocks pass through."""
    blocks = [
        _as_item(block) for block in _underlined(_typed_tables([each for each in lines if each.words or each.rows]))
    ]
    blocks = [replace(block, words=block.words.tidy()) for block in blocks]
    return list(_dotted_tables(_unwrapped(blocks) if may_be_wrapped else blocks))


def _separator(line: Block) -> str:
    if line.kind != "paragraph":
        return ""
    text = line.text.strip()
    if "|" in text or re.fullmatch(r"\+[-=+]+\+", text):
        return r"\|"
    if (item := _ITEM.match(text)) and not re.search(r"\t", text[item.end() :]):
        return ""
    return r"\t+" if "\t" in text else _GAP.pattern if _GAP.search(text) and not _DOTS.search(text) else ""


def _typed_tables(lines: list[Block]) -> Iterator[Block]:
    for separator, group in groupby(lines, key=_separator):
        run = list(group)
        if not separator:
            yield from run
            continue
        # A gap, or a second header, starts another table.
        starts = [0, *(at for at in range(1, len(run)) if _starts_a_table(run, at)), len(run)]
        for start, end in pairwise(starts):
            yield from _table(run[start:end], separator)


def _starts_a_table(run: list[Block], at: int) -> bool:
    is_header = at > 1 and at + 1 < len(run) and re.fullmatch(r"[|: -]+", run[at + 1].text) and "-" in run[at + 1].text
    has_one_rule = not any(_RULED.fullmatch(line.text) for line in run[at - 1 : at + 1])
    return bool(is_header and has_one_rule) or (run[1].follows and not run[at].follows)


def _table(lines: list[Block], separator: str) -> list[Block]:
    rows = [_cells(line.words, separator) for line in lines if not _RULED.fullmatch(line.text)]
    is_even = len(rows) > 2 and len({len(row) for row in rows}) == 1
    if len(rows) < 2 or (separator == _GAP.pattern and not is_even):
        return lines
    return [Block("table", rows=with_header(rows))]


def _cells(line: Words, separator: str) -> Row:
    cells = [cell.tidy() for cell in line.split(separator)]
    return tuple(cells[not cells[0] : len(cells) - (not cells[-1])])


def with_header(rows: Sequence[Row]) -> tuple[Row, ...]:
    """A first row that starts with a bare figure is no header, so the table gets a blank one."""
    first = rows[0][0].text if rows[0] else ""
    is_figure = re.match(r"[-+−–<>≤≥]?\d+(?![\dDd])", first)
    return (tuple(Words() for _ in rows[0]), *rows) if is_figure else tuple(rows)


def _underlined(blocks: Iterator[Block]) -> list[Block]:
    """A ruled line makes a heading of a short line just above it, and is otherwise only decoration."""
    kept: list[Block] = []
    was_ruled = False
    for block in blocks:
        ruled = _RULED.fullmatch(block.text) if block.kind == "paragraph" else None
        if not ruled:
            kept.append(replace(block, follows=False) if was_ruled else block)
        elif kept and block.follows and ruled[1][0] in "=-~" and _is_lone_line(kept[-1]):
            kept[-1] = replace(kept[-1], kind="heading", rank=1 + "=-~".index(ruled[1][0]))
        was_ruled = bool(ruled)
    return kept


def _is_lone_line(block: Block) -> bool:
    is_short = len(block.text) <= 80 and not block.text.rstrip().endswith(".")
    return block.kind == "paragraph" and not block.follows and is_short


def _as_item(block: Block) -> Block:
    match = _ITEM.match(block.text) if block.kind == "paragraph" else None
    if not match or re.search(r"\s[-*]+\s*$", block.text):
        return block
    depth = block.depth or min(len(match["indent"].expandtabs(2)) // 2, 3)
    return replace(block, kind="item", words=block.words[match.end() :], marker=match["marker"] or "•", depth=depth)


def _unwrapped(blocks: list[Block]) -> list[Block]:
    lengths = sorted(len(block.text) for block in blocks if block.kind != "table") or [0]
    width = lengths[len(lengths) * 9 // 10]
    carried_on = sum(block.follows and block.kind == "paragraph" and block.text[0].islower() for block in blocks)
    is_wrapped = 50 <= width <= _WIDEST_WRAP and carried_on * 20 >= len(blocks)
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and _carries_on(groups[-1][-1], block, width if is_wrapped else None):
            groups[-1].append(block)
        else:
            groups.append([block])
    return [replace(group[0], words=Words.joined((each.words for each in group), " ")) for group in groups]


def _carries_on(last: Block, line: Block, width: int | None) -> bool:
    if not line.follows or line.kind != "paragraph" or last.kind in ("heading", "table") or _DOTS.search(line.text):
        return False
    if re.match(r"[a-z][.)] ", line.text) or line.words.styles[0].bold > last.words.styles[-1].bold:
        return False
    if (line.text[0].islower() and len(last.text) > 30) or (_UNFINISHED.search(last.text) and not last.text.istitle()):
        return True
    if width is None or _STARTS_ANEW.match(line.text) or line.text.isupper():
        return False
    room = len(last.text) + len(line.text.split()[0])
    return room > width * (0.9 if _FINISHED.search(last.text) else 0.7)


def _dotted_tables(blocks: list[Block]) -> Iterator[Block]:
    """Lines such as "Draw . . . . . 0 points"."""
    for is_dotted, group in groupby(blocks, key=lambda each: each.kind == "paragraph" and bool(_dotted(each))):
        run = list(group)
        if is_dotted and len(run) > 1:
            yield Block("table", rows=((Words(), Words()), *map(_dotted, run)))
        else:
            yield from run


def _dotted(block: Block) -> Row:
    cells = block.words.split(_DOTS)
    return tuple(cells) if len(cells) == 2 and all(cells) else ()
