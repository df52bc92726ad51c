"""List what is on each of a mission's boards: its surface, its home edges and all that is placed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from missiondeck.board.geometry import Box, Compass, Ground
from missiondeck.board.home_edges import edges_of_length, home_edges
from missiondeck.board.surface import Surface, find_sheet, surface_of
from missiondeck.model import (
    Area,
    Board,
    Building,
    ConditionUse,
    Exit,
    Item,
    Marker,
    Mission,
    Pack,
    Placement,
    Side,
    Stage,
    Zone,
    join,
    one_or_more,
    pick,
    pick_side,
    roster,
    squash,
)

Placed = Placement | Exit | Marker | Zone | Building | ConditionUse


@dataclass(frozen=True)
class Thing:
    """Something on a board, its id path, and the side whose it is."""

    path: str
    area: Placed
    side: Side | None = None

    @property
    def edges(self) -> tuple[str, ...]:
        """The words for the edges that it enters or leaves by."""
        area = self.area
        if isinstance(area, Exit):
            return one_or_more(area.edge)
        return one_or_more(area.enter) if isinstance(area, Placement | Marker) else ()

    @property
    def has_place(self) -> bool:
        """Whether the rules say where it is."""
        return self.area.has_area or bool(self.edges) or (isinstance(self.area, Zone) and bool(self.area.split))


@dataclass(frozen=True)
class BoardPlan:
    """One board. `stage` is None for the mission's own."""

    pack: Pack
    mission: Mission
    stage: Stage | None
    surface: Surface
    homes: dict[str, Compass]
    things: tuple[Thing, ...]

    def home_of(self, side: Side | None) -> Compass:
        """The edge that a side looks from. One with no home edge looks from a short edge, as the first side does."""
        if side and side.id in self.homes:
            return self.homes[side.id]
        short = edges_of_length("short", self.surface.frame)
        if side is None:
            return next(iter(self.homes.values()), short[0])
        free = [edge for edge in short if edge not in self.homes.values()] or short
        homeless = [other.id for other in self.mission.sides if other.id not in self.homes]
        return free[homeless.index(side.id) % len(free)]

    def viewers(self, thing: Thing) -> list[Side | None]:
        """The sides from whose home edges a thing's area is seen."""
        names = thing.area.placed_by if isinstance(thing.area, Marker | Zone | Building) else ()
        own = pick_side(self.mission, thing.area.side) or thing.side
        return [own] if own or not names else [pick_side(self.mission, name) for name in dict.fromkeys(names)]

    def boxes(self, ground: Ground, area: Area) -> list[Box]:
        """The parts of a ground whose edges and hex numbers an area means."""
        if not area.sheets or not any(box.sheet for box in ground.sheets):
            return [ground.box]
        sheets = (find_sheet(self.pack, self.surface.board, name) for name in area.sheets)
        wanted = {sheet.id for sheet in sheets if sheet}
        return [box for box in ground.sheets if box.sheet in wanted]

    def named(self, name: str) -> list[Thing]:
        """The marker, zone, deployments or buildings that a name means."""
        board = self.surface.board
        marked = pick(board.markers, name) or pick(board.zones, name)
        return (
            [thing for thing in self.things if thing.area is marked]
            or list(self._placements(name))
            or [thing for thing in self.things if isinstance(thing.area, Building) and pick([thing.area], name)]
        )

    def fixed_markers(self) -> list[Marker]:
        return [marker for marker in self.surface.board.markers if is_fixed(marker)]

    def _placements(self, name: str) -> Iterator[Thing]:
        """The placements of the units with a name: those that name them, or else their side's general ones."""
        placements = [(thing, thing.area) for thing in self.things if isinstance(thing.area, Placement)]
        units = [listed for listed in roster(self.pack, self.mission) if listed.answers_to(name)]
        for thing, area in placements:
            own = [listed for listed in units if listed.side is thing.side]
            claims = [group for other, each in placements if other.side is thing.side for group in each.groups]
            if area.groups:
                is_theirs = any(listed.answers_to(group) for listed in own for group in area.groups)
            else:
                is_theirs = any(not any(map(listed.answers_to, claims)) for listed in own)
            is_theirs |= bool(thing.side and thing.side.team and squash(thing.side.team) == squash(name))
            if is_theirs or pick_side(self.mission, name) is thing.side or pick([area], name):
                yield thing


def is_fixed(area: Area) -> bool:
    """Whether a thing fills its area, rather than being put somewhere in it."""
    if isinstance(area, Marker | Zone | Building) and area.placed_by:
        return False
    if isinstance(area, Marker | Placement) and area.enter:
        return False
    if isinstance(area, Marker | Placement | Building) and (area.alternatives or area.spots > 1):
        return not area.alternatives and not isinstance(area, Placement) and area.count == area.spots
    if isinstance(area, Building) and area.count:
        return area.count == (len(area.hexes) or area.spots) * (len(area.sheets) or 1)
    if isinstance(area, Marker | Placement | Exit):
        return all(map(_is_a_spot, area.branches))
    return True


def _is_a_spot(area: Area) -> bool:
    own = all(hexes.is_one_hex for hexes in area.hexes) if area.hexes else area.spots or area.at == "sheet centres"
    return bool(own) or any(_is_a_spot(inner) for inner in area.also)


def plan_of(pack: Pack, mission: Mission, stage: Stage | None) -> BoardPlan:
    things = tuple(things_on(mission, stage))
    surface = surface_of(pack, stage.board if stage else mission.board, [thing.area for thing in things])
    return BoardPlan(pack, mission, stage, surface, home_edges(mission.sides, surface.frame), things)


def choices(plan: BoardPlan) -> list[BoardPlan]:
    """A plan, and the same with its home edges on the board's other axis if the sides may choose that."""
    homes = home_edges(plan.mission.sides, plan.surface.frame, liked="long")
    return [plan] if homes == plan.homes else [plan, replace(plan, homes=homes)]


def things_on(mission: Mission, stage: Stage | None) -> Iterator[Thing]:
    board: Board = stage.board if stage else mission.board
    path = join(mission.id, "stages", stage.id, "board") if stage else join(mission.id, "board")
    if stage is None:
        yield from (Thing(_path(mission.id, "weather", area), area) for area in mission.weather)
        yield from (Thing(_path(mission.id, "terrain", area), area) for area in mission.terrain)
    yield from (Thing(_path(path, "zones", area), area) for area in board.zones)
    yield from (Thing(_path(path, "buildings", area), area) for area in board.buildings)
    yield from (Thing(_path(path, "markers", area), area) for area in board.markers)
    for side in mission.sides:
        own = join(mission.id, "sides", side.id)
        here = (area for area in side.deploy if pick(mission.stages, area.stage) is stage)
        yield from (Thing(_path(own, "deploy", area), area, side) for area in here)
        yield from (Thing(_path(own, "exit", area), area, side) for area in side.exit if stage is None)


def _path(owner: str, key: str, item: Item) -> str:
    return join(owner, key, item.id)
