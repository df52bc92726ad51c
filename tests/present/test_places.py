"""The board, and where everything on it goes, in a player's words."""

import pytest

from missiondeck.diff import compare
from missiondeck.model import Board, Building, Exit, Marker, Placement, SheetUse, Zone
from missiondeck.present import RenderContext, mission_view
from missiondeck.present.templates import environment
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import print_theme_of
from tests.present.test_words import view_of
from tests.projects import PACK, pack_of

TABLES = "tables: {Zones: {dice: D6, rows: {1-6: North}}, Arrival: {dice: D6, lists: turns, rows: {1-3: 2, 4-6: 3}}}"


@pytest.mark.parametrize(
    ("deploy", "words"),
    [
        ("{name: Reserves}", "The deployment area is not given."),
        ("{text: See the map.}", ""),
        ("{at: anywhere}", "Set up anywhere on the board."),
        ("{roll: Zones}", "Roll on the Zones table."),
        ("{roll: Arrival}", "Roll on the Arrival table. The deployment area is not given."),
        ("{count: 3, turns: 2-4}", "Up to 3 units arrive on turn 2, 3 or 4. The deployment area is not given."),
        ("{enter: [east, west], turns: 2-6}", "Enter from the east or west edge on any one of turns 2 to 6."),
        (
            "{enter: north, turns: [2, 4], each_turn: yes, count: D3}",
            "Up to D3 units enter from the north edge on each of turns 2 and 4.",
        ),
        ("{enter: north, each_turn: yes, count: 1}", "Up to 1 unit enters from the north edge on each turn."),
        ("{within: 6, of: any corner}", "Set up within 6 hexes of any corner."),
        ("{at_least: 6, of: home corners}", "Set up at least 6 hexes from both corners of your home edge."),
        ("{at_least: 6, of: [north, east]}", "Set up at least 6 hexes from the north and east edges."),
        ("{at_least: 2, within: 6, of: side edges}", "Set up 2 to 6 hexes from the nearer side edge."),
        ("{within: 2, of: [Depot, '1']}", "Set up within 2 hexes of the depot or marker 1."),
        ("{within: 2, of: Crates}", "Set up within 2 hexes of any of the crates."),
        ("{at: No Man's Land}", "Set up in No Man's Land."),
        ("{outside: No Man's Land}", "Set up outside No Man's Land."),
        ("{hexes: [01xx-05xx, 0909]}", "Set up in hex columns 01xx to 05xx and hex 0909."),
        ("{part: north half, or: {at: south}}", "Set up either in the north half, or on the south edge."),
        (
            "{polygon: [north-west corner, north-east corner, south-west corner]}",
            "Set up inside the triangle that joins the north-west, north-east and south-west corners.",
        ),
    ],
)
def test_a_deployment(deploy, words):
    board = "{markers: {'1': {}, Crates: {count: 3}}, zones: {No Man's Land: {}}, buildings: [{name: Depot}]}"
    view = view_of(f"board: {board}\nsides: {{red: {{deploy: {deploy}}}, blue: {{}}}}\n{TABLES}")
    assert [step.summary for step in view.deployment[0].steps] == [words]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("", "Its position is not given."),
        ("count: 4", "There are four markers. Their positions are not given."),
        ("text: See the map.", ""),
        ("placed_by: Rangers", "The Rangers player places it."),
        ("placed_by: attacker, count: D3+2, part: own half", "The attacker places D3+2 markers in their half."),
        (
            "placed_by: [Rangers, attacker], at: anywhere",
            "Rangers and the attacker take turns, in that order, to place it anywhere on the board.",
        ),
        ("count: count(sides) * 2, part: north half", "Place six markers in the north half."),
        (
            "at: [30 x 22, 14 x 32]",
            'Place one at each of the points (30", 22") and (14", 32"), measured across and down from the top left.',
        ),
        ("at: [north-west corner, south-east corner], count: 1", "Place it at the north-west or south-east corner."),
        ("at: any corner, count: 4", "Place one at each corner."),
    ],
)
def test_a_marker(keys, words):
    board = f"{{measure: inches, markers: {{Flag: {{{keys}}}}}}}"
    (marker,) = view_of(f"board: {board}\nsides: {{Rangers: {{}}, attacker: {{}}, blue: {{}}}}").board.features
    assert marker.summary == words


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ("sheets: [Plain, {name: Plain, id: other}]", "2 × Plain."),
        (
            "sheets: [A, B], layout: 1 x 2, sheet_size: 16 x 17",
            "A and B, from top to bottom. Each sheet is 16 × 17 hexes.",
        ),
        (
            "sheets: [{name: A, count: 2, position: [1 x 1, 2 x 1]}, {name: B, position: 1.5 x 2, turned: 90}]",
            "Lay out 3 sheets from the top left. Row 1: A in column 1 and A in column 2."
            " Row 2: B across columns 1 and 2. Turn B 90° clockwise.",
        ),
    ],
)
def test_the_sheets(board, words):
    assert view_of(f"board: {{{board}}}").board.layout.summary == words


def test_sheets_keep_their_order_where_it_says_where_they_lie():
    catalogue = f"{PACK}sheets: {{A: {{set: Old}}, B: {{set: New}}, C: {{set: Old}}}}"
    view = view_of("board: {sheets: [A, B, C], layout: 3 x 1}", **{"pack.yaml": catalogue})
    assert view.board.layout.summary == "A (Old); B (New); C (Old), side by side from left to right."


def test_a_note_on_a_sheet_names_it():
    (note,) = view_of("board: {sheets: [Plain, {name: Plain, id: other, text: It is flooded.}]}").board.features
    assert (note.title, note.text.striptags()) == ("The second Plain", "It is flooded.")


# For each key, two ways to write it that play differently.
AREA = {
    "sheets": ("sheet: A", "sheet: B"),
    "hexes": ("hex: 0101", "hex: 0102"),
    "at": ("at: [centre, 0505]", "at: [centre, 0606]"),
    "part": ("part: north half", "part: east half"),
    "within": ("within: 2, of: east", "within: 3, of: east"),
    "at_least": ("at_least: 2, of: east", "at_least: 3, of: east"),
    "more_than": ("more_than: 2, of: east", "more_than: 3, of: east"),
    "of": ("within: 2, of: east", "within: 2, of: [east, west]"),
    "between": ("between: [east, centre]", "between: [west, centre]"),
    "polygon": ("polygon: [1 x 1, 5 x 1, centre]", "polygon: [1 x 1, 6 x 1, centre]"),
    "outside": ("outside: 0101", "outside: 0102"),
    "side": ("part: own half, side: red", "part: own half, side: blue"),
    "also": ("and: {hex: 0101}", "and: {hex: 0102}"),
    "alternatives": ("part: east half, or: {hex: 0101}", "part: east half, or: {hex: 0102}"),
    "text": ("text: Go north.", "text: Go south."),
}
COUNTED = {"count": ("count: 2", "count: D3"), "placed_by": ("placed_by: [red, blue]", "placed_by: [blue, red]")}
SPACED = {"spacing": ("spacing: 2", "spacing: 3")}
STATS = {"stats": ("cf: 2", "cf: 3")}
ENTER = {"enter": ("enter: east", "enter: [east, west]")}
KEYS = {
    Placement: AREA | SPACED | ENTER | {
        "groups": ("group: One", "group: Two"),
        "count": ("count: 2", "count: D3"),
        "turns": ("turns: 2-3", "turns: 2-4"),
        "each_turn": ("turns: 2-3", "turns: 2-3, each_turn: yes"),
        "roll": ("roll: Zones, text: Roll.", "roll: Arrival, text: Roll."),
        "facing": ("facing: north", "facing: south"),
        "stage": ("stage: Dawn", "stage: Dusk"),
    },
    Exit: AREA | {
        "edge": ("edge: east", "edge: [east, west]"),
        "from_turn": ("from_turn: 2", "from_turn: 3"),
        "to_turn": ("to_turn: 2", "to_turn: 3"),
    },
    Marker: AREA | COUNTED | SPACED | STATS | ENTER | {
        "radius": ("radius: 2", "radius: 3"),
        "secret": ("secret: yes", "secret: no"),
        "exit": ("exit: east", "exit: west"),
    },
    Zone: AREA | COUNTED | {"split": ("split: halves", "split: quadrants")},
    Building: AREA | COUNTED | SPACED | STATS,
    SheetUse: {
        "count": ("count: 2", "count: 3"),
        "position": ("position: 1 x 1", "position: 2 x 1"),
        "turned": ("turned: 90", "turned: 180"),
        "text": AREA["text"],
    },
    Board: {
        "measure": ("size: 9 x 9", "size: 9 x 9, measure: cm"),
        "size": ("size: 9 x 9", "size: 9 x 8"),
        "sheet_size": ("sheet_size: 9 x 9", "sheet_size: 9 x 8"),
        "layout": ("layout: 2 x 1", "layout: 1 x 2"),
        "text": AREA["text"],
    },
}  # fmt: skip
# These only name a thing, or hold the things whose own keys are tried here.
NOT_RULES = {"id", "name", "formerly", "aliases"}
HOLDERS = {"sheets", "zones", "markers", "buildings", "map"}
# A key that is worded one way alone may be worded another way beside these.
BESIDE = {
    Placement: "enter: north",
    Exit: "edge: north",
    Marker: "enter: north",
    Zone: "split: halves",
    Building: "hex: 0909",
}


def pack_with(model, keys):
    item = f"[{{name: It, {keys}}}]"
    board = {Marker: "markers", Zone: "zones", Building: "buildings"}.get(model)
    board = (
        f"sheets: {item}"
        if model is SheetUse
        else "sheets: [A, B], " + (f"{board}: {item}" if board else keys * (model is Board))
    )
    side = {Placement: f"deploy: {item}", Exit: f"exit: {item}"}.get(model, "")
    text = f"name: Raid\nstages: [{{name: Dawn}}, {{name: Dusk}}]\nboard: {{{board}}}\n{TABLES}\n"
    text += f"sides: {{blue: {{}}, red: {{groups: {{One: {{}}, Two: {{}}}}, {side}}}}}"
    loaded = pack_of({"pack.yaml": f"{PACK}stats: [CF]", "missions/raid.yaml": text})
    assert not loaded.problems
    return loaded


def page_and_card(loaded):
    view = mission_view(RenderContext(loaded), loaded.printed.pack.mission("raid"))
    parts = environment().get_template("site/board_parts.html").module
    card = PrintHtml(print_theme_of(loaded), 300, 9).html("front", view=view, picture=None)
    return parts.board(view.board) + parts.deployment(view.deployment), card


@pytest.mark.parametrize("model", KEYS)
def test_every_key_shows_on_the_page_on_the_card_and_in_a_diff(model):
    assert set(KEYS[model]) == set(model.model_fields) - NOT_RULES - (HOLDERS if model is Board else set())
    pairs, beside = list(KEYS[model].values()), BESIDE.get(model)
    pairs += [[f"{keys}, {beside}" for keys in pair] for pair in pairs if beside and beside.split()[0] not in str(pair)]
    for pair in pairs:
        old, new = (pack_with(model, keys) for keys in pair)
        (old_page, old_card), (new_page, new_card) = page_and_card(old), page_and_card(new)
        assert (old_page != new_page, old_card != new_card) == (True, True), pair
        assert compare(old, new, False).changes, pair
