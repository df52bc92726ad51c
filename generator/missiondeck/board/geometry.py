"""What a hex grid and a measured table have in common: edges, boxes, and regions that combine with `&`, `|` and `-`.

A box counts hexes, inches or centimetres from the top left. A shape is in true proportions, ready to be scaled.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Protocol

from missiondeck.model import Hexes

if TYPE_CHECKING:
    from missiondeck.board.shapes.shape import Shape

Compass = Literal["north", "east", "south", "west"]
Point = tuple[float, float]
Region = Any  # a set of cells on a grid, a `Shape` on a table; either is false when it is empty

CLOCKWISE: tuple[Compass, ...] = ("north", "east", "south", "west")
INWARD: dict[Compass, Point] = {"north": (0, 1), "east": (-1, 0), "south": (0, -1), "west": (1, 0)}
HAIR = 1e-6


def turned(edge: Compass, quarters: int) -> Compass:
    return CLOCKWISE[(CLOCKWISE.index(edge) + quarters) % 4]


def runs_across(edge: Compass) -> bool:
    return edge in ("north", "south")


@dataclass(frozen=True)
class Box:
    """A rectangle, or a line if it is flat. If it is a sheet, `sheet` is its id and `turned` its degrees clockwise."""

    left: float
    top: float
    right: float
    bottom: float
    sheet: str = field(default="", compare=False)
    turned: int = field(default=0, compare=False)

    @property
    def across(self) -> float:
        return self.right - self.left

    @property
    def down(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    @property
    def ends(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def depth(self, edge: Compass) -> float:
        """The distance from this edge to the opposite one."""
        return self.down if runs_across(edge) else self.across

    def depth_of(self, other: "Box", edge: Compass) -> float:
        """The distance from this edge in to the near side of another box."""
        gaps = other.top - self.top, self.right - other.right, self.bottom - other.bottom, other.left - self.left
        return gaps[CLOCKWISE.index(edge)]

    def strip(self, edge: Compass, start: float = 0, end: float = 0) -> "Box":
        """What lies between two depths from an edge. With neither, the edge itself."""
        if edge == "north":
            return replace(self, top=self.top + start, bottom=self.top + end)
        if edge == "south":
            return replace(self, top=self.bottom - end, bottom=self.bottom - start)
        if edge == "west":
            return replace(self, left=self.left + start, right=self.left + end)
        return replace(self, left=self.right - end, right=self.right - start)

    def middle(self, edge: Compass) -> "Box":
        """The centre line that runs the same way as an edge."""
        return self.strip(edge, self.depth(edge) / 2, self.depth(edge) / 2)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: "Box") -> bool:
        gaps = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(gaps) >= -HAIR

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


def around(point: Point, across: float, down: float) -> Box:
    return Box(point[0] - across / 2, point[1] - down / 2, point[0] + across / 2, point[1] + down / 2)


class Ground(Hashable, Protocol):
    """One connected playing surface. `step` is the least distance between two places on it."""

    box: Box
    sheets: tuple[Box, ...]
    step: float
    nothing: Region

    def fill(self, box: Box) -> Region:
        """All that lies in a box."""

    def spot(self, point: Point, box: Box) -> Region:
        """The one place in a box that is at a point."""

    def polygon(self, corners: list[Point]) -> Region:
        """All that lies inside the corners."""

    def numbered(self, hexes: Hexes, box: Box) -> Region | None:
        """The hexes with these numbers in a box, which turn with it. None where there are no hexes."""

    def near(self, region: Region, distance: float) -> Region:
        """All that is no further than a distance from a region."""

    def extent(self, region: Region) -> Box:
        """The least box round a region."""

    def shape(self, region: Region) -> "Shape":
        """A region in true proportions."""

    def frame(self, box: Box) -> Box:
        """A box in true proportions."""

    def length(self, distance: float, across: bool) -> float:
        """A distance in true proportions, measured across or down."""
