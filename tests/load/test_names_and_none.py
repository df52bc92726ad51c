"""What an author typed is kept: the word "none", the signs in a name, and a line that starts with `#`."""

import datetime

import pytest

from missiondeck.check import check_pack
from missiondeck.model import parse_date, pick
from tests.projects import PACK, pack_of


def pack_with(pack="", **missions):
    loaded = pack_of({"pack.yaml": PACK + pack, **{f"missions/{key}.yaml": text for key, text in missions.items()}})
    assert loaded.problems == ()
    return loaded


def rules_of(pack, mission="raid"):
    return {rule.id: (rule.name, rule.text) for rule in pack.mission(mission).rules}


def found(loaded, check):
    return [finding for finding in check_pack(loaded) if finding.check == check]


def test_none_is_a_word_where_text_is_wanted_and_nothing_is_inherited():
    raid = """
        story: None
        rules: {Reserves: None}
        tables: {Loot: {dice: D3, rows: {1: None, 2: {result: none}, 3: {name: 3, cells: [NONE]}}}}
        weather: [{name: None}]
    """
    pack = pack_with("conditions: {None: {kind: weather, effects: {Indirect fire: None}}}", raid=raid).printed.pack
    (mission,) = pack.missions
    assert pack.conditions[0].effects == {"Indirect fire": "None"}
    assert (mission.story, rules_of(pack)) == ("None", {"reserves": ("Reserves", "None")})
    assert [row.cells for row in mission.tables[0].rows] == [("None",), ("none",), ("NONE",)]
    assert [each.name for each in mission.weather] == ["None"]


def test_none_is_no_value_where_text_is_not_wanted():
    raid = "{turns: none, uses: none, story: ~, rules: [none], sides: {red: {team: none, home: none}, blue: none}}"
    assert pack_with(raid=raid).printed.pack == pack_with(raid="sides: {red: {}}").printed.pack


def test_none_removes_what_is_inherited_however_often_it_is_said():
    defaults = "defaults: {story: Long ago., rules: {Night: It is dark., Reserves: None}}"
    raid = "{story: none, rules: {Night: none}}"
    pack = pack_with(defaults, raid=raid, again="{extends: raid, rules: {Night: None, Reserves: none}}").printed.pack
    assert (pack.mission("raid").story, rules_of(pack)) == ("", {"reserves": ("Reserves", "None")})
    assert rules_of(pack, "again") == {}


@pytest.mark.parametrize(
    ("correct", "rules"),
    [
        ("raid.rules.fog: none", {"reserves": ("Reserves", "None")}),
        ("raid.rules: {Fog: none, Reserves: none}", {}),
        ("raid.rules.reserves.remind: 2", {"reserves": ("Reserves", "None")}),
        ("raid.rules.night: {remind: 2}", {"night": ("Night", "Dark."), "reserves": ("Reserves", "None")}),
    ],
)
def test_none_in_a_correction_only_removes(correct, rules):
    pack = f"defaults: {{rules: {{Night: Dark.}}}}\nerrata: [{{note: Wrong., editorial: raid, correct: {{{correct}}}}}]"
    assert rules_of(pack_with(pack, raid="rules: {Night: none, Reserves: None}").corrected.pack) == rules


def test_names_that_differ_only_in_their_signs_have_ids_of_their_own():
    raid = "rules: {Armour+: Twice., Armour: Once., Armour-: Never., Armour++: Thrice., Speed+: Fast.}"
    loaded = pack_with(raid=raid)
    ids = ["armour-plus", "armour", "armour-minus", "armour-plus-plus", "speed"]
    assert list(rules_of(loaded.printed.pack)) == ids
    for names in (["Armour+", "Armour", "armour-", "ARMOUR++", "Speed"], ids):
        assert [loaded.printed.names.find(name, ("rule",), "raid").item.id for name in names] == ids
        assert [pick(loaded.printed.pack.missions[0].rules, name).id for name in names] == ids


def test_files_may_differ_only_in_their_signs():
    pack = pack_with(**{"raid": "turns: 4", "raid+": "turns: 6", "variant": "extends: Raid+"}).printed.pack
    assert {each.id: each.turns for each in pack.missions} == {"raid": 4, "raid-plus": 6, "variant": 6}


@pytest.mark.parametrize(
    ("inherited", "own", "rules"),
    [
        ("Armour: A, Armour+: B", "Armour+: C", {"armour": ("Armour", "A"), "armour-plus": ("Armour+", "C")}),
        ("Armour: A, Armour+: B", "Armour+: none", {"armour": ("Armour", "A")}),
        ("Armour: A", "Armour+: C", {"armour": ("Armour", "A"), "armour-plus": ("Armour+", "C")}),
        ("Armour+: B", "Armour+: C", {"armour": ("Armour+", "C")}),
        ("Armour+: B", "armour: C", {"armour": ("Armour+", "C")}),
    ],
)
def test_a_name_with_a_sign_is_merged_with_its_own_kind(inherited, own, rules):
    loaded = pack_with(f"defaults: {{rules: {{{inherited}}}}}", raid=f"rules: {{{own}}}")
    assert rules_of(loaded.printed.pack) == rules


def test_a_name_written_twice_is_still_refused():
    (problem,) = pack_of({"missions/raid.yaml": "rules: {Armour+: Once., armour +: Twice.}"}).problems
    assert problem.check == "duplicate-key"


@pytest.mark.parametrize(
    ("raid", "lines"),
    [
        ("story: Take the well marked\n  #2 on the map.\nturns: 4", [2]),
        ("story:\n  #2 is the well\n  to take.", [2]),
        ("rules:\n  Well: Take the one marked\n    # 2 on the map.", [3]),
        ("aliases:\n- The well marked\n  #A2", [3]),
        ("story: Take the well.\n  # a remark\n#2 of 3\nturns: 4\n  #was 6", []),
        ("rules:\n  #Night: It is dark.\nsides:\n  red: Reds\n  #blue", []),
        ("story: >\n  Take the well marked\n  #2 on the map.", []),
    ],
)
def test_a_line_that_is_lost_as_a_comment_gets_a_warning(raid, lines):
    warnings = found(pack_with(raid=raid), "lost-line")
    assert [(each.severity, each.mission, each.location.line) for each in warnings] == [
        ("warning", "raid", line) for line in lines
    ]
    assert not found(pack_with("checks: {lost-line: off}", raid=raid), "lost-line")


def test_a_key_that_is_indented_into_the_text_above_gets_a_warning():
    rules = "name: Raid\nrules:\n  Wind: >\n    It blows.\n\n{0}Night: >\n{0}  It is dark.\n"
    [warning] = pack_of({"missions/raid.yaml": rules.format("    ")}).warnings
    assert (warning.check, warning.location.line, warning.location.column) == ("lost-line", 6, 5)
    assert not pack_of({"missions/raid.yaml": rules.format("  ")}).warnings


def test_a_word_processors_dash_before_an_entry_is_named():
    [problem] = pack_of({"missions/raid.yaml": "name: Raid\nboard:\n  markers:\n    – {name: A, at: 1 x 1}\n"}).problems
    assert (problem.location.line, problem.help) == (4, "Type a plain hyphen, -.")


def test_text_that_goes_on_after_a_lost_line_is_explained():
    (problem,) = pack_of({"missions/raid.yaml": "story: Take the well\n  #2 on the map\n  and hold it.\n"}).problems
    assert (problem.location.line, "starts with `#`" in problem.message) == (2, True)


@pytest.mark.parametrize(
    ("raid", "lost"),
    [
        ("uses: [Night]", ["raid.uses/retreat"]),
        ("uses: [Night, Flight]", []),
        ("uses: none", []),
        ("uses: []", []),
        ("{uses: Night, rules: {Retreat: Nobody leaves.}}", []),
    ],
)
def test_a_mission_that_drops_a_rule_from_the_defaults_gets_a_warning(raid, lost):
    pack = "rules: {Retreat: {text: Leave., aliases: Flight}, Night: Dark., Cover: {every_mission: yes}}"
    pack += "\ndefaults: {uses: [Retreat, Cover]}"
    assert [each.subject for each in found(pack_with(pack, raid=raid), "dropped-rule")] == lost


def test_defaults_may_be_a_file_of_their_own_but_not_written_twice():
    files = {"defaults.yaml": "turns: 7", "missions/raid.yaml": "name: Raid"}
    assert pack_of(files).printed.pack.missions[0].turns == 7
    (problem,) = pack_of({**files, "pack.yaml": PACK + "defaults: {turns: 6}"}).problems
    assert (problem.check, problem.location.file) == ("duplicate-key", "content/test/defaults.yaml")


@pytest.mark.parametrize(
    "written",
    [
        "2027-03-13", "2027/03/13", "2027.3.13", "13 March 2027", "13th of March, 2027", "March 13, 2027",
        "Sat 13 Mar 2027", "Saturday, the 13th of March 2027", "13-Mar-2027", "13/03/2027", "3/13/2027", "13.3.2027",
    ],
)  # fmt: skip
def test_a_date_is_read_as_people_write_it(written):
    assert parse_date(written) == datetime.date(2027, 3, 13)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("03/04/2027", "could be 3 April 2027 or 4 March 2027"),
        ("13/03/27", "whole year"),
        ("13 March", "whole year"),
        ("30 February 2027", "is not a date"),
        ("13-14 March 2027", "is not a date"),
        ("Sunday 13 March 2027", "13 March 2027 is a Saturday"),
    ],
)
def test_a_date_is_never_guessed(written, message):
    with pytest.raises(ValueError, match=message):
        parse_date(written)


def test_a_secondarys_scoring_may_name_a_side_or_a_team_of_any_mission():
    names = pack_with(raid="sides: {red: {team: Allies}}").printed.names
    for name, kind in (("red", "side"), ("Allies", "team")):
        assert names.find(name, (kind,), "secondaries.hold.scoring.awards.held.side").path == "raid.sides.red"
        assert names.find(name, (kind,), "rules.night.text") is None
