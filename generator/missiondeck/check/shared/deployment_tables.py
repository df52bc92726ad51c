"""Read the table that decides a deployment's turn or number."""

from fractions import Fraction

from missiondeck.check.base import CheckContext
from missiondeck.model import Placement, Table, cells, numbers_in


def rolled_on(context: CheckContext, path: str, placement: Placement, lists: str) -> tuple[str, Table] | None:
    """The table and its path, if it lists this kind of figure."""
    target = context.names.find(placement.roll or "", ("table",), path)
    if target and isinstance(target.item, Table) and target.item.lists == lists:
        return target.path, target.item
    return None


def figures_of(path: str, table: Table) -> dict[str, Fraction]:
    """The first figure in each cell that has one, by the cell's path."""
    return {at: numbers[0] for at, cell in cells(table, path) if (numbers := numbers_in(cell))}
