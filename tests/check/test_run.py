"""One cause gives one finding, and errata answer findings only as they should."""

import pytest

from tests.check.packs import findings_of
from tests.projects import PACK, pack_of

RAID = "missions/raid.yaml"
GAPPED = {"tables/wind.yaml": "name: Wind\ndice: D6\nrows: {1-3: Calm, 5-6: Gale}"}
ANSWER = "- name: No four\n  answers: [roll-gap tables.wind.rows]\n  note: A 4 has no row.\n"
SCORED = """
name: Raid
turns: 4
sides: [{name: Red}, {name: Blue}]
scoring:
  totals: net
  facts: {crates: {ask: Crates, number: 0 to 6}}
  awards: {Crate: {points: 1, for_each: crates}}
  results:
    Win: {band: 3 or more, winner: red}
    Loss: {band: 3 or less, winner: blue}
  examples: [{given: {crates: 3}, result: [Win, Loss]}]
"""
SOUND = SCORED.replace("3 or less", "2 or less").replace("[Win, Loss]", "Win")


def keys(files):
    return [finding.key or finding.check for finding in findings_of(files)]


def open_checks(files):
    return [finding.check for finding in findings_of(files) if finding.erratum is None]


def test_a_fault_in_the_defaults_is_found_once_where_it_is_written():
    files = {"pack.yaml": f"{PACK}defaults: {{weather: [Hail]}}", RAID: "name: Raid", "missions/b.yaml": "name: Siege"}
    (finding,) = findings_of(files)
    assert (finding.key, finding.mission) == ("unresolved-reference defaults.weather.hail.name", None)
    assert finding.location.file == "content/test/pack.yaml"
    assert finding.message.endswith("It affects Siege and Raid.")
    answered = {**files, "errata.yaml": f"- {{answers: [{finding.key}], note: No such weather.}}"}
    assert open_checks(answered) == []
    assert {path for path, _ in pack_of(answered).errata_by_path} == {"raid.weather.hail.name", "b.weather.hail.name"}


def test_a_fault_in_an_extended_mission_is_found_once():
    files = {RAID: "name: Raid\nweather: [Hail]", "missions/a.yaml": "name: Again\nextends: Raid"}
    assert [(each.key, each.mission) for each in findings_of(files)] == [
        ("unresolved-reference raid.weather.hail.name", "raid")
    ]


def test_a_shared_value_that_is_wrong_in_one_mission_is_that_missions_fault():
    files = {
        RAID: "name: Raid\nturns: 6\ngoal: Last {6 = turns} turns.",
        "missions/a.yaml": "name: Long\nextends: Raid\nturns: 9",
    }
    assert keys(files) == ["turn-mismatch a.goal/turns"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"conditions.yaml": "- [", RAID: "name: Raid\nweather: [Hail]"}, ["bad-yaml"]),
        ({"rules/night.yaml": "nme: Night", RAID: "name: Raid\ngoal: See [[Night]]."}, ["unknown-key"]),
        ({"pack.yaml": PACK + "summary: All {one = count(missions)}.", RAID: "name: ["}, ["bad-yaml"]),
        ({"tables/wind.yaml": "name: [", "errata.yaml": ANSWER}, ["bad-yaml"]),
        ({"conditions.yaml": "Mud: {kind: terrain}", RAID: "name: Raid\nweather: [Mud]"}, ["wrong-category"]),
        ({RAID: SOUND.replace("winner: red", "winner: rde")}, ["unresolved-reference"]),
        ({RAID: SOUND.replace("result: Win", "result: Wim")}, ["unresolved-reference"]),
        ({RAID: SOUND.replace("for_each: crates", "for_each: crate")}, ["bad-formula"]),
        (
            {RAID: SOUND.replace("crates}}", "crates}, Late: {points: 1, when: crates > 1, at_turn: 5}}")},
            ["turn-mismatch"],
        ),
        ({"tables/t.yaml": "name: T\ndice: D2\ncolumns: [A]\nrows: {1: a, 2: []}"}, ["ragged-table"]),
    ],
)
def test_one_cause_gives_one_finding(files, expected):
    assert open_checks(files) == expected


def test_keys_outlive_reordering_and_new_lines():
    sides = ["  red: {groups: {Air: {units: [F94 Stingray]}}}", "  blue: {groups: {Air: {units: [F-92 Stingray]}}}"]
    first = {RAID: "\n".join(["name: Raid", "weather: [Hail, Sleet]", "sides:", *sides])}
    second = {RAID: "\n".join(["# A remark", "sides:", *sides[::-1], "weather: [Sleet, Hail]", "name: Raid"])}
    assert len(keys(first)) == 3
    assert sorted(keys(first)) == sorted(keys(second))


def test_a_pack_sets_severities():
    def severities(setting, files=GAPPED):
        return [(each.check, each.severity) for each in findings_of({**files, "pack.yaml": f"{PACK}checks: {setting}"})]

    assert severities("{roll-gap: Warning}") == [("roll-gap", "warning")]
    assert severities("{roll-gap: off}", {**GAPPED, "errata.yaml": ANSWER}) == []
    assert severities("{roll-gaps: off}") == [("unknown-key", "error"), ("roll-gap", "error")]
    broken = {RAID: SOUND.replace("for_each: crates", "for_each: crate")}
    assert severities("{bad-formula: off}", broken) == [("bad-formula", "error")]


def test_an_erratum_answers_its_finding():
    (finding,) = findings_of({**GAPPED, "errata.yaml": ANSWER})
    assert (finding.erratum, finding.blocks) == ("no-four", False)


def test_a_mistyped_key_is_a_warning_that_offers_the_right_one():
    stale, finding = findings_of({**GAPPED, "errata.yaml": ANSWER.replace(".rows", ".row")})
    assert (stale.check, stale.severity, stale.location.line) == ("stale-erratum", "warning", 2)
    assert stale.help == f'Did you mean "{finding.key}"?'
    assert finding.blocks


def test_an_editorial_entry_is_shown_where_its_subject_is_written():
    files = {"pack.yaml": f"{PACK}defaults:\n  turns: 4", RAID: "name: Raid"}
    (finding,) = findings_of({**files, "errata.yaml": "- {name: Four, editorial: [Defaults.Turns], note: Or five.}"})
    assert (finding.check, finding.message, finding.erratum) == ("editorial", "Or five.", "four")
    assert str(finding.location) == "content/test/pack.yaml:4:10"


@pytest.mark.parametrize("slip", [("for_each: crates", "for_each: crate"), ("winner: red", "winner: rde")])
def test_scoring_that_cannot_be_worked_out_is_answered_only_by_a_cure(slip):
    files = {RAID: SOUND.replace(*slip)}
    (finding,) = findings_of(files)
    note = f"- answers: [{finding.key}]\n  note: A slip.\n"
    assert open_checks({**files, "errata.yaml": note}) == [finding.check]
    assert open_checks({**files, "errata.yaml": f"{note}  correct:\n    {finding.subject}: {slip[0].split()[1]}"}) == []


@pytest.mark.parametrize(
    ("band", "expected"), [("2 or less", []), ("4 or less", ["bad-correction"]), ("1 or less", ["band-gap"])]
)
def test_a_correction_must_cure_its_finding_and_add_none(band, expected):
    (overlap,) = findings_of({RAID: SCORED})
    errata = f"- answers: [{overlap.key}]\n  note: 3 is both.\n  correct: {{raid.scoring.results.loss.band: {band}}}"
    found = [each for each in findings_of({RAID: SCORED, "errata.yaml": errata}) if each.erratum is None]
    assert [each.check for each in found] == expected
    if expected == ["band-gap"]:
        assert found[0].message.startswith("Once the errata's corrections are made")
        assert "--as-printed" in overlap.replay and "--as-printed" not in found[0].replay


def test_a_correction_to_something_else_cures_nothing():
    (overlap,) = findings_of({RAID: SCORED})
    errata = f"- answers: [{overlap.key}]\n  note: 3 is both.\n  correct: {{raid.goal: Win.}}"
    assert open_checks({RAID: SCORED, "errata.yaml": errata}) == ["bad-correction"]


@pytest.mark.parametrize(("hex", "expected"), [("0101", []), ("1901", ["off-board"])])
def test_a_corrected_board_is_checked_though_the_scoring_is_the_same(hex, expected):
    files = {RAID: "name: Raid\nboard: {sheets: [Hills], sheet_size: 16 x 17, buildings: {Hut: {hex: 1801}}}"}
    (off,) = findings_of(files)
    errata = f"- answers: [{off.key}]\n  note: Off the map.\n  correct: {{raid.board.buildings.hut.hexes: {hex}}}"
    assert open_checks({**files, "errata.yaml": errata}) == expected


def test_a_fault_in_the_packs_overall_result_replays_in_a_mission():
    overall = f"{PACK}overall: {{compare: {{Share: 6 / crates}}}}"
    (finding,) = findings_of({RAID: SOUND, "pack.yaml": overall})
    assert (finding.check, finding.replay.split()[2]) == ("division-by-zero", "test/raid")
