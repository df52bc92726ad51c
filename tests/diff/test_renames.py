import json
import random
from itertools import permutations

import pytest

from missiondeck.diff import changes_as_json, changes_as_lines, changes_as_messages, compare_projects
from missiondeck.diff.matching.assignment import best_pairs
from tests.diff.packs import changes, in_pack, loaded, summaries
from tests.diff.renamed_packs import FORM, from_one_form, league, tally


def missions(*specs):
    """Each is a name, a goal and the points for a marker."""
    return {
        f"missions/{name.lower()}.yaml": FORM.format(name=name, goal=goal, each=each, bonus=4)
        for name, goal, each in specs
    }


def renames(old, new):
    return {(each.old, each.new, bool(each.guess)) for each in changes(old, new) if each.kind == "renamed"}


@pytest.mark.parametrize("retune", [False, True])
@pytest.mark.parametrize(("make", "count"), [(league, 11), (from_one_form, 13)])
def test_every_mission_is_followed_through_a_new_name_and_goal(make, count, retune):
    assert tally(make(retune=retune)) == {"right": count}


@pytest.mark.parametrize("make", [league, from_one_form])
def test_a_replacement_is_never_stated_to_be_a_rename(make):
    counts = tally(make(seed=1, replace=3))
    assert (counts["wrong fact"], counts["missed"]) == (0, 0)
    assert counts["rightly removed"] >= 2


def test_missions_with_unrelated_goals_pair_by_their_scoring_and_no_points_change_is_invented():
    old = missions(("Anvil", "Stand firm.", 5), ("Ember", "Stand firm.", 3))
    new = missions(("Nomad", "Keep moving.", 3), ("Vigil", "Keep moving.", 5))
    assert renames(old, new) == {("Anvil", "Vigil", True), ("Ember", "Nomad", True)}
    assert {each.weight for each in changes(old, new, prove=True)} == {"wording"}


@pytest.mark.parametrize("others", [(), (("Vigil", "Wait for dawn.", 1),)])
def test_a_mission_that_shares_only_the_usual_scoring_is_a_replacement(others):
    old, new = (
        missions((*each, 1), *others) for each in (("Beacon", "Light the fire."), ("Escape", "Open the cells."))
    )
    assert summaries(old, new) == ["Beacon: mission removed", "Escape: new mission"]


def test_a_lone_mission_is_known_by_its_rules():
    rule = "Units that enter the river drift two hexes downstream at the end of each turn, unless they are roped."
    old, new = (
        in_pack("", **{name.lower(): f"name: {name}\ngoal: {goal}\nrules: {{River: '{rule}'}}"})
        for name, goal in (("Ford", "Get across."), ("Torrent", "Do not drown."))
    )
    assert renames(old, new) == {("Ford", "Torrent", True)}


def test_a_rename_is_a_fact_only_if_nothing_else_fits_as_well():
    old = missions(("Anvil", "Stand firm.", 5))
    assert renames(old, missions(("Vigil", "Stand firm.", 5))) == {("Anvil", "Vigil", False)}
    ((_, _, is_guess),) = renames(old, missions(("Vigil", "Stand firm.", 5), ("Nomad", "Stand firm.", 5)))
    assert is_guess


def test_each_format_says_what_rests_on_a_guess_until_formerly_settles_it():
    old, new = missions(("Anvil", "Hold the old quarry.", 5)), missions(("Vigil", "Keep the quarry.", 3))
    report = list(compare_projects([loaded(old)], [loaded(new)]))
    for text in (changes_as_messages(report)[0], "\n".join(line.plain for line in changes_as_lines(report, False))):
        assert "Vigil: probably renamed from “Anvil” (a guess)" in text
        assert "This assumes that “Anvil” was renamed and not replaced." in text
    assert {each["guess"] for each in json.loads(changes_as_json(report))["changes"]} == {True}
    new["missions/vigil.yaml"] += "formerly: anvil"
    assert renames(old, new) == {("Anvil", "Vigil", False)}


def test_the_pairs_chosen_are_as_good_as_any():
    chance = random.Random(1)
    for _ in range(200):
        density = chance.random()
        scores = {(r, c): chance.randint(1, 9) for r in range(4) for c in range(5) if chance.random() < density}
        best = max(sum(scores.get(each, 0) for each in enumerate(order)) for order in permutations(range(5), 4))
        pairs = best_pairs(scores)
        assert sum(scores[each] for each in pairs) == best
        assert len({row for row, _ in pairs}) == len({column for _, column in pairs}) == len(pairs)
