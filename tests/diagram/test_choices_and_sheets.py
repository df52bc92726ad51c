"""One of several areas, sheets that are turned or arranged, and things that have no place."""

import pytest

from missiondeck.board import locate, plan_of
from missiondeck.board.hex_grid import distance
from missiondeck.model import Canonical
from missiondeck.present import diagrams
from tests.check.packs import faults_of, findings_of
from tests.diagram.boards import CARD, TABLE, TWO_SHEETS, drawn, labels_of, mission_of, numbers, region, words_in
from tests.diagram.test_off_board import messages
from tests.present.test_words import view_of
from tests.projects import pack_of

GRID = "{size: 9 x 9}"
TEE = (
    "sheet_size: 16 x 17,"
    " sheets: [{name: A, position: 1 x 1}, {name: B, position: 2 x 1}, {name: C, position: 1.5 x 2}]"
)


def turned(degrees, size="16 x 17"):
    return f"{{sheet_size: {size}, layout: 2 x 1, sheets: [Hills, {{name: Town, turned: {degrees}}}]}}"


@pytest.mark.parametrize(
    ("area", "hexes"),
    [
        ("{at: any corner}", "0101 0109 0901 0909"),
        ("{at: home corners}", "0101 0109"),
        ("{at: far corners}", "0901 0909"),
        ("{at: [0303, centre, middle of north]}", "0303 0505 0501"),
        ("{hex: 0101, or: [{hex: 0202}, {at: centre}]}", "0101 0202 0505"),
        ("{or: [{hex: 0202}, {hex: 0303}]}", "0202 0303"),
        ("{hexes: xx01, and: {or: [{hexes: 01xx}, {hexes: 08xx-09xx}]}}", "0101 0801 0901"),
        ("{hexes: xx05, at_least: 5, of: [east, west]}", "0505"),
        ("{hexes: xx03-xx02, within: 1, of: [east, west]}", "0102 0103 0902 0903"),
    ],
)
def test_the_hexes_of_an_area(area, hexes):
    assert numbers(region(GRID, area)) == set(hexes.split())


def test_each_alternative_has_its_own_sheet():
    assert numbers(region(TWO_SHEETS, "{sheet: Hills, hex: 0101, or: {sheet: Town, hex: 0202}}")) == {"0101", "1802"}


@pytest.mark.parametrize(("across", "down"), [(48, 36), (30, 22)])
def test_a_triangle_of_named_spots_fits_any_board(across, down):
    board = f"{{measure: inches, size: {across} x {down}}}"
    shape = region(board, "{polygon: [north-west corner, middle of north, south-west corner]}")
    assert (shape.area, shape.box.corners) == (across * down / 4, (0, 0, across / 2, down))


def test_a_building_is_measured_from():
    board = "{size: 9 x 9, buildings: [{name: Hut, hex: 0101}, {name: Hut, hex: 0909}]}"
    assert numbers(region(board, "{within: 1, of: Hut}")) == {"0101", "0102", "0201", "0909", "0908", "0808", "0809"}


def test_hex_numbers_turn_with_their_sheet_and_edges_do_not():
    assert numbers(region(turned(180), "{sheet: Town, hex: 0101}")) == {"3217"}
    assert region(turned(180), "{sheet: Town, at: north}") == region(turned(0), "{sheet: Town, at: north}")
    assert region(turned(90), "{sheet: Town, hex: 0101}").box.corners == pytest.approx((32, 0, 33, 1))
    assert region(turned(270), "{sheet: Town, hex: 0101}").box.corners == pytest.approx((16, 15, 17, 16))


@pytest.mark.parametrize("size", ["16 x 17", "15 x 17"])
def test_a_half_turn_keeps_every_distance(size):
    def apart(degrees):
        cells = [
            min(region(turned(degrees, size), f"{{sheet: Town, hex: {n}}}")) for n in ("0101", "0402", "0709", "0811")
        ]
        return [distance(first, second) for first in cells for second in cells]

    assert apart(180) == apart(0)


def test_sheets_in_a_t_are_joined_and_drawn_with_nothing_on_them():
    (ground,) = plan_of(*mission_of(f"board: {{{TEE}}}"), None).surface.grounds
    assert [box.corners for box in ground.sheets] == [(0, 0, 16, 17), (16, 0, 32, 17), (8, 17, 24, 34)]
    assert {"A", "B", "C"} <= set(words_in(drawn(f"board: {{{TEE}}}")))


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (f"{TEE}, markers: [{{name: Flag, hex: 0230}}]", 'There is no room for "Flag"'),
        (f"{TEE}, markers: [{{name: Flag, hex: 1035}}]", "Hex 1035 is off the board, where the last hex is 3234."),
        ("size: 9 x 9, zones: [{name: Bog, hexes: 08xx-10xx}]", "Hex 08xx-10xx is off the board"),
        ("size: 9 x 9, markers: [{name: Flag, at: [0101, 1001]}]", "Hex 1001 is off the board"),
        (
            "size: 9 x 9, zones: [{name: Bog, hex: 0101, or: {at_least: 6, of: any edge}}]",
            "no room for one of the areas",
        ),
        (
            "sheet_size: 16 x 17, layout: 2 x 1, sheets: [A, {name: B, turned: 180}],"
            " buildings: [{name: Hut, sheet: B, hex: 0101}, {name: Inn, hex: 3217}]",
            'Hex 0101 of B holds both "Hut" and "Inn".',
        ),
    ],
)
def test_a_place_that_is_not_on_the_board(board, message):
    (found,) = messages(board)
    assert message in found


def test_a_roll_may_not_deploy_more_units_than_there_are():
    def faults(dice):
        side = f"{{deploy: {{enter: north, count: {dice}}}, groups: {{All: {{units: [{{unit: Tank, count: 4}}]}}}}}}"
        return faults_of("exceeds-force", {"missions/raid.yaml": f"name: Raid\nsides: {{red: {side}}}"})

    assert not faults("D3+1")
    assert [fault.message for fault in faults("D6")] == [
        "Up to 6 units are deployed here, but the roster lists only 4."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "board: {size: 9 x 9, markers: [{name: Flag}], buildings: [{name: Huts, count: 3}]}",
        "board: {zones: [{name: Line}]}\nsides: {red: {deploy: {at: Line}}, blue: {deploy: {within: 3, of: Line}}}",
        "sides: {red: {deploy: {turns: 2-4}}}",
        "sides: {red: {deploy: {roll: Zones}}}\ntables: {Zones: {dice: D6, rows: {1-6: North}}}",
    ],
)
def test_nothing_is_drawn_where_nothing_has_a_place(text):
    assert diagrams(*mission_of(text), *CARD) == ()


def test_only_anywhere_shades_the_whole_board():
    def legend(keys):
        return labels_of(drawn(f"board: {{markers: [{{name: Flag{keys}}}]}}\nsides: {{red: {{home: north}}}}"))

    assert legend("") == ["Flag (position not given)"]
    assert legend(", placed_by: red") == ["Flag (not drawn)"]
    assert legend(", placed_by: red, at: anywhere") == ["May be placed here"]


def test_markers_are_drawn_with_their_own_numbers():
    markers = (
        "[{name: '5', at: 9 x 9}, {name: '2', at: 30 x 9}, {name: Relay A, at: 9 x 24}, {name: Well, at: 30 x 24}]"
    )
    diagram = drawn(f"board: {{{TABLE[1:-1]}, markers: {markers}}}")
    assert [word for word in words_in(diagram) if len(word) == 1] == ["B", "A", "2", "5"]
    assert labels_of(diagram) == ["Marker 5", "Marker 2", "Relay A", "Well"]


def test_one_value_is_stored_alike_in_a_list_or_out_of_one():
    def stored(keys):
        (placement,) = mission_of(f"sides: {{red: {{deploy: {{{keys}}}}}}}")[1].sides[0].deploy
        return Canonical().of(placement), placement.model_dump(mode="json", include={"at", "of", "enter"})

    single = {"enter": "east", "of": "centre"}
    assert stored("enter: [east], within: 3, of: [centre]") == stored("enter: east, within: 3, of: centre")
    assert stored("enter: east, within: 3, of: centre") == (
        {"id": "1", "within": "3", **single},
        {"at": None, **single},
    )
    assert stored("enter: [east, west]")[0] == stored("enter: [west, east]")[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sides: {red: {deploy: {enter: [east, up]}}}", '"up" is not allowed here.'),
        ("sides: {red: {deploy: {enter: [east, east]}}}", '"east" is listed twice.'),
        ("sides: {red: {deploy: {turns: 2+}}}", '"2+" has no last turn.'),
        ("sides: {red: {deploy: {turns: 1-999999}}}", '"1-999999" is not a run of turns.'),
        ("sides: {red: {deploy: {within: 3, of: anywhere}}}", '"anywhere" is not a landmark.'),
        ("sides: {red: {deploy: {at: centre, or: {side: red}}}}", "An area under `or` says nothing about where it is."),
        ("sides: {red: {deploy: {polygon: [centre, north, 1 x 1]}}}", '"north" is not one spot on the board.'),
        ("board: {markers: [{name: Flag, count: 0}]}", '"0" is not allowed here.'),
        ("board: {sheets: [{name: A, turned: 45}]}", '"45" is not a way to turn a sheet.'),
        ("board: {sheets: [{name: A, count: 2, position: 1 x 1}]}", "This gives 1 position for 2 sheets."),
        ("board: {sheets: [{name: A, position: 0 x 1}]}", "Columns and rows of sheets start at 1."),
        ("board: {sheets: [{name: A, position: 1 x 1}, B]}", '"B" has no `position`, though other sheets do.'),
        (
            "board: {sheets: [{name: A, position: 1 x 1}, {name: B, position: 1.5 x 1}]}",
            '"B" at 1.5 x 1 lies over "A" at 1 x 1.',
        ),
    ],
)
def test_a_mistake_is_named_on_its_line(text, message):
    (problem,) = pack_of({"missions/raid.yaml": f"name: Raid\n{text}"}).problems
    assert (problem.message, problem.location.line) == (message, 2)


def test_a_misspelt_name_in_a_list_is_found_where_it_stands():
    text = "name: Raid\nboard: {buildings: [{name: Depot, hex: 0303}]}\nsides:\n  red:\n    deploy:\n      within: 2\n"
    (finding,) = findings_of({"missions/raid.yaml": f"{text}      of:\n        - north\n        - Depott\n"})
    assert (finding.location.line, "Depot" in finding.help) == (9, True)


SIZES = """
name: Raid
board: {measure: inches, markers: [{name: Flag}]}
sides: {red: {groups: {All: {units: [{unit: Tank}]}}}}
choices:
  Size:
    options:
      Large: {board: {size: 72 x 48}}
      Small: {board: {size: 48 x 36}}
  Map:
    options:
      Near: {board: {markers: [{name: Flag, at: 10 x 10}]}}
      Far:
        board: {markers: [{name: Flag, at: 60 x 10}]}
        sides: {red: {deploy: {enter: north, count: 2}}}
"""


def test_the_options_of_choices_are_checked_together():
    (fault,) = faults_of("off-board", {"missions/raid.yaml": SIZES})
    assert fault.at.path == "raid.choices.map.options.far.board.markers.flag.at"
    assert (
        fault.message == 'The point 60 x 10 is off the board, which is 48 x 36. That is with "Small" and "Far" chosen.'
    )
    assert not faults_of("off-board", {"missions/raid.yaml": SIZES.replace("48 x 36", "60 x 36")})
    (fault,) = faults_of("exceeds-force", {"missions/raid.yaml": SIZES})
    assert fault.at.path == "raid.choices.map.options.far.sides.red.deploy.1.count"


def test_a_place_that_an_option_gives_is_not_called_missing():
    assert view_of(SIZES).board.features[0].summary == "Its position is set by the choice of Map."


def test_a_team_is_measured_from():
    allies = "a: {team: Allies, deploy: {hex: 0101}}, b: {team: Allies, deploy: {hex: 0909}}"
    text = f"board: {GRID}\nsides: {{{allies}, c: {{deploy: {{hexes: xx01, at_least: 8, of: Allies}}}}}}"
    plan = plan_of(*mission_of(text), None)
    assert numbers(locate(plan, plan.surface.grounds[0], plan.things[-1].area, None).region) == {"0901"}
    words = view_of(text).deployment[-1].steps[0].summary
    assert words == "Set up in hex row xx01 and at least 8 hexes from Allies' units."
