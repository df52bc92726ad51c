"""Parse dice as people type them: `2d6+1`, `d%`, `D66`, `D8+D12`, `2D6 keep highest`.

The browser reads the same notation, in `dice/roll.js`.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

from missiondeck.model.values.numbers import Parsed, plain
from missiondeck.model.values.rolls import Rolls
from missiondeck.support import limits

# Past these, the exact odds of keeping some dice are slow to work out.
KEEP_DICE, KEEP_FACES = 10, 100

_DIGITS = re.compile(r"(?:d(?P<faces>[2-9])(?P<more>(?P=faces){1,3})|0*1?d0*66)(?P<modifier>[+-]\d{1,9})?")
_KEEP = r"(?P<verb>keep|drop|k|d)(?:the)?(?P<end>highest|lowest|h|l)(?P<many>\d{0,2})"
_TERM = re.compile(
    rf"(?P<sign>[+-])(?:(?P<count>\d{{0,9}})d(?P<faces>\d{{1,9}}|%)(?:[,(]?{_KEEP}\)?)?|(?P<number>\d{{1,9}}))(?=[+-]|$)"
)


@dataclass(frozen=True)
class Pool:
    """`count` dice alike, of which the `keep` highest, or `lowest`, are summed. A `sign` of -1 subtracts the sum."""

    count: int
    faces: int
    keep: int
    lowest: bool = False
    sign: int = 1

    def __str__(self) -> str:
        kept = f" (keep {'lowest' if self.lowest else 'highest'}{f' {self.keep}' if self.keep > 1 else ''})"
        return f"{'+' if self.sign > 0 else '-'}{self.count}D{self.faces}{kept if self.keep < self.count else ''}"


@dataclass(frozen=True)
class Dice(Parsed):
    """The sum of some pools and a modifier. With `digits`, the dice of one pool are read as tens and units instead."""

    pools: tuple[Pool, ...]
    modifier: int = 0
    digits: bool = False

    @classmethod
    def parse(cls, value: object) -> Self:
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), plain(value).replace(" ", ""))  # of any script
        if match := _DIGITS.fullmatch(text):
            count = 1 + len(match["more"] or "6")
            return cls((Pool(count, int(match["faces"] or 6), count),), int(match["modifier"] or 0), digits=True)
        terms = list(_TERM.finditer(f"+{text}"))
        pools = tuple(_pool(value, term) for term in terms if term["faces"])
        if not pools or "".join(term[0] for term in terms) != f"+{text}" or not terms[0]["faces"]:
            examples = "D6, 2D6+1, D66, D%, D8+D12 or 2D6 keep highest"
            raise ValueError(f'"{value}" is not a roll of dice. Write it like {examples}.')
        is_within = all(pool.count >= 1 and 2 <= pool.faces <= limits.FACES for pool in pools)
        if not is_within or sum(pool.count for pool in pools) > limits.DICE:
            raise ValueError(f'"{value}" is past the limit. Roll 1 to {limits.DICE} dice of 2 to {limits.FACES} faces.')
        return cls(pools, sum(int(term[0]) for term in terms if term["number"]))

    @cached_property
    def totals(self) -> Rolls:
        """Every total that can come up."""
        if self.digits:
            falls = product("123456789"[: self.pools[0].faces], repeat=self.pools[0].count)
            return Rolls.of((total := int("".join(fall)) + self.modifier, total) for fall in falls)
        ends = [sorted((pool.sign * pool.keep, pool.sign * pool.keep * pool.faces)) for pool in self.pools]
        return Rolls(((sum(low for low, _ in ends) + self.modifier, sum(high for _, high in ends) + self.modifier),))

    def __str__(self) -> str:
        first = self.pools[0]
        dice = f"D{str(first.faces) * first.count}" if self.digits else "".join(map(str, self.pools))[1:]
        return f"{dice}{self.modifier:+}" if self.modifier else dice


def _pool(value: object, term: re.Match[str]) -> Pool:
    count, faces = int(term["count"] or 1), 100 if term["faces"] == "%" else int(term["faces"])
    sign = -1 if term["sign"] == "-" else 1
    if not term["verb"]:
        return Pool(count, faces, count, sign=sign)
    many, drops = int(term["many"] or 1), term["verb"].startswith("d")
    if not 0 < many < count:
        raise ValueError(f'"{value}" keeps all of its dice or none. Write it like 3D6 keep highest 2.')
    if count > KEEP_DICE or faces > KEEP_FACES:
        raise ValueError(f'"{value}" is past the limit. Keep from at most {KEEP_DICE} dice of {KEEP_FACES} faces.')
    return Pool(count, faces, count - many if drops else many, term["end"].startswith("l") != drops, sign)
