"""Put landmarks, distances and areas into words."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import Self

from missiondeck.model import (
    Area,
    Board,
    Building,
    Hexes,
    Landmark,
    Marker,
    Mission,
    Names,
    Pair,
    Side,
    Target,
    Unit,
    UnitsRef,
    Zone,
    one_or_more,
    pick_side,
)
from missiondeck.present.wording.sheets import sheets_named
from missiondeck.support import counted, listed, possessive, show_number

_LANDMARKS = {
    "any edge": "any edge",
    "side edges": "either side edge",
    "long edges": "either long edge",
    "short edges": "either short edge",
    "other edges": "any other edge",
    "any corner": "any corner",
    "home corners": "either corner of {whose} home edge",
    "far corners": "either corner of {far}",
    "centre": "the centre",
    "centre line": "the centre line",
    "sheet centres": "the centre of each sheet",
    "home": "{whose} home edge",
    "far": "{far}",
    "left": "{whose} left-hand edge",
    "right": "{whose} right-hand edge",
}
_PARTS = {
    "own half": "in {whose} half",
    "far half": "in the half furthest from {whose} home edge",
    "left quadrant": "in {whose} left-hand quadrant",
    "right quadrant": "in {whose} right-hand quadrant",
}
FROM_THE_TOP_LEFT = "measured across and down from the top left"


def designation(name: str) -> str:
    """The number or letter that ends a name such as "3", "Objective B" or "Relay #2"."""
    match = re.search(r"(?:^|[ #])(\d{1,2}|[A-Z])$", name)
    return match[1] if match else ""


def side_called(side: Side) -> str:
    """A side that is only a role is "the attacker". Any other goes by its name."""
    if role := re.fullmatch("(?:the )?(attacker|defender)s?", side.name.lower()):
        return f"the {role[1]}"
    return re.sub("^The ", "the ", side.name)


def player_of(side: Side) -> str:
    """A subject that takes a singular verb, whether the side is Red or the Rangers."""
    name = side_called(side)
    if name in ("the attacker", "the defender") or re.search(r"\bplayer\b", name, re.IGNORECASE) or designation(name):
        return name
    return f"the {name.removeprefix('the ')} player"


@dataclass(frozen=True)
class AreaWords:
    """Words for one board. `whose` is how they name the owner of a home edge."""

    names: Names
    mission: Mission
    board: Board
    whose: str = "your"

    def distance(self, length: Fraction) -> str:
        if self.board.measure == "hexes":
            return counted(length, "hex", "hexes")
        return show_number(length) + ('"' if self.board.measure == "inches" else " cm")

    def side(self, name: str) -> str:
        return side_called(side) if (side := pick_side(self.mission, name)) else name

    def _for(self, side: str | None) -> Self:
        return replace(self, whose=possessive(self.side(side))) if side else self

    def named(self, name: str, kinds: tuple[str, ...] = UnitsRef.KINDS) -> str:
        target = self.names.find(name, kinds, self.mission.id)
        if target and isinstance(unit := target.item, Unit) and not unit.name:
            return f"{unit.pilot} ({unit.unit})" if unit.pilot else unit.unit
        return target.name if target else name

    @property
    def _faces_enemy(self) -> bool:
        """Whether what lies far from the reader is the enemy's."""
        return self.whose == "your" and any(side.home == "opposite" for side in self.mission.sides)

    def _part(self, part: str) -> str:
        if part == "far half" and self._faces_enemy:
            return "in the enemy's half"
        return _PARTS.get(part, f"in the {part}").replace("{whose}", self.whose)

    def landmark(self, written: str) -> str:
        """A landmark that is several places reads as any one of them."""
        mark = Landmark(written)
        if mark in Landmark.WORDS:
            if mark.startswith("middle of "):
                return f"the middle of {self.landmark(mark.removeprefix('middle of '))}"
            far = "the enemy's home edge" if self._faces_enemy else f"the edge opposite {self.whose} home edge"
            default = f"the {mark}" if mark.endswith("corner") else f"the {mark} edge"
            return _LANDMARKS.get(mark, default).format(whose=self.whose, far=far)
        if point := mark.point:
            return f"the point {self.distance(point.across)} across and {self.distance(point.down)} down"
        if mark.hex:
            return f"hex {mark}"
        target = self.names.find(mark, Landmark.KINDS, self.mission.id)
        return self._placed(mark, target) if target else f"the {mark}"

    def _placed(self, mark: Landmark, target: Target) -> str:
        name, item = self.named(mark, Landmark.KINDS), target.item
        if target.kind in ("side", "team"):
            return f"any of {possessive(self.side(mark) if target.kind == 'side' else name)} units"
        if target.kind == "unit type":
            return f"any {name}"
        if designation(name):
            return f"{target.kind} {name}" if designation(name) == name else name
        # "Smith's Farm" and "No Man's Land" take no article, and nor does a person.
        if re.search(r"\w['’]s\b", name) or (isinstance(item, Unit) and (item.pilot or item.name)):
            return name
        name = re.sub("^[Tt]he ", "", name)
        if not isinstance(item, Marker | Zone | Building):
            return f"the {name}"
        is_common_noun = name[1:].islower() and not target.name.startswith("The ")
        name = name.lower() if is_common_noun else name
        namesakes = [each for each in self.board.buildings if isinstance(item, Building) and each.name == item.name]
        if item.how_many == 1 and len(namesakes) < 2:
            return f"the {name}"
        return f"any of the {name}" if name.endswith("s") else f"any {name}"

    def landmarks(self, marks: tuple[str, ...], last: str) -> str:
        """Such as "the east or west edge". `last` joins them."""
        words, points = [self.landmark(mark) for mark in marks], [Landmark(mark).point for mark in marks]
        if len(marks) > 1 and all(points):
            noun = "points" if last == "and" else "point"
            return f"the {noun} {listed(map(self._point, filter(None, points)), last)}, {FROM_THE_TOP_LEFT}"
        if len(marks) > 1 and all(Landmark(mark).hex for mark in marks):
            return f"{'hexes' if last == 'and' else 'hex'} {listed(marks, last)}"
        for noun in ("edge", "corner"):
            if len(marks) > 1 and all(re.fullmatch(rf"the [a-z-]+ {noun}", each) for each in words):
                return f"the {listed((each.split()[1] for each in words), last)} {noun}{'s' * (last == 'and')}"
        return listed(words, last)

    def _point(self, point: Pair) -> str:
        figures = map(show_number if self.board.measure == "hexes" else self.distance, (point.across, point.down))
        return f"({', '.join(figures)})"

    def _limits(self, area: Area) -> list[str]:
        own = self._for(area.side)
        limits = [
            _hexes(area.hexes),
            own._at(area),
            own._part(area.part) if area.part else "",
            own._measured(area),
            f"between {listed(_whole(own.landmark(mark)) for mark in area.between)}" if area.between else "",
            own._polygon(area.polygon),
            f"outside {listed(_whole(own.landmark(mark)) for mark in area.outside)}" if area.outside else "",
            *(own.area(other) for other in area.also),
        ]
        return [limit for limit in limits if limit]

    def _at(self, area: Area) -> str:
        if area.at in (None, "anywhere"):
            return ""
        marks = one_or_more(area.at)
        prepositions = set(map(self._preposition, marks))
        return f"{prepositions.pop() if len(prepositions) == 1 else 'at'} {self.landmarks(marks, 'or')}"

    def _preposition(self, mark: Landmark) -> str:
        """Things stand on an edge or a line, in a hex or a zone, and at anything else."""
        if mark in Landmark.WORDS:
            return "at" if mark.spots or mark == "sheet centres" else "on"
        target = self.names.find(mark, Landmark.KINDS, self.mission.id)
        if target and target.kind == "zone":
            return "on" if target.name.lower().split()[-1] == "line" else "in"
        return "in" if mark.hex else "at"

    def _polygon(self, corners: tuple[Pair | Landmark, ...]) -> str:
        if not corners:
            return ""
        shape = "triangle" if len(corners) == 3 else "area"
        named = tuple(corner for corner in corners if isinstance(corner, Landmark))
        if len(named) == len(corners):
            return f"inside the {shape} that joins {self.landmarks(named, 'and')}"
        words = (self._point(corner) if isinstance(corner, Pair) else self.landmark(corner) for corner in corners)
        return f"inside the {shape} that joins {listed(words)}, {FROM_THE_TOP_LEFT}"

    def _measured(self, area: Area) -> str:
        if not (marks := one_or_more(area.of)):
            return ""
        if area.clearance is None:
            return f"within {self.distance(area.within or Fraction(0))} of {self.landmarks(marks, 'or')}"
        least = f"{'at least' if area.more_than is None else 'more than'} {self.distance(area.clearance)}"
        if area.within is None:
            every = self.landmarks(marks, "and") if len(marks) > 1 else _every(self.landmark(marks[0]))
            return f"{least} from {every}"
        nearest = _nearest(self.landmark(marks[0]))
        if len(marks) > 1:
            nearest = f"the {'nearer' if len(marks) == 2 else 'nearest'} of {self.landmarks(marks, 'and')}"
        if area.more_than is not None:
            return f"{least} and no more than {self.distance(area.within)} from {nearest}"
        if area.within == area.clearance:
            return f"exactly {self.distance(area.within)} from {nearest}"
        return f"{show_number(area.clearance)} to {self.distance(area.within)} from {nearest}"

    def sheets(self, area: Area, last: str = "or") -> str:
        return sheets_named(self.board, area.sheets, last)

    def area(self, area: Area, last: str = "or") -> str:
        """Such as "within 4 hexes of the north edge of Woods". Empty if none is given. `last` joins its sheets."""
        if area.alternatives:
            *others, final = (self.area(branch, last) for branch in area.branches)
            return f"either {', '.join(others)}, or {final}" if others else final
        limits, sheets = listed(self._limits(area)), self.sheets(area, last)
        joint = "of" if limits.endswith(("edge", "corner")) and " and " not in limits else "on"
        where = f"{limits} {joint} {sheets}".strip() if sheets else limits
        return f"anywhere {where or 'on the board'}" if area.at == "anywhere" else where

    def through(self, edges: tuple[str, ...], area: Area) -> str:
        """One edge or a choice of them, narrowed to some sheets or to part of their length."""
        words = self._for(area.side).landmarks(edges, "or")
        if area.alternatives:
            return f"{words}, {self.area(area)}"
        limits = listed(self._limits(area)).replace(f"the middle of {words}", "its middle")
        return ", ".join(filter(None, (words + (f" of {self.sheets(area)}" if area.sheets else ""), limits)))


def _whole(one: str) -> str:
    """From "any of the caches", all of them."""
    return one.removeprefix("any of ")


def _every(one: str) -> str:
    """From "either long edge", both of them."""
    return re.sub("^any ", "every ", re.sub(r"^either (\w+ edge|corner)", r"both \1s", _whole(one)))


def _nearest(one: str) -> str:
    return re.sub("^any ", "the nearest ", re.sub("^either ", "the nearer ", one))


def _hexes(hexes: tuple[Hexes, ...]) -> str:
    def kind(each: Hexes) -> str:
        return "hex row" if each.first.startswith("xx") else "hex column" if "xx" in each.first else "hex"

    parts = []
    for noun, group in groupby(hexes, kind):
        run = list(group)
        is_one = len(run) == 1 and run[0].first == run[0].last
        numbers = listed(str(each).replace("-", " to ") for each in run)
        parts.append(f"{noun if is_one else 'hexes' if noun == 'hex' else f'{noun}s'} {numbers}")
    return f"in {listed(parts)}" if parts else ""
