"""A mission's sides come in; an edge for each goes out. Where a side chooses, this is one valid choice."""

from missiondeck.diagram.ground import CLOCKWISE, Box, Compass, runs_across, turned
from missiondeck.model.force import Side

_PREFERRED: tuple[Compass, ...] = ("west", "east", "south", "north")


def edges_of_length(length: str, frame: Box) -> list[Compass]:
    """The `long` or the `short` edges. A square's long edges are taken to be north and south."""
    wide = frame.across >= frame.down
    return [edge for edge in _PREFERRED if (runs_across(edge) == wide) == (length == "long")]


def home_edges(sides: tuple[Side, ...], frame: Box) -> dict[str, Compass]:
    """By the side's id. A side with no home edge is left out."""
    homes: dict[str, Compass] = {side.id: edge for side in sides for edge in CLOCKWISE if side.home == edge}
    # The first side takes the left or the bottom, even when it does so by being opposite the side that chooses.
    order = _PREFERRED if sides and sides[0].home != "opposite" else tuple(turned(edge, 2) for edge in _PREFERRED)
    for kinds in (("short", "long"), ("any",), ("opposite",)):
        for side in (side for side in sides if side.home in kinds):
            homes[side.id] = _choice(side, sides, homes, order, frame)
    return homes


def _choice(
    side: Side, sides: tuple[Side, ...], homes: dict[str, Compass], order: tuple[Compass, ...], frame: Box
) -> Compass:
    allies = [homes[other.id] for other in sides if other.id in homes and side.team and other.team == side.team]
    enemies = [edge for edge in homes.values() if edge not in allies]
    facing = [turned(edge, 2) for edge in enemies]
    if side.home == "opposite" and facing:
        allowed = facing
    else:
        allowed = edges_of_length(side.home, frame) if side.home in ("short", "long") else list(order)
    short = edges_of_length("short", frame)
    return min(
        allowed,
        key=lambda edge: (edge in enemies, edge not in allies, edge not in facing, edge not in short, order.index(edge)),
    )
