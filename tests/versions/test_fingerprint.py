import json
from dataclasses import replace

import pytest

from missiondeck.diff import reprint
from missiondeck.load import Edition
from missiondeck.model import Mission
from missiondeck.pipeline import load_project
from missiondeck.releases import card_subjects, release_problems, releases_of
from missiondeck.releases.frozen import released
from tests.projects import REPOSITORY, pack_of

FILES = {
    "pack.yaml": """
        format: 1
        name: Club
        version: "1"
        theme: {colour: "#112233"}
        defaults: {turns: 8}
        conditions: {Fog: {kind: weather, text: See 3 hexes.}, Mud: {kind: terrain, text: Move slowly.}}
        secondaries: {Scout: {number: 1, text: Reach the far edge.}}
        setup: {Roll: {roll: Scenario}}
        tables: {Scenario: {dice: D6, rows: {1-6: Raid}}}
        rules: {Holding: Stand on it., Fleeing: Run away.}
    """,
    "missions/raid.yaml": """
        name: Raid
        number: 1
        goal: Burn the two depots.
        story: Long ago.
        weather: [Fog]
        uses: [Holding]
        sides: {red: {}, blue: {}}
        rules: {Fire: It spreads., Smoke: It drifts.}
        scoring:
          awards: [{name: Depot, points: +5, when: turn > 2}]
          examples: [{given: {turn: 3}, totals: {red: 5}}]
    """,
    "errata.yaml": """
        - {name: Long, editorial: defaults.turns, note: It is long., ruling: Stop at dusk.}
        - {name: Spelling, editorial: raid.goal, note: A slip of the pen.}
    """,
}


def fingerprints(old="", new=""):
    assert any(old in text for text in FILES.values())
    loaded = pack_of({name: text.replace(old, new) for name, text in FILES.items()})
    assert not loaded.problems
    return {key: card.fingerprint for key, card in card_subjects(loaded).items()}


@pytest.mark.parametrize("words", ["Take these: - a boat. - a crew", "Take - at most - two"])
def test_a_dash_counts_alike_wherever_the_lines_break(words):
    goals = (json.dumps(each) for each in (words, words.replace(" - ", "\n- ")))
    packs = (pack_of({"missions/raid.yaml": f"name: Raid\ngoal: {goal}"}) for goal in goals)
    assert len({card_subjects(each)["raid"].fingerprint for each in packs}) == 1


def test_a_figure_counts_by_its_value():
    def raid(goal, turns):
        files = {"missions/raid.yaml": f"name: Raid\ngoal: {goal}", "missions/siege.yaml": f"name: S\nturns: {turns}"}
        return card_subjects(pack_of(files))["raid"].fingerprint

    assert raid("Last 8 turns.", 6) == raid("Last {siege.turns} turns.", 8) != raid("Last {siege.turns} turns.", 6)


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ('version: "1"', 'version: "2"', []),
        ("number: 1", "number: 7", []),
        ("#112233", "#445566", []),
        ("Long ago.", "Last week.", []),
        ("{red: 5}", "{blue: 5}", []),
        ("Burn the two depots.", ">\n          Burn the\n          two   depots.", []),
        ("Burn the two depots.", "Burn the {two = 1 + 1} **[[Depot|depots]]**.", []),
        ("+5, when: turn > 2", "5, once: no, when: (turn>2)", []),
        ("Fire: It spreads., Smoke: It drifts.", "Smoke: It drifts., Fire: It spreads.", []),
        ("name: Raid", "name: Raid\n        formerly: sortie", []),
        ("Run away.", "Walk away.", []),
        ("A slip of the pen.", "A typo.", []),
        ("It is long.", "It drags.", []),
        ("turns: 8", "turns: 6", ["raid"]),
        ("Stand on it.", "Sit on it.", ["raid"]),
        ("Stop at dusk.", "Stop at noon.", ["raid"]),
        ("Stop at dusk.", "Stop at dusk., correct: {defaults.turns: 6}", ["raid"]),
        ("See 3 hexes.", "See 4 hexes.", ["raid", "conditions"]),
        ("Move slowly.", "Wade.", ["conditions"]),
        ("far edge", "near edge", ["secondaries.scout"]),
        ("1-6: Raid", "1-5: Raid", ["setup"]),
    ],
)
def test_which_cards_an_edit_changes(old, new, changed):
    before, after = fingerprints(), fingerprints(old, new)
    assert [key for key in before if before[key] != after[key]] == changed


def test_a_field_that_a_later_release_adds_changes_nothing():
    class Later(Mission):
        night: bool = False

    loaded = pack_of(FILES)
    pack = loaded.printed.pack

    def fingerprint(**keys):
        missions = (Later.model_construct(**dict(pack.missions[0]), **keys),)
        edition = Edition(pack.model_copy(update={"missions": missions}), loaded.printed.origins)
        return card_subjects(replace(loaded, printed=edition, corrected=edition))["raid"].fingerprint

    assert fingerprint() == fingerprints()["raid"] != fingerprint(night=True)


@pytest.fixture(scope="module")
def harbour():
    return load_project(REPOSITORY / "examples/harbour-league")[0]


def test_the_example_has_a_sound_history(harbour):
    assert [each.version for each in releases_of(harbour)] == ["1.0", "1.1", "2.0"]
    assert release_problems(harbour) == []


def test_cards_to_reprint_and_to_withdraw(harbour):
    found = reprint(released(harbour), "1.1")
    assert [(each.card.key, each.is_new, each.replaces) for each in found.cards] == [
        ("ferry-crossing", False, "Crossing"),
        ("salvage", True, ""),
        ("secondaries.keep-your-boots-dry", False, ""),
        ("setup", False, ""),
    ]
    assert "Skipper (Pilot Boat), Grit 3 → 4" in [change.says for change in found.cards[0].changes]
    assert [card.name for card in found.withdrawn] == ["Contraband"]


def test_a_card_lists_the_shared_changes_that_it_prints(harbour):
    lighthouse = reprint(harbour, "1.0").cards[0]
    assert [change.summary for change in lighthouse.changes] == [
        "Every mission: turn limit 8 → 6",
        'Dock Rules: Holding Ground, within 3" → 2"',
        "Lighthouse: goal “fleet” → “last boat”",
    ]


def test_nothing_is_reprinted_since_the_latest_release(harbour):
    found = reprint(released(harbour), "2.0")
    assert (found.cards, found.withdrawn) == ((), ())
