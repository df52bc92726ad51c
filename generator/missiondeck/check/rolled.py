"""A deployment comes in; the table that decides its turn or its number goes out, and the figures in that table."""

from fractions import Fraction

from missiondeck.check.base import Subject
from missiondeck.model.board import Placement
from missiondeck.model.names import cells
from missiondeck.model.table import Table
from missiondeck.scoring.claims import numbers_in


def rolled_on(subject: Subject, path: str, placement: Placement, lists: str) -> tuple[str, Table] | None:
    """The table and its path, if it lists this kind of figure."""
    target = subject.names.find(placement.roll or "", ("table",), path)
    if target and isinstance(target.item, Table) and target.item.lists == lists:
        return target.path, target.item
    return None


def figures_of(path: str, table: Table) -> dict[str, Fraction]:
    """The first figure in each cell that has one, by the cell's path."""
    return {at: numbers[0] for at, cell in cells(table, path) if (numbers := numbers_in(cell))}
