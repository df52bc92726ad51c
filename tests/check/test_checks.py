"""What each check finds and what it leaves alone, beyond the examples on its page."""

import pytest

from tests.check.packs import faults_of

RAID = "missions/raid.yaml"


def units(*entries, name="Raid", more=""):
    return f"name: {name}\n{more}\nsides:\n  red:\n    groups:\n      Lance: {{units: [{', '.join(entries)}]}}\n"


def messages(check, files):
    return [fault.message for fault in faults_of(check, files)]


@pytest.mark.parametrize(
    ("names", "odd"),
    [
        (["F-92 Stingray", "F94 Stingray"], ["F94"]),
        (["F94 Stingray", "F-92 Stingray"], ["F94"]),
        (["LNX-9R Lynx", "LNX-9C Lynx", "LYNX-9Q Lynx"], ["LYNX-9Q"]),
        (["CLNT-2-3T Clint", "CLNT-3U Clint", "CLNT-2-3U Clint"], ["CLNT-3U"]),
        (["ON1-K Orion", "ON1-M Orion", "ON-1V Orion"], ["ON-1V"]),
        (["SCB-9A Scarab", "SCB-9A Scarabus"], ["Scarab"]),
        (["WHM-7M Warhammer", "WHM-7S Warhamer"], ["Warhamer"]),
        (["NTK-2 Q Night Hawk", "WHM-7M Warhammer", "TDR-5S Thunderbolt"], ["NTK-2 Q"]),
        (["T-65 X Wing", "RZ-1 A Wing", "BTL-B Y Wing"], []),
        (["Thunderbird", "Thunderbid"], ["Thunderbid"]),
        (["WHM-7M Warhammer", "WHM-7S Warhammer", "TDR-5S Thunderbolt", "TDR-5SS Thunderbolt"], []),
        (["MAD-3R Marauder", "MAD-5A Marauder II", "STC-2D Striker", "SR1-O Strider"], []),
        (["Mad Cat A", "Mad Cat B", "Archer", "Archers", "Panzer III", "Panzer II"], []),
        (["T-34 Tank", '{unit: M4 Tank, designation: ""}'], []),
    ],
)
def test_designations(names, odd):
    assert [fault.at.words for fault in faults_of("designation-drift", {RAID: units(*names)})] == odd


@pytest.mark.parametrize(
    ("one", "other", "drifts"),
    [
        ("Sarah Macallan", "Sara Macallan", True),
        ("Paul Kiter", "Paul Kriter", True),
        ("Kerndon", "Kenrdon", True),
        ("Jake Fuller", "Jak Fullerton", False),
        ("Tim McBride", "Trisha McBride", False),
        ("Tim McBride", "Tom McBride", False),
        ("Mark Webb", "Mary Webb", False),
        ("Greg Hector", "Gregory Hector", False),
        ("Cara", "Tara", False),
        ("Trooper 1041", "Trooper 1042", False),
        ("Henry VII", "Henry VIII", False),
    ],
)
def test_pilots_names(one, other, drifts):
    first, second = (f"{{unit: Scout, pilot: {pilot}}}" for pilot in (one, other))
    assert len(faults_of("name-drift", {RAID: units(first), "missions/b.yaml": units(second, name="B")})) == drifts
    assert faults_of("name-drift", {RAID: units(first, second)}) == []


@pytest.mark.parametrize(
    ("name", "written", "paths"),
    [
        ("Nigth Raid", "Night Raid", ["night-raid.name"]),
        ("Night Raid", "Nightraid", ["tables.games.rows.1.cells.nightraid"]),
        ("Night Raid", "NIGHT RAID", []),
        ("Night Raid", "night-raid", []),
        ("A Raid in the Dark", "Night Raid", []),
    ],
)
def test_a_reference_against_its_targets_name(name, written, paths):
    table = f"name: Games\nlists: missions\nrows: {{1: {written}}}"
    faults = faults_of("name-drift", {"missions/night-raid.yaml": f"name: {name}", "tables/games.yaml": table})
    assert [fault.path for fault in faults] == paths


@pytest.mark.parametrize(
    ("better", "later", "number", "drifts"),
    [
        ("lower", "pilot: Greg Hector, aim: 4", "number: 2", True),
        ("higher", "pilot: Gregory Hector, aim: 2", "number: 2", True),
        ("higher", "pilot: Gregory Hector, aim: 4", "number: 2", False),
        ("none", "pilot: Gregory Hector, aim: 4", "number: 2", False),
        ("lower", "pilot: Gregory Hector, aim: 4", "", False),
        ("lower", "pilot: Grace Hector, aim: 4", "number: 2", False),
    ],
)
def test_skills(better, later, number, drifts):
    files = {
        "stats.yaml": f"aim: {{better: {better}}}",
        RAID: units("{unit: Scout, pilot: Gregory Hector, aim: 3}", more="number: 1"),
        "missions/later.yaml": units(f"{{unit: Scout, {later}}}", name="Later", more=number),
    }
    assert len(faults_of("pilot-drift", files)) == drifts


@pytest.mark.parametrize(
    ("check", "dice", "rows", "words"),
    [
        ("roll-gap", "2D6", "2-6: a", ["7 to 12 on 2D6: 21 of 36 rolls"]),
        ("roll-gap", "D66", "11-33: a, 42-66: b", ["34 to 41 on D66: 4 of 36 rolls"]),
        ("roll-gap", "D66", "11-36: a, 41-66: b", []),
        ("roll-gap", "D66", "11-36: a, 37-40: x, 41-66: b", ["37 to 40 has a roll that D66 cannot give"]),
        ("roll-gap", "2D6", "1: a, 2-12: b", ["1 has a roll that 2D6 cannot give"]),
        ("roll-gap", "D6", "1-5: a, 16: b", ["no row for 6 on 1D6"]),
        ("roll-gap", "D6", "1-6: a, 7: b, 8 or more: c", []),
        ("roll-gap", "D6+1", "2-7: a", []),
        ("roll-gap", "20D1000", "20-19999: a", ["1 of 19,981 totals"]),
        ("roll-overlap", "2D6", "2-7: a, 7-12: b", ["share 7 on 2D6: 6 of 36 rolls"]),
        ("roll-overlap", "D6", "1-6: a, 2: b, 5: c", ["share 2 or 5"]),
        ("roll-overlap", "D66", "11-19: a, 17-66: b", []),
    ],
)
def test_rolls(check, dice, rows, words):
    found = messages(check, {"tables/t.yaml": f"name: T\ndice: {dice}\nrows: {{{rows}}}"})
    assert len(found) == len(words)
    assert all(word in message for word, message in zip(words, found, strict=True)), found


@pytest.mark.parametrize(
    ("table", "ragged"),
    [
        ("columns: [A, B]\nrows: {x: [1, 2, 3], y: [1, 2]}", ["x"]),
        ('columns: [A, B]\nrows: {x: [1, ""]}', ["x"]),
        ("rows: {x: [1, 2], y: [1], z: [3, 4]}", ["y"]),
        ("rows: {x: [1, 2], y: {then: T}}", []),
    ],
)
def test_cells(table, ragged):
    faults = faults_of("ragged-table", {"tables/t.yaml": f"name: T\n{table}"})
    assert [fault.path for fault in faults] == [f"tables.t.rows.{row}" for row in ragged]


CLAIMED = """
name: Raid
turns: 24
board: {markers: [{name: Crates, count: 2}]}
tables: [{name: Arrival, dice: D3, columns: [Turn], rows: {1: 6, 2: 7, 3: 8}}]
goal: >
  %s
"""


@pytest.mark.parametrize(
    ("claim", "check"),
    [
        ("{both = count(crates)}", None),
        ("{twenty-four = turns}", None),
        ("{the 24th = turns}", None),
        ("{one of the two = count(markers)}", None),
        ("{6, 7 or 8 = turn(arrival)}", None),
        ("{6-8 = turn(arrival)}", None),
        ("{21 = sum(arrival.turn)}", None),
        ("{turns} and {a = b} and {braces}", None),
        ("{three = count(crates)}", "count-mismatch"),
        ("{twenty-five = turns}", "turn-mismatch"),
        ("{6 or 8 = turn(arrival)}", "turn-mismatch"),
        ("{two = count(boxes)}", "bad-formula"),
        ("{several = count(crates)}", "bad-formula"),
        ("{2 = turns / 0}", "bad-formula"),
        ("{count(boxes)}", "bad-formula"),
    ],
)
def test_claims(claim, check):
    checks = ("count-mismatch", "turn-mismatch", "bad-formula")
    assert [each for each in checks if faults_of(each, {RAID: CLAIMED % claim})] == ([check] if check else [])


@pytest.mark.parametrize(("group", "drifts"), [("Star Battallion", 1), ("Star Battalions", 0), ("Star Battalion", 0)])
def test_a_group_that_is_named_after_its_side(group, drifts):
    mission = f"name: Raid\nsides: {{red: {{name: Star Battalion, groups: [{{name: {group}}}]}}}}"
    assert len(faults_of("name-drift", {RAID: mission})) == drifts


def test_a_table_cannot_draw_more_rows_than_it_has():
    table = "name: T\ndice: D3\ndraw: 3\nrows: {1: a, 2: b, 3: {reroll: yes}}"
    assert messages("count-mismatch", {"tables/t.yaml": table}) == [
        '3 different rows are to be drawn from "T", which has 2.'
    ]


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("sides: {red: {deploy: {turns: [6, 7, 8]}}}", "sides.red.deploy.1.turns"),
        ("sides: {red: {exit: {edge: north, from_turn: 7}}}", "sides.red.exit.1.from_turn"),
        ("sides: {red: {exit: {edge: north, from_turn: 4, to_turn: 3}}}", "sides.red.exit.1.to_turn"),
        ("rules: {Dusk: {remind: 7 or later}}", "rules.dusk.remind"),
        ("scoring: {awards: {Hold: {points: 1, at_turn: 7}}}", "scoring.awards.hold.at_turn"),
        ("scoring: {awards: {Hold: {points: 1, at_turn: last}}}", None),
        ("rules: {Dusk: {remind: 6 or later}}", None),
    ],
)
def test_turns_after_the_last(text, path):
    faults = faults_of("turn-mismatch", {RAID: f"name: Raid\nturns: 6\n{text}"})
    assert [fault.path for fault in faults] == ([f"raid.{path}"] if path else [])


def test_a_table_that_lands_more_units_than_are_listed():
    mission = units("{unit: Tank, count: 4}") + "    deploy: {roll: Landing}\n"
    mission += "tables: [{name: Landing, dice: D2, lists: counts, rows: {1: 2, 2: five tanks}}]"
    (fault,) = faults_of("exceeds-force", {RAID: mission})
    assert fault.at.path == "raid.tables.landing.rows.2.cells.five-tanks"
    assert faults_of("exceeds-force", {RAID: "name: Raid\nsides: {red: {deploy: {count: 9}}}"}) == []


def test_a_mission_cannot_depend_on_a_later_one():
    files = {
        RAID: "name: Raid\nnumber: 1\nscoring: {facts: {before: {ask: Result, result_of: Siege}}}",
        "missions/siege.yaml": "name: Siege\nnumber: 2",
    }
    assert messages("campaign-reference", files) == ["Raid depends on Siege, which is not played before it."]


@pytest.mark.parametrize(
    ("points", "odd"),
    [
        ("{Rout: 5, Win: 3, Draw: 1}", []),
        ("{Rout: 2, Win: 3, Draw: 1}", ["rout"]),
        ("{Rout: 5, Win: 3, Loss: 9}", ["draw"]),
    ],
)
def test_rewards_for_the_side_that_wants_a_low_total(points, odd):
    mission = f"""
    name: Raid
    sides: [Red, Blue]
    scoring:
      results:
        Loss: {{band: 1 or more, winner: red}}
        Draw: {{band: 0}}
        Win: {{band: -5 to -1, winner: blue}}
        Rout: {{band: -6 or less, winner: blue}}
      carries: {{side: blue, points: {points}}}
    """
    assert [fault.detail for fault in faults_of("reward-order", {RAID: mission})] == odd


def test_a_group_and_a_side_that_are_passed_over():
    mission = """
    name: Raid
    turns: 4
    sides:
      red:
        deploy: {group: Van, enter: north}
        groups: {Van: {units: [Scout]}, Rear: {units: [Tank]}}
      blue: {deploy: {enter: south}}
    scoring:
      results: {Won: {otherwise: yes, winner: red}}
    """
    assert messages("missing-element", {RAID: mission}) == [
        'No deployment places the group "Rear".',
        'No result of Raid lets the side "Blue" win.',
    ]


def test_what_missions_inherit_does_not_make_them_copies():
    rules = ", ".join(f"Rule {n}: Text {n}" for n in range(20))
    pack = f"format: 1\nname: Test\ndefaults: {{rules: {{{rules}}}}}"
    assert faults_of("duplicate-content", {"pack.yaml": pack, RAID: "name: Raid", "missions/b.yaml": "name: B"}) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kill them (AS: {To-Do: say which}.", ["To-Do"]),
        ("Worth [+5) points.", ["[+5) points."]),
        ("See [[Night rules.", ["[Night rules."]),
        ("There is much to do: a) run, b) hide (if you can).", []),
        ("Type `TODO (` and \\( as they are.", []),
    ],
)
def test_placeholders(text, words):
    assert [fault.at.words for fault in faults_of("placeholder", {RAID: f"name: Raid\ngoal: >\n  {text}"})] == words


def test_an_erratum_may_quote_a_placeholder():
    errata = '- editorial: [name]\n  note: The source says "TODO (soon" here.'
    assert faults_of("placeholder", {"errata.yaml": errata}) == []


def test_a_sheet_must_be_on_the_board():
    files = {
        "sheets.yaml": "[Hills, Lakes]",
        RAID: "name: Raid\nboard: {sheets: [Hills]}\nsides: {red: {deploy: {sheet: Lakes}}}",
    }
    assert messages("unresolved-reference", files) == ['There is no sheet called "Lakes" on this mission\'s board.']
    assert messages("wrong-category", files) == []
