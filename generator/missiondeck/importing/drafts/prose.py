"""Write blocks as prose that shows the author's own characters, with a backslash only where one is needed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import unescape
from itertools import groupby
from urllib.parse import quote

from missiondeck.importing.document import PICTURE_MARK, Block, Row, Words
from missiondeck.importing.drafts.yaml_output import Markdown
from missiondeck.model import BRACES
from missiondeck.present import to_html

_MARKS = re.compile(r"[\\`*_\[\]<]|&(?=#?\w+;)")
_WEB = re.compile(r"(?i)(?:https?|ftp)://|(?:mailto|tel):")


def prose(blocks: Iterable[Block]) -> Markdown | None:
    parts: list[str] = []
    for kind, group in groupby(blocks, key=lambda block: block.kind):
        run = list(group)
        parts += ["\n".join(_items(run))] if kind == "item" else map(_block, run)
    return Markdown("\n\n".join(parts)) if parts else None


def _block(block: Block) -> str:
    if block.kind == "table":
        header, *rows = block.rows
        return "\n".join([_row(header), f"|{'---|' * max(len(header), 1)}", *map(_row, rows)])
    text = inline(block.words)
    if block.kind == "paragraph":
        return re.sub(r"^(?=#+ |> |[-*] )", r"\\", text)
    # A quotation must start with a capital, or its mark would be shown.
    return (
        f"## {text}"
        if block.kind == "heading"
        else f"> {text}"
        if re.match(r"[*\"'“‘]*[A-Z][a-z ]", text)
        else _block(replace(block, kind="paragraph"))
    )


def _items(items: list[Block]) -> Iterator[str]:
    depths: list[int] = []
    for item in items:
        depths = [*(depth for depth in depths if depth < item.depth), item.depth]
        # Before a figure a dash could be a minus, so a true bullet stays one.
        marker = (
            "-"
            if item.marker == "•" and not any(re.match(r"[\d¼-¾]|[Dd]\d", each.text) for each in items)
            else item.marker
        )
        yield f"{'  ' * (len(depths) - 1)}{marker} {inline(item.words)}"


def _row(cells: Row) -> str:
    return "| " + " | ".join(inline(cell).replace("|", "\\|") for cell in cells) + " |"


def inline(words: Words) -> Markdown:
    """The plainest spelling that is shown as these words. Emphasis is given up where it would not be."""
    expected = "".join(text for text, _ in _linked(words).runs()).replace(PICTURE_MARK, "")
    for escapes, emphasis in ((False, True), (True, True), (True, False)):
        text = _spelt(words, escapes, emphasis)
        if (text == expected and not _MARKS.search(text)) or _shown(text) == " ".join(expected.split()):
            break
    return Markdown(BRACES.sub(lambda match: f"\\{match[0][:-1]}\\}}", text))


def _shown(text: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", to_html(f"x {text}", lambda _: None, inline=True)))[1:].split())


def _linked(words: Words) -> Words:
    """An address that is not on the web cannot be a link, so it follows its words."""
    parts = []
    for link, run in groupby(words.runs(), key=lambda each: each[1].link):
        is_web = _WEB.match(link)
        parts += [Words(text, (style if is_web else replace(style, link=""),) * len(text)) for text, style in run]
        parts += [Words.of(f" ({link})")] if link and not is_web else []
    return Words.joined(parts)


def _spelt(words: Words, escapes: bool, emphasis: bool) -> str:
    written = ""
    for link, run in groupby(_linked(words).runs(), key=lambda each: each[1].link):
        inside = ""
        for text, style in run:
            if style.picture:
                alt = re.sub(r'["\\{}]', "'", style.alt)[:1000]
                inside += f'![]({style.picture} "{alt}")' if alt else f"![]({style.picture})"
                continue
            text = _MARKS.sub(r"\\\g<0>", text) if escapes else text
            mark = "**" * style.bold + "*" * style.italic if emphasis and re.search(r"\w", text) else ""
            inside += text.replace(text.strip(), f"{mark}{text.strip()}{mark}", 1)
        written += f"[{inside}]({quote(link, safe=':/?#@!$&+,;=%')})" if link else inside
    return written
