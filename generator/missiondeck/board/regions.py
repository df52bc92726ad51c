"""Work out the region of the board that an area covers.

The row of hexes along an edge is 1 from it, so `within: 3` is three rows and `at_least: 4` is all the rest.
"""

import math
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import cast

from missiondeck.board.geometry import CLOCKWISE, HAIR, Box, Compass, Ground, Point, Region, turned
from missiondeck.board.home_edges import edges_of_length
from missiondeck.board.plan import BoardPlan, Thing, is_fixed
from missiondeck.board.surface import landmarks, nested
from missiondeck.model import Area, Landmark, Marker, Pair, Side, one_or_more, pick_side


@dataclass(frozen=True)
class Limit:
    """A distance that bounds a region. `origin` is a line, as a flat box, or else a region."""

    origin: Box | Region
    distance: float
    nearest: bool


@dataclass
class LocatedRegion:
    """`unshown` are the areas with a limit that cannot be drawn, so that `region` may be too large."""

    region: Region
    limits: list[Limit] = field(default_factory=list)
    unshown: list[Area] = field(default_factory=list)


@dataclass(frozen=True)
class Origin:
    """Where a landmark is: on lines, or in regions. Unless it is `exact`, that is only where it may be."""

    lines: tuple[Box, ...] = ()
    regions: tuple[Region, ...] = ()
    exact: bool = True

    @property
    def region(self) -> Region | None:
        return reduce(operator.or_, self.regions) if self.regions else None


@dataclass(frozen=True)
class Rim:
    box: Box
    edge: Compass
    region: Region


def locate(
    plan: BoardPlan, ground: Ground, area: Area, side: Side | None, seen: tuple[Area, ...] = ()
) -> LocatedRegion:
    """`seen` are the areas already being located, since two may be measured from each other."""
    found = LocatedRegion(ground.nothing)
    survey = Survey(plan, ground, ground.box, side, (*seen, area), found)
    for branch in area.branches:
        for box in plan.boxes(ground, branch):
            found.region |= replace(survey, box=box).region(branch)
    if isinstance(area, Marker) and area.spacing and area.spacing > 0 and not is_fixed(area):
        found.region = survey.narrowed(found.region, area, survey.clear_of_markers(float(area.spacing)))
    return found


def rims(plan: BoardPlan, ground: Ground, thing: Thing, side: Side | None, region: Region) -> Iterator[Rim]:
    """Where a region touches the edge that a thing enters or leaves by."""
    for box in dict.fromkeys(box for branch in thing.area.branches for box in plan.boxes(ground, branch)):
        for edge in all_edges_named(thing.edges, plan, side, ground.frame(box)):
            if touching := region & ground.fill(box.strip(edge, 0, ground.step)):
                yield Rim(box, edge, touching)


def needs_layout(area: Area) -> bool:
    """Whether an area is given by the whole board's edges or numbers, which sheets that lie apart do not have."""
    if area.alternatives:
        return any(map(needs_layout, area.branches))
    if any(inner.sheets for inner in nested(area)):
        return False
    return any(
        inner.hexes or inner.part or inner.polygon or any(_is_of_the_board(mark) for mark in landmarks(inner))
        for inner in nested(area)
    )


def _is_of_the_board(landmark: Landmark) -> bool:
    return bool(landmark.hex or landmark.point) or (landmark in Landmark.WORDS and landmark != "sheet centres")


def edges_named(word: str, plan: BoardPlan, side: Side | None, frame: Box) -> list[Compass]:
    """The edges that a word means to a side; none if it is not a word for edges."""
    home = plan.home_of(side)
    homes = [home] if side else list(dict.fromkeys(plan.homes.values())) or [home]
    facing = home if side and side.id in plan.homes else "south"
    meanings: dict[str, list[Compass]] = {
        **{edge: [edge] for edge in CLOCKWISE},
        "top": ["north"],
        "bottom": ["south"],
        "home": homes,
        "far": [turned(edge, 2) for edge in homes],
        "left": [turned(facing, 1)],
        "right": [turned(facing, -1)],
        "side edges": [turned(home, 1), turned(home, -1)],
        "other edges": [edge for edge in CLOCKWISE if edge not in homes],
        "long edges": edges_of_length("long", frame),
        "short edges": edges_of_length("short", frame),
        "any edge": list(CLOCKWISE),
    }
    return meanings.get(word, [])


def all_edges_named(words: Iterable[str], plan: BoardPlan, side: Side | None, frame: Box) -> list[Compass]:
    return list(dict.fromkeys(edge for word in words for edge in edges_named(word, plan, side, frame)))


@dataclass(frozen=True)
class Survey:
    """Measures within one box, a sheet or the whole board, as one side sees it. What it measured goes into `found`."""

    plan: BoardPlan
    ground: Ground
    box: Box
    side: Side | None
    seen: tuple[Area, ...]
    found: LocatedRegion

    def region(self, area: Area) -> Region:
        side = pick_side(self.plan.mission, area.side) or self.side
        if side is not self.side:
            return replace(self, side=side).region(area)
        region = self.narrowed(self.ground.fill(self.box), area, (*self._places(area), *self._distances(area)))
        for inner in area.also:
            region &= reduce(operator.or_, map(self._inner, inner.branches))
        return region

    def narrowed(self, region: Region, area: Area, parts: Iterable[Region | None]) -> Region:
        """What a region has in common with the parts that an area allows, as far as they are known."""
        for part in parts:
            if part is None:
                self.found.unshown.append(area)
            else:
                region &= part
        return region

    def _inner(self, area: Area) -> Region:
        if not area.sheets:
            return self.region(area)
        found = locate(self.plan, self.ground, area, self.side, self.seen)
        self.found.limits += found.limits
        self.found.unshown += found.unshown
        return found.region

    def _places(self, area: Area) -> Iterator[Region | None]:
        """What each key allows, or None where that cannot be known."""
        ground, box = self.ground, self.box
        if area.hexes:
            runs = [ground.numbered(hexes, box) for hexes in area.hexes]
            yield None if runs[0] is None else reduce(operator.or_, runs)
        if area.at and area.at != "anywhere":
            yield self._reach(self._nearest(area.at), 0)
        if area.part:
            yield from (ground.fill(box.strip(edge, 0, box.depth(edge) / 2 - HAIR)) for edge in self._halves(area.part))
        if area.polygon:
            yield ground.polygon([self._points(corner)[0] for corner in area.polygon])
        if area.between:
            yield self._between(*area.between)
        for landmark in area.outside:
            yield self._beyond(self._origin(landmark), 0)

    def _distances(self, area: Area) -> Iterator[Region | None]:
        origin = self._nearest(area.of) if area.of else None
        if area.within is not None:
            self._note(origin, float(area.within), nearest=False)
            # A circle is a polygon, whose sides would cut off a point that lies exactly at its radius.
            slack = 1.003 if area.at and self.ground.step != 1 else 1
            yield self._reach(origin, float(area.within) * slack)
            if origin and not origin.exact:
                yield None
        if (least := self._least(area)) > 0:
            self._note(origin, round(least, 3), nearest=True)
            yield self._clear_of(origin, least)

    def clear_of_markers(self, spacing: float) -> Iterator[Region | None]:
        for other in filter(None, (self._placed(marker.id) for marker in self.plan.fixed_markers())):
            self._note(other, spacing, nearest=True)
            yield self._clear_of(other, spacing)

    def _clear_of(self, origin: Origin | None, distance: float) -> Region | None:
        step = self.ground.step
        return self._beyond(origin, (math.ceil(distance) if step == 1 else distance) - step, touching=False)

    def _least(self, area: Area) -> float:
        if area.more_than is None:
            return float(area.at_least or 0)
        return math.floor(area.more_than) + 1 if self.ground.step == 1 else float(area.more_than) + 2 * self.ground.step

    def _note(self, origin: Origin | None, distance: float, nearest: bool) -> None:
        if origin and origin.exact and distance > 0:
            starts = [*origin.lines, *filter(None, origin.regions)]
            self.found.limits += [Limit(start, distance, nearest) for start in starts]

    def _reach(self, origin: Origin | None, distance: float, touching: bool = True) -> Region | None:
        """All within a distance of a landmark. With `touching`, hexes that border a line are on it."""
        if origin is None:
            return None
        ground = self.ground
        grow = max(distance, ground.step / 2) if touching and distance >= 0 else distance
        near = ground.nothing if origin.region is None else ground.near(origin.region, distance)
        return reduce(operator.or_, (ground.fill(line.grown(grow)) for line in origin.lines), near)

    def _beyond(self, origin: Origin | None, distance: float, touching: bool = True) -> Region | None:
        if origin is None or not origin.exact:
            return None
        return self.ground.fill(self.box) - self._reach(origin, distance, touching)

    def _edges(self, word: str) -> list[Compass]:
        return edges_named(word, self.plan, self.side, self.ground.frame(self.box))

    def _halves(self, part: str) -> list[Compass]:
        """The edges of the halves that a half or a quadrant lies in."""
        home, word = self.plan.home_of(self.side), part.split()[0]
        halves = {"own": [home], "far": [turned(home, 2)]}
        quadrants = {"left": [home, turned(home, 1)], "right": [home, turned(home, -1)]}
        return (halves | quadrants).get(word) or cast(list[Compass], word.split("-"))

    def _between(self, first: Landmark, second: Landmark) -> Region | None:
        if not self._edges(first):
            first, second = second, first
        edges, origin, box = self._edges(first), self._origin(second), self.box
        if not edges or origin is None or not origin.exact or not (origin.lines or origin.region):
            return None
        ends = [*origin.lines, *([self.ground.extent(origin.region)] if origin.region else [])]
        depths = {
            edge: box.depth(edge) / 2 if second == "centre line" else min(box.depth_of(end, edge) for end in ends)
            for edge in edges
        }
        return reduce(operator.or_, (self.ground.fill(box.strip(edge, 0, depths[edge] - HAIR)) for edge in edges))

    def _nearest(self, named: Landmark | tuple[Landmark, ...]) -> Origin | None:
        """One landmark or several, taken together."""
        origins = [origin for landmark in one_or_more(named) if (origin := self._origin(landmark))]
        if len(origins) < len(one_or_more(named)):
            return None
        lines = tuple(line for origin in origins for line in origin.lines)
        regions = tuple(region for origin in origins for region in origin.regions)
        return Origin(lines, regions, all(origin.exact for origin in origins))

    def _origin(self, landmark: Landmark) -> Origin | None:
        box, home = self.box, self.plan.home_of(self.side)
        if edges := self._edges(landmark):
            return Origin(tuple(box.strip(edge) for edge in edges))
        if landmark == "centre line":
            return Origin((box.middle(home),))
        if landmark.hex:
            region = self.ground.numbered(landmark.hex, box)
            return None if region is None else Origin(regions=(region,))
        if landmark == "sheet centres":
            return Origin(
                regions=tuple(self.ground.spot(sheet.centre, sheet) for sheet in self.ground.sheets or (box,))
            )
        if landmark.spots:
            return Origin(regions=tuple(self.ground.spot(point, box) for point in self._points(landmark)))
        return self._placed(landmark)

    def _points(self, spot: Landmark | Pair) -> list[Point]:
        """Where a point, a corner, the middle of an edge or the centre is."""
        box = self.box
        if isinstance(spot, Pair):
            return [(box.left + float(spot.across), box.top + float(spot.down))]
        if spot.point:
            return self._points(spot.point)
        if spot.startswith("middle of "):
            return [box.strip(edge).centre for edge in self._edges(spot.removeprefix("middle of "))]
        if spot.spots > 1:
            edges = CLOCKWISE[::2] if spot == "any corner" else self._edges(spot.split()[0])
            return [end for edge in edges for end in box.strip(edge).ends]
        return [reduce(Box.strip, [] if spot == "centre" else self._halves(spot), box).centre]

    def _placed(self, landmark: str) -> Origin | None:
        """Where the marker, zone, units or buildings with a name are."""
        things = self.plan.named(landmark)
        if not things or len(self.seen) > 4 or any(thing.area is other for thing in things for other in self.seen):
            return None
        if any(not thing.has_place or (self.plan.surface.apart and needs_layout(thing.area)) for thing in things):
            return None
        views = ((thing.area, side) for thing in things for side in self.plan.viewers(thing))
        found = [locate(self.plan, self.ground, area, side, self.seen) for area, side in views]
        exact = all(is_fixed(thing.area) for thing in things) and not any(each.unshown for each in found)
        return Origin(regions=(reduce(operator.or_, (each.region for each in found)),), exact=exact)
