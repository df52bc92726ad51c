"""Draw a mission from a table, repeatably by seed."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate

from missiondeck.dice import Roller, row_chances
from missiondeck.model import CELL_KINDS, Names, Table, Target


def chances(names: Names, target: Target, lists: str, passed: tuple[str, ...] = ()) -> dict[str, Fraction]:
    """By id, through any tables that this one leads to. `lists` is `missions` or `secondaries`."""
    table, found = target.item, defaultdict[str, Fraction](Fraction)
    assert isinstance(table, Table)
    for row, share in row_chances(table).items() if target.path not in passed else ():
        if row and (after := Roller(names).find(row.then or "", target.path)) and not row.cells:
            for name, chance in chances(names, after, lists, (*passed, target.path)).items():
                found[name] += share * chance
        elif row and row.cells and (named := names.find(row.cells[0], CELL_KINDS[lists], target.path)):
            found[named.item.id] += share
    return dict(found)


def tables_of(names: Names, lists: str) -> list[Target]:
    """The tables that can name such things, the fullest first."""
    sizes = [(len(chances(names, target, lists)), target) for target in Roller(names).tables()]
    return [target for size, target in sorted(sizes, key=lambda pair: -pair[0]) if size]


def draw(odds: Mapping[str, Fraction], seed: str, round: int) -> str:
    """Printed sheets depend on this, so it can never change, and it owes nothing to the `random` module."""
    share = Fraction(int.from_bytes(hashlib.sha256(f"{seed}/{round}".encode()).digest(), "big"), 2**256)
    ids, mark = sorted(odds), share * sum(odds.values())
    return next(
        each for each, reached in zip(ids, accumulate(map(odds.__getitem__, ids)), strict=True) if mark < reached
    )
