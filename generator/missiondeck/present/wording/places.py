"""Put an area, a deployment, an exit or a marker into words."""

from dataclasses import dataclass, replace
from fractions import Fraction

from missiondeck.model import (
    Area,
    Board,
    Exit,
    Hexes,
    Landmark,
    Marker,
    Mission,
    Names,
    Placement,
    Quantity,
    Side,
    Unit,
    UnitsRef,
    Zone,
    pick_side,
)
from missiondeck.support import counted, listed, sentences, show_number, turn_span

_LANDMARKS = {
    "any edge": "any edge",
    "side edges": "either side edge",
    "long edges": "either long edge",
    "short edges": "either short edge",
    "other edges": "every other edge",
    "centre": "the centre",
    "centre line": "the centre line",
    "sheet centres": "the centre of each sheet",
    "home": "{whose} home edge",
    "far": "the edge opposite {whose} home edge",
    "left": "{whose} left-hand edge",
    "right": "{whose} right-hand edge",
    "middle of home": "the middle of {whose} home edge",
}
_PARTS = {
    "own half": "in {whose} half",
    "far half": "in the half furthest from {whose} home edge",
    "left quadrant": "in {whose} left-hand quadrant",
    "right quadrant": "in {whose} right-hand quadrant",
}
_HOMES = {
    "short": "Choose a short edge as your home edge",
    "long": "Choose a long edge as your home edge",
    "any": "Choose your home edge",
    "opposite": "Your home edge is opposite the enemy's",
}


def home_edge(home: str | None) -> str:
    return sentences(_HOMES.get(home, f"Your home edge is the {home} edge")) if home else ""


def home_edges(sides: tuple[Side, ...]) -> str:
    """Every side's home edge in one sentence, with whoever chooses first."""

    def clause(side: Side) -> str:
        if side.home in ("short", "long", "any"):
            return f"{_called(side)} chooses a {'' if side.home == 'any' else f'{side.home} '}home edge"
        return f"{_called(side)} has the {side.home} {'one' if side.home == 'opposite' else 'edge as home'}"

    in_order = sorted((side for side in sides if side.home), key=lambda side: side.home == "opposite")
    return sentences("; ".join(map(clause, in_order)))


def _called(side: Side) -> str:
    """A side that is only a role is "the attacker". Any other goes by its name."""
    return f"the {side.name.lower()}" if side.name.lower() in ("attacker", "defender") else side.name


@dataclass(frozen=True)
class Places:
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
        return _called(side) if (side := pick_side(self.mission, name)) else name

    def _for(self, side: str | None) -> "Places":
        name = self.side(side) if side else ""
        return replace(self, whose=f"{name}'{'' if name.endswith('s') else 's'}") if side else self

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
        mark = Landmark(written)
        if mark == "far" and self._faces_enemy:
            return "the enemy's home edge"
        if mark in Landmark.WORDS:
            default = f"the {mark}" if mark.endswith("corner") else f"the {mark} edge"
            return _LANDMARKS.get(mark, default).replace("{whose}", self.whose)
        if point := mark.point:
            return f"the point {self.distance(point.across)} across and {self.distance(point.down)} down"
        target = self.names.find(mark, Landmark.KINDS, self.mission.id)
        if target and target.kind in ("side", "unit type"):
            return f"any unit of {self.side(mark)}" if target.kind == "side" else f"any {target.name}"
        name = self.named(mark, Landmark.KINDS)
        is_common_noun = target and target.kind in ("marker", "zone") and name[1:].islower()
        return f"hex {mark}" if mark.hex else f"the {name.lower() if is_common_noun else name}"

    def _limits(self, area: Area) -> list[str]:
        own = self._for(area.side)
        at = own.landmark(area.at) if area.at else ""
        limits = [
            _hexes(area.hexes),
            f"{'on' if at.endswith(('edge', 'line')) and 'middle' not in at else 'at'} {at}" if at else "",
            own._part(area.part) if area.part else "",
            own._measured(area),
            f"between {listed(map(own.landmark, area.between))}" if area.between else "",
            f"inside the corners {listed(area.polygon)}" if area.polygon else "",
            f"outside {listed(map(own.landmark, area.outside))}" if area.outside else "",
            *(own.area(other) for other in area.also),
        ]
        return [limit for limit in limits if limit]

    def _measured(self, area: Area) -> str:
        if area.of is None:
            return ""
        every = f"both {area.of}" if self.landmark(area.of).startswith("either") else self.landmark(area.of)
        if area.more_than is not None:
            most = f" and no more than {self.distance(area.within)}" if area.within else ""
            return f"more than {self.distance(area.more_than)}{most} from {every}"
        if area.at_least is None:
            return f"within {self.distance(area.within or Fraction(0))} of {self.landmark(area.of)}"
        if area.within is None:
            return f"at least {self.distance(area.at_least)} from {every}"
        if area.within == area.at_least:
            return f"exactly {self.distance(area.within)} from {self.landmark(area.of)}"
        return f"{show_number(area.at_least)} to {self.distance(area.within)} from {self.landmark(area.of)}"

    def area(self, area: Area, last: str = "or") -> str:
        """Such as "within 4 hexes of the north edge of Woods". Empty for the whole board. `last` joins its sheets."""
        limits, sheets = listed(self._limits(area)), listed(area.sheets, last)
        joint = "of" if limits.endswith("edge") and " and " not in limits else "on"
        return f"{limits} {joint} {sheets}".strip() if sheets else limits

    def _through(self, edge: str, area: Area) -> str:
        """An edge, narrowed to some sheets or to part of its length."""
        words = self._for(area.side).landmark(edge) + (f" of {listed(area.sheets, 'or')}" if area.sheets else "")
        return ", ".join(filter(None, (words, listed(self._limits(area)))))

    def _apart(self, spacing: Fraction | None) -> str:
        return f"keep each at least {self.distance(spacing)} from the others" if spacing else ""

    def placement(self, placement: Placement, most: int | None = None) -> str:
        """`most` is the placement's `count`, worked out."""
        when = f"on turn {listed(placement.turns, 'or')}" if placement.turns else ""
        units = f"up to {counted(most, 'unit')}" if most else ""
        if placement.enter:
            action = [
                f"{units} enter{'s' if most == 1 else ''} from".strip(),
                self._through(placement.enter, placement),
            ]
            action = [when and f"{when},", *action] if ", " in action[1] else [*action, when]
        elif (where := self.area(placement)) or when or units or placement.stage or not placement.text:
            where = f"anywhere {where}".strip() if not self._limits(placement) else where
            action = [
                f"{when}, place" if when else "place" if units else "set up",
                units or ("them" if when else ""),
                where,
            ]
        else:
            action = []
        facing = f", facing {placement.facing}" if placement.facing else ""
        return sentences((" ".join(filter(None, action)) + facing).strip(", "), self._apart(placement.spacing))

    def exit(self, way_out: Exit) -> str:
        where = f"by {self._through(way_out.edge, way_out)}" if way_out.edge else self.area(way_out)
        return sentences(
            " ".join(filter(None, ("units may leave", where, turn_span(way_out.from_turn, way_out.to_turn))))
        )

    def _placers(self, sides: tuple[str, ...], what: str) -> str:
        if len(sides) > 1:
            return f"starting with {self.side(sides[0])}, take turns to place {what}"
        return f"{self.side(sides[0])} places {what}" if sides else f"place {what}"

    def _seen_by(self, placed_by: tuple[str, ...]) -> "Places":
        return replace(self, whose="their") if len(placed_by) == 1 else self

    def marker(self, marker: Marker) -> str:
        words = self._seen_by(marker.placed_by)
        reach = (
            f"{'each has' if marker.count != 1 else 'it has'} a radius of {self.distance(marker.radius)}"
            if marker.radius
            else ""
        )
        if marker.enter:
            enter = f"{marker.count} enter" if marker.count != 1 else "it enters"
            goal = f"the way out is {words._for(marker.side).landmark(marker.exit)}" if marker.exit else ""
            return sentences(
                f"{enter} from {words._through(marker.enter, marker)}", goal, self._apart(marker.spacing), reach
            )
        what = "one" if marker.at == "sheet centres" else _them(marker.count)
        placing = f"{self._placers(marker.placed_by, what)} {'in secret ' * marker.secret}{words.area(marker)}"
        spacing = f"keep markers at least {self.distance(marker.spacing)} apart" if marker.spacing else ""
        return sentences(placing.strip(", "), spacing, reach)

    def zone(self, zone: Zone) -> str:
        where = self._seen_by(zone.placed_by).area(zone)
        if zone.split:
            return sentences(f"divide the board into equal {zone.split}{f', {where}' if where else ''}")
        if zone.placed_by:
            return sentences(f"{self._placers(zone.placed_by, _them(zone.how_many))} {where}".strip(", "))
        return sentences(
            " ".join(
                filter(
                    None,
                    (f"{zone.count} area{'s' * (zone.count != 1)}" if zone.count else "", where.removeprefix("in ")),
                )
            )
        )


def _them(count: Quantity) -> str:
    return "it" if count == 1 else "both," if count == 2 else f"all {count},"


def _hexes(hexes: tuple[Hexes, ...]) -> str:
    if not hexes:
        return ""
    if all("xx" in each.first for each in hexes):
        return f"in {listed(f'''hex {'row' if each.first.startswith('xx') else 'column'} {each}''' for each in hexes)}"
    return f"in {'hex' if len(hexes) == 1 and hexes[0].first == hexes[0].last else 'hexes'} {listed(hexes)}"
