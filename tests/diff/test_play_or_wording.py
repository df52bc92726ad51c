import json

import pytest

from tests.diff.packs import changes

PLAY = [
    ("Be within the zone.", "Be wholly within the zone."),
    ("Not while engaged.", "Not while engaged, or while it carries a marker."),
    ("Hold the mill or the ford.", "Hold the mill and the ford."),
    ("Roll before moving.", "Roll after moving."),
    ("Take at least 2.", "Take at most 2."),
    ("You may move.", "You must move."),
    ("You can move.", "You can't move."),
    ("Move 2 hexes.", "Go 2 hexes."),
    ("Red shoots Blue.", "Blue shoots Red."),
    ("Roll at +1.", "Roll at -1."),
    ("Roll at 1.", "Roll at -1."),
    ("It hits on 4.", "It hits on 4+."),
    ('Move 1.5".', 'Move 15".'),
    ('Move 3".', "Move 3'."),
    ("On turns 1-3.", "On turns 1, 3."),
    ("Lose 50.", "Lose 50%."),
    ("If it is < 3.", "If it is > 3."),
    ("Pick either flank.", "Pick neither flank."),
    ("The near edge.", "The rear edge."),
    ("Remove the marker.", "Remove the markers."),
    ("The attacker moves.", "The attacked moves."),
    ("An attached unit.", "An attacked unit."),
    ("A mounted unit.", "A unmounted unit."),
    ("Wait for turns.", "Wait four turns."),
]
WORDING = [
    ("run, and hide", "Run; and hide."),
    ("You recieve a point.", "You receive a point."),
    ("If it occured.", "If it occurred."),
    ("Hold teh mill and the ford.", "Hold the mill and the ford."),
    ("The defnder moves, then the defender fires.", "The defender moves, then the defender fires."),
    ("Armour in the centre is neutralised.", "Armor in the center is neutralized."),
    ("Re-roll it.", "Reroll it."),
    ("Move two hexes.", "Move 2 hexes."),
    ("It can't take 1,000.", "It cannot take 1000."),
    ("The sides units move 3\u201d.", 'The side\u2019s units move 3".'),
]


def weights(old, new, form="rules: {{Fog: {}}}"):
    return [
        change.weight for change in changes(*(form.format(json.dumps(text, ensure_ascii=False)) for text in (old, new)))
    ]


@pytest.mark.parametrize(("old", "new"), PLAY)
def test_an_edit_to_a_rule_changes_play(old, new):
    assert weights(old, new) == weights(new, old) == ["play"]


@pytest.mark.parametrize(("old", "new"), WORDING)
def test_spelling_case_and_punctuation_do_not(old, new):
    assert weights(old, new) == ["wording"]


@pytest.mark.parametrize(
    "form",
    [
        "scoring: {{text: {}}}",
        "scoring: {{awards: [{{name: Hold, points: 1, text: {}}}]}}",
        "scoring: {{facts: {{rolled: {}}}}}",
        "scoring: {{ends: [{{id: late, name: {}, when: turn > 2}}]}}",
        "scoring: {{checklist: [{{id: roll, name: {}}}]}}",
        "choices: {{Plan: {{options: {{A: {{text: {}}}, B: {{}}}}}}}}",
        "setup: {{Order: {}}}",
        "tables: {{Events: {{dice: D6, rows: {{1-6: {}}}}}}}",
    ],
)
def test_the_same_holds_wherever_a_rule_is_written(form):
    assert weights("Roll before moving.", "Roll after moving.", form) == ["play"]
    assert weights("You recieve it", "You receive it.", form) == ["wording"]


def test_a_word_that_the_pack_still_uses_was_no_slip():
    assert weights("Hold the dessert.", "Hold the desert.", "goal: A dessert.\nrules: {{Fog: {}}}") == ["play"]


def test_emphasis_is_upkeep_but_a_link_to_another_rule_is_play():
    form = "rules: {{A: One., B: Two., Fog: {}}}"
    assert weights("You may move.", "You **may** move.", form) == ["upkeep"]
    assert weights("Use [[A|this rule]].", "Use [[B|this rule]].", form) == ["play"]
