import math
from itertools import product

import pytest
import shapely

from missiondeck.board import Box, HexGrid
from missiondeck.board.hex_grid import cell_of, distance, neighbours, straight_run
from tests.diagram.boards import numbers

SHEET = HexGrid(Box(0, 0, 16, 17))


@pytest.mark.parametrize(
    ("start", "end", "steps"),
    [
        ("0101", "0101", 0),
        ("0101", "0201", 1),
        ("0101", "0202", 2),  # even columns are lower
        ("0201", "0302", 1),
        ("0209", "0309", 1),
        ("0406", "0507", 1),
        ("0101", "0117", 16),
        ("0101", "1501", 14),
        ("0101", "1508", 14),  # 14 columns take in 7 rows for nothing
        ("0101", "1517", 23),
        ("0416", "0801", 17),
        ("1216", "0801", 17),
    ],
)
def test_worked_distances(start, end, steps):
    assert distance(cell_of(start), cell_of(end)) == distance(cell_of(end), cell_of(start)) == steps


def test_neighbours_in_a_high_and_a_low_column():
    assert numbers(neighbours(cell_of("0505"))) == {"0504", "0506", "0404", "0405", "0604", "0605"}
    assert numbers(neighbours(cell_of("0605"))) == {"0604", "0606", "0505", "0506", "0705", "0706"}


@pytest.mark.parametrize(("radius", "hexes"), [(0, 1), (1, 7), (2, 19), (3, 37), (7, 169)])
def test_a_radius_holds_a_centred_hexagonal_number(radius, hexes):
    near = SHEET.near(frozenset({cell_of("0809")}), radius)
    assert len(near) == hexes
    assert near == {cell for cell in SHEET.cells if distance(cell, cell_of("0809")) <= radius}


@pytest.mark.parametrize(
    ("start", "end", "between"),
    [("1501", "1504", "1502 1503"), ("0103", "0503", "0203 0303 0403"), ("0101", "0503", "0201 0302 0402")],
)
def test_runs(start, end, between):
    assert numbers(straight_run(cell_of(start), cell_of(end))) == {start, end, *between.split()}


def test_hexes_are_regular_and_neighbours_are_those_that_touch():
    shapes = {cell: SHEET.shape(frozenset({cell})) for cell in product(range(4), range(3))}
    for (one, shape), (other, its_shape) in product(shapes.items(), repeat=2):
        assert (shape.meets(its_shape) and not (shape & its_shape).area) == (distance(one, other) == 1)
    assert (shapes[0, 0].area, shapes[0, 0].length) == pytest.approx((1.5 * math.sqrt(3), 6))
    assert shapes[1, 0].centre[1] - shapes[0, 0].centre[1] == pytest.approx(math.sqrt(3) / 2)


def test_the_dashes_of_the_grid_are_exactly_the_sides_of_its_hexes():
    grid, dashes = HexGrid(Box(0, 0, 5, 4)), []
    for line in map(shapely.LineString, grid.lines):
        dashes += [line.interpolate(along + 0.5).coords[0] for along in range(0, round(line.length), 3)]
    rings = [shapely.LineString(grid.shape(frozenset({cell})).points()) for cell in grid.cells]
    sides = {tuple(round(x, 4) for x in ring.interpolate(side + 0.5).coords[0]) for ring in rings for side in range(6)}
    assert sorted(tuple(round(x, 4) for x in dash) for dash in dashes) == sorted(sides)
