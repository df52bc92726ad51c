"""Prose, and the `[[links]]`, `{values}` and `{five = claims}` in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from missiondeck.model.values.text import Text

LINK = re.compile(r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]+))?\]\]")
BRACES = re.compile(r"(?<!\{)\{(?:(?P<shown>[^{}=\n]+?) ?= ?)?(?P<formula>[\w(+-][\w .,()+*/-]*)\}(?!\})")
_LIST_ITEM = re.compile(r" *([-*]|\d+\.) ")


class Prose(Text):
    """Markdown with raw HTML off, which may hold `[[links]]`, `{values}` and `{five = claims}`."""

    __slots__ = ()

    @classmethod
    def clean(cls, text: str) -> str:
        """One line for each paragraph or list item, so that where the author wrapped them makes no difference."""
        lines: list[str] = []
        for line in text.strip().split("\n"):
            words, last = " ".join(line.split()), lines[-1] if lines else ""
            marker = _LIST_ITEM.match(line)
            if marker and (marker[1] in ("-", "*", "1.") or not last or _LIST_ITEM.match(last)):
                lines.append(line[: marker.start(1)] + words)
            elif words and last:
                lines[-1] += f" {words}"
            elif words or last:
                lines.append(words)
        return "\n".join(lines)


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
