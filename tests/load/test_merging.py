"""Defaults, `extends` and corrections share one merge, and every value remembers where it was written."""

import pytest

from missiondeck.model import Pack
from tests.projects import PACK, pack_of, shipped

FILES = {
    "pack.yaml": PACK
    + """\
stats: {gunnery: Gunnery}
defaults:
  turns: 8
  sides:
    red: {name: The Reds}
    blue: {}
  rules:
    Night: It is dark.
    Retreat: You lose.
""",
    "missions/raid.yaml": """
        name: Raid
        number: 2
        sides:
          red:
            groups:
              - name: Scouts
                units: [{unit: Jeep, pilot: Ada, gunnery: 4}]
        rules:
          Retreat: none
          Alarm: Ring it.
        scoring:
          examples: [{given: {turn: 1}}]
    """,
    "missions/long-raid.yaml": """
        extends: RAID
        turns: 12
        rules:
          Night: It is very dark.
    """,
}


def rules(mission):
    return {rule.name: rule.text for rule in mission.rules}


def corrected(corrections):
    loaded = pack_of(FILES | {"errata.yaml": f"- editorial: raid\n  note: Wrong.\n  correct: {corrections}\n"})
    assert loaded.problems == ()
    assert loaded.printed.pack.missions == pack_of(FILES).printed.pack.missions
    return loaded.corrected.pack


def test_items_merge_by_id_and_none_removes():
    raid = pack_of(FILES).printed.pack.mission("raid")
    assert raid.turns == 8
    assert rules(raid) == {"Night": "It is dark.", "Alarm": "Ring it."}
    assert [side.name for side in raid.sides] == ["The Reds", "Blue"]
    assert raid.sides[0].groups[0].units[0].stats == {"gunnery": 4}


def test_a_variant_inherits_all_but_its_name_number_and_examples():
    variant = pack_of(FILES).printed.pack.mission("long-raid")
    assert (variant.name, variant.number, variant.turns, variant.scoring.examples) == ("Long raid", None, 12, ())
    assert rules(variant) == {"Night": "It is very dark.", "Alarm": "Ring it."}


def test_naming_every_inherited_item_sets_their_order():
    loaded = pack_of(FILES | {"missions/other.yaml": "sides: {blue: {}, red: {}}"})
    assert [side.id for side in loaded.printed.pack.mission("other").sides] == ["blue", "red"]


def test_a_correction_reaches_whatever_inherits_the_value():
    pack = corrected("{defaults.turns: 6, raid.sides.red.groups.scouts.units.ada.gunnery: 3}")
    assert {mission.id: mission.turns for mission in pack.missions} == {"raid": 6, "long-raid": 12}
    assert [mission.sides[0].groups[0].units[0].stats["gunnery"] for mission in pack.missions] == [3, 3]


def test_a_correction_may_remove_an_inherited_item_or_add_one():
    pack = corrected("{raid.rules.night: none, raid.scoring.results.tie: {name: Draw, otherwise: yes}}")
    assert rules(pack.mission("raid")) == {"Alarm": "Ring it."}
    assert [(result.id, result.name) for result in pack.mission("raid").scoring.results] == [("tie", "Draw")]


def test_a_value_is_found_where_it_was_written():
    origins = pack_of(FILES).printed.origins
    at = origins.locate("long-raid.rules.alarm.text", "it")
    assert (at.file, at.line, at.column, at.end_column) == ("content/test/missions/raid.yaml", 10, 15, 17)
    assert origins.written_at("raid.rules.night.text") == "defaults.rules.night.text"
    assert origins.reached_from("defaults.turns") == ["raid.turns"]


def test_a_list_may_be_in_the_pack_a_file_or_a_folder():
    kept = [
        {"pack.yaml": PACK + "secondaries: {Capture: Take one.}"},
        {"secondaries.yaml": "- {name: Capture, text: Take one.}"},
        {"secondaries/capture.yaml": "text: Take one."},
    ]
    packs = [pack_of(files).printed.pack for files in kept]
    assert packs[0].secondaries[0].text == "Take one."
    assert packs[0] == packs[1] == packs[2]


@pytest.mark.parametrize("pack_id", ["league", "northwind-highlanders", "dfa-mercs"])
def test_pack_json_holds_the_whole_model(pack_id):
    pack = shipped()[pack_id].printed.pack
    assert Pack.model_validate_json(pack.model_dump_json()) == pack


def test_a_correction_that_only_removes_is_still_a_correction():
    errata = "- {editorial: raid.turns, note: No limit., correct: {raid.turns: none}}"
    loaded = pack_of({"missions/raid.yaml": "turns: 3", "errata.yaml": errata})
    assert loaded.printed.pack.errata[0].correct == {"raid.turns": "none"}
    assert loaded.corrected.pack.missions[0].turns is None


def test_corrections_that_reach_every_inherited_side_leave_their_order_alone():
    files = {
        "pack.yaml": PACK + "defaults: {sides: [Red, Blue]}",
        "missions/raid.yaml": "name: Raid",
        "errata.yaml": "- {editorial: raid, note: N, correct: {raid.sides.blue.role: A, raid.sides.red.role: B}}",
    }
    assert [side.id for side in pack_of(files).corrected.pack.mission("raid").sides] == ["red", "blue"]
