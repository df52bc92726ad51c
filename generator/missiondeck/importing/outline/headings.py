"""Find the headings that are not marked as such: bold, large, ruled, numbered or capital lines, and short titles."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from missiondeck.importing.document import PICTURE_MARK, Block, Words
from missiondeck.importing.outline.section_names import is_title_case, label_of, section_kind
from missiondeck.model import CARDINAL

# A marked heading's rank is its level, below 10. These are the ranks of the others.
LARGE, DECORATED, LABELLED, HASHED, NUMBERED, CAPITALS, BOLD, BARE, LEAD_IN = 10, 20, 25, 30, 31, 40, 50, 60, 70

LABEL = re.compile(
    r"(?i:(?:scenario|mission|battle|game|track|encounter|operation|engagement|episode|quest) (?:no\. ?|#)?"
    rf"(?P<number>\d{{1,3}}|{CARDINAL}|(?-i:[IVX]{{1,6}})))"
    r"(?:[:.)]? ?$|(?: ?[:.)] ?| ?[–—] ?| - | (?=[A-Z\"“(]))(?P<name>.+))"
)
NUMBER = re.compile(r"#?(?P<number>\d{1,3})(?:[.):]| [-–—]) (?P<name>.+)|#(?P<bare>\d{1,3}) (?P<rest>.+)")
_DECORATED = re.compile(r"(?:[-–—=*~#]+ |[=*~]{2,})(?P<name>[^\W_].*?)(?: [-–—=*~#]+|[=*~]{2,})")
_CAPITALS_WITHIN = re.compile(r"(?:^|(?<=[.!?] ))[A-Z][A-Z-]+(?: [A-Z][A-Z-]+){0,3}(?= [A-Z\[][^A-Z])")
_LABEL_WITHIN = re.compile(r"(?<=[.!?)] )(?=[A-Z][^:.,()]{2,40}: [A-Z])")
_CONTENTS = re.compile(r"(?i)(?:table of )?contents")
_LONGEST = 120


def with_headings(blocks: Sequence[Block]) -> list[Block]:
    blocks = [part for block in blocks for part in _taken_apart(block)]
    sizes: Counter[float] = Counter()
    for block in blocks:
        sizes[block.size] += len(block.text)
    body_size = sizes.most_common(1)[0][0] or 11
    edge = [Block("table")]
    padded = [*edge, *edge, *blocks, *edge, *edge]
    found = [_as_heading(padded[at : at + 5], body_size) for at in range(len(blocks))]
    named = [part for block in _without_contents(_with_lists(found)) for part in _as_name(block)]
    # Text that is copied from a page often has each heading twice.
    return [now for now, then in zip(named, [*named[1:], *edge], strict=True) if not _is_repeat(now, then)]


def _is_repeat(block: Block, following: Block) -> bool:
    return following.kind == "heading" and block.kind in ("heading", "paragraph") and block.text == following.text


def _taken_apart(block: Block) -> Iterator[Block]:
    """Text from a PDF runs headings and named rules together in one paragraph."""
    if block.kind != "paragraph" or block.text.isupper():
        yield block
        return
    start = 0
    for match in _CAPITALS_WITHIN.finditer(block.text):
        if section_kind(match[0]):
            yield from _named_rules(replace(block, words=block.words[start : match.start()].tidy()))
            yield Block("heading", block.words[match.start() : match.end()], rank=CAPITALS)
            start = match.end()
    yield from _named_rules(replace(block, words=block.words[start:].tidy()) if start else block)


def _named_rules(block: Block) -> Iterator[Block]:
    parts = [replace(block, words=words.tidy()) for words in block.words.split(_LABEL_WITHIN)]
    is_all_named = len(parts) > 1 and all(label_of(part) and len(part.text) > 40 for part in parts)
    yield from parts if is_all_named else [block] if block.words else []


def _as_heading(near: Sequence[Block], body_size: float) -> Block:
    """`near` is a block with the two on each side of it."""
    _, before, block, after, _ = near
    if block.kind == "heading":
        return (
            block
            if len(block.text) <= _LONGEST and re.search(r"[^\W_]", block.text)
            else replace(block, kind="paragraph")
        )
    if (number := _item_number(block)) is not None and not block.depth:
        is_alone = _item_number(before) != number - 1 and _item_number(after) != number + 1
        if is_alone and _is_short(block.text) and (is_title_case(block.text) or block.words.is_bold):
            words = Words.joined([Words.of(block.marker), block.words], " ")
            return Block("heading", words, rank=NUMBERED)
    if block.kind != "paragraph" or not _is_short(block.text):
        return block
    if decorated := _DECORATED.fullmatch(block.text):
        return Block("heading", block.words[slice(*decorated.span("name"))], rank=DECORATED)
    rank = _rank_by_look(block, body_size) or _rank_by_place(near)
    return replace(block, kind="heading", rank=rank) if rank else block


def _item_number(block: Block) -> int | None:
    return int(block.marker[:-1]) if block.kind == "item" and block.marker[:-1].isdigit() else None


def _is_short(text: str) -> bool:
    is_sentence = text.endswith((".", ",", ";")) and not section_kind(text)
    return len(text) <= 100 and len(text.split()) <= 15 and bool(re.search(r"[^\W\d_]{2}", text)) and not is_sentence


def _is_value(text: str) -> bool:
    """Such as "Turns: 6", "2x Tank" or "1-2 Fog"."""
    label, colon, value = text.partition(": ")
    is_figure = re.match(r"[-+−–\[]?\d+(?!\d|st|nd|rd|th)|[Dd]\d", text) or re.search(r" [x×] ?\d+$", text)
    has_value = colon and section_kind(text) != "side" and (section_kind(label) or not value[0].isupper())
    return bool(is_figure or has_value)


def _rank_by_look(block: Block, body_size: float) -> float | None:
    text = block.text
    if block.size >= body_size + 2:
        return LARGE + 1 / block.size
    if LABEL.fullmatch(text):
        return LABELLED
    if text.startswith("#") and NUMBER.fullmatch(text):
        return HASHED
    if _is_value(text):
        return None
    if text.isupper() and re.search(r"[^\W\d_]{4}", text):
        return CAPITALS
    return BOLD if block.words.is_bold else None


def _rank_by_place(near: Sequence[Block]) -> float | None:
    """A line in the type of the text is a heading only by its words, and by what stands round it."""
    _, before, block, after, _ = near
    text = block.text
    if _is_value(text) or PICTURE_MARK in text or not (after.words or after.rows):
        return None
    if section_kind(text) or _CONTENTS.fullmatch(text):
        return BARE
    is_line = [each.kind == "paragraph" and _is_bare_line(each.text) for each in near]
    is_listed = any(all(is_line[at : at + 3]) for at in range(3)) and len({each.text for each in near}) == len(near)
    if (is_listed and not section_kind(after.text)) or before.text.endswith(":") > bool(section_kind(before.text)):
        return None
    if is_title_case(text) and not text.endswith("?"):
        return LEAD_IN if text.endswith(":") else BARE
    stands_alone = not block.follows and (not after.follows or section_kind(after.text))
    return BARE if stands_alone and re.fullmatch(r"[A-Z][^\W\d]*(?:,? [^\W\d]+){0,5}", text) else None


def _is_bare_line(text: str) -> bool:
    return _is_short(text) and not (section_kind(text) or LABEL.fullmatch(text) or ":" in text or text.isupper())


def _with_lists(blocks: list[Block]) -> list[Block]:
    """Several short lines after a colon are a list without bullets."""
    listed: list[Block] = []
    for is_line, group in groupby(blocks, key=lambda each: each.kind == "paragraph" and _is_bare_line(each.text)):
        run = list(group)
        is_list = is_line and len(run) > 1 and listed and listed[-1].text.endswith(":")
        listed += [replace(each, kind="item", marker="•") for each in run] if is_list else run
    return listed


def _without_contents(blocks: list[Block]) -> list[Block]:
    """A contents list is no run of headings, and the headings that it names are the document's main ones."""
    numbers = [match["number"].lower() if (match := LABEL.fullmatch(each.text)) else None for each in blocks]
    last = {number: at for at, number in enumerate(numbers) if blocks[at].kind == "heading"}
    listed: set[str] = set()
    in_contents = False
    kept: list[Block] = []
    for at, block in enumerate(blocks):
        is_in_run = any(numbers[max(at - 1, 0) : at]) or any(numbers[at + 1 : at + 2])
        if block.kind == "heading" and numbers[at] and last[numbers[at]] > at + 1 and is_in_run:
            block = replace(block, kind="item", marker="•")
        if block.kind == "heading":
            in_contents = bool(_CONTENTS.fullmatch(block.text))
            if block.rank > LABELLED and (in_contents or block.text.lower() in listed) and not section_kind(block.text):
                block = replace(block, rank=LABELLED)
        elif in_contents and not block.depth:
            entries = [block.text, *(row[0].text for row in block.rows if row)]
            listed |= {re.sub(r"[ .]+\d+$", "", entry).lower() for entry in entries if len(entry) <= _LONGEST}
        kept.append(block)
    return kept


def _as_name(block: Block) -> Iterator[Block]:
    """A name holds no link, picture or footnote's mark, so those follow the heading."""
    if block.kind != "heading":
        yield block
        return
    name = re.sub(rf"{PICTURE_MARK}|\[\d+\]$", "", block.text).strip("*: ")
    yield (
        replace(block, words=Words.of(name).tidy()) if re.search(r"[^\W_]", name) else replace(block, kind="paragraph")
    )
    for text, style in block.words.runs() if re.search(r"[^\W_]", name) else ():
        if style.link or style.picture:
            yield Block("paragraph", Words(text, (style,) * len(text)))
