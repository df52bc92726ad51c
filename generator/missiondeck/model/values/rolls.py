"""A set of rolls, such as those that a row covers: `1-3`, `2, 4, 6`, `<5`, `9+`."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from missiondeck.model.values.numbers import Band, plain
from missiondeck.support import listed

# Whole numbers with both ends included. An open end is infinite.
Run = tuple[float, float]

_SIGNS = str.maketrans({"\u2264": "<=", "\u2265": ">="})


@dataclass(frozen=True)
class Rolls:
    """`runs` are in order and do not touch, so a set costs the same however many rolls are in each."""

    runs: tuple[Run, ...] = ()

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        merged: list[Run] = []
        for low, high in sorted(run for run in runs if run[0] <= run[1]):
            if merged and low <= merged[-1][1] + 1:
                merged[-1] = merged[-1][0], max(merged[-1][1], high)
            else:
                merged.append((low, high))
        return cls(tuple(merged))

    @classmethod
    def within(cls, band: Band) -> Self:
        low = -math.inf if band.low is None else math.ceil(band.low)
        return cls.of([(low, math.inf if band.high is None else math.floor(band.high))])

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return cls.within(Band.parse(text))
        except ValueError:
            parts = re.split(r",? (?:or|and) (?=[\d<>-])| ?, ?", plain(text).translate(_SIGNS))
            return cls.of(run for part in parts for run in cls._part(part).runs)

    @classmethod
    def _part(cls, text: str) -> Self:
        if match := re.fullmatch(r"([<>])(=?) ?([+-]?\d{1,9})", text):
            step, number = 0 if match[2] else 1, int(match[3])
            return cls.of([(-math.inf, number - step) if match[1] == "<" else (number + step, math.inf)])
        return cls.within(Band.parse(text))

    @property
    def low(self) -> int | None:
        """The least roll, if there is one."""
        return int(self.runs[0][0]) if self.runs and math.isfinite(self.runs[0][0]) else None

    @property
    def high(self) -> int | None:
        """The greatest roll, if there is one."""
        return int(self.runs[-1][1]) if self.runs and math.isfinite(self.runs[-1][1]) else None

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __len__(self) -> int:
        """Only for a set with no open end."""
        return int(sum(high - low + 1 for low, high in self.runs))

    def __contains__(self, roll: float) -> bool:
        return any(low <= roll <= high for low, high in self.runs)

    def __iter__(self) -> Iterator[int]:
        """Only for a set with no open end."""
        return (roll for low, high in self.runs for roll in range(int(low), int(high) + 1))

    def __and__(self, other: "Rolls") -> "Rolls":
        shared = []
        for low, high in self.runs:
            place = bisect_left(other.runs, low, key=lambda run: run[1])
            while place < len(other.runs) and other.runs[place][0] <= high:
                shared.append((max(low, other.runs[place][0]), min(high, other.runs[place][1])))
                place += 1
        return Rolls(tuple(shared))

    def __sub__(self, other: "Rolls") -> "Rolls":
        lows = (-math.inf, *(high + 1 for _, high in other.runs))
        highs = (*(low - 1 for low, _ in other.runs), math.inf)
        between = zip(lows, highs, strict=True)
        return self & Rolls.of((low, high) for low, high in between if low < math.inf and high > -math.inf)

    def plus(self, other: "Rolls") -> "Rolls":
        """Every sum of one of these and one of the others."""
        return Rolls.of((low + least, high + most) for low, high in self.runs for least, most in other.runs)

    def _phrases(self) -> list[str]:
        return [str(Band(*(Fraction(end) if math.isfinite(end) else None for end in run))) for run in self.runs]

    def in_words(self) -> str:
        """Such as "2 or 7 to 12"."""
        pairs = (part for low, high in self.runs for part in _apart(low, high))
        return listed(Rolls(tuple(pairs))._phrases(), "or")

    def __str__(self) -> str:
        return ", ".join(self._phrases())


def _apart(low: float, high: float) -> list[Run]:
    """Two rolls read better as "7 or 8" than as "7 to 8"."""
    return [(low, low), (high, high)] if high - low == 1 else [(low, high)]
