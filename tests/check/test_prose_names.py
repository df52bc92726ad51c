"""Names, links and repeats in prose, and the way to say that they are intended."""

import re
from random import Random
from textwrap import indent

import pytest

from missiondeck.check import check_pack
from missiondeck.releases import card_subjects
from tests.check.packs import faults_of
from tests.projects import PACK, REPOSITORY, pack_of

RAID = """\
name: Raid
board:
  markers: [{name: Supply Crates, count: 3}, {name: Watchtower}]
sides:
  red: {groups: [{name: Iron Wolves, units: [{unit: Rider, pilot: Ada Marlowe}]}]}
  blue: {groups: [{name: Convoy, units: [Wagon]}]}
tables: [{name: Weather, dice: D2, rows: {1: Fog, 2: Rain}}]
rules:
  Wrecks: A wreck blocks the road.
"""
GATE = """\
name: Town Gate
board:
  markers: [{name: Beacons, count: 2}, {name: Old Mill}]
sides:
  blue: {groups: [{name: Harbour Militia, units: [{unit: Pikeman, pilot: Ben Okoro}]}]}
rules:
  Night Fighting: Nobody can see far, and every unit that moves at a run must test to keep its feet.
"""
CHECKS = ("unknown-name", "term-drift", "pasted-text", "dead-link")


def files(line, **more):
    key, _, text = line.partition(": ")
    added = f"goal: >\n  {text}\n" if key == "goal" else indent(f"Notes: >\n  {text}\n", "  ")
    return {"missions/raid.yaml": RAID + added, "missions/gate.yaml": GATE, **more}


def found(given):
    return [finding for finding in check_pack(pack_of(given)) if finding.check in (*CHECKS, "prose-mismatch")]


@pytest.mark.parametrize(
    ("check", "line", "words"),
    [
        ("unknown-name", "goal: Red must destroy the Harbour Militia.", "a group in Town Gate"),
        ("unknown-name", "goal: Harbour Militia units must hold out.", "a group in Town Gate"),
        ("unknown-name", "goal: Light both beacons.", "a marker in Town Gate"),
        ("unknown-name", "rule: If Ben Okoro falls, Blue flees.", "Town Gate"),
        ("unknown-name", "rule: Units near the Old Mill have cover.", "Town Gate"),
        ("unknown-name", "rule: From dusk, use Night Fighting.", "a rule in Town Gate"),
        ("unknown-name", "rule: See Field Repairs.", '"Field Repairs" is used here'),
        ("unknown-name", "rule: Roll on the Salvage table.", '"Salvage" is used here'),
        ("unknown-name", "rule: Roll on the Salvage Table.", '"Salvage Table" is used here'),
        ("unknown-name", "goal: Protect the Black Guard.", '"Black Guard" is used here'),
        ("unknown-name", "rule: The Third Column arrives late.", '"Third Column" is used here'),
        ("unknown-name", "rule: A unit in the fog becomes Bewildered.", '"Bewildered" is used here'),
        ("term-drift", "rule: The Iron Wolfes go first.", '"Iron Wolves"'),
        ("term-drift", "rule: If Ada Marlow falls, Red flees.", '"Ada Marlowe"'),
        ("term-drift", "goal: Take the Supply Caches.", '"Supply Crates"'),
        ("term-drift", "goal: Take the caches.", '"Supply Crates"'),
        ("term-drift", "rule: Nobody may climb the watch tower.", '"Watchtower"'),
        ("term-drift", "rule: Roll on the Wether table.", '"Weather"'),
        ("term-drift", "rule: Take a Morale Check. A failed Morale Check hurts. Blue takes no Moral Check.", "Morale"),
        ("term-drift", "rule: It rains on turn 2. It stops in round 3.", '"turn 2"'),
        ("pasted-text", "rule: A rider may carry one crate. It is slow. A rider may carry one crate.", "twice"),
        ("pasted-text", f"rule: {GATE.partition('Fighting: ')[2].strip()}", '"Night Fighting" (Town Gate)'),
        ("dead-link", "rule: See [repairs](../field-repairs/).", "no such page"),
        ("dead-link", "rule: See [wrecks](#wrecks).", "not on that page"),
        ("dead-link", "rule: See [the gate](gate.md).", "no such page"),
        ("dead-link", "rule: See [night](../gate/#rules.night).", "not on that page"),
        ("dead-link", "rule: See [our club](www.example.org).", "no such page"),
        ("dead-link", "rule: See [this]().", "no address"),
    ],
)
def test_a_fault_is_found_once(check, line, words):
    (finding,) = found(files(line))
    assert (finding.check, finding.severity) == (check, "warning")
    assert words in finding.message


@pytest.mark.parametrize(
    "line",
    [
        "goal: The Iron Wolves must stop the Convoy and take the Supply Crates.",
        "rule: In the End Phase, each Rider makes a Morale Test.",
        "rule: Roll on the Weather Table. See Wrecks.",
        "goal: The Attacker must hold the Objective Markers in each Command Phase.",
        "rule: Your dearest rider is your Champion. Protect the Champion.",
        "rule: Use [[Night Fighting]].",
        "rule: The Harbour Militia are still at [[Town Gate]].",
        "rule: Roll on the Hit Location Table (rulebook, p. 12).",
        "rule: A unit in the fog becomes Bewildered. A Bewildered unit cannot shoot.",
        "rule: The hill is called the Anvil. Red must hold the Anvil.",
        "rule: Each wagon carries grain to the tower, and Ada's riders want it.",
        "rule: See [wrecks](#rules.wrecks), [night](../gate/#rules.night-fighting) and [scoring](#scoring).",
        "rule: See [results](#results), [the top](#raid), [a card](../gate/card.pdf) and [more](../#downloads).",
        "rule: See [all](../), [cards](../cards.pdf), [a pack](../../other/) and [us](https://example.org/x).",
    ],
)
def test_sound_prose_is_left_alone(line):
    assert [finding.message for finding in found(files(line))] == []


def test_a_link_is_offered_its_rule():
    assert faults_of("dead-link", files("rule: See [this](#wrecks)."))[0].help == "Write [[Wrecks|this]]."


GOAL = "goal: Find the hidden posts, and carry the data home.\n"


def test_a_pasted_goal_is_one_finding_that_shows_each_copy():
    (finding,) = found({f"missions/{name}.yaml": f"name: {name}\n{GOAL}" for name in "abc"})
    assert {each.location.file[-6:] for each in (finding, *finding.related)} == {"a.yaml", "b.yaml", "c.yaml"}


def test_an_inherited_goal_is_not_pasted():
    assert not found({"missions/a.yaml": f"name: A\n{GOAL}", "missions/b.yaml": "name: B\nextends: A"})
    defaults = {"pack.yaml": f"{PACK}defaults:\n  {GOAL}"}
    assert not found({**defaults, "missions/a.yaml": "name: A", "missions/b.yaml": "name: B"})


def test_two_results_with_one_text_are_found():
    mission = """
        name: A
        sides: [Red, Blue]
        scoring:
          facts: {held: Is it held?}
          results:
            Red Victory: {when: held, winner: red, text: Red holds the mill at the end.}
            Blue Victory: {when: not held, winner: blue, text: Red holds the mill at the end.}
    """
    assert [finding.check for finding in found({"missions/a.yaml": mission})] == ["pasted-text"]


@pytest.mark.parametrize(
    "line",
    [
        "goal: Take all four supply crates.",
        "goal: Red must destroy the Harbour Militia.",
        "goal: Take the Supply Caches.",
        "rule: A rider, if fit, may carry one. It is slow. A rider, if fit, may carry one.",
    ],
)
@pytest.mark.parametrize("file", ["missions/raid.yaml", "pack.yaml"])
def test_the_help_says_how_to_mark_it_as_intended(line, file):
    given = files(line, **{"pack.yaml": PACK})
    (finding,) = found(given)
    assert finding.related or finding.check == "pasted-text"
    intended = finding.help.split("`")[-2]
    assert not found({**given, file: f"{given[file]}{intended}\n"})
    assert not pack_of({**given, file: f"{given[file]}{intended}\n"}).problems


def test_other_words_are_not_intended():
    given = files("goal: Take all four supply crates.", **{"pack.yaml": f"{PACK}intended: [five supply crates]"})
    assert len(found(given)) == 1


def test_what_is_intended_changes_no_card():
    given = files("goal: Take all four supply crates.")
    marked = {**given, "missions/raid.yaml": given["missions/raid.yaml"] + "intended: [four supply crates]"}
    before, after = ([each.fingerprint for each in card_subjects(pack_of(its)).values()] for its in (given, marked))
    assert before == after != []
    assert not pack_of(marked).errata_by_path


def test_the_manuals_recipe_quiets_its_findings():
    manual = (REPOSITORY / "docs" / "checks.md").read_text(encoding="utf-8")
    section = manual.partition("### Saying that it is intended")[2].partition("\n#" + "# ")[0]
    given = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", section, re.DOTALL))
    assert not found(given)
    assert len(found({name: re.sub("intended:.*", "", text) for name, text in given.items()})) == 2


def test_any_words_can_be_read():
    words = [
        "the",
        "all",
        "both",
        "turn",
        "round",
        "0",
        "1",
        "3",
        "4.5",
        "1,000",
        "99999999999999999999",
        "twenty-one",
        "sixth",
        "half",
        "D0",
        "D6",
        "0D6",
        "2d6+1",
        "d1000",
        "x",
        "by",
        "4'",
        '6"',
        "%",
        "+",
        "-",
        "/",
        ".",
        ",",
        "(",
        ")",
        "[",
        "]",
        "](",
        "[[Wrecks]]",
        "{turns}",
        "*",
        "within",
        "of",
        "or",
        "more",
        "points",
        "VP",
        "crates",
        "wagons",
        "Old",
        "Mill",
        "See",
        "Table",
        "game",
        "ends",
        "on",
        "a",
        "place",
        "scenario",
        "dice",
        "Élan",
        "٣",
        "²",
        "İ",
        "ſix",
        "1/0",
        "3x4",
        "2nd",
    ]
    random = Random(1)
    rules = "".join(f"  Rule {n}: >\n    A {' '.join(random.choices(words, k=30))}\n" for n in range(60))
    findings = found({"missions/raid.yaml": f"turns: 4\n{RAID}{rules}", "missions/gate.yaml": GATE})
    assert {finding.severity for finding in findings} == {"warning"}
