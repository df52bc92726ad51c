import pytest

from tests.check.packs import faults_in
from tests.diagram.boards import mission_of
from tests.projects import shipped

APART = "sheets: [Hills, Town], sheet_size: 16 x 17"
JOINED = f"{APART}, layout: 2 x 1"
INCHES = "measure: inches, size: 48 x 36"


def messages(board, rest=""):
    pack, _ = mission_of(f"board: {{{board}}}\n{rest}")
    return [fault.message for fault in faults_in("off-board", pack)]


def huts(*places):
    return "buildings: [" + ", ".join(f"{{name: Hut {n}, {place}}}" for n, place in enumerate(places, 1)) + "]"


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (f"{APART}, {huts('sheet: Town, hex: 1701')}", "Hex 1701 is off Town, where the last hex is 1617."),
        (f"{APART}, {huts('sheet: Town, hexes: xx18')}", "Hex xx18 is off Town, where the last hex is 1617."),
        (f"{JOINED}, {huts('hexes: 3001-3301')}", "Hex 3001-3301 is off the board, where the last hex is 3217."),
        (huts("hex: 0300"), "There is no hex 0300: columns and rows start at 01."),
        (
            f"{APART}, zones: [{{name: Fog, sheet: Town, within: 2, of: 1018}}]",
            "Hex 1018 is off Town, where the last hex is 1617.",
        ),
        (f"{INCHES}, {huts('at: 12 x 40')}", "The point 12 x 40 is off the board, which is 48 x 36."),
        (f"{INCHES}, {huts('hex: 0303')}", "Hex 0303 is named, but the board is measured in inches."),
        (
            f"{APART}, {huts('sheet: Town, hexes: 0604-0605', 'sheet: Town, hex: 0605')}",
            'Hex 0605 of Town holds both "Hut 1" and "Hut 2".',
        ),
        (
            f"{JOINED}, {huts('sheet: Town, hex: 0101', 'hex: 1701')}",
            'Hex 0101 of Town holds both "Hut 1" and "Hut 2".',
        ),
        (huts("hexes: [0303, 0303]"), 'Hex 0303 holds "Hut 1" twice.'),
        (
            "size: 9 x 9, markers: [{name: Flag, at: centre}, {name: Gold, hex: 0505}]",
            'Hex 0505 holds both "Flag" and "Gold".',
        ),
        (
            "zones: [{name: Pit, at_least: 10, within: 4, of: north}]",
            'There is no room for "Pit": nothing is both at least 10 from north and within 4.',
        ),
        (
            f"{JOINED}, zones: [{{name: Pit, at_least: 10, of: any edge}}]",
            'There is no room for "Pit": nowhere on a board of 32 x 17 meets all its limits.',
        ),
        (
            f"{INCHES}, zones: [{{name: Pit, at_least: 19, of: long edges}}]",
            'There is no room for "Pit": nowhere on a board of 48 x 36 meets all its limits.',
        ),
    ],
)
def test_faults(board, message):
    assert messages(board) == [message]


@pytest.mark.parametrize(
    "board",
    [
        f"{APART}, {huts('sheet: Town, hex: 1106', 'sheet: Hills, hex: 1106')}",
        f"{JOINED}, {huts('sheet: Town, hex: 1617', 'sheet: Hills, hex: 1617', 'hex: 3201')}",
        f"{APART}, {huts('sheet: Town, hex: 0303')}, markers: [{{name: Flag, sheet: Town, hex: 0303}}]",
        f"{APART}, {huts('sheet: Lost, hex: 9999')}",  # unresolved-reference says so
        f"{JOINED}, zones: [{{name: Pit, at_least: 9, of: any edge}}]",
        f"{APART}, zones: [{{name: Pit, at_least: 20, of: west}}]",
        f"{INCHES}, zones: [{{name: Pit, at_least: 18, of: long edges}}]",  # just the centre line
        f"{INCHES}, markers: [{{name: Flag, at: 3 x 4, within: 5, of: north-west corner}}]",
        "measure: inches, zones: [{name: Pit, at_least: 99, of: any edge}]",
        huts("hex: 4040"),
    ],
)
def test_no_fault(board):
    assert messages(board) == []


def test_two_units_in_one_hex_unless_one_comes_later():
    sides = "sides: {{red: {{deploy: {{hex: 0303}}}}, blue: {{deploy: {{hex: 0303, turn: {}}}}}}}"
    assert messages("size: 9 x 9", sides.format(1)) == ["Hex 0303 holds both Red's deployment and Blue's deployment."]
    assert messages("size: 9 x 9", sides.format(4)) == []


def test_more_than_leaves_out_the_distance_itself():
    zone = "zones: [{{name: Pit, {}}}]".format
    assert messages(f"{JOINED}, {zone('more_than: 8, of: any edge')}") == []
    for board, area in (
        (JOINED, "more_than: 9, of: any edge"),
        (INCHES, "more_than: 18, of: long edges"),
        (APART, "more_than: 4, within: 4, of: west"),
    ):
        (message,) = messages(f"{board}, {zone(area)}")
        assert message.startswith("There is no room for")
    assert message.endswith("nothing is both more than 4 from west and within 4.")


def test_an_entry_that_does_not_reach_its_edge():
    (message,) = messages(JOINED, "sides: {red: {deploy: {enter: west, within: 3, of: east}}}")
    assert message.startswith("There is no room for Red's deployment")


def test_the_one_fault_in_the_packs_that_we_ship():
    editions = (loaded.printed for loaded in shipped().values())
    (fault,) = (fault for edition in editions for fault in faults_in("off-board", edition.pack))
    assert (fault.path, fault.severity) == ("control-raid.board.markers.middle-caches", "warning")
    assert fault.message.endswith("if the home edges are the short ones.")
