"""The warnings about scoring that is allowed but seldom meant, and the search of long games."""

import pytest

from missiondeck.check import check_pack
from tests.scoring.missions import FORCES, TWO_SIDES, loaded_with, play, version

RESULTS = "\nresults: {Victory: {when: us.total > them.total, winner: us}, Draw: {otherwise: yes}}"
FACTS = "facts: {n: {ask: N, number: 0 to 6, each: side}, hill: {ask: Hill, one_of: sides, each: turn}}\n"


def found(check, scoring, head=TWO_SIDES, **more):
    return [each for each in check_pack(loaded_with(scoring, head, **more)) if each.check == check]


@pytest.mark.parametrize(
    ("a", "b", "words"),
    [
        ("points: 2, when: us.n >= 3", "points: 2, when: 2 * us.n > 5", '"B" repeats "A"'),
        ("points: 2, for_each: us.n", "points: -2 * us.n", '"B" cancels "A"'),
        ("points: 3, when: hill == us", "points: -1, when: hill == us", "partly cancels"),
        ("points: 1, side: red, for_each: red.n", "points: 1, side: blue, for_each: red.n", "the two sides the same"),
        ("points: 1, when: hill != nobody", "points: 1, for_each: us.n", "cancels out"),
        ("points: 2, when: us.n >= 3", "points: 2, when: us.n >= 4", None),
        ("points: 2, when: hill == us", "points: 2, when: hill == us, to_turn: 3", None),
        ("points: 2, for_each: us.n", "points: 2, for_each: us.n, track: other", None),
        ("points: 2, side: red", "points: 3, side: red", None),
    ],
)
def test_awards_that_repeat_or_cancel(a, b, words):
    scoring = f"{FACTS}tracks: [Main, Other]\nawards: [{{name: A, {a}}}, {{name: B, {b}}}]{RESULTS}"
    messages = [each.message for each in found("duplicate-award", scoring, f"turns: 4\n{TWO_SIDES}")]
    assert [words in message for message in messages] == [True] * bool(words), messages


def test_a_concession_is_no_way_to_win_but_a_tie_breaker_is():
    scoring = f"{FACTS}awards: [{{name: A, side: red, points: 1, for_each: us.n}}, {{name: B, side: blue, points: 6}}]"
    assert [each.key for each in found("cannot-win", scoring + RESULTS)] == ["cannot-win raid.scoring/red"]
    assert found("cannot-win", f"{scoring}{RESULTS}\ntie_breakers: {{Most: us.n}}") == []


def test_a_wiped_out_winner_comes_with_its_game():
    scoring = "ends: {Gone: operational(us) == 0}\n"
    scoring += "results: {Held: {when: turn == 6, winner: blue}, Fell: {otherwise: yes, winner: red}}"
    red, blue = sorted(found("wiped-out-wins", scoring, f"turns: 6{FORCES}"), key=lambda each: each.key, reverse=True)
    assert (red.key, blue.key) == ("wiped-out-wins raid.scoring/red", "wiped-out-wins raid.scoring/blue")
    assert play(version(scoring, f"turns: 6{FORCES}"), red.replay.split()[3:-1]).winners == ("red",)
    last_standing = "\nwins: {Left: {when: operational(them) == 0 and operational(us) > 0}}"
    assert found("wiped-out-wins", scoring + last_standing, f"turns: 6{FORCES}") == []


@pytest.mark.parametrize(
    ("scoring", "key"),
    [
        (f"{FACTS}awards: [{{name: A, points: 1, for_each: us.n, once: yes}}]", "once"),
        (f"{FACTS}awards: [{{name: A, points: 1, when: hill == us, once: yes}}]", None),
        (f"{FACTS}tracks: [{{name: T, max_per_turn: 2}}]\nawards: [{{name: A, points: us.n}}]", "max_per_turn"),
        ("facts: {n: {ask: N, number: 0 to 6, at_most: 3}}", "at_most"),
        ("facts: {n: {ask: N, each: side, side: red}}", "side"),
        ("max: 5", "max"),
    ],
)
def test_a_key_that_does_nothing(scoring, key):
    assert [each.key.rpartition(".")[2].replace("-", "_") for each in found("idle-key", scoring)] == [key] * bool(key)


def test_an_inherited_key_is_left_alone_if_one_mission_uses_it():
    pack = "defaults: {scoring: {max: 5}}"
    other = {"missions/other.yaml": f"name: Other\n{TWO_SIDES}\nscoring: {{awards: [{{name: A, points: 9}}]}}"}
    assert len(found("idle-key", FACTS, pack=pack)) == 1
    assert found("idle-key", FACTS, pack=pack, more=other) == []


@pytest.mark.parametrize(("pack", "count"), [("", 1), ("rules: {Clock: A game lasts two hours.}", 0)])
def test_a_time_limit_may_be_in_the_packs_rules(pack, count):
    assert len(found("no-time-limit", "facts: {late: Late?}\nends: {Time is up: late}", pack=pack)) == count


@pytest.mark.parametrize(
    ("turns", "fault"),
    [
        (40, "total(hill == red) == 20 and total(hill == blue) == 19"),
        (None, "streak(hill == red) > 16 and total(hill == blue) > 15"),
        (60, "total(hill == red and previous(hill) == blue) > 14"),
    ],
)
def test_a_gap_that_only_a_long_game_has_is_reported_with_that_game(turns, fault):
    scoring = f"{FACTS}results: {{Victory: {{when: not ({fault}), winner: red}}}}"
    head = f"turns: {turns}\n{TWO_SIDES}" if turns else TWO_SIDES
    (gap,) = found("outcome-gap", scoring, head)
    score = play(version(scoring, head), gap.replay.split()[3:-1])
    assert (score.verdicts[0].status, score.impossible) == ("gap", ())
