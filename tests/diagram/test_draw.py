import re
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from missiondeck.model import Landmark
from missiondeck.present import diagrams
from tests.check.packs import faults_in
from tests.diagram.boards import CARD, POKER, TABLE, TWO_SHEETS, drawn, labels_of, mission_of, shipped_mission, words_in
from tests.projects import REPOSITORY, pack_of


def card_of(address, size=CARD):
    return diagrams(*shipped_mission(address), *size)[-1]


def test_a_mission_that_places_nothing_has_no_diagram():
    assert diagrams(*mission_of(f"board: {TWO_SHEETS}\nsides: {{red: {{name: Red}}}}"), 320) == ()


def test_a_stage_has_its_own_diagram_and_its_own_placements():
    landing, battle = diagrams(*shipped_mission("northwind-highlanders/a-deal-with-the-dragon"), *CARD)
    assert (landing.title, battle.title) == ("The landing", "Main battle")
    assert "Board’s top edge" in words_in(landing)
    assert "01xx" in " ".join(words_in(battle))
    assert "01xx" not in landing.alt


def test_only_the_hexes_that_the_rules_name_are_numbered():
    found = re.findall(r"\d{4}", " ".join(words_in(card_of("northwind-highlanders/rebirth"))))
    assert sorted(found) == ["0303", "0506", "0705", "0712", "0908", "1106", "1106", "1110"]
    assert not re.findall(r"\d{4}", " ".join(words_in(card_of("league/map-control"))))


def test_crowded_hexes_go_into_the_key():
    homecoming = card_of("northwind-highlanders/homecoming")
    assert "Level 2 ground: 0217, 0417, 1217, 1417" in labels_of(homecoming)
    assert "0217" not in words_in(homecoming)


def test_every_building_of_many_kinds_has_its_letter():
    hook = card_of("northwind-highlanders/the-final-hook")
    assert "".join(sorted(word for word in words_in(hook) if len(word) == 1)) == "AAAAAAAABBBCCCCDEFGGGGHHJJJN"
    assert any(key.label.startswith("Hardened") and ">E<" in key.swatch for key in hook.legend)


@pytest.mark.parametrize(
    ("address", "figures"),
    [
        ("dfa-mercs/crossfire", ['3"'] * 5 + ['6"'] * 2),
        ("dfa-mercs/intercept", ['3"', '3"', '8"', '8"']),
        ("league/road-block", ["10", "4+", "6"]),
    ],
)
def test_measurements_are_marked(address, figures):
    assert sorted(word for word in words_in(card_of(address)) if word[0].isdigit()) == figures


def test_a_polygons_corners_and_the_board_are_measured():
    diagram = drawn(f"board: {TABLE}\nsides:\n  red: {{deploy: {{polygon: [0 x 0, 20 x 0, 0 x 30]}}}}")
    assert sorted(words_in(diagram)) == ['20"', '36"', '48"', '6"']


@pytest.mark.parametrize(
    ("board", "caveat"),
    [
        (TWO_SHEETS, ""),
        ("{sheets: [Hills], sheet_size: 16 x 17}", ""),
        ("{sheets: [Hills, Town], sheet_size: 16 x 17}", "Sheets drawn apart: no layout is given."),
        ("{sheets: [Hills]}", "Schematic: no sheet size is given."),
        ("{measure: inches}", "Schematic: no board size is given."),
        ("{size: 400 x 300}", "Too large to draw hex by hex."),
    ],
)
def test_the_caveat_says_what_is_not_known(board, caveat):
    assert drawn(f"board: {board}\nsides:\n  red: {{deploy: {{enter: west}}}}").caveat == caveat


def test_an_edge_of_the_whole_board_is_on_no_sheet_that_lies_apart():
    diagram = drawn(
        "board: {sheets: [Hills, Town], sheet_size: 16 x 17}\nsides: {red: {deploy: {within: 6, of: east}}}"
    )
    assert {"Hills", "Town", "Within 6 hexes of the board’s east edge"} <= set(words_in(diagram))
    (tint,) = re.findall(r'<path d="([^"]*)" fill="#[0-9a-f]{6}"/>', diagram.svg.partition("<defs>")[0])
    assert "l" not in tint, "a plain strip, and no hexes"


def test_the_choice_of_edges_that_is_drawn_leaves_room():
    diagram = drawn(f"board: {TWO_SHEETS}\nsides: {{red: {{home: any, deploy: {{at_least: 11, of: side edges}}}}}}")
    assert "Red: home edge at the bottom" in diagram.alt


def test_what_cannot_be_drawn_is_said():
    assert any("(3+ from" in label for label in labels_of(card_of("northwind-highlanders/bid-for-freedom")))


def test_sides_differ_without_colour():
    sides = "".join(
        f"  side-{n}: {{deploy: {{within: 2, of: {n}x5}}, exit: {{edge: north}}}}\n" for n in range(5, 50, 9)
    )
    legend = drawn(f"board: {TABLE}\nsides:\n{sides}").legend
    grey = {re.sub(r"#(?!fff\b)[0-9a-f]{6}", "#000", key.swatch) for key in legend}
    assert len(grey) == len(legend) == 10


def test_an_authors_text_stays_text():
    name = '<b x="1">&amp;</b>'
    diagram = drawn(f"board: {TABLE}\nsides: {{red: {{name: '{name}', home: north}}}}")
    assert f"{name} home edge" in words_in(diagram)
    assert name in ElementTree.fromstring(diagram.svg).get("aria-label")


def test_the_manuals_examples_load_pass_and_draw():
    examples = re.findall(r"```yaml\n(.*?)```", (REPOSITORY / "docs/boards.md").read_text("utf-8"), re.DOTALL)
    assert len(examples) >= 3
    for example in examples:
        loaded = pack_of({"missions/example.yaml": example})
        pack = loaded.printed.pack
        assert not loaded.problems
        assert not faults_in("off-board", pack)
        assert diagrams(pack, pack.missions[0], *CARD)


LANDMARKS = st.sampled_from(
    [word for word in Landmark.WORDS if word != "anywhere"]
    + ["0303", "9999", "0000", "5 x 5", "99 x 0", "Flag", "Pit", "Hut", "s0", "Nobody"]
)
SEVERAL = st.lists(LANDMARKS, min_size=1, max_size=3, unique=True).map(", ".join)
NUMBERS = st.sampled_from([0, 1, 2.5, 6, 40, 100000, -1])
EDGES = st.sampled_from(["north", "home", "far", "left", "top", "any edge", "[east, home]"])
LIMITS = st.one_of(
    st.builds("within: {}, of: [{}]".format, NUMBERS, SEVERAL),
    st.builds("and: {{at_least: {}, of: {}}}".format, NUMBERS, LANDMARKS),
    st.builds("at: [{}]".format, SEVERAL | st.just("anywhere")),
    st.builds("or: {{within: {}, of: {}}}".format, NUMBERS, LANDMARKS),
    st.sampled_from(["hexes: 02xx-99xx", "polygon: [centre, middle of home, 3 x 3]", "or: {sheet: Town}"]),
    st.builds("outside: [{}]".format, LANDMARKS),
    st.builds("between: [{}, {}]".format, LANDMARKS, LANDMARKS),
    st.sampled_from(
        ["sheet: Hills", "sheet: Lost", "hexes: [0303, 0101-0909]", "hexes: xx00", "hex: 0404", "side: s1"]
    ),
    st.sampled_from(["part: left quadrant", "polygon: [0 x 0, 9 x 9, 9 x 0, 0 x 9]", "polygon: [1 x 1, 1 x 1, 1 x 1]"]),
)
AREAS = st.lists(LIMITS, max_size=2, unique_by=lambda limit: limit[:3]).map(
    lambda keys: "".join(f", {k}" for k in keys)
)
BOARDS = st.sampled_from([
    "text: Bare", "size: 1 x 1", "size: 0 x 9", "size: 500 x 500", "measure: cm", "measure: inches, size: 0.5 x 300",
    "measure: inches, size: 48 x 36, sheets: [Hills]", "sheets: [Hills, Town]", "sheets: [{name: Hills, count: 900}]",
    "sheets: [Hills, Town, Sea], sheet_size: 7 x 9, layout: 2 x 2", "sheet_size: 9 x 9, layout: 0 x 0",
    "sheets: [Hills], sheet_size: 9.5 x 9", "sheets: [{name: Hills, turned: 90}, {name: Town, turned: 180}]",
    "sheets: [{name: Hills, position: 2 x 1, turned: 180}, {name: Town, position: 1.5 x 3}], sheet_size: 7 x 9",
    "measure: cm, sheets: [{name: Hills, position: 1 x 1, turned: 270}, {name: Town, position: 2 x 2}]",
])  # fmt: skip


@st.composite
def missions(draw):
    def area(*extras):
        return draw(st.sampled_from(["", *extras])) + draw(AREAS)

    edge = draw(EDGES)
    marker = area(", radius: 2", ", placed_by: [s0, s1], spacing: 3", f", enter: {edge}, exit: {draw(EDGES)}")
    homes = draw(st.lists(st.sampled_from(["none", "any", "opposite", "long", "north"]), max_size=5))
    sides = (
        f"s{n}: {{home: {home}, deploy: {{turn: 1{area(f', enter: {edge}')}}},"
        f" exit: {{to_turn: 3{area(f', edge: {edge}')}}}}}"
        for n, home in enumerate(homes)
    )
    return (
        f"board: {{{draw(BOARDS)}, markers: [{{name: Flag{marker}}}],"
        f" buildings: [{{name: Hut{area(', count: D3', ', placed_by: s0')}}}],"
        f" zones: [{{name: Pit{area(', split: halves', ', placed_by: s0')}}}]}}\nsides: {{{', '.join(sides)}}}"
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck))
@given(missions(), st.sampled_from([CARD, POKER, (90, 60)]))
def test_whatever_loads_is_checked_and_drawn_within_its_room(text, size):
    pack, mission = mission_of(text)
    faults_in("off-board", pack)
    for diagram in diagrams(pack, mission, *size):
        assert ElementTree.fromstring(diagram.svg).get("aria-label")
        assert not re.search(r"nan|inf", " ".join(re.findall(r' d="(.*?)"', diagram.svg)))
        assert diagram.width <= size[0]
        assert diagram.height <= size[1]
