"""Put home edges, a deployment, an exit, a marker, a zone or a building into words."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from missiondeck.board import is_fixed
from missiondeck.model import (
    Building,
    ClaimEvaluator,
    Exit,
    Formula,
    FormulaError,
    Item,
    Marker,
    Placement,
    Quantity,
    Side,
    Table,
    Zone,
    links,
    one_or_more,
    pick,
    pick_side,
    walk,
)
from missiondeck.present.wording.areas import AreaWords, designation, player_of, side_called
from missiondeck.present.wording.formulas import formula_in_words
from missiondeck.support import listed, sentences, turn_span

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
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
            return f"{player_of(side)} chooses a {'' if side.home == 'any' else f'{side.home} '}home edge"
        return f"{player_of(side)} has the {side.home} {'one' if side.home == 'opposite' else 'edge as home'}"

    in_order = sorted((side for side in sides if side.home), key=lambda side: side.home == "opposite")
    if len(in_order) > 1 and not any(side.home in _HOMES for side in in_order):
        return sentences(f"the home edges are {listed(f'{side.home} for {side_called(side)}' for side in in_order)}")
    return sentences("; ".join(map(clause, in_order)))


def feature_title(feature: Marker | Zone) -> str:
    """A name that is only a number or a letter would read as the start of a list, so it is "Marker 1"."""
    kind = "Marker" if isinstance(feature, Marker) else "Zone"
    return f"{kind} {feature.name}" if designation(feature.name) == feature.name else feature.name


class Places(AreaWords):
    """Sentences for what is on one board. A place that is not given is said to be so, or is left to the `text`."""

    def _worked_out(self, quantity: Quantity) -> Quantity:
        """A formula whose value is fixed before play, as that value."""
        if isinstance(quantity, Formula):
            with suppress(FormulaError):
                return int(ClaimEvaluator(self.names.pack, self.mission).figures(quantity)[0])
        return quantity

    def _number_of(self, quantity: Quantity, subject: str) -> str:
        """A formula is too long for the middle of a sentence, so it has one of its own."""
        if isinstance(quantity, Formula):
            return f"{subject} is {formula_in_words(quantity, self.names.pack, self.mission)}"
        return ""

    def choice_placing(self, thing: Item) -> str:
        """The name of a choice whose options put something of this kind and id on the board, if there is one."""
        for choice in self.mission.choices:
            for _, other in walk(choice.options):
                if type(other) is type(thing) and other.id == thing.id and other is not thing:
                    return choice.name
        return ""

    def _unknown(self, thing: Item, subject: str, is_plural: bool = False) -> str:
        if choice := self.choice_placing(thing):
            return f"{subject} {'are' if is_plural else 'is'} set by the choice of {choice}"
        return f"{subject} {'are' if is_plural else 'is'} not given"

    def _apart(self, plural: str, spacing: Fraction | None) -> str:
        return f"keep {plural} at least {self.distance(spacing)} apart" if spacing else ""

    def groups(self, placement: Placement) -> str:
        """The groups and units that a deployment names. Some may share a name, or have a comma in it."""
        names = Counter(map(self.named, placement.groups))
        parts = [f"{name} ({_spelt(times)} of them)" if times > 1 else name for name, times in names.items()]
        return "; ".join(parts) if any("," in part for part in parts) else listed(parts)

    def placement(self, placement: Placement) -> str:
        most = None if placement.count is None else self._worked_out(placement.count)
        units = "" if most is None or isinstance(most, Formula) else f"up to {in_figures(most)} unit{'s' * (most != 1)}"
        facing = f"facing {placement.facing}" if placement.facing else ""
        action = self._arrival(placement, units, "s" * (most == 1))
        target = self.names.find(placement.roll or "", ("table",), self.mission.id)
        table = target.item if target and isinstance(target.item, Table) else None
        is_rolled = placement.roll and not (table and table.lists in ("turns", "counts"))
        is_told = placement.has_area or placement.enter or placement.text or is_rolled
        return sentences(
            f"{action}, {facing}" if action and facing else action or (facing and f"set up {facing}"),
            "" if most is None else self._number_of(most, "the greatest number of units"),
            self._rolled(placement, table),
            "" if is_told else self._unknown(placement, "the deployment area"),
            self._apart("units", placement.spacing),
        )

    def _arrival(self, placement: Placement, units: str, ending: str) -> str:
        """`ending` makes a verb agree with `units`."""
        when = _turns(placement)
        if placement.enter:
            edge = self.through(one_or_more(placement.enter), placement)
            enter = f"{units} enter{ending} from {edge}".strip()
            return f"{when}, {enter}" if when and ", " in edge else f"{enter} {when}".strip()
        if not (where := self.area(placement)):
            if when:
                return f"{units or ('units' if placement.each_turn else 'they')} arrive{ending} {when}"
            return units and f"place {units}"
        # Nothing narrows the sheets, unless the text does.
        if where == f"on {self.sheets(placement)}" and not placement.text:
            where = f"anywhere {where}"
        if when:
            return f"{when}, place {units or ('units' if placement.each_turn else 'them')} {where}"
        return f"place {units} {where}" if units else f"set up {where}"

    def _rolled(self, placement: Placement, table: Table | None) -> str:
        """Nothing, if the text already links to the table."""
        if not placement.roll or (table and any(pick([table], link.target) for link in links(placement.text))):
            return ""
        name = (table.name if table else placement.roll).removeprefix("The ")
        name += "" if any(word in name.lower() for word in ("table", "chart")) else " table"
        return f"{'see' if table and not table.dice else 'roll on'} the {name}"

    def exit(self, way_out: Exit) -> str:
        where = self.area(way_out)
        if way_out.edge:
            where = f"by {self.through(one_or_more(way_out.edge), way_out)}"
        elif where:
            where = f"from {where[3:]}" if where.startswith(("in ", "at ", "on ")) else f"from {where}"
        when = turn_span(way_out.from_turn, way_out.to_turn)
        leave = f"{when}, units may leave {where}" if when and where else f"units may leave {where or when}"
        return sentences(leave.strip(), "" if where or way_out.text else self._unknown(way_out, "the way out"))

    def _placers(self, names: tuple[str, ...], what: str) -> str:
        if len(names) == 2 == len(self.mission.sides):
            return f"starting with {self.side(names[0])}, take turns to place {what}"
        if len(names) > 1:
            return f"{listed(map(self.side, names))} take turns, in that order, to place {what}"
        if names:
            return f"{player_of(side) if (side := pick_side(self.mission, names[0])) else names[0]} places {what}"
        return f"place {what}"

    def _seen_by(self, placed_by: tuple[str, ...]) -> "Places":
        return replace(self, whose="their") if len(placed_by) == 1 else self

    def _placing(self, thing: Marker | Zone | Building, noun: str, secret: bool = False) -> list[str]:
        """Who places how many, and where."""
        count, words = self._worked_out(thing.how_many), self._seen_by(thing.placed_by)
        if isinstance(thing, Marker) and "count" not in thing.model_fields_set and is_fixed(thing):
            count = len(thing.hexes) or count
        what = "it" if count == 1 else "them" if isinstance(count, Formula) else f"{_spelt(count)} {noun}s"
        where, number = words.area(thing), self._number_of(count, f"the number of {noun}s")
        if thing.at == "sheet centres" and not thing.placed_by:
            what, number = "one", number or ("" if count == 1 else f"there are {_spelt(count)} in all")
        elif count != 1 and is_fixed(thing) and (each := words._each_spot(thing, count)):
            what, where = "one", each
        if where or thing.placed_by or secret:
            return [f"{self._placers(thing.placed_by, what)} {'in secret ' * secret}{where}".strip(), number]
        unknown = self._unknown(thing, "its position" if count == 1 else "their positions", count != 1)
        return [number or ("" if count == 1 else f"there are {what}"), "" if thing.text else unknown]

    def _each_spot(self, thing: Marker | Zone | Building, count: Quantity) -> str:
        """Where there are as many things as places for them, such as "in each of hexes 0303 and 0505"."""
        if len(thing.sheets) == count and (thing.spots or len(thing.hexes)) == 1:
            on_one = self.area(thing.model_copy(update={"sheets": ()}))
            return f"{on_one} on each of {self.sheets(thing, 'and')}"
        if len(thing.hexes) == count:
            return self.area(thing).replace("in ", "in each of ", 1) if all(h.is_one_hex for h in thing.hexes) else ""
        if thing.spots != count:
            return ""
        marks = one_or_more(thing.at)
        spots = re.sub(r"\b(either|any) corner", "each corner", self._for(thing.side).landmarks(marks, "and"))
        rest = self.area(thing.model_copy(update={"at": None}))
        return f"at {'each of ' * (len(marks) > 1)}{spots}{f', {rest}' if rest else ''}"

    def marker(self, marker: Marker) -> str:
        words, count = self._seen_by(marker.placed_by), self._worked_out(marker.count)
        if marker.enter:
            who = (
                "it enters"
                if count == 1
                else "they enter"
                if isinstance(count, Formula)
                else f"{_spelt(count)} markers enter"
            )
            placing = [
                f"{who} from {words.through(one_or_more(marker.enter), marker)}",
                self._number_of(count, "the number of markers"),
                self._placers(marker.placed_by, "it" if count == 1 else "them") + " in secret" * marker.secret
                if marker.placed_by or marker.secret
                else "",
            ]
        else:
            placing = self._placing(marker, "marker", marker.secret)
        way_out = words._for(marker.side).landmarks(one_or_more(marker.exit), "or")
        reach = marker.radius and f"{'it' if count == 1 else 'each'} has a radius of {self.distance(marker.radius)}"
        return sentences(
            *placing, way_out and f"the way out is {way_out}", self._apart("markers", marker.spacing), reach or ""
        )

    def zone(self, zone: Zone) -> str:
        where = self._seen_by(zone.placed_by).area(zone)
        if zone.split:
            side = pick_side(self.mission, zone.placed_by[0]) if len(zone.placed_by) == 1 else None
            who = f"{player_of(side)} divides" if side else f"{listed(map(self.side, zone.placed_by))} divide".strip()
            outside = "leaving out " + where.removeprefix("outside ") if where.startswith("outside ") else where
            split = ", ".join(filter(None, (f"{who} the board into equal {zone.split}", outside)))
            return sentences(split, self._how_many_areas(zone))
        if zone.placed_by or not where:
            return sentences(*self._placing(zone, "area"))
        return sentences(where.removeprefix("in ") if zone.hexes else where, self._how_many_areas(zone))

    def _how_many_areas(self, zone: Zone) -> str:
        count = self._worked_out(zone.count or 1)
        return self._number_of(count, "the number of areas") or (
            "" if count == 1 else f"there are {_spelt(count)} areas"
        )

    def building(self, building: Building) -> str:
        if building.has_area and is_fixed(building) and not building.count:
            return sentences(self.area(building), self._apart("them", building.spacing))
        return sentences(*self._placing(building, "building"), self._apart("them", building.spacing))


def in_figures(count: Quantity) -> str:
    """One die is "D3", as rulebooks write it."""
    return re.sub("^1(?=D)", "", str(count))


def _spelt(count: Quantity) -> str:
    """A small number as a word, since a distance in figures often follows it."""
    return _NUMBERS[count] if isinstance(count, int) and 0 <= count < len(_NUMBERS) else in_figures(count)


def _turns(placement: Placement) -> str:
    turns = sorted(set(placement.turns))
    if len(turns) < 2:
        return f"on turn {turns[0]}" if turns else "on each turn" * placement.each_turn
    if len(turns) > 3 and turns[-1] - turns[0] == len(turns) - 1:
        return f"on {'each' if placement.each_turn else 'any one'} of turns {turns[0]} to {turns[-1]}"
    return f"on each of turns {listed(turns)}" if placement.each_turn else f"on turn {listed(turns, 'or')}"
