"""Decide what to draw: a mark for each thing, with its shapes and its words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from missiondeck.board import BoardPlan, Compass, Thing, edges_named, is_fixed, needs_layout
from missiondeck.model import Area, Building, ConditionUse, Exit, Marker, Placement, Zone, one_or_more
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
    mark = replace(mark, kind=_kind(thing))
    if not thing.has_place:
        # Weather with no area is everywhere, and a deployment that is all text has nothing to add to it.
        if not isinstance(area, ConditionUse) and not (thing.side and area.text and not getattr(area, "turns", ())):
            yield replace(mark, note=words.unplaced(area))
    elif plan.surface.apart and (needs_layout(area) or (thing.edges and not area.sheets)):
        yield _beside_the_board(words, thing, mark)
    elif thing.edges and not isinstance(area, Marker):
        yield replace(mark, pieces=tuple(piece for sighting in seen for piece in sighting.stretches()))
    elif _gathers_round_the_unknown(area, seen):
        yield mark
    elif area.at == "anywhere" and not area.sheets and _has_other_placements(plan, thing):
        # Shading the whole board would only hide them.
        yield replace(mark, note=words.where(area))
    else:
        yield from _on_the_board(words, mark, area, seen)


def _kind(thing: Thing) -> Kind:
    area = thing.area
    if isinstance(area, Placement):
        return "entry" if thing.edges else "unit" if is_fixed(area) else "deploy"
    if isinstance(area, Exit):
        return "exit" if thing.edges else "door" if is_fixed(area) else "leave"
    if isinstance(area, Marker):
        return "route" if thing.edges else "marker" if is_fixed(area) else "placing"
    if isinstance(area, Zone):
        # Scattered hexes are too small to caption, so they are keyed as buildings are.
        is_scattered = len(area.hexes) > 2 and not area.of
        return "split" if area.split else "placing" if area.placed_by else "building" if is_scattered else "zone"
    return "condition" if not isinstance(area, Building) else "building" if is_fixed(area) else "placing"


def _gathers_round_the_unknown(area: Area, seen: list[Sighting]) -> bool:
    """Whether a thing stands by something whose place is not fixed, so that shading it would say too much."""
    unshown = [limit for sighting in seen for limit in sighting.found.unshown]
    if isinstance(area, Placement) and any(limit.within is not None for limit in unshown):
        return True
    is_near = any(limit.within is not None or limit.between or limit.at not in (None, "anywhere") for limit in unshown)
    return is_near and all(sighting.is_everywhere for sighting in seen)


def _has_other_placements(plan: BoardPlan, thing: Thing) -> bool:
    own = [other for other in plan.things if other.side is thing.side and isinstance(other.area, Placement)]
    return isinstance(thing.area, Placement) and len(own) > 1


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
        yield from sighting.routes(one_or_more(area.exit))
    else:
        yield sighting.whole()


def _beside_the_board(words: DiagramText, thing: Thing, mark: Mark) -> Mark:
    """With the sheets apart, an edge of the whole board is on none of them. What else needs one stays in words."""
    plan, area = words.plan, thing.area
    ground, side = plan.surface.grounds[0], plan.viewers(thing)[0]
    named = thing.edges or one_or_more(area.of if area.within is not None and area.clearance is None else area.at)
    edges = [edges_named(word, plan, side, ground.frame(ground.box)) for word in named]
    if not edges or not all(edges) or area.alternatives or mark.kind not in ("entry", "exit", "deploy"):
        return replace(mark, note=words.where(area))
    reach = "" if thing.edges or area.within is None else f"within {words.places.distance(area.within)} of the "
    lanes = []
    for word, meant in zip(named, edges, strict=True):
        for edge in meant:
            name = word if word in ("top", "bottom") else edge
            captions = f"{reach}board’s {name} edge", f"{reach}{name} edge", reach.removesuffix(" of the ")
            lanes.append(Lane(edge, tuple(filter(None, captions))))
    rest = area if thing.edges else area.model_copy(update={"at": None, "of": None, "within": None})
    return replace(mark, lanes=tuple(lanes), note=words.where(rest))
