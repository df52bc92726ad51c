"""Work out the shapes of a thing on the board, for each grid, edge or side that it is seen from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from missiondeck.board import (
    CLOCKWISE,
    BoardPlan,
    Box,
    Compass,
    Ground,
    Limit,
    LocatedRegion,
    Point,
    Region,
    Shape,
    Thing,
    all_edges_named,
    hex_numbers,
    locate,
    needs_layout,
    nested,
    points,
    rims,
    runs_across,
    turned,
    with_sheets,
)
from missiondeck.model import Area, Pair, Side
from missiondeck.present.diagram.layout.rulers import Ruler, point_rulers, rulers


@dataclass(frozen=True)
class Piece:
    """A shape on the ground with this index. With an `edge`, it is a stretch of that edge, and may lead to a `goal`."""

    ground: int
    shape: Shape
    edge: Compass | None = None
    rulers: tuple[Ruler, ...] = ()
    numbers: tuple[tuple[Shape, str], ...] = ()
    goal: Point | None = None
    facing: Compass | None = None


@dataclass(frozen=True)
class Sighting:
    """A thing's region on one ground, as one side sees it."""

    plan: BoardPlan
    index: int
    thing: Thing
    side: Side | None
    found: LocatedRegion

    @property
    def ground(self) -> Ground:
        return self.plan.surface.grounds[self.index]

    @property
    def area(self) -> Area:
        return self.thing.area

    @property
    def is_everywhere(self) -> bool:
        return _is_same(self.found.region, self.ground.fill(self.ground.box))

    def whole(self) -> Piece:
        shape = self.ground.shape(self.found.region)
        return Piece(self.index, shape, None, self._rulers(shape), tuple(self._numbers()))

    def spots(self) -> list[Piece]:
        """A piece for each hex or point."""
        ground, region = self.ground, self.found.region
        if ground.step == 1:
            shapes = [ground.shape(frozenset({cell})) for cell in sorted(region)]
        else:
            shapes = [part.inner_point() for part in region.parts()]
        numbers = tuple(self._numbers())
        facing = next((edge for edge in CLOCKWISE if getattr(self.area, "facing", "").lower() == edge), None)
        is_its = Shape.equals if ground.step == 1 else Shape.covers
        own = [tuple(number for number in numbers if is_its(number[0], shape)) for shape in shapes]
        return [
            Piece(self.index, shape, rulers=self._rulers(shape), numbers=named, facing=facing)
            for shape, named in zip(shapes, own, strict=True)
        ]

    def runs(self) -> list[Piece]:
        """A piece for each entry in `hexes`, since each is one building."""
        return [Piece(self.index, shape, numbers=((shape, text),)) for shape, text in self._numbers()] or [self.whole()]

    def rings(self, radius: float) -> list[Piece]:
        """All within a radius, with a ruler from each centre."""
        ground, region, measure = self.ground, self.found.region, self.plan.surface.board.measure
        centres = [frozenset({cell}) for cell in sorted(region)] if ground.step == 1 else region.parts()
        discs = [(ground.shape(ground.near(centre, radius) & ground.fill(ground.box)), centre) for centre in centres]
        return [
            Piece(self.index, disc, None, rulers(ground, disc, [Limit(centre, radius, False)], measure))
            for disc, centre in discs
            if disc
        ]

    def stretches(self) -> Iterator[Piece]:
        """The parts of its edge that the region touches."""
        ground, found = self.ground, self.found
        for rim in rims(self.plan, ground, self.thing, self.side, found.region):
            for part in ground.shape(rim.region).parts():
                line = _flattened(part.box, ground.frame(rim.box), rim.edge)
                # A region on one edge meets the next in a point, which is no way on.
                if line.length > 0.01 or self.thing.edges != ("any edge",):
                    marked = rulers(ground, line, found.limits, self.plan.surface.board.measure)
                    yield Piece(self.index, line, rim.edge, tuple(_along(marked, rim.edge)), tuple(self._numbers()))

    def routes(self, leave: tuple[str, ...]) -> Iterator[Piece]:
        """Where markers come on, each with the point that they make for: straight across, or the middle of an edge."""
        frame = self.ground.frame(self.ground.box)
        ends = all_edges_named(leave, self.plan, self.side, frame)
        for piece in self.stretches():
            goal, (x, y) = None, piece.shape.box.centre
            if ends and piece.edge:
                end = frame.strip(turned(piece.edge, 2) if turned(piece.edge, 2) in ends else ends[0]).centre
                is_across = turned(piece.edge, 2) in ends
                goal = end if not is_across else (x, end[1]) if runs_across(piece.edge) else (end[0], y)
            yield replace(piece, rulers=(), numbers=(), goal=goal)

    def splits(self, split: str) -> Iterator[Piece]:
        """The lines that divide the region into halves or quadrants."""
        ground, home = self.ground, self.plan.home_of(self.side)
        shape = ground.shape(self.found.region)
        for box in self.plan.boxes(ground, self.area):
            for edge in (home, turned(home, 1))[: 1 if split == "halves" else 2]:
                middle = ground.frame(box).middle(edge)
                yield Piece(self.index, Shape.line(middle.ends) & shape)

    def _rulers(self, shape: Shape) -> tuple[Ruler, ...]:
        ground, measure = self.ground, self.plan.surface.board.measure
        fixed = [] if ground.step == 1 else [(float(at.across), float(at.down)) for at in _points(self.area)]
        placed = (ruler for point in fixed for ruler in point_rulers(ground.box, point, measure))
        return (*rulers(ground, shape, self.found.limits, measure), *placed)

    def _numbers(self) -> Iterator[tuple[Shape, str]]:
        """The hexes that the rules name, each with its number."""
        for area, owner in with_sheets(self.area):
            for box in self.plan.boxes(self.ground, owner):
                for hexes in hex_numbers(area):
                    if cells := self.ground.numbered(hexes, box):
                        yield self.ground.shape(cells), str(hexes).replace("-", "–")


def sightings(plan: BoardPlan, thing: Thing) -> list[Sighting]:
    """Every distinct region of a thing. There are none if it needs an arrangement of sheets that is not given."""
    if plan.surface.apart and needs_layout(thing.area):
        return []
    seen: list[Sighting] = []
    for index, ground in enumerate(plan.surface.grounds):
        regions: list[Region] = []
        for side in plan.viewers(thing):
            found = locate(plan, ground, thing.area, side)
            if found.region and not any(_is_same(found.region, other) for other in regions):
                regions.append(found.region)
                seen.append(Sighting(plan, index, thing, side, found))
    return seen


def _is_same(region: Region, other: Region) -> bool:
    return bool(region == other if isinstance(region, frozenset) else region.equals(other))


def _points(area: Area) -> list[Pair]:
    return [point for inner in nested(area) for point in points(inner)]


def _flattened(part: Box, frame: Box, edge: Compass) -> Shape:
    """A box's shadow on an edge."""
    line = frame.strip(edge)
    if runs_across(edge):
        line = replace(line, left=part.left, right=part.right)
    else:
        line = replace(line, top=part.top, bottom=part.bottom)
    return Shape.line(line.ends)


def _along(found: tuple[Ruler, ...], edge: Compass) -> Iterator[Ruler]:
    """The rulers that run along an edge. A radius reaches it on both sides of its centre, and is marked on both."""
    fixed = 1 if runs_across(edge) else 0
    for ruler in found:
        lines = (line for line in ruler.lines if abs(line[0][fixed] - line[1][fixed]) < 1e-3)
        yield from (Ruler(ruler.text, (line,), along=edge) for line in dict.fromkeys(lines))
