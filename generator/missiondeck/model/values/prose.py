"""Prose, and the one form in which it is kept."""

import re

from missiondeck.model.values.text import Text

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
