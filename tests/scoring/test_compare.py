"""Whether a change to a mission's scoring can change a result."""

import pytest

from missiondeck.diff.effects.result_proof import compare_results
from missiondeck.scoring.prover.smt import solver
from tests.scoring.missions import FORCES, play, results, version

HILL = """
facts:
  holder: {ask: Holder, one_of: sides, each: turn}
awards: [{name: Hill, points: 1, when: holder == us}]
results:
  Victory: {band: 2 or more, winner: us}
  Draw: {band: -1 to 1}
"""
KILLS = """
totals: net
awards: [{name: Kill, points: 5, for_each: destroyed(blue)}, {name: Loss, points: -3, for_each: destroyed(red)}]
results: {Win: {band: 10 or more, winner: red}, Draw: {band: 9 or less}}
"""
HEAD = "turns: 4\nsides: [Red, Blue]"


def changed(scoring, head, *edits, renamed=None, pack=""):
    texts = [scoring, head, pack]
    for was, now in edits:
        assert any(was in text for text in texts)
        texts = [text.replace(was, now) for text in texts]
    return compare_results(version(scoring, head, pack), version(*texts), renamed)


def test_a_flip_gives_a_small_game_and_both_results():
    answer = changed(KILLS, FORCES, ("points: 5", "points: 4"))
    assert answer.summary == (
        "For example, imagine a game that ends with 2 Blue units destroyed. "
        "The old rules would give “Win” (points: 10), and the new rules give “Draw” (points: 8)."
    )
    assert answer.old_replay == answer.new_replay == ("blue.destroyed=2",)


@pytest.mark.parametrize(
    "edits",
    [
        [("points: 1,", "points: 2 / 2,")],
        [("holder == us", "holder and holder != them")],
        [("sides: [Red, Blue]", "sides: [Blue, Red]")],
        [("facts:\n", "facts:\n  unread: Is it raining?\n")],
        [("Draw: {", "Stalemate: {formerly: draw, ")],
        [("points: 1", "points: 10"), ("2 or more", "20 or more"), ("-1 to 1", "-10 to 10")],
    ],
)
def test_another_way_to_write_it_changes_no_result(edits):
    assert changed(HILL, HEAD, *edits).summary == "Under the new scoring, every game has the same result as before."


def test_a_band_that_moves_over_totals_no_game_gives_changes_no_result():
    assert changed(KILLS, FORCES, ("10 or more", "9.5 or more")).kind == "unchanged"


def test_renamed_things_are_followed():
    edits = ("Draw", "Stalemate"), ("holder", "owner"), ("Red", "Gold")
    assert (
        changed(HILL, HEAD, *edits, renamed={"draw": "stalemate", "holder": "owner", "red": "gold"}).kind == "unchanged"
    )
    assert changed(HILL, HEAD, edits[0]).kind == "flip"
    assert changed(KILLS, FORCES, ("Sentry", "Picket"), renamed={"sentry": "picket"}).kind == "unchanged"


def test_a_lower_turn_limit_cuts_the_same_game_short():
    answer = changed(HILL, HEAD, ("turns: 4", "turns: 3"))
    assert "used to end on turn 4 and now ends on turn 3" in answer.summary
    old, new = play(version(HILL, HEAD), answer.old_replay), play(version(HILL, HEAD), answer.new_replay)
    assert (results(old), results(new)) == (["Victory"], ["Draw"])
    assert answer.old_replay[1].startswith(answer.new_replay[1])


@pytest.mark.parametrize("edit", [("turns: 4", "turns: 3"), ("totals: net", "totals: net\nends: {E: destroyed() > 6}")])
def test_it_says_when_only_the_end_has_moved(edit):
    answer = changed(KILLS, f"turns: 4\n{FORCES}", edit)
    assert (answer.kind, answer.allows_other_games) == ("unchanged", True)


def test_without_a_turn_limit_it_states_its_horizon():
    answer = changed(HILL, "sides: [Red, Blue]", ("points: 1,", "points: 1, max: 100,"))
    assert answer.summary == "Under the new scoring, every game of up to 12 turns has the same result as before."


@pytest.mark.parametrize(
    ("scoring", "head", "edit", "difference"),
    [
        (HILL, HEAD, (", each: turn", ""), '"Holder"'),
        (HILL, HEAD, ("holder", "owner"), '"Holder"'),
        (KILLS, FORCES, ("count: 3", "count: 4"), "Sentry"),
        (KILLS, FORCES, ("totals: net", "totals: net\nfates: [Fled]"), "what can become of a unit"),
    ],
)
def test_versions_that_record_different_facts_cannot_be_compared(scoring, head, edit, difference):
    assert changed(scoring, head, edit).summary.endswith(f"versions record different facts ({difference}).")


def test_a_new_tie_breaker_flips_the_overall_result():
    pack = "overall: {compare: {Won: us.won}}"
    answer = changed(HILL, HEAD, ("us.won", "us.won, Points: us.total"), pack=pack)
    assert answer.old == "Draw; Overall: a draw" != answer.new


def test_past_the_limit_of_work_it_is_undecided(monkeypatch):
    monkeypatch.setattr(solver, "EFFORT", 1)
    assert changed(HILL, HEAD, ("2 or more", "3 or more")).kind == "undecided"
