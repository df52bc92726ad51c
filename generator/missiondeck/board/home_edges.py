"""Give each side a home edge. Where a side chooses, this is one valid choice."""

from missiondeck.board.geometry import CLOCKWISE, Box, Compass, runs_across, turned
from missiondeck.model import Side

_PREFERRED: tuple[Compass, ...] = ("west", "east", "south", "north")


def edges_of_length(length: str, frame: Box) -> list[Compass]:
    """The `long` or the `short` edges. A square's long edges are taken to be north and south."""
    wide = frame.across >= frame.down
    return [edge for edge in _PREFERRED if (runs_across(edge) == wide) == (length == "long")]


def home_edges(sides: tuple[Side, ...], frame: Box, liked: str = "short") -> dict[str, Compass]:
    """By the side's id; one with no home edge is left out. A side that may take any edge takes one that is `liked`."""
    homes: dict[str, Compass] = {side.id: edge for side in sides for edge in CLOCKWISE if side.home == edge}
    # The first side takes the left or the bottom, even when it does so by being opposite the side that chooses.
    order = [turned(edge, 2 if sides and sides[0].home == "opposite" else 0) for edge in _PREFERRED]
    order.sort(key=lambda edge: edge not in edges_of_length(liked, frame))
    for kinds in (("short", "long"), ("any",), ("opposite",)):
        for side in (side for side in sides if side.home in kinds):
            allowed = [
                edge
                for edge in order
                if side.home not in ("short", "long") or edge in edges_of_length(side.home, frame)
            ]
            homes[side.id] = _choice(side, sides, homes, allowed)
    return homes


def _choice(side: Side, sides: tuple[Side, ...], homes: dict[str, Compass], allowed: list[Compass]) -> Compass:
    """Off the enemy's edges, beside an ally, and facing an enemy."""
    allies = [homes[other.id] for other in sides if other.id in homes and side.team and other.team == side.team]
    enemies = [edge for edge in homes.values() if edge not in allies]
    return min(allowed, key=lambda edge: (edge in enemies, edge not in allies, turned(edge, 2) not in enemies))
