"""What a comparison gives. Changes are values; the terminal, the site and the cards each format them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue

from missiondeck.model import Weight
from missiondeck.support import listed

Kind = Literal[
    "added", "removed", "changed", "reworded", "renamed", "moved", "reordered", "odds", "result", "unreadable"
]
WEIGHTS: dict[Weight, str] = {"play": "Changes to play", "wording": "Wording", "upkeep": "Behind the scenes"}


@dataclass(frozen=True)
class WordRun:
    """A run of words in prose that is compared word by word."""

    fate: Literal["kept", "cut", "new"]
    text: str


@dataclass(frozen=True)
class Change:
    """`about` names the mission, chapter or table, and `says` tells what became of it. Both are plain text.

    `path` is an id path in the new pack, or in the old one for something removed. `mission` is the mission that it
    is written in. A change to something shared has none, and `reaches` holds the id and name of each mission that
    it affects: by inheriting it, or by naming it. `replay` holds the `NAME=VALUE` words of a game that shows it.
    `texts` are the old and the new text of an edited rule, as players read them. `guess` is the old name of an item
    that holds the change, if it is only a guess that the item was renamed and not replaced.
    """

    pack: str
    mission: str | None
    kind: Kind
    weight: Weight
    path: str
    old: JsonValue
    new: JsonValue
    about: str
    says: str
    words: tuple[WordRun, ...] = ()
    reaches: tuple[tuple[str, str], ...] = ()
    is_inherited: bool = False
    replay: tuple[str, ...] = ()
    texts: tuple[str, str] | None = None
    guess: str = ""

    @property
    def summary(self) -> str:
        return f"{self.about}: {self.says}" if self.about else self.says

    @property
    def sentence(self) -> str:
        """`says`, to stand alone under a heading."""
        return self.says[:1].upper() + self.says[1:]

    @property
    def reach(self) -> str:
        """A sentence that names the missions reached, if there are any."""
        return f"Applies to {listed(name for _, name in self.reaches)}." if self.reaches else ""

    @property
    def doubt(self) -> str:
        """A sentence for a change to play that rests on a guess. The rename itself says so in its own words."""
        is_doubtful = self.guess and self.weight == "play" and self.kind != "renamed"
        return f"This assumes that \u201c{self.guess}\u201d was renamed and not replaced." if is_doubtful else ""

    def touches(self, mission: str) -> bool:
        return mission == self.mission or mission in dict(self.reaches)


def by_weight(changes: Iterable[Change]) -> dict[str, list[Change]]:
    """Under their headings, with changes to play first."""
    listing = list(changes)
    sections = {heading: [each for each in listing if each.weight == weight] for weight, heading in WEIGHTS.items()}
    return {heading: section for heading, section in sections.items() if section}
