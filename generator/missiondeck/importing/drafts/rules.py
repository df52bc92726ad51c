"""Make named rules of blocks, and take the dice tables out of them."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby

from missiondeck.importing.data.dice_tables import DiceTable, dice_table
from missiondeck.importing.data.rows import rows_at
from missiondeck.importing.document import Block, Words
from missiondeck.importing.drafts.prose import inline, prose
from missiondeck.importing.drafts.yaml_output import Commented, OneLine, Value
from missiondeck.importing.outline.section_names import label_of, section_kind
from missiondeck.model import slug, squash
from missiondeck.support import counted

_DEEPEST = 3
Named = tuple[str, list[Block]]


@dataclass
class Notes:
    """What is learnt while one file is drafted. `lists` has the names of the document's missions and secondaries."""

    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    makes_data: bool = True
    data: list[str] = field(default_factory=list)
    to_do: list[str] = field(default_factory=list)
    stats: dict[str, str] = field(default_factory=dict)
    table_ids: set[str] = field(default_factory=set)

    def with_to_do(self, value: Value, task: str) -> Commented:
        self.to_do.append(task)
        return Commented(value, f"To do: {task}")


def apart(name: str, taken: Container[str]) -> str:
    """The name, or else the first of "Name (2)" and so on whose id is free."""
    return next(each for n in count(1) if slug(each := f"{name} ({n})" if n > 1 else name) not in taken)


def by_name(entries: Sequence[tuple[str, Value]]) -> dict[str, Value]:
    named: dict[str, Value] = {}
    ids: set[str] = set()
    for name, value in entries:
        ids.add(slug(name := apart(name, ids)))
        named[name] = value
    return named


def split_at_names(blocks: Sequence[Block]) -> tuple[list[Block], list[Named]]:
    """The blocks before any name, and those under each: the highest headings so far, or else paragraphs' labels."""
    lead: list[Block] = []
    parts: list[Named] = []
    rank = float("inf")
    for block, is_labelled in zip(blocks, _labelled(blocks), strict=True):
        if block.kind == "heading" and block.rank <= rank:
            parts.append((block.text, []))
            rank = block.rank
        elif rank == float("inf") and is_labelled and (label := label_of(block)):
            parts.append((label[0], [label[1]]))
        else:
            (parts[-1][1] if parts else lead).append(block)
    return lead, parts


def _labelled(blocks: Sequence[Block]) -> Iterator[bool]:
    """A list is split into rules only if it has bullets, and every item has a label."""
    for kind, group in groupby(blocks, key=lambda block: block.kind):
        run = list(group)
        is_rules = kind != "item" or all(
            label_of(each) and not each.marker[0].isdigit() for each in run if not each.depth
        )
        yield from (is_rules and not each.depth for each in run)


def flat_rules(name: str, blocks: Sequence[Block], notes: Notes) -> list[tuple[str, Value]]:
    """A mission's rules, side by side. Text that has no name of its own takes this one."""
    lead, parts = split_at_names(blocks)
    return [(title, rule(title, body, notes, _DEEPEST - 1)) for title, body in [(name, lead)] * bool(lead) + parts]


def rule(name: str, blocks: Sequence[Block], notes: Notes, depth: int = 0) -> Value:
    """Its keys, or only its text if it has no others."""
    keys = rule_keys(name, blocks, notes, depth)
    return keys if keys["tables"] or keys["rules"] else keys["text"] or OneLine()


def rule_keys(name: str, blocks: Sequence[Block], notes: Notes, depth: int = 0) -> dict[str, Value]:
    lead, parts = split_at_names(blocks) if depth < _DEEPEST else (list(blocks), [])
    rest, tables = without_tables(name, lead, notes)
    rules = [(title, rule(title, body, notes, depth + 1)) for title, body in parts]
    return {"text": prose(rest), "tables": by_name(tables) or None, "rules": by_name(rules) or None}


def without_tables(name: str, blocks: Sequence[Block], notes: Notes) -> tuple[list[Block], list[tuple[str, Value]]]:
    """The blocks that stay prose, and the dice tables by name. A table is named by its caption, or by its rule."""
    rest: list[Block] = []
    tables: list[tuple[str, Value]] = []
    at = 0
    while at < len(blocks):
        rows = rows_at(blocks, at) if notes.makes_data else None
        table = rows and dice_table(rows, [Block("heading", Words.of(name)), *blocks[max(at - 20, 0) : at]])
        if not rows or not table:
            if rows and rows.header and re.search(r"(?i)\broll|\b\d?d\d", rows.header[0].text):
                notes.to_do.append(
                    f'The table under "{name}" stayed as text. To have it rolled, write it under `tables`.'
                )
            rest.append(blocks[at])
            at += 1
            continue
        title = name if not section_kind(name) or len(table.header) != 2 else table.header[1].text or name
        if rest and rest[-1] is blocks[at - 1] and _is_caption(rest[-1]):
            caption = rest.pop()
            title = (
                caption.text.rstrip(":")
                if caption.kind == "heading" or ": " not in caption.text
                else f"{name} ({caption.text})"
            )
        title = apart(title if slug(title) else "Table", notes.table_ids)
        notes.table_ids.add(slug(title))
        tables.append((title, _table(title, table, notes)))
        at = rows.end
    return rest, tables


def _is_caption(block: Block) -> bool:
    is_short = block.kind == "paragraph" and len(block.text.split()) <= 6 and not re.search(r"[.:]$", block.text)
    return block.kind == "heading" or (is_short and block.words.is_only_text)


def _table(name: str, table: DiceTable, notes: Notes) -> Value:
    notes.data.append(f'the {table.dice} table "{name}"')
    width = max(map(len, (table.header, *table.rows))) - 1
    heading, *columns = [cell.text for cell in table.header] or [""]
    lists = _what_it_lists(table, notes) if width == 1 else None
    keys: dict[str, Value] = {"dice": table.dice, "heading": heading if heading not in ("", table.dice) else None}
    keys |= {"columns": list(columns) or None, "lists": lists}
    if width > 1:
        task = f'"{name}" gives all {counted(width, "column")} for one roll. If a player picks one, delete `read`.'
        keys["read"] = notes.with_to_do("together", task)
    if table.goes_past_its_dice:
        keys["modifiers"] = notes.with_to_do(
            None, f'"{name}" has rows that {table.dice} cannot roll. Add its `modifiers`.'
        )
    keys["rows"] = {row[0].text: _cells(row[1:], width, bool(lists)) for row in table.rows}
    return keys


def _cells(cells: Sequence[Words], width: int, are_names: bool) -> Value:
    if are_names and (remark := re.fullmatch(r"(.+) (\(.+\))", cells[0].text)):
        return OneLine(result=remark[1], text=remark[2])
    written = [
        inline(Words(cell.text, tuple(replace(each, bold=False) for each in cell.styles)) if cell.is_bold else cell)
        for cell in cells
    ]
    return written[0] if width == 1 else list(written)


def _what_it_lists(table: DiceTable, notes: Notes) -> str | None:
    """If most rows name a mission, then the rest were meant to, and `check` can say which do not."""
    for kind, names in notes.lists.items():
        known = {squash(name) for name in names}
        are_known = [squash(row[1].text.partition(" (")[0]) in known for row in table.rows]
        if sum(are_known) * 4 >= len(are_known) * 3 and all(len(row[1].text.split()) <= 6 for row in table.rows):
            return kind
    return None
