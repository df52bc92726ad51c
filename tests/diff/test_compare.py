import pytest

from missiondeck.diff import as_corrected, as_printed, compare, compare_projects
from tests.diff.packs import changes, in_pack, loaded, summaries
from tests.projects import pack_of, shipped

SIDES = "sides: {red: {}, blue: {}}\n"
RULE = "Units that enter the river drift two hexes downstream at the end of each turn."
RAID = f"name: Raid\ngoal: Burn the depot before the relief column arrives.\nturns: 8\nrules: {{River: {RULE}}}"


def award(keys):
    return f"{SIDES}scoring: {{awards: [{{name: Kill, {keys}}}]}}"


def units(first, second=""):
    return f"sides: {{red: {{groups: {{Alpha: {{units: [{first}]}}, Beta: {{units: [{second}]}}}}}}}}"


def ladder(levels):
    return f"{SIDES}scoring: {{ladders: {{red: {{victories: {{{levels}}}}}}}}}"


def deploy(placements):
    return f"sides: {{red: {{deploy: {placements}}}}}"


def chain(first, second="{1-6: Siege}", top="{1-3: {then: First}, 4-6: {then: Second}}", raid="Raid"):
    tables = f"""tables:
  Scenario: {{dice: D6, rows: {top}}}
  First: {{dice: D6, lists: missions, rows: {first}}}
  Second: {{dice: D6, lists: missions, rows: {second}}}"""
    return in_pack(tables, **{raid.lower(): RAID.replace("Raid", raid)}, siege="name: Siege")


ANN = "{unit: Atlas, pilot: Ann, rank: Major}"
ERRATUM = "- {name: Too long, editorial: raid.turns, note: It is long., ruling: Play 6., correct: {raid.turns: 6}}"

NO_CHANGE = {
    "comments and key order": ("turns: 8\ngoal: Win.", "goal: Win.  # do\nturns: 8"),
    "re-wrapped prose": ("goal: >\n  Burn the\n  depot.", "goal: Burn   the depot."),
    "a default written out": (award("points: 1"), award("points: 1, once: no")),
    "a formula spelt another way": (award("points: +15, when: turn>2"), award("points: 15.0, when: (Turn > 2)")),
    "a band spelt another way": ("scoring: {results: {Win: {band: 1-3}}}", "scoring: {results: {Win: {band: 1 to 3}}}"),
    "rules in another order": ("rules: {A: One., B: Two.}", "rules: {B: Two., A: One.}"),
    "sides in another order": (SIDES, "sides: {blue: {}, red: {}}"),
    "hexes in another order": (deploy("{hexes: [0101, 0202]}"), deploy("{hexes: [0202, 0101]}")),
    "nameless items in another order": (deploy("[{enter: north}, {turn: 2}]"), deploy("[{turn: 2}, {enter: north}]")),
    "a moved file": ({"missions/raid.yaml": RAID}, {"missions/summer/raid.yml": RAID}),
    "a list moved into a file": (in_pack("rules: {Fire: Hot.}"), {"rules/fire.yaml": "name: Fire\ntext: Hot."}),
    "a value moved into the defaults": ("turns: 8", in_pack("defaults: {turns: 8}", raid="name: Raid")),
    "a name for an id": ("uses: [cold-air]\nrules: {Cold Air: Brr.}", "uses: [Cold Air]\nrules: {Cold Air: Brr.}"),
    "a picture's file renamed": (
        {"missions/raid.yaml": "name: Raid\nimage: {file: a.png, text: Map}", "a.png": b"one"},
        {"missions/raid.yaml": "name: Raid\nimage: {file: b.png, text: Map}", "b.png": b"one"},
    ),
}

CHANGES = {
    "turn limit": ("turns: 8", "turns: 6", ["Raid: turn limit 8 → 6"]),
    "turn limit dropped": ("turns: 8", "", ["Raid: turn limit dropped, was 8"]),
    "new cap": (award("points: 1"), award("points: 1, max: 5"), ["Raid: Kill, cap for a game now 5"]),
    "a switch turned on": (award("points: 1"), award("points: 1, once: yes"), ["Raid: Kill, now scored only once"]),
    "a switch turned off": (
        *(f"scoring: {{wins: {{Rout: {{when: turn > 2, overrides: {word}}}}}}}" for word in ("yes", "no")),
        ["Raid: Rout, no longer wins whatever the points say"],
    ),
    "a set": (
        *(f"rules: {{A: One., B: Two., C: Three.}}\nuses: [{names}]" for names in ("A, B", "C, A")),
        ["Raid: shared rules: C added, B removed"],
    ),
    "a list that grows": (
        *(f"scoring: {{facts: {{held: {{ask: Held, for: [{things}]}}}}}}" for things in ("A, B", "A, B, C")),
        ["Raid: Held, recorded for: C added"],
    ),
    "a word dropped": ("rules: {Fog: Do not run.}", "rules: {Fog: Do run.}", ["Raid: Fog, “not” removed"]),
    "only punctuation": ("rules: {Fog: Run and hide.}", "rules: {Fog: Run; and hide.}", ["Raid: Fog reworded"]),
    "rows that lead on": (
        chain("{1-6: Siege}"),
        chain("{1-6: Siege}", top="{1-4: {then: First}, 5-6: {then: Second}}"),
        ["Scenario table: row 1–3 → 1–4 (First)", "Scenario table: row 4–6 → 5–6 (Second)"],
    ),
    "arrival": (
        *(deploy(f"{{enter: north, turn: {n}}}") for n in (1, 2)),
        ["Raid: Red, deployment, turn 1 → 2"],
    ),
    "a longer sentence": (
        deploy("{enter: north}"),
        deploy("{enter: north, turn: 2}"),
        ["Raid: Red, deployment, “on turn 2” added"],
    ),
    "points": (award("points: 1"), award("points: -2"), ["Raid: Kill, points +1 → −2"]),
    "formula": (
        award("points: 1, when: turn > 2"),
        award("points: 1, when: turn >= 2"),
        ["Raid: Kill, condition it is after turn 2 → it is turn 2 or later"],
    ),
    "deployment": (
        deploy("{within: 3, of: north}"),
        deploy("{within: 4, of: south}"),
        ["Raid: Red, deployment, 3 → 4 hexes, “north” → “south”"],
    ),
    "a figure in a rule": ("rules: {Fog: See 3 hexes.}", "rules: {Fog: See 4 hexes.}", ["Raid: Fog, 3 → 4 hexes"]),
    "a line of a checklist": (
        *(f"{SIDES}scoring: {{checklist: [Hold the mill {word} the ford]}}" for word in ("or", "and")),
        ["Raid: goal “or” → “and”"],
    ),
    "a card of a deck": (
        *(f"tables: {{Sky: {{rows: [Fog, {card}]}}}}" for card in ("Rain", "Hail")),
        ["Raid: Sky table, Rain → Hail"],
    ),
    "new rule": ("", "rules: {Fog: Murk.}", ["Raid: new rule “Fog”"]),
    "unlike rules": (
        "rules: {Fog: Murk.}",
        f"rules: {{River: {RULE}}}",
        ["Raid: new rule “River”", "Raid: rule “Fog” removed"],
    ),
    "renamed rule, and its links": (
        f"goal: Mind the [[River]].\nuses: [River]\nrules: {{River: {RULE}}}",
        f"goal: Mind the [[Torrent]].\nuses: [Torrent]\nrules: {{Torrent: {RULE}}}",
        ["Raid: “River” renamed “Torrent”"],
    ),
    "declared rename": (
        "rules: {Fog: Murk.}",
        "rules: {Mist: {formerly: fog, text: Gloom.}}",
        ["Raid: Mist, “Murk” → “Gloom”", "Raid: “Fog” renamed “Mist”"],
    ),
    "renamed fact, and its formulas": (
        f"{SIDES}scoring: {{facts: {{won: Is it won?}}, awards: [{{name: Win, points: 1, when: won}}]}}",
        f"{SIDES}scoring: {{facts: {{done: Is it won?}}, awards: [{{name: Win, points: 1, when: done}}]}}",
        ["Raid: “Won” renamed “Done”"],
    ),
    "renamed track": (
        "scoring: {tracks: [Primary, Other], awards: [{name: Kill, track: primary, points: us.primary}]}",
        "scoring: {tracks: [Main, Other], awards: [{name: Kill, track: main, points: us.main}]}",
        ["Raid: “Primary” renamed “Main”"],
    ),
    "renamed side, and its examples": (
        "sides: {red: {home: north}}\nscoring: {examples: [{totals: {red: 1}}]}",
        "sides: {pink: {home: north}}\nscoring: {examples: [{totals: {pink: 1}}]}",
        ["Raid: “Red” renamed “Pink”"],
    ),
    "renamed mission, and its errata": (
        {"missions/raid.yaml": RAID, "errata.yaml": ERRATUM},
        {"missions/sortie.yaml": RAID.replace("Raid", "Sortie"), "errata.yaml": ERRATUM.replace("raid", "sortie")},
        ["Sortie: renamed, was “Raid”"],
    ),
    "renamed and renumbered mission": (
        {"missions/raid.yaml": f"{RAID}\nnumber: 1"},
        {"missions/sortie.yaml": RAID.replace("Raid", "Sortie") + "\nnumber: 2\nformerly: raid"},
        ["Sortie: renamed, was “Raid”, number 1 → 2"],
    ),
    "renamed mission in a table": (
        chain("{1-6: Raid}"),
        chain("{1-6: Sortie}", raid="Sortie"),
        ["Sortie: renamed, was “Raid”"],
    ),
    "missions alike only in their defaults": (
        in_pack(f"defaults: {{turns: 8, rules: {{River: {RULE}}}}}", raid="name: Raid\ngoal: Burn it."),
        in_pack(f"defaults: {{turns: 8, rules: {{River: {RULE}}}}}", siege="name: Siege\ngoal: Wait."),
        ["Raid: mission removed", "Siege: new mission"],
    ),
    "renamed pilot": (units(ANN), units(ANN.replace("Ann", "Zoe")), ["Raid: Red, Alpha, “Ann” renamed “Zoe”"]),
    "another unit": (units(ANN), units(ANN.replace("Atlas", "Wasp")), ["Raid: Ann (Wasp), Atlas → Wasp"]),
    "moved unit": (units(ANN), units("", ANN), ["Raid: Ann (Atlas) moved from Red Alpha to Red Beta"]),
    "ladder in another order": (
        ladder("Major: turn > 2, Minor: turn > 1"),
        ladder("Minor: turn > 1, Major: turn > 2"),
        ["Raid: order of victories Major, Minor → Minor, Major"],
    ),
    "other weather": ("weather: [Fog]", "weather: [Frog]", ["Raid: new weather “Frog”", "Raid: weather “Fog” removed"]),
    "another picture": (
        {"missions/raid.yaml": "name: Raid\nimage: {file: a.png, text: Map}", "a.png": b"one"},
        {"missions/raid.yaml": "name: Raid\nimage: {file: a.png, text: Map}", "a.png": b"two"},
        ["Raid: picture replaced"],
    ),
    "new ruling": (
        {"missions/raid.yaml": RAID},
        {"missions/raid.yaml": RAID, "errata.yaml": ERRATUM},
        ["Raid: new ruling “Too long”"],
    ),
    "a moved marker": (
        *(f"board: {{measure: inches, markers: [{{name: Ford, at: {across} x 24}}]}}" for across in (18, 12)),
        ['Raid: Ford, position 18" → 12" across'],
    ),
    "a deeper zone in inches": (
        *(f"board: {{measure: inches}}\n{deploy(f'{{within: {depth}, of: north}}')}" for depth in (6, 9)),
        ['Raid: Red, deployment, within 6" → 9"'],
    ),
    "a new overall result": (
        in_pack(""),
        in_pack("overall: {compare: {Won: us.won, Points: us.total}}"),
        ["Overall result: now decided by Won, then Points"],
    ),
    "no more overall result": (
        in_pack("overall: {compare: {Won: us.won}}"),
        in_pack(""),
        ["Overall result: dropped, was decided by Won"],
    ),
    "new credits": (in_pack(""), in_pack("credits: {source: A book, by: Ann}"), ["The pack: credits now A book; Ann"]),
    "odds through a chain": (
        chain("{1: Raid, 2-6: Siege}"),
        chain("{1-2: Raid, 3-6: Siege}"),
        [
            "First table: row 1 → 1–2 (Raid)",
            "First table: row 2–6 → 3–6 (Siege)",
            "Scenario table: Raid is now rolled 1 time in 6, was 1 in 12",
            "Scenario table: Siege is now rolled 10 times in 12, was 11 in 12",
        ],
    ),
    "odds with a reroll": (
        chain("{1-6: Raid}", top="{1-2: {then: First}, 3-4: {then: Second}, 5-6: {then: Second}}"),
        chain("{1-6: Raid}", top="{1-2: {then: First}, 3-4: {then: Second}, 5-6: {reroll: yes}}"),
        [
            "Scenario table: row 5–6, next table dropped, was Second",
            "Scenario table: row 5–6, now rolled again",
            "Scenario table: Raid is now rolled 1 time in 2, was 1 in 3",
            "Scenario table: Siege is now rolled 1 time in 2, was 2 in 3",
        ],
    ),
    "swapped rows keep their odds": (
        chain("{1-3: Raid, 4-6: Siege}"),
        chain("{1-3: Siege, 4-6: Raid}"),
        ["First table: row 1–3, Raid → Siege", "First table: row 4–6, Siege → Raid"],
    ),
}


@pytest.mark.parametrize(("old", "new"), NO_CHANGE.values(), ids=NO_CHANGE)
def test_no_change(old, new):
    assert summaries(old, new) == summaries(new, old) == []


@pytest.mark.parametrize(("old", "new", "expected"), CHANGES.values(), ids=CHANGES)
def test_change(old, new, expected):
    assert summaries(old, new) == expected


@pytest.mark.parametrize(
    ("new", "gist"),
    [
        (award("points: 2, when: turn > 2"), "Worth +2 if it is after turn 2."),
        (award("points: 2, when: turn > 2, text: Kill late."), "Worth +2. Kill late."),
        (f"{SIDES}scoring: {{ends: {{It is late: turn > 2}}}}", ""),
    ],
)
def test_a_new_item_says_what_it_does(new, gist):
    (change,) = changes(SIDES, new)
    assert "".join(words.text for words in change.words) == gist


def test_play_comes_before_wording_and_upkeep():
    found = changes("goal: Burn it.\nturns: 8", "aliases: [Sortie]\ngoal: Take it.\nturns: 6")
    assert [(each.weight, each.path) for each in found] == [
        ("play", "raid.turns"),
        ("wording", "raid.goal"),
        ("upkeep", "raid.aliases"),
    ]


def test_a_default_is_shown_once_with_the_missions_that_it_reaches():
    missions = {"a": "name: A", "b": "name: B", "c": "name: C\nturns: 10"}
    (change,) = changes(in_pack("defaults: {turns: 8}", **missions), in_pack("defaults: {turns: 6}", **missions))
    assert (change.summary, change.reach) == ("Several missions: turn limit 8 → 6", "Applies to A and B.")
    assert (change.mission, change.path, change.old, change.new) == (None, "defaults.turns", 8, 6)


def test_missions_that_come_or_go_are_told_first():
    old, new = in_pack("defaults: {turns: 8}", a="name: A"), in_pack("defaults: {turns: 6}", a="name: A", b="name: B")
    assert summaries(old, new) == ["B: new mission", "A: turn limit 8 → 6"]


def test_a_renamed_default_is_one_change():
    old, new = (in_pack(f"defaults: {{rules: {{{name}: {RULE}}}}}", a="name: A", b="name: B") for name in "XY")
    assert summaries(old, new) == ["Every mission: “X” renamed “Y”"]


def test_the_same_edit_to_two_missions_is_two_changes():
    old, new = (in_pack("", a=f"name: A\nturns: {n}", b=f"name: B\nturns: {n}") for n in (8, 6))
    assert summaries(old, new) == ["A: turn limit 8 → 6", "B: turn limit 8 → 6"]


def test_a_change_reaches_the_variants_of_its_mission():
    (change,) = changes(*(in_pack("", a=f"name: A\nturns: {n}", b="name: B\nextends: A") for n in (8, 6)))
    assert (change.mission, change.reach) == ("a", "Applies to B.")


def test_a_shared_rule_reaches_the_missions_that_use_it_or_link_to_it():
    missions = {"a": "name: A\nuses: [Fog]", "b": "name: B\ngoal: Mind the [[Fog]].", "c": "name: C"}
    (change,) = changes(
        *(in_pack(f"rules: {{Weather: {{rules: {{Fog: See {n} hexes.}}}}}}", **missions) for n in (3, 4))
    )
    assert (change.summary, change.reach) == ("Weather: Fog, 3 → 4 hexes", "Applies to A and B.")


def test_printed_against_corrected():
    pack = loaded({"missions/raid.yaml": RAID, "errata.yaml": ERRATUM})
    assert [each.summary for each in compare(as_printed(pack), as_corrected(pack)).changes] == [
        "Raid: turn limit 8 → 6"
    ]


def test_a_mission_that_cannot_be_read_is_not_called_new():
    for broken in ("name: Raid\nturns: many", "name: [Raid"):
        (change,) = compare(pack_of({"missions/raid.yaml": broken}), loaded("turns: 6")).changes
        assert (change.kind, change.mission) == ("unreadable", "raid")


def test_a_version_with_bad_names_and_formulas_is_still_compared():
    old, new = (f"weather: [Nonesuch]\n{award(f'points: {points}')}" for points in ("1 +", "2"))
    assert summaries(old, new, prove=True) == [
        "Raid: Kill, points 1 + → +2",
        "Raid: results cannot be compared, since the old scoring has a fault",
    ]


def test_packs_come_and_go():
    old, new = (pack_of({"pack.yaml": f"format: 1\nname: {name}"}, name.lower()) for name in ("Old", "New"))
    found = [change.summary for _, listed in compare_projects([old], [new]) for change in listed]
    assert found == ["New: new pack", "Old: pack removed"]


def test_every_shipped_correction_is_a_change():
    for pack in shipped().values():
        found = compare(as_printed(pack), as_corrected(pack), prove=False).changes
        assert bool(found) == any(erratum.correct for erratum in pack.printed.pack.errata)


def test_a_rule_for_every_mission_reaches_them_all():
    rules = "rules: {{Fog: {{every_mission: yes, text: See {} hexes.}}}}"
    (change,) = changes(*(in_pack(rules.format(n), a="name: A", b="name: B") for n in (3, 4)))
    assert change.reach == "Applies to A and B."
