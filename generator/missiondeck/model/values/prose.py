"""Find the `[[links]]`, `{values}` and `{five = claims}` in prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

LINK = re.compile(r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]+))?\]\]")
BRACES = re.compile(r"(?<!\{)\{(?:(?P<shown>[^{}=\n]+?) ?= ?)?(?P<formula>[\w(+-][\w .,()+*/-]*)\}(?!\})")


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
