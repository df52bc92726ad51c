"""Where a new mission's sides deploy, and where its markers stand."""

from dataclasses import dataclass
from itertools import cycle
from math import floor
from typing import Literal

from missiondeck.model import Board, Mission, Side

Size = tuple[float, float]
Line = Literal["across", "down", "diagonal"]

USUAL_DISTANCES = {
    "hexes": {"depth": 3, "reach": 8, "ring": 2},
    "inches": {"depth": 6, "reach": 16, "ring": 3},
    "cm": {"depth": 15, "reach": 40, "ring": 8},
}


@dataclass(frozen=True)
class Deployment:
    """`places` holds the keys of each side's `deploy`, in turn, where `{}` stands for the answer about `distance`."""

    label: str
    homes: tuple[str, ...]
    places: tuple[dict[str, str], ...]
    distance: str = "depth"


_NORTH_AND_SOUTH = ("south", "north", "west", "east")
_NEAR_HOME = ({"within": "{}", "of": "home"},)
_CORNERS = ("south-west", "north-east", "north-west", "south-east")
DEPLOYMENTS = {
    "home": Deployment("Along the home edges that the pack gives", (), _NEAR_HOME),
    "across": Deployment("Along the top and bottom edges", _NORTH_AND_SOUTH, _NEAR_HOME),
    "ends": Deployment("Along the left and right edges", ("west", "east", "south", "north"), _NEAR_HOME),
    "corners": Deployment(
        "In opposite corners",
        _NORTH_AND_SOUTH,
        tuple({"within": "{}", "of": f"{corner} corner"} for corner in _CORNERS),
        "reach",
    ),
    "enter": Deployment("Moving on from the top and bottom", _NORTH_AND_SOUTH, ({"enter": "home", "turns": "1"},), ""),
    "surrounded": Deployment(
        "The second side in the middle, surrounded",
        _NORTH_AND_SOUTH,
        ({"within": "{}", "of": "[north, south]"}, {"within": "{}", "of": "centre"}),
    ),
}


def board_size(board: Board) -> Size | None:
    if board.size:
        return float(board.size.across), float(board.size.down)
    if board.sheet_size and board.layout:
        return float(board.sheet_size.across * board.layout.across), float(board.sheet_size.down * board.layout.down)
    return None


def _is_chosen(inherited: Mission) -> bool:
    return any(side.deploy for choice in inherited.choices for option in choice.options for side in option.sides)


def is_deployed(inherited: Mission) -> bool:
    return _is_chosen(inherited) or (bool(inherited.sides) and all(side.deploy for side in inherited.sides))


def deployments_for(inherited: Mission) -> list[str]:
    """None can take the place of deployments that a choice gives, or that have names."""
    sides = inherited.sides
    if _is_chosen(inherited) or any(len(side.deploy) > 1 or any(each.name for each in side.deploy) for side in sides):
        return []
    suits = {
        "home": bool(sides) and all(side.home for side in sides) and not is_deployed(inherited),
        "surrounded": len(sides) in (0, 2),
    }
    return [key for key in DEPLOYMENTS if suits.get(key, True)]


def side_keys(key: str, sides: list[Side], distance: int) -> list[dict[str, str]]:
    """The `home` and `deploy` of each side. Whatever else it inherits in its `deploy` is removed."""
    deployment, written = DEPLOYMENTS[key], []
    for side, home, place in zip(sides, cycle(deployment.homes or ("",)), cycle(deployment.places)):
        inherited = (name for each in side.deploy for name in each.model_dump(exclude_defaults=True, by_alias=True))
        keys = place | {name: "none" for name in inherited if name not in (*place, "id")}
        deploy = ", ".join(f"{name}: {value.format(distance)}" for name, value in keys.items())
        written.append(({"home": home} if home and home != side.home else {}) | {"deploy": f"{{{deploy}}}"})
    return written


def line_between(key: str, sides: list[Side], size: Size) -> Line:
    """A line that is as near to one side as to another. A diagonal is, whichever edges the players choose."""
    if key not in ("pack", "home"):
        return "down" if key == "ends" else "diagonal" if key == "corners" else "across"
    short, long = ("west", "north") if size[0] > size[1] else ("north", "west")
    edges = {"short": short, "long": long} if size[0] != size[1] else {}
    edges |= {"east": "west", "south": "north"}
    homes = {edges.get(side.home or "", side.home) for side in sides} - {"opposite"}
    return "down" if homes == {"west"} else "across" if homes == {"north"} else "diagonal"


def most_distance(key: str, line: Line, size: Size) -> int:
    """The most that keeps the sides' areas apart."""
    if key == "corners":
        return int((max(size) - 1) // 2)
    between = size[0] if line == "down" else size[1] if line == "across" else min(size)
    return int((between - 1) // (4 if key == "surrounded" else 2))


def marker_spots(count: int, line: Line, size: Size, measure: str) -> list[str]:
    """Evenly along the line, each as the key and value that place a marker."""
    across, down = {"across": (1, 0), "down": (0, 1), "diagonal": (0.6, 0.6)}[line]
    spots = []
    for index in range(count):
        from_centre = (index + 0.5) / count - 0.5
        x, y = (side / 2 + round(from_centre * side * share) for side, share in zip(size, (across, down), strict=True))
        if 2 * index + 1 == count:
            spots.append("at: centre")
        elif measure == "hexes":
            # Of two middle hexes, each half of the line takes its own, so that neither side is favoured.
            column, row = (floor(each + 1) if from_centre > 0 else -floor(-each) for each in (x, y))
            spots.append(f"hex: {column:02}{row:02}")
        else:
            spots.append(f"at: {x:g} x {y:g}")
    return spots
