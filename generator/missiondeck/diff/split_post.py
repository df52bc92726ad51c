"""Split a Markdown post into messages that a chat will accept."""

import re
from collections.abc import Iterator

# Discord's limit, in UTF-16 units.
MESSAGE_LIMIT = 2000
# What is left is for the headings that each message repeats, and for the line between two messages.
_ROOM = MESSAGE_LIMIT - 240
_LONGEST_TITLE = 140
_LINE_START = re.compile(r" *(?:[->] )?")
# An escaped character is never parted from its backslash.
_WORD = re.compile(r"~~|\*\*|<http[^ >]{0,400}>|(?:\\.|[^ ~*]){1,200}| |.")


def split_post(post: str) -> list[str]:
    """`post` starts with its title. A change is kept in one message if it fits, and a heading with its first change."""
    if length(post) <= MESSAGE_LIMIT:
        return [post]
    title, *lines = (piece for line in post.split("\n") for piece in _wrapped(line))
    bodies, section = [""], ""
    for block in _blocks(lines):
        if length(bodies[-1] + block) > _ROOM and bodies[-1].strip():
            bodies.append(f"{section}, continued\n\n" if section and block.startswith(("-", " ")) else "")
        section = block.partition("\n")[0] if block.startswith("### ") else section
        bodies[-1] += block
    while length(title) > _LONGEST_TITLE:
        title = title[:-2].rstrip("\\") + "\u2026"
    return [f"{title} ({n}/{len(bodies)})\n\n{body.strip()}" for n, body in enumerate(bodies, 1)]


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _blocks(lines: list[str]) -> list[str]:
    blocks: list[str] = []
    for line in lines:
        belongs = blocks and (not line or line.startswith(" ") or re.fullmatch(r"### .*\n+", blocks[-1]))
        if belongs and length(blocks[-1] + line) < _ROOM - 40:
            blocks[-1] += f"{line}\n"
        else:
            blocks.append(f"{line}\n")
    return blocks


def _wrapped(line: str) -> Iterator[str]:
    """A very long line becomes several. Words that are struck out or bold stay so across the break."""
    start = line[: len(line) - len(_LINE_START.sub("", line, count=1))]
    piece, mark = start, ""
    for word in _WORD.findall(line, len(start)):
        is_mark = word in ("~~", "**")
        is_break = word == " " or (length(piece) > _ROOM - 600 and not is_mark and not piece.endswith(mark or "\n"))
        if length(piece) > _ROOM // 2 and is_break and length(line) > _ROOM - 100:
            yield piece + mark
            piece = (start if ">" in start else " " * len(start)) + mark + word.strip()
        else:
            piece += word
        mark = ("" if mark else word) if is_mark else mark
    yield piece
