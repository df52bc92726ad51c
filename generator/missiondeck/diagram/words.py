"""Things on a board come in; a diagram's words go out: short labels, its caveat and its text alternative."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.diagram.ground import CLOCKWISE
from missiondeck.diagram.plan import Plan, Thing, is_fixed
from missiondeck.diagram.rulers import figure
from missiondeck.diagram.surface import landmarks, nested
from missiondeck.model.board import Area, Building, Exit, Marker, Placement, Zone
from missiondeck.model.names import pick
from missiondeck.model.numbers import show_number
from missiondeck.present.english import counted, listed, sentences, turn_span
from missiondeck.present.places import Places

# A group's name that is longer than this gives way to its side's.
_LONGEST_NAME = 30


@dataclass(frozen=True)
class Words:
    plan: Plan
    places: Places

    def label(self, things: tuple[Thing, ...]) -> str:
        """A line of the legend, for things of one kind and side."""
        area, side = things[0].area, things[0].side
        if isinstance(area, Placement):
            return self._placed(things)
        if isinstance(area, Exit):
            span = turn_span(area.from_turn, area.to_turn) if len(things) == 1 else ""
            return " ".join(filter(None, (side and side.name, "exit", span)))
        return ", ".join(dict.fromkeys(self._named(thing.area) for thing in things))

    def _named(self, area: Area) -> str:
        if isinstance(area, Building):
            stats = ((pick(self.plan.pack.stats, key), key, value) for key, value in area.stats.items())
            values = (
                f"{(stat.short or stat.name) if stat else key} {show_number(value)}" for stat, key, value in stats
            )
            return ", ".join((area.name or "Building", *values))
        if isinstance(area, Marker | Zone) and not is_fixed(area) and (area.count or 1) > 1:
            return f"{area.name} ×{area.count}"
        return str(getattr(area, "name", ""))

    def _placed(self, things: tuple[Thing, ...]) -> str:
        areas = [thing.area for thing in things if isinstance(thing.area, Placement)]
        side, first = things[0].side, areas[0]
        peers = [thing for thing in self.plan.things if thing.side is side and isinstance(thing.area, Placement)]
        groups = listed(self.places.named(group) for area in areas for group in area.groups)
        who = side.name if side else ""
        if groups and all(area.groups for area in areas) and len(groups) <= _LONGEST_NAME:
            who = groups if len(peers) > len(things) or is_fixed(first) else who
        if is_fixed(first) and who == groups:
            return who
        turns = sorted({turn for area in areas for turn in area.turns})
        label = f"{who} {'entry' if first.enter else 'set-up'}"
        if turns and (turns != [1] or any(getattr(peer.area, "turns", ()) not in ((), (1,)) for peer in peers)):
            return f"{label}, {_turns(turns)}"
        is_one_of_several = len(areas) == 1 and first.name and len(peers) > 1
        return f"{who}: {first.name[0].lower()}{first.name[1:]}" if is_one_of_several else label

    def radius(self, radius: Fraction) -> str:
        return f"Within {self.places.distance(radius)}"

    def where(self, area: Area) -> str:
        return self.places.area(area)

    def limits(self, areas: list[Area]) -> str:
        """In few words, the limits that a picture cannot show."""
        return ", ".join(dict.fromkeys(filter(None, map(self._limit, areas))))

    def _limit(self, area: Area) -> str:
        named = [landmark for landmark in landmarks(area) if landmark not in landmark.WORDS]
        if area.of in named and area.of:
            measure, name = self.plan.surface.board.measure, self.places.named(area.of, area.of.KINDS)
            near = [f"within {figure(area.within, measure)} of"] if area.within is not None else []
            far = [f"{figure(area.at_least, measure)}+ from"] if area.at_least else []
            return f"{' and '.join(far + near)} {name}"
        if area.outside:
            return f"outside {listed(self.places.named(name, name.KINDS) for name in area.outside)}"
        return self.where(area.model_copy(update={"also": (), "sheets": ()}))

    def uses_compass(self) -> bool:
        areas = [inner for thing in self.plan.things for inner in nested(thing.area)]
        words = [side.home for side in self.plan.mission.sides] + [mark for area in areas for mark in landmarks(area)]
        words += [getattr(area, key, None) for area in areas for key in ("enter", "exit", "edge", "part")]
        return any(word and word.replace("-", " ").split()[0] in CLOCKWISE for word in words)

    def caveat(self) -> str:
        surface, plan = self.plan.surface, self.plan
        chooses = plan.stage is None and any(side.home in ("short", "long", "any") for side in plan.mission.sides)
        crosses = surface.apart and any(
            inner.of and plan.named(inner.of) and not thing.area.sheets
            for thing in plan.things
            for inner in nested(thing.area)
        )
        return sentences(
            "no layout is given, so the sheets are drawn apart" if surface.apart else "",
            "distances also cross the joins" if crosses else "",
            "" if surface.sized else f"schematic: no {'sheet' if surface.board.sheets else 'board'} size is given",
            "too large to draw hex by hex" if surface.gridless else "",
            "one choice of edges is shown" if chooses else "",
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
        names = listed(sheet.name + (f" ×{sheet.count}" if sheet.count > 1 else "") for sheet in board.sheets)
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
                yield f"{owner}{f' ({who})' if who else ''}: {places.placement(area) or 'Set up anywhere'}"
            elif isinstance(area, Exit):
                yield f"{owner}: {places.exit(area)}"
            elif isinstance(area, Marker | Zone):
                yield f"{area.name}: {places.marker(area) if isinstance(area, Marker) else places.zone(area)}"
            else:
                yield f"{self._named(area)}: {self.where(area)}"


def _turns(turns: list[int]) -> str:
    if len(turns) > 1 and turns[-1] - turns[0] == len(turns) - 1:
        return f"turns {turns[0]}–{turns[-1]}"
    return f"turn{'s' * (len(turns) > 1)} {listed(turns)}"
