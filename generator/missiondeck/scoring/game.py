"""One game, as it was recorded."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Game:
    """`turn` is the last turn played. Whatever is left out has its default, and a unit is operational.

    `facts` has, by input key, the core's numbers: one, one for each turn, or a list's entries.
    `fates` has, by unit key and then by fate, how many of that entry met it.
    """

    turn: int = 1
    facts: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    fates: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
