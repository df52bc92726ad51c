"""List the English in a pack: its prose, its questions and the names that are sentences, without their markup."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from missiondeck.check.base import CheckContext
from missiondeck.model import BRACES, LINK, Item, Mission, Prose, Ref

# Errata quote what is wrong, and examples are of one game.
_LEFT_OUT = re.compile(r"^(errata|credits)\.|\.examples\.")
_WEB_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)|<\w+:[^<> ]*>|\bhttps?://\S+|`[^`]*`")
_EMPHASIS = re.compile(r"\*\*|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])")


@dataclass(frozen=True, eq=False)
class Passage:
    """The text at `path`, which is the `key` of the item at `owner`. `title` is that item's name."""

    path: str
    written: str
    owner: str
    key: str
    item: Item | None
    mission: Mission | None

    @property
    def text(self) -> str:
        """As players read it. A figure that is worked out, such as `{turns}`, is an ellipsis."""
        return _as_read(self.written)

    @property
    def title(self) -> str:
        return self.item.name if self.item and not isinstance(self.item, Mission) else ""

    @property
    def is_prose(self) -> bool:
        return isinstance(self.written, Prose)


@lru_cache(maxsize=4096)
def _as_read(written: str) -> str:
    text = LINK.sub(lambda link: (link["label"] or link["target"]).strip(), written)
    text = BRACES.sub(lambda braces: (braces["shown"] or "\u2026").strip(), text)
    return _EMPHASIS.sub("", _WEB_LINK.sub(lambda link: link[1] or "", text))


@lru_cache(maxsize=1)
def values_by_mission(context: CheckContext) -> dict[str, list[tuple[str, Any]]]:
    """Every value with its path, by its mission's id. What belongs to the whole pack is under ""."""
    ids, values = {mission.id for mission in context.pack.missions}, defaultdict(list)
    for path, value in context.names.values:
        first = path.partition(".")[0]
        values[first if first in ids else ""].append((path, value))
    return values


@lru_cache(maxsize=1)
def passages(context: CheckContext) -> dict[str, list[Passage]]:
    """By their mission's id, or "" for those of the whole pack."""
    found: dict[str, list[Passage]] = defaultdict(list)
    for home, values in values_by_mission(context).items():
        mission, items = context.pack.mission(home), {}
        for path, value in values:
            if isinstance(value, Item):
                items[path] = value
            elif isinstance(value, str) and value and _is_english(path, value):
                owner, _, key = path.rpartition(".")
                found[home].append(Passage(path, value, owner, key, items.get(owner), mission))
    return found


def all_passages(context: CheckContext) -> list[Passage]:
    return [passage for each in passages(context).values() for passage in each]


def _is_english(path: str, text: str) -> bool:
    is_label = path.endswith((".name", ".ask")) and not isinstance(text, Ref)
    return (isinstance(text, Prose) or is_label) and not _LEFT_OUT.search(path)
