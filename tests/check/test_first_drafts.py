"""What a first draft loads with, and would be silently wrong about."""

import pytest

from tests.check.packs import faults_of, findings_of
from tests.projects import PACK

RAID = "missions/raid.yaml"
BOARD = "board: {markers: [{name: Hill}, {name: Crates, count: 2}], zones: [{name: Flanks, split: halves}]}"


def helps(check, files):
    return [fault.help for fault in faults_of(check, files)]


@pytest.mark.parametrize(
    ("things", "fix"),
    [
        ("markers", "`for: [Hill, Crates 1, Crates 2]`"),
        ("[Hill, Crates]", "`for: [Crates 1, Crates 2]`"),
        ("flanks", "`for: [Flanks 1, Flanks 2]`"),
        ('"Hill, Wood"', "`for: [Hill, Wood]`"),
        ("Ford and Bridge", "`for: [Ford, Bridge]`"),
        ("objectives", "leave out `for`"),
        ("each side", "`each: side`"),
        ("Hill", None),
        ("[Hill, Crates 1, Crates 2]", None),
    ],
)
def test_each_entry_of_for_is_one_thing(things, fix):
    found = helps("count-mismatch", {RAID: f"{BOARD}\nscoring: {{facts: {{held: {{ask: Held, for: {things}}}}}}}"})
    assert [fix in each for each in found] == ([True] if fix else [])


@pytest.mark.parametrize(
    ("more", "is_found"),
    [("", True), ("measure: hexes", False), ("sheets: Woods", False), ("markers: [{name: A, hex: 0303}]", False)],
)
def test_a_size_needs_something_to_say_what_it_is_in(more, is_found):
    faults = faults_of("missing-element", {RAID: f"board:\n  size: 72 x 48\n  {more}"})
    assert ("measure" in [fault.detail for fault in faults]) == is_found


@pytest.mark.parametrize(
    ("overall", "found"),
    [("", 1), ("overall: {compare: {Won: us.won}}", 1), ("overall: {compare: {Points: sum(us.secondaries)}}", 0)],
)
def test_secondary_points_must_be_counted(overall, found):
    pack = f"{PACK}secondaries: {{Loot: {{text: Take it., points: 2}}}}\n{overall}"
    assert ["`overall:" in each for each in helps("missing-element", {"pack.yaml": pack})] == [True] * found


def test_only_a_near_miss_of_a_figure_is_a_placeholder():
    goal = "{turn} {cuont(markers)} {raid.trns - 1} {turns} {burns} {point} {turn to page 4} `{tuns}` {red, blue}"
    assert helps("placeholder", {RAID: f"turns: 6\ngoal: >\n  {goal}"}) == [
        f'Did you mean "{each}"?' for each in ("{turns}", "{count(markers)}", "{raid.turns - 1}")
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"pack.yaml": PACK + "theme: {logo: art/own.png}"},
        {"pack.yaml": PACK + "theme: {font: {regular: art/own.png}}"},
        {
            "pack.yaml": PACK + "defaults: {image: {file: art/own.png, text: Map}}",
            RAID: "turns: 1",
            "missions/b.yaml": "turns: 2",
        },
    ],
)
def test_a_named_file_must_be_there(files):
    assert [each.check for each in findings_of({**files, "art/own.png": b""}) if each.blocks] == []
    (finding,) = (each for each in findings_of({**files, "art/Own.png": b""}) if each.check != "unread-file")
    assert (finding.check, finding.blocks, finding.location.line) == ("unusable-file", True, 3)
    assert finding.help.endswith('Did you mean "art/Own.png"?')


def test_a_building_is_not_taken_for_the_mission_of_its_name():
    mission = "board: {buildings: [{name: Raid}]}\nsides: {red: {deploy: {within: 6, of: Raid}}}"
    assert faults_of("wrong-category", {RAID: mission}) == []


@pytest.mark.parametrize(("point", "fix"), [("18, 24", "as 18 x 24."), ("18in x 2ft", "just 18 x 24, and")])
def test_a_point_written_another_way(point, fix):
    (help,) = helps("unresolved-reference", {RAID: f"board:\n  markers:\n    - name: A\n      at: {point}"})
    assert fix in help


def test_a_draw_covers_both_sides_leads():
    mission = """
    sides: [Red, Blue]
    scoring:
      facts: {kills: {ask: Kills, number: 0 to 9, each: side}}
      awards: [{name: Kill, points: us.kills}]
      results: {Victory: {band: 4-9, winner: us}, Draw: {band: 0-3}}
    """
    (help,) = helps("band-gap", {RAID: mission})
    assert help.endswith("write -3 to 3.")
