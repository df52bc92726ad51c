"""Write a draft as the YAML that a person would have typed."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from missiondeck.pipeline import yaml_text

_WIDTH = 120
# At the start of a wrapped line, these would be read as a bullet, a number, a subheading or a table's rule.
_LINE_MARK = re.compile(r" (?=[-*#>|:•◦\uf0b7\uf0a7]|\d+[.)](?: |$))")
_GLUE = "\0"


class Markdown(str):
    """Prose, with a line for each paragraph, item or row. Any other text is a name, which is written on one line."""


class OneLine(dict[str, "Value"]):
    """A mapping that is written in braces, if it fits."""


@dataclass(frozen=True)
class Commented:
    """A value with a comment above its key. Without a value, only the comment is written."""

    value: "Value | None"
    comment: str


Value: TypeAlias = "str | Mapping[str, Value] | list[Value] | Commented | None"
REMOVED = Commented("", "")  # `none`, which takes away what the pack's defaults give


def yaml_file(comment: str, keys: Mapping[str, Value]) -> bytes:
    lines = list(_comment(comment, 0))
    was_long = False
    for key, value in keys.items():
        if entry := list(_entry(f"{yaml_text(key)}:", value, 0)):
            lines += [""] * (was_long or (len(entry) > 1 and key not in ("name", "number", "goal"))) + entry
            was_long = len(entry) > 1 and key not in ("name", "number")
    return "".join(f"{line}\n" for line in lines).encode()


def _comment(text: str, indent: int) -> Iterator[str]:
    for line in text.splitlines():
        yield from _wrapped(line, " " * indent + "# ", " " * indent + "# ")


def _wrapped(text: str, first: str, rest: str) -> list[str]:
    wrapper = textwrap.TextWrapper(_WIDTH, first, rest, break_long_words=False, break_on_hyphens=False)
    return [line.replace(_GLUE, " ") for line in wrapper.wrap(_LINE_MARK.sub(_GLUE, text))]


def _entry(head: str, value: Value, indent: int) -> Iterator[str]:
    start = " " * indent + head
    if value is REMOVED:
        yield f"{start} none"
    elif isinstance(value, Commented):
        yield from _comment(value.comment, indent)
        yield from _entry(head, value.value, indent)
    elif value is None:
        return
    elif (line := _on_one_line(value, in_brackets=False)) and (len(f"{start} {line}") <= _WIDTH or type(value) is str):
        yield f"{start} {line}"
    elif isinstance(value, str):
        yield f"{start} {'|' if chr(10) in value else '>'}"
        yield from _block(value, " " * (indent + 2))
    else:
        entries = (
            [("-", each) for each in value]
            if isinstance(value, list)
            else [(f"{yaml_text(key)}:", each) for key, each in value.items()]
        )
        lines = [line for key, each in entries for line in _entry(key, each, indent + 2)]
        yield from [f"{start} {lines[0].lstrip()}", *lines[1:]] if head == "-" else [start, *lines] if lines else ()


def _block(prose: str, margin: str) -> Iterator[str]:
    for line in prose.split("\n"):
        lead = re.match(r" *(?:[-*•] |\d+[.)] )?", line)
        if not line or line.startswith(("|", "## ")):
            yield margin + line if line else ""
        else:
            yield from _wrapped(
                line.lstrip(),
                margin + " " * (len(line) - len(line.lstrip())),
                margin + " " * (len(lead[0]) if lead and "\n" in prose else 0),
            )


def _on_one_line(value: Value, in_brackets: bool) -> str | None:
    if isinstance(value, str):
        return None if "\n" in value else yaml_text(value, in_brackets)
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        cells = [_on_one_line(each, in_brackets=True) or "" for each in value]
        return f"[{', '.join(cells)}]" if all(cells) else None
    if isinstance(value, OneLine):
        parts = {yaml_text(key, True): _on_one_line(each, True) for key, each in value.items() if each is not None}
        return f"{{{', '.join(f'{key}: {each}' for key, each in parts.items())}}}" if all(parts.values()) else None
    return None
