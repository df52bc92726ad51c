"""Decide what to draw: a mark for each thing, with its shapes and its words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from missiondeck.board import BoardPlan, Compass, Thing, edges_named, is_fixed, needs_layout, nested
from missiondeck.model import Area, Building, Exit, Marker, Placement, Zone
from missiondeck.present.diagram.layout.captions import Caption
from missiondeck.present.diagram.layout.notes_and_alt_text import DiagramText
from missiondeck.present.diagram.layout.shapes import Piece, Sighting, sightings

# In the order that they are painted.
Kind = Literal[
    "deploy", "leave", "condition", "route", "placing", "ring", "zone", "split",
    "building", "home", "entry", "exit", "door", "unit", "marker",
]  # fmt: skip
TOKENS = ("unit", "marker", "door")
# More spots than this are shaded as an area.
_MOST_TOKENS = 40
_SHADED: dict[Kind, Kind] = {"unit": "deploy", "marker": "placing", "door": "leave"}


@dataclass(frozen=True)
class Lane:
    """A strip beside an edge of the whole board, with captions from the fullest to the shortest."""

    edge: Compass
    captions: tuple[str, ...]


@dataclass(frozen=True)
class Mark:
    """`side` is a place in the mission's list of sides. `note` gives the limits that cannot be drawn."""

    kind: Kind
    name: Caption
    pieces: tuple[Piece, ...] = ()
    lanes: tuple[Lane, ...] = ()
    side: int | None = None
    note: str = ""
    things: tuple[Thing, ...] = ()


def marks_of(words: DiagramText) -> list[Mark]:
    """Things of one kind and side that lie in one place, or have one name, make one mark."""
    plan = words.plan
    marks = list(_homes(plan))
    for mark in (mark for thing in plan.things for mark in _marks(words, thing)):
        twins = (at for at, other in enumerate(marks) if _are_twins(mark, other))
        if (at := next(twins, None)) is None:
            marks.append(mark)
        else:
            things, same_place = marks[at].things + mark.things, _shapes(mark) == _shapes(marks[at])
            name = mark.name if mark.name == marks[at].name else words.name(things)
            pieces = marks[at].pieces + (() if same_place else mark.pieces)
            marks[at] = replace(marks[at], name=name, things=things, pieces=pieces)
    return marks


def _are_twins(mark: Mark, other: Mark) -> bool:
    if (mark.kind, mark.side, mark.lanes, mark.note) != (other.kind, other.side, other.lanes, other.note):
        return False
    if mark.kind in ("ring", "building") or (mark.side is None and not mark.pieces):
        return mark.name == other.name
    return mark.name == other.name or _shapes(mark) == _shapes(other)


def _shapes(mark: Mark) -> list[tuple[int, object]]:
    return [(piece.ground, piece.shape) for piece in mark.pieces]


def _homes(plan: BoardPlan) -> Iterator[Mark]:
    for number, side in enumerate(plan.mission.sides):
        if side.id in plan.homes and plan.stage is None:
            lane = Lane(plan.homes[side.id], (f"{side.name} home edge", f"{side.name} home", side.name, "Home"))
            yield Mark("home", Caption(lane.captions[0]), lanes=(lane,), side=number)


def _marks(words: DiagramText, thing: Thing) -> Iterator[Mark]:
    plan, area = words.plan, thing.area
    seen = sightings(plan, thing)
    side = plan.mission.sides.index(thing.side) if thing.side else None
    unshown = [limit for sighting in seen for limit in sighting.found.unshown]
    mark = Mark(
        "zone", words.name((thing,)), side=side, note=words.note(area, unshown) if seen else "", things=(thing,)
    )
    edge = thing.edge
    if plan.surface.apart and (needs_layout(area) or (edge and not area.sheets)):
        yield _beside_the_board(words, thing, replace(mark, kind=_kind(thing, edge)), edge)
    elif edge and not isinstance(area, Marker):
        stretches = (piece for sighting in seen for piece in sighting.stretches())
        yield replace(mark, kind=_kind(thing, edge), pieces=tuple(stretches))
    elif isinstance(area, Placement) and any(limit.within is not None for limit in unshown):
        # Shading wherever the thing that they gather round might be would hide where that may go.
        yield replace(mark, kind="deploy")
    elif _is_limited(area) or _is_shaded_anywhere(plan, thing):
        yield from _on_the_board(words, replace(mark, kind=_kind(thing, edge)), area, seen)
    elif isinstance(area, Placement) and (area.turns or not area.text):
        yield replace(mark, kind="deploy", note="anywhere")
    elif isinstance(area, Zone) and area.count:
        yield replace(mark, note="not fixed")


def _kind(thing: Thing, edge: str | None) -> Kind:
    area = thing.area
    if isinstance(area, Placement):
        return "entry" if edge else "unit" if is_fixed(area) else "deploy"
    if isinstance(area, Exit):
        return "exit" if edge else "door" if is_fixed(area) else "leave"
    if isinstance(area, Marker):
        return "route" if edge else "marker" if is_fixed(area) else "placing"
    if isinstance(area, Zone):
        # Scattered hexes are too small to caption, so they are keyed as buildings are.
        is_scattered = len(area.hexes) > 2 and not area.of
        return "split" if area.split else "placing" if area.placed_by else "building" if is_scattered else "zone"
    return "building" if isinstance(area, Building) else "condition"


def _is_limited(area: Area) -> bool:
    keys = ("sheets", "hexes", "at", "part", "of", "between", "polygon", "outside")
    return any(getattr(inner, key) for inner in nested(area) for key in keys)


def _is_shaded_anywhere(plan: BoardPlan, thing: Thing) -> bool:
    """Whether to draw something that has no limits. Beside a side's other placements, it would only hide them."""
    if isinstance(thing.area, Placement):
        own = [other for other in plan.things if other.side is thing.side and isinstance(other.area, Placement)]
        return len(own) == 1 and (not thing.area.text or plan.stage is not None)
    return isinstance(thing.area, Marker) or (isinstance(thing.area, Zone) and bool(thing.area.split))


def _on_the_board(words: DiagramText, mark: Mark, area: Area, seen: list[Sighting]) -> Iterator[Mark]:
    if mark.kind in _SHADED:
        spots = [piece for sighting in seen for piece in sighting.spots()]
        if mark.note:
            yield mark
            return
        if len(spots) <= _MOST_TOKENS:
            yield replace(mark, pieces=tuple(spots))
            if isinstance(area, Marker) and area.radius and area.radius > 0:
                rings = (piece for sighting in seen for piece in sighting.rings(float(area.radius)))
                yield Mark("ring", Caption(words.radius(area.radius)), tuple(rings))
            return
        mark = replace(mark, kind=_SHADED[mark.kind])
    yield replace(mark, pieces=tuple(piece for sighting in seen for piece in _pieces(mark.kind, area, sighting)))


def _pieces(kind: Kind, area: Area, sighting: Sighting) -> Iterator[Piece]:
    if isinstance(area, Zone) and area.split:
        yield from sighting.splits(area.split)
    elif kind == "building":
        yield from sighting.runs()
    elif isinstance(area, Marker) and area.enter:
        yield sighting.whole()
        yield from sighting.routes(area.exit)
    else:
        yield sighting.whole()


def _beside_the_board(words: DiagramText, thing: Thing, mark: Mark, edge: str | None) -> Mark:
    """With the sheets apart, an edge of the whole board is on none of them. What else needs one stays in words."""
    plan, area = words.plan, thing.area
    ground, side = plan.surface.grounds[0], plan.viewers(thing)[0]
    word = edge or (area.of if area.within is not None and area.clearance is None else area.at) or ""
    edges = edges_named(word, plan, side, ground.frame(ground.box))
    if len(edges) != 1 or mark.kind not in ("entry", "exit", "deploy"):
        return replace(mark, note=words.where(area))
    name = word if word in ("top", "bottom") else edges[0]
    reach = "" if edge or area.within is None else f"within {words.places.distance(area.within)} of the "
    captions = f"{reach}board’s {name} edge", f"{reach}{name} edge", reach.removesuffix(" of the ")
    rest = area if edge else area.model_copy(update={"at": None, "of": None, "within": None})
    lane = Lane(edges[0], tuple(filter(None, captions)))
    return replace(mark, lanes=(lane,), note=words.where(rest))
