"""Zones against values worked out on paper."""

import math

import pytest

from missiondeck.board import Box, plan_of
from missiondeck.board.home_edges import home_edges
from missiondeck.present.diagram.layout.shapes import sightings
from tests.diagram.boards import TABLE, TWO_SHEETS, mission_of, numbers, region, shipped_mission


@pytest.mark.parametrize(
    ("area", "first", "last", "hexes"),
    [
        ("{within: 3, of: home}", "0101", "0317", 51),
        ("{at: home}", "0101", "0117", 17),
        ("{at_least: 4, within: 10, of: far}", "2301", "2917", 119),
        ("{within: 2, of: left}", "0101", "3202", 64),
        ("{at_least: 3, of: any edge}", "0303", "3015", 28 * 13),
        ("{at_least: 5, of: other edges}", "0105", "2813", 28 * 9),
        ("{more_than: 3, within: 10, of: far}", "2301", "2917", 119),
        ("{more_than: 2.5, of: any edge}", "0303", "3015", 28 * 13),
        ("{sheet: Town, more_than: 0, within: 2, of: 1014}", "2413", "2815", 18),
        ("{part: far half}", "1701", "3217", 272),
        ("{part: north half}", "0101", "3208", 256),  # the middle row is in neither
        ("{part: right quadrant}", "0110", "1617", 128),
        ("{at: centre}", "1609", "1609", 1),
        ("{at: sheet centres}", "0809", "2409", 2),
        ("{at: centre line}", "1601", "1717", 34),
        ("{at: south-east corner}", "3217", "3217", 1),
        ("{between: [home, sheet centres]}", "0101", "0717", 119),
        ("{sheet: Town, hexes: xx17}", "1717", "3217", 16),
        ("{sheet: Town, hexes: 01xx}", "1701", "1717", 17),
        ("{sheet: Town, within: 2, of: 1014}", "2413", "2815", 19),
        ("{sheet: Town, within: 1, of: 0109}", "1708", "1809", 5),  # cut off by its sheet's edge
        ("{sheets: [Hills, Town], at_least: 8, of: west}", "0801", "3217", 2 * 9 * 17),
        ("{polygon: [0 x 0, 4 x 0, 0 x 4]}", "0101", "0401", 10),
    ],
)
def test_zones_on_two_joined_sheets(area, first, last, hexes):
    found = sorted(numbers(region(TWO_SHEETS, area)))
    assert (found[0], found[-1], len(found)) == (first, last, hexes)


def test_sheets_with_an_odd_number_of_columns_are_joined_by_one_more():
    board = "{sheets: [Hills, Town], sheet_size: 15 x 17, layout: 2 x 1}"
    assert numbers(region(board, "{sheet: Town, hex: 0101}")) == {"1701"}
    assert len(region(board, "{part: north half}")) == 31 * 8


@pytest.mark.parametrize(
    ("area", "bounds", "square_inches"),
    [
        ("{within: 12, of: home}", (0, 24, 48, 36), 576),
        ("{part: left quadrant}", (0, 18, 24, 36), 432),
        ("{within: 3, of: centre line}", (0, 15, 48, 21), 288),
        ("{at_least: 8, of: long edges, and: {at_least: 3, of: any edge}}", (3, 8, 45, 28), 840),
        ("{more_than: 8, of: long edges}", (0, 8, 48, 28), 960),
        ("{within: 4, of: centre}", (20, 14, 28, 22), 16 * math.pi),
        ("{within: 10, of: north-east corner}", (38, 0, 48, 10), 25 * math.pi),
        ("{part: north-west quadrant, at_least: 9, of: centre}", (0, 0, 24, 18), 432 - 81 * math.pi / 4),
        ("{polygon: [0 x 0, 24 x 36, 0 x 36]}", (0, 0, 24, 36), 432),
        ("{between: [far, 10 x 10]}", (0, 0, 48, 10), 480),
    ],
)
def test_zones_in_inches(area, bounds, square_inches):
    found = region(TABLE, area, home="south")
    assert found.box.corners == pytest.approx(bounds, abs=0.001)
    assert found.area == pytest.approx(square_inches, rel=0.005)


def seen(address, name):
    plan = plan_of(*shipped_mission(address), None)
    return sightings(plan, next(thing for thing in plan.things if thing.path.endswith(name)))


@pytest.mark.parametrize(
    ("address", "name", "stretches"),
    [
        # The attacker looks north from the bottom edge, so its right hand is east.
        ("dfa-mercs/crossfire", "attacker.deploy.flank", [(48, 0, 48, 6)]),
        ("dfa-mercs/crossfire", "defender.deploy.main", [(21, 0, 27, 0)]),
        # Here it looks east, so its left hand is north.
        ("dfa-mercs/vanguard-blitz", "attacker.deploy.vanguard", [(21, 0, 27, 0)]),
        ("dfa-mercs/seize-ground", "attacker.deploy.1", [(0, 0, 24, 0), (0, 0, 0, 18)]),
    ],
)
def test_stretches_of_edge(address, name, stretches):
    (sighting,) = seen(address, name)
    assert [tuple(round(x, 3) for x in piece.shape.box.corners) for piece in sighting.stretches()] == stretches


def test_placed_markers_keep_their_spacing_from_fixed_ones():
    (sighting,) = seen("dfa-mercs/battle-lines", "line-markers")
    ends = sorted(round(part.box.corners[end], 2) for part in sighting.found.region.parts() for end in (0, 2))
    assert ends == [3, 16, 32, 45]


def test_distances_from_units_are_taken_from_their_hexes():
    plan = plan_of(*shipped_mission("northwind-highlanders/bid-for-freedom"), None)
    thing = next(thing for thing in plan.things if thing.area.at_least == 14)
    row = {number for number in numbers(sightings(plan, thing)[1].found.region) if number.endswith("10")}
    assert row == {"1510", "1610"}


@pytest.mark.parametrize(
    ("homes", "edges"),
    [
        ("opposite, any", "west east"),
        ("opposite, long", "south north"),
        ("short, opposite", "west east"),
        ("opposite, north", "south north"),
        ("opposite, opposite", "east west"),
        ("any, any, any, any", "west east south north"),
    ],
)
def test_one_valid_choice_of_home_edges(homes, edges):
    sides = ", ".join(f"s{number}: {{home: {home}}}" for number, home in enumerate(homes.split(", ")))
    _, mission = mission_of(f"sides: {{{sides}}}")
    chosen = home_edges(mission.sides, Box(0, 0, 48, 36))
    assert [chosen[side.id] for side in mission.sides] == edges.split()
