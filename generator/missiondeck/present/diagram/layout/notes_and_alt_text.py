"""Write a diagram's short notes, its caveat and its text alternative."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.board import BoardPlan, Thing, is_fixed, landmarks, nested
from missiondeck.model import Area, Building, Exit, Item, Marker, Placement, Zone, one_or_more
from missiondeck.present.diagram.layout.captions import Caption, caption_of
from missiondeck.present.diagram.layout.rulers import figure
from missiondeck.present.wording.places import Places
from missiondeck.present.wording.sheets import sheet_names
from missiondeck.support import counted, listed, sentences

_WITH_COMPASS = ("enter", "exit", "edge", "part")
_GRIDLESS = {"large": "too large to draw hex by hex", "turned": "hexes are not drawn, as a sheet lies on its side"}


@dataclass(frozen=True)
class DiagramText:
    plan: BoardPlan
    places: Places

    def name(self, things: tuple[Thing, ...]) -> Caption:
        return caption_of(self.plan, self.places, things)

    def radius(self, radius: Fraction) -> str:
        return f"Within {self.places.distance(radius)}"

    def where(self, area: Area) -> str:
        return self.places.area(area)

    def note(self, area: Area, unshown: list[Area]) -> str:
        """In few words, the limits that a picture cannot show."""
        notes = [self._limit(each) for each in unshown]
        if isinstance(area, Marker | Building) and not is_fixed(area):
            apart = area.spacing and f"{figure(area.spacing, self.plan.surface.board.measure)} apart"
            notes += [apart or "", "secret" * (isinstance(area, Marker) and area.secret)]
        return ", ".join(dict.fromkeys(filter(None, notes)))

    def unplaced(self, area: Item) -> str:
        """The note for something with no area. Its text, a table, a player or a choice may still place it."""
        is_open = any(getattr(area, key, None) for key in ("text", "roll", "placed_by"))
        return "not drawn" if is_open or self.places.choice_placing(area) else "position not given"

    def _limit(self, area: Area) -> str:
        named = [landmark for landmark in landmarks(area) if landmark not in landmark.WORDS]
        if area.of and set(one_or_more(area.of)) <= set(named):
            measure = self.plan.surface.board.measure
            name = listed((self.places.named(each, each.KINDS) for each in one_or_more(area.of)), "or")
            near = [f"within {figure(area.within, measure)} of"] if area.within is not None else []
            far = [f"{figure(area.at_least, measure)}+ from"] if area.at_least else []
            far += [f"over {figure(area.more_than, measure)} from"] if area.more_than is not None else []
            return f"{' and '.join(far + near)} {name}"
        if area.outside:
            return f"outside {listed(self.places.named(name, name.KINDS) for name in area.outside)}"
        return self.where(area.model_copy(update={"also": (), "alternatives": (), "sheets": ()}))

    def uses_compass(self) -> bool:
        areas = [inner for thing in self.plan.things for inner in nested(thing.area)]
        words = [side.home for side in self.plan.mission.sides] + [mark for area in areas for mark in landmarks(area)]
        words += [word for area in areas for key in _WITH_COMPASS for word in one_or_more(getattr(area, key, None))]
        return any(word and re.match("(middle of )?(north|east|south|west)([- ]|$)", word) for word in words)

    def caveat(self) -> str:
        surface, plan = self.plan.surface, self.plan
        chooses = plan.stage is None and any(side.home in ("short", "long", "any") for side in plan.mission.sides)
        crosses = surface.apart and any(
            plan.named(landmark) and not thing.area.sheets
            for thing in plan.things
            for inner in nested(thing.area)
            for landmark in one_or_more(inner.of)
        )
        return sentences(
            "sheets drawn apart: no layout is given" if surface.apart else "",
            "distances also cross the joins" if crosses else "",
            "" if surface.sized else f"schematic: no {'sheet' if surface.board.sheets else 'board'} size is given",
            _GRIDLESS.get(surface.gridless, ""),
            "home edges are one example" if chooses else "",
        )

    def alt(self, drawn: list[Thing]) -> str:
        """All that the picture shows, for those who cannot see it."""
        homes = (
            f"{side.name}: home edge {self._edge(side.id)}"
            for side in self.plan.mission.sides
            if side.id in self.plan.homes and self.plan.stage is None
        )
        return sentences(self._board(), *homes, *self._things(drawn))

    def _edge(self, side: str) -> str:
        edge = self.plan.homes[side]
        on_page = {"north": "at the top", "east": "on the right", "south": "at the bottom", "west": "on the left"}
        return f"to the {edge}" if self.uses_compass() else on_page[edge]

    def _board(self) -> str:
        surface, board = self.plan.surface, self.plan.surface.board
        names = sheet_names(board.sheets)
        box = surface.grounds[0].box
        size = f"{figure(box.across, '')} by {figure(box.down, '')} {board.measure}"
        if surface.apart:
            return f"a map of {counted(len(surface.grounds), 'sheet')}: {names}"
        return f"a map of a board{f' of {size}' if surface.sized else ''}{f', on {names}' if names else ''}"

    def _things(self, drawn: list[Thing]) -> Iterator[str]:
        for thing in drawn:
            area, places, owner = thing.area, self.places, thing.side.name if thing.side else ""
            if isinstance(area, Placement):
                who = area.name or listed(map(places.named, area.groups))
                yield f"{owner}{f' ({who})' if who else ''}: {places.placement(area)}"
            elif isinstance(area, Exit):
                yield f"{owner}: {places.exit(area)}"
            elif isinstance(area, Marker | Zone):
                yield f"{area.name}: {places.marker(area) if isinstance(area, Marker) else places.zone(area)}"
            elif isinstance(area, Building):
                yield f"{self.name((thing,)).label}: {places.building(area)}"
            else:
                yield f"{self.name((thing,)).label}: {self.where(area)}"
