"""Read Markdown. Its marks become styles, so that whatever is left is the author's text."""

import base64
import binascii
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from missiondeck.importing.document import PLAIN, Block, Document, Style, Words
from missiondeck.importing.readers.lines import blocks_from_lines

# Tables are left as lines, because Markdown's own reading drops the cells that a row has beyond its header.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("strikethrough").disable("code")
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w-]+:.*\n|[ -] .*\n)+)---\n")
_LAYOUT = re.compile(r"^\\(?:page|column)(?:break)?$|</?(?:div|span|center|p|u|b|i|em|strong|sup|sub)\b[^<>\n]*>", re.M)
_TIMES = re.compile(r"(?<=[\w)])(?<!\\)\*(?=[\d(])")
_EMBEDDED = re.compile(r"data:(?P<type>[\w/+]+);base64,(?P<data>.*)")
_BAR = "\ue000"  # stands for an escaped bar until the cells of tables have been cut


def read_markdown(text: str) -> Document:
    reader = _MarkdownReader()
    if front := _FRONT_MATTER.match(text):
        reader.document.extra = [Block("paragraph", Words.of(line).tidy()) for line in front[1].splitlines()]
        text = text[front.end() :]
    text = _TIMES.sub(r"\\*", _LAYOUT.sub("", re.sub(r"<br ?/?>", " ", text)))
    # A footnote would be read as a link's address, and so dropped.
    text = re.sub(r"\[\^(\w+)\]", r"\\[\1\\]", text).replace("\\|", _BAR)
    found: dict[str, Any] = {}
    lines = list(reader.blocks(SyntaxTreeNode(_MARKDOWN.parse(text, found))))
    reader.document.blocks = [_with_bars(block) for block in blocks_from_lines(lines, may_be_wrapped=True)]
    source = text.split("\n")
    for each in (*found.get("references", {}).values(), *found.get("duplicate_refs", ())):
        if each["href"] not in reader.addresses:
            reader.document.extra.append(Block("paragraph", Words.of(" ".join(source[slice(*each["map"])])).tidy()))
    return reader.document


def _with_bars(block: Block) -> Block:
    def restored(words: Words) -> Words:
        return replace(words, text=words.text.replace(_BAR, "|"))

    return replace(block, words=restored(block.words), rows=tuple(tuple(map(restored, row)) for row in block.rows))


class _MarkdownReader:
    def __init__(self) -> None:
        self.document = Document()
        self.addresses: set[str] = set()

    def blocks(self, parent: SyntaxTreeNode, depth: int = 0) -> Iterator[Block]:
        for node in parent.children:
            match node.type:
                case "heading":
                    yield Block("heading", self._words(node), rank=int(node.tag[1]))
                case "paragraph":
                    yield from _lines(self._words(node))
                case "fence":
                    yield from _lines(Words.of(f"{node.info}\n{node.content}"))
                case "blockquote":
                    inside = blocks_from_lines(list(self.blocks(node, depth)), may_be_wrapped=True)
                    yield from (replace(each, kind="quote") if each.kind == "paragraph" else each for each in inside)
                case "bullet_list" | "ordered_list":
                    yield from self._items(node, depth)

    def _items(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        counts_up = len({item.info for item in node.children}) == 1
        for place, item in enumerate(node.children):
            marker = f"{int(item.info) + place * counts_up}{item.markup}" if item.info else item.markup
            first, *rest = list(self.blocks(item, depth + 1)) or [Block("paragraph")]
            if first.kind != "paragraph" or not first.words:
                yield from (Block("paragraph", Words.of(marker if item.info else "")), first)
            elif marker == "+" and first.text[0].isdigit():  # "+ 1 to hit"
                yield replace(first, words=Words.joined([Words.of("+ "), first.words]))
            else:
                yield replace(first, kind="item", marker=marker.replace("+", "•"), depth=depth)
            yield from rest

    def _words(self, node: SyntaxTreeNode, style: Style = PLAIN) -> Words:
        match node.type:
            case "text" | "code_inline":
                return Words.of(node.content, style)
            case "softbreak" | "hardbreak":
                return Words.of("\n")
            case "strong":
                style = replace(style, bold=True)
            case "em":
                style = replace(style, italic=True)
            case "link":
                self.addresses.add(address := str(node.attrs["href"]))
                style = replace(style, link="" if address.startswith("#") else address)
        inside = Words.joined(self._words(child, style) for child in node.children)
        if node.type == "image":
            inside = self._picture(str(node.attrs["src"]), inside.text)
        if title := node.attrs.get("title") if node.type in ("link", "image") else None:
            return Words.joined([inside, Words.of(f" ({title})")])
        return Words.joined([Words.of("(struck out: "), inside, Words.of(")")]) if node.type == "s" else inside

    def _picture(self, address: str, alt: str) -> Words:
        self.addresses.add(address)
        if embedded := _EMBEDDED.fullmatch(address):
            try:
                return self.document.picture(base64.b64decode(embedded["data"]), embedded["type"], alt)
            except binascii.Error:
                address = "damaged"
        address = _MARKDOWN.normalizeLinkText(address)
        self.document.notes.append(f"The picture {address} is not in the document, so only its name was kept.")
        return Words.of(f"{alt} (picture: {address})")


def _lines(words: Words) -> list[Block]:
    return [Block("paragraph", line, follows=place > 0) for place, line in enumerate(words.split("\n"))]
