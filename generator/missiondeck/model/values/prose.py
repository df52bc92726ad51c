"""Prose, and the `[[links]]`, `{values}`, `{five = claims}` and pictures in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from missiondeck.model.values.prose_lines import prose_lines
from missiondeck.model.values.text import Text, from_the_folder

LINK = re.compile(r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]+))?\]\]")
BRACES = re.compile(r"(?<!\{)\{(?:(?P<shown>[^{}=\n]+?) ?= ?)?(?P<formula>[\w(+-][\w .,()+*/-]*)\}(?!\})")
# Only a file's name makes it a picture, so "Charge![3](melee)" is not one, and nor is an address on the web.
PICTURE = re.compile(
    r"(?<!\\)!\[(?P<caption>(?:[^\[\]\n]|\[\[[^\[\]\n]+\]\]){0,1000})\]"
    r"""\(<?(?P<file>(?:[^():<>"\n]|\(\w{1,20}\)){1,300}\.[A-Za-z]\w{1,4})>?(?: "(?P<text>[^"\n]{0,1000})")?\)"""
)


class Prose(Text):
    """Markdown with raw HTML off, which may hold `[[links]]`, `{values}` and `{five = claims}`."""

    __slots__ = ()

    @classmethod
    def clean(cls, text: str) -> str:
        """One line for each paragraph, item or row, so that where the author wrapped them makes no difference."""
        if "\n" not in text.strip():
            return super().clean(text)
        return "\n".join(" " * line.indent + line.text for line in prose_lines(text))


@dataclass(frozen=True)
class Link:
    """`[[Forced Withdrawal]]`, or `[[Forced Withdrawal|withdraws]]` to show other words."""

    written: str
    target: str
    label: str


@dataclass(frozen=True)
class Claim:
    """`{five = count(markers)}`: `shown` is printed, and checked against `formula`."""

    written: str
    shown: str
    formula: str


def links(prose: str) -> Iterator[Link]:
    for match in LINK.finditer(prose):
        yield Link(match[0], match["target"].strip(), (match["label"] or match["target"]).strip())


def claims(prose: str) -> Iterator[Claim]:
    for match in BRACES.finditer(prose):
        if match["shown"]:
            yield Claim(match[0], match["shown"].strip(), match["formula"].strip())


def picture_file(picture: re.Match[str]) -> str:
    """The file that `![A caption](art/ford.png "What it shows")` names, from the pack's folder."""
    return from_the_folder(unquote(picture["file"].strip()))
