"""A document as every reader gives it: blocks of words, with nothing escaped or interpreted."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from missiondeck.support import digest

PICTURE_MARK = "\ufffc"
_PICTURE_TYPES = {
    "png": "png",
    "jpeg": "jpg",
    "gif": "gif",
    "svg+xml": "svg",
    "webp": "webp",
    "bmp": "bmp",
    "tiff": "tiff",
}
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\ufeff\ufffc\ufffe\uffff\ud800-\udfff]")


@dataclass(frozen=True)
class Style:
    """`picture` is a file in the pack, and `alt` what it shows."""

    bold: bool = False
    italic: bool = False
    link: str = ""
    picture: str = ""
    alt: str = ""


PLAIN = Style()


@dataclass(frozen=True)
class Words:
    """Text with a style for each character, so that it can be cut wherever a pattern matches."""

    text: str = ""
    styles: tuple[Style, ...] = ()

    @classmethod
    def of(cls, text: str, style: Style = PLAIN) -> "Words":
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
        text = re.sub(r"[^\S\t\n]", " ", text)
        return cls(text, (style,) * len(text))

    @classmethod
    def joined(cls, parts: Iterable["Words"], between: str = "") -> "Words":
        pieces = [piece for part in parts if part.text for piece in (cls.of(between), part)][1:]
        return cls("".join(each.text for each in pieces), tuple(style for each in pieces for style in each.styles))

    def __getitem__(self, part: slice) -> "Words":
        return Words(self.text[part], self.styles[part])

    def __bool__(self) -> bool:
        return bool(self.text.strip())

    def split(self, pattern: str | re.Pattern[str]) -> list["Words"]:
        edges = [0, *(edge for match in re.finditer(pattern, self.text) for edge in match.span()), len(self.text)]
        return [self[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def tidy(self) -> "Words":
        """With single spaces between words, and none at the ends."""
        spans = [match.span() for match in re.finditer(r"\S+", self.text)]
        styles = [style for start, end in spans for style in self.styles[start : end + 1]]
        text = " ".join(self.text.split())
        return Words(text, tuple(styles[: len(text)]))

    def runs(self) -> Iterator[tuple[str, Style]]:
        for style, run in groupby(zip(self.text, self.styles, strict=True), key=lambda pair: pair[1]):
            yield "".join(letter for letter, _ in run), style

    @property
    def is_bold(self) -> bool:
        return {style.bold for text, style in self.runs() if re.search(r"\w", text)} == {True}

    @property
    def is_italic(self) -> bool:
        return {style.italic for text, style in self.runs() if re.search(r"\w", text)} == {True}

    @property
    def is_only_text(self) -> bool:
        """Whether it can be a name, which holds no link or picture."""
        return not any(style.link or style.picture for style in self.styles)


Row = tuple[Words, ...]


@dataclass(frozen=True)
class Block:
    """A heading's `rank` is lower the more it stands out. A table's first row is its header, which may be blank."""

    kind: Literal["paragraph", "item", "quote", "heading", "table"]
    words: Words = Words()
    rank: float = 0
    marker: str = ""
    depth: int = 0
    rows: tuple[Row, ...] = ()
    follows: bool = False  # it is on the line after the last block, with no gap
    size: float = 0  # of its type, where the file says
    lost_label: bool = False  # its label has become a name, so what it now starts with is no label

    @property
    def text(self) -> str:
        return self.words.text

    @property
    def all_text(self) -> str:
        return self.text or "\n".join(" ".join(cell.text for cell in row) for row in self.rows)


@dataclass
class Document:
    """`notes` say what could not be kept. `extra` is text from outside the body, such as a page's header."""

    blocks: list[Block] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    extra: list[Block] = field(default_factory=list)

    def picture(self, data: bytes, content_type: str, alt: str) -> Words:
        """Keep a picture, and give what stands for it in the text."""
        kind = content_type.removeprefix("image/")
        if kind not in _PICTURE_TYPES:
            self.notes.append(f"A picture ({kind.removeprefix('x-')}) was left out. Save it as a PNG, and add that.")
            return Words.of(alt)
        name = f"pictures/{digest([data])[:8]}.{_PICTURE_TYPES[kind]}"
        self.pictures[name] = data
        return Words(PICTURE_MARK, (Style(picture=name, alt=Words.of(alt).tidy().text),))


def text_of(blocks: Iterable[Block]) -> str:
    return "\n".join(block.all_text for block in blocks)
