"""Tell what each line of prose is: a paragraph, a list item, a subheading, a quotation or a table's row.

Markdown's marks are also the signs that rules are written in, as in "- 1 to hit", "> 5 models" and "# of units".
Where a mark could be either, it is a sign.
"""

import re
from dataclasses import dataclass
from typing import Literal

LineKind = Literal["blank", "paragraph", "item", "heading", "quote", "row"]

# The last two are what Word's bullets become when they are pasted as text.
_ITEM = re.compile(r"(?P<marker>[-*\u2022\u25e6\uf0b7\uf0a7]|(?P<number>[0-9]{1,9})[.)]) (?P<words>.+)")
_HEADING = re.compile(r"(?P<marker>#{1,6}) (?P<words>.+)")
_UNDER_HEADER = re.compile(r"(?=.*\|)\|? ?:?-+:? ?(?:\| ?:?-+:? ?)*\|?")
_FIGURE = re.compile(r"[\d\u00bc-\u00be]|[Dd]\d")
_OPENING = "*_\"'\u2018\u201c[("
_SENTENCE_END = re.compile(r"[.:!?][*_\"'\u2019\u201d)]*$")


@dataclass
class ProseLine:
    """One whole paragraph, item, subheading or row, or one line of a quotation. `text` includes its mark."""

    kind: LineKind
    text: str = ""
    indent: int = 0

    @property
    def marker(self) -> str:
        """The bullet or number of an item."""
        return self.text.partition(" ")[0]

    @property
    def words(self) -> str:
        """What follows the mark of an item, a subheading or a quotation."""
        return self.text.partition(" ")[2]

    @property
    def is_numbered(self) -> bool:
        return self.kind == "item" and self.text[0].isdigit()

    @property
    def may_be_a_minus(self) -> bool:
        return self.marker == "-" and bool(_FIGURE.match(self.words))


def prose_lines(text: str) -> list[ProseLine]:
    """Lines that were only wrapped are joined. Nothing but white space is changed."""
    typed = [(" ".join(line.split()), len(line) - len(line.lstrip())) for line in text.strip().split("\n")]
    lines: list[ProseLine] = []
    for index, (words, indent) in enumerate(typed):
        last = lines[-1] if lines else ProseLine("blank")
        kind = _kind(typed, index, last)
        if kind == "paragraph" and last.kind in ("paragraph", "item", "quote") and last.text != ">":
            last.text += f" {words}"
        elif not kind == last.kind == "blank":
            lines.append(ProseLine(kind, words, indent if kind == "item" else 0))
    return _without_lone_signs(lines)


def _kind(typed: list[tuple[str, int]], index: int, last: ProseLine) -> LineKind:
    words, indent = typed[index]
    following = typed[index + 1][0] if index + 1 < len(typed) else None
    if not words:
        return "blank"
    if last.kind == "quote" and (words == ">" or words.startswith("> ")):
        return "quote"
    if "|" in words and (last.kind == "row" or _UNDER_HEADER.fullmatch(following or "")):
        return "row"
    is_fresh = last.kind in ("blank", "heading", "row") or bool(_SENTENCE_END.search(last.text[-10:]))
    if item := _ITEM.fullmatch(words):
        is_next = last.kind == "item" and indent <= last.indent
        return "item" if item["number"] in (None, "1") or is_next or is_fresh else "paragraph"
    if heading := _HEADING.fullmatch(words):
        heads_text = is_fresh and following is not None and _starts_a_sentence(heading["words"])
        return "heading" if heading["marker"] != "#" or heads_text else "paragraph"
    return "quote" if is_fresh and words.startswith("> ") and _starts_a_sentence(words[2:]) else "paragraph"


def _starts_a_sentence(words: str) -> bool:
    bare = words.lstrip(_OPENING)
    return bare[:1].isalpha() and not bare[0].islower() and not _FIGURE.match(bare)


def _without_lone_signs(lines: list[ProseLine]) -> list[ProseLine]:
    """A list of one is more likely a modifier, a footnote, or a figure that ends a sentence."""
    filled = [line for line in lines if line.kind != "blank"]
    kinds = ["", *(line.kind for line in filled), ""]
    for before, line, after in zip(kinds, filled, kinds[2:], strict=False):
        is_lone = line.kind == "item" and "item" not in (before, after)
        if is_lone and (line.is_numbered or line.marker == "*" or line.may_be_a_minus):
            line.kind, line.indent = "paragraph", 0
    joined: list[ProseLine] = []
    for line in lines:
        if joined and line.kind == joined[-1].kind == "paragraph":
            joined[-1].text += f" {line.text}"
        else:
            joined.append(line)
    return joined
