"""What the prover's checks report, and what they leave alone."""

import pytest

from missiondeck.scoring import prove
from missiondeck.scoring.prover.smt import solver
from tests.scoring.missions import FORCES, loaded_with, proved, version

RESULTS = "raid.scoring.results"
HILL = """
facts: {holder: {ask: Holder, one_of: sides, each: turn}}
awards: [{name: Hill, points: 1, when: holder == us}]
"""
BY_POINTS = "results: {Victory: {when: us.total > them.total, winner: us}, Draw: {otherwise: yes}}\n"
LOOT = "facts: {loot: {ask: Loot, number: 0 to 9, each: side}}\nawards: [{name: Loot, points: us.loot}]\n"


def findings(*parts):
    return proved(loaded_with(*parts))


def banded(points, *bands):
    results = ", ".join(f"{name}: {{band: {band}}}" for name, band in zip("ABCD", bands, strict=False))
    awards = f"awards: [{{name: Crate, points: {points}, for_each: crates}}]"
    return findings(
        f"totals: net\nfacts: {{crates: {{ask: Crates, number: 0 to 9}}}}\n{awards}\nresults: {{{results}}}"
    )


@pytest.mark.parametrize(
    ("points", "bands", "keys"),
    [
        (1, ["7 or more", "4 to 6", "3 or less"], []),
        (5, ["15 to 45", "0 to 10"], []),
        (1, ["7 or more", "4 to 5", "2 or less"], ["band-gap R.a", "band-gap R.b"]),
        (1, ["4 to 8", "1 to 3"], ["band-gap R.a/above", "band-gap R.b"]),
        (0.5, ["4 or more", "2 to 3", "1 or less"], ["band-gap R/fractions"]),
        (1, ["7 or more", "2 to 6", "3 to 4", "2 or less"], ["band-overlap R.b"]),
        (1, ["2 or more", "2 to 3", "1 or less"], ["band-overlap R.a"]),
        (1, ["10 or more", "9 or less"], ["unreachable-result R.a"]),
    ],
)
def test_bands(points, bands, keys):
    assert sorted(banded(points, *bands)) == [key.replace("R", RESULTS) for key in keys]


def test_an_overlap_that_no_game_reaches_is_a_note():
    (finding,) = banded(5, "12 or more", "12 or less").values()
    assert (finding.check, finding.severity, finding.replay) == ("band-overlap", "note", "")


def test_a_hole_in_bands_that_any_side_can_get_is_one_finding():
    bands = "{Major: {band: 5 or more, winner: us}, Minor: {band: 1 to 3, winner: us}, Draw: {band: 0}}"
    (finding,) = findings(f"{LOOT}results: {bands}").values()
    assert finding.message == (
        "A game can end between Minor (1 to 3) and Major (5 or more). "
        'For example, with Red\'s "Loot" at 4: a lead of 4 (Red 4, Blue 0) has no result.'
    )


def test_a_tie_for_the_lead_among_three_sides_is_a_gap():
    found = findings(f"{LOOT}results: {{Victory: {{band: 1 or more, winner: us}}}}", "sides: [Red, Gold, Blue]")
    assert list(found) == [f"band-gap {RESULTS}"]


def test_both_sides_winning_is_a_conflict():
    (finding,) = findings(f"{LOOT}results: {{Victory: {{when: us.total >= them.total, winner: us}}}}").values()
    assert finding.message.startswith('One game can have both "Victory for Red" and "Victory for Blue".')


def test_a_level_under_one_that_covers_it_never_counts():
    ladder = "{victories: {Small: us.loot >= 5, Great: us.loot >= 8}, defeats: {Loss: us.loot < 5}}"
    (finding,) = findings(f"{LOOT}ladders: {{Each side: {ladder}}}").values()
    assert finding.message.startswith('"Great" never counts')


@pytest.mark.parametrize(("sign", "count"), [(">=", 0), (">", 1)])
def test_ladders_without_defeats_need_only_some_side_to_win(sign, count):
    ladders = ", ".join(f"{side}: {{victories: {{Win: us.loot {sign} them.loot}}}}" for side in ("red", "blue"))
    assert len(findings(f"{LOOT}ladders: {{{ladders}}}")) == count


def test_a_threshold_past_a_cap_names_both_figures():
    (finding,) = findings(f"{HILL}{BY_POINTS}max: 4\nwins: [{{name: Dug in, when: us.total >= 5}}]").values()
    assert finding.message == 'No finished game reaches "Dug in". It turns on 5, and games come no nearer than 4.'


def test_an_early_end_puts_higher_totals_out_of_reach():
    scoring = f"{HILL}{BY_POINTS}ends: {{Three: us.total >= 3}}\nwins: [{{name: Four, when: us.total >= 4}}]"
    assert list(findings(scoring)) == ["unreachable-result raid.scoring.wins.four"]


def test_an_end_and_the_win_that_it_serves_are_one_finding():
    scoring = f"{HILL}{BY_POINTS}ends: {{Nine: us.total >= 9}}\nwins: [{{name: Nine, when: us.total >= 9}}]"
    assert list(findings(scoring, "turns: 5\nsides: [Red, Blue]")) == ["unreachable-result raid.scoring.wins.nine"]


def test_a_tier_past_the_size_of_the_force_is_unreachable():
    tiers = "[{name: Three, points: 1, when: destroyed(blue) >= 3}, {name: Four, points: 2, when: destroyed(blue) > 3}]"
    assert list(findings(f"awards: [{{name: A, tiers: {tiers}}}]", FORCES)) == [
        "unreachable-result raid.scoring.awards.a.tiers.four"
    ]


def test_a_mission_that_cannot_be_finished_is_one_finding():
    assert list(findings(f"{LOOT}{BY_POINTS}ends: {{Rich: us.loot > 9}}")) == ["unreachable-result raid.scoring"]


def test_a_catch_all_draw_need_not_be_reached():
    results = "results: {Win: {when: red.loot >= 0, winner: red}, Draw: {otherwise: yes}}"
    assert findings(LOOT + results) == {}


def test_dividing_by_an_optional_force_can_divide_by_zero():
    (finding,) = findings("awards: [{name: A, points: 10 / fielded(gun)}]", FORCES).values()
    assert finding.key == "division-by-zero raid.scoring.awards.a.points"
    assert "not fielded" in finding.message


def test_a_result_that_only_a_long_game_reaches_is_reachable():
    assert findings(f"{HILL}{BY_POINTS}wins: [{{name: Fifty, when: red.total >= 50, winner: red}}]") == {}


def test_a_gap_that_only_a_long_game_reaches_is_found():
    scoring = (
        "totals: net\nawards: [{name: A, points: 2, from_turn: 16}]\nresults: {A: {band: 0 to 80}, B: {band: 83+}}"
    )
    (finding,) = findings(scoring).values()
    assert "turn=56" in finding.replay


def test_what_only_the_horizon_hides_is_undecided():
    (finding,) = findings(f"{HILL}{BY_POINTS}wins: [{{name: Far, when: red.total >= 500, winner: red}}]").values()
    assert (finding.key, finding.severity) == ("undecided raid.scoring", "note")
    assert "up to 12 turns" in finding.message


def test_a_question_past_the_limit_of_work_is_undecided(monkeypatch):
    monkeypatch.setattr(solver, "EFFORT", 20_000)
    facts = ", ".join(f"{name}: {{ask: {name}, number: 1 to 99999}}" for name in "abc")
    scoring = f"facts: {{{facts}}}\nresults: {{Odd: {{when: a * a * a + b * b * b != c * c * c}}}}"
    (finding,) = findings(scoring).values()
    assert (finding.key, finding.severity) == ("undecided raid.scoring", "warning")
    assert "whether a finished game can have no result" in finding.message


def test_the_same_program_gives_the_same_games():
    program = version(f"{HILL}results: {{Win: {{when: us.total != 2, winner: us}}}}", "turns: 5\nsides: [A, B]").program
    first = prove(program)
    assert first.gaps and first.clashes and first == prove(program)
