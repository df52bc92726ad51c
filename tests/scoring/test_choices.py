"""Choices, hands, teams, optional sides and the scoring that goes with them."""

import pytest

from missiondeck.check import check_pack
from missiondeck.scoring import ScoringError, guesses, split_words
from tests.projects import pack_of
from tests.scoring.missions import game_of, loaded_with, play, proved, results, version

MOST = """
results:
  Victory: {when: us.total > max(them.total), winner: us}
  Draw: {otherwise: yes}
"""
KILLS = """
facts: {x: {ask: Kills, number: 0 to 9, each: side}}
awards: [{name: Each kill, points: 1, for_each: us.x}]"""
DECK = """
secondaries:
  Scout: {points: 3, text: Look about.}
  Hold: {text: Stay put., scoring: {facts: {n: {ask: Held, number: 0 to 3}}, awards: {Each: {points: 2, for_each: n}}}}
  Last: {text: Last out., scoring: {facts: {ok: Alive?}, awards: {Alive: {points: 5, when: ok, at_turn: last}}}}
"""
HAND = """
turns: 3
sides: [Red, Blue]
choices:
  Orders: {from: secondaries, each_side: yes, drawn: yes, count: 2, refill: yes, discard: yes, redraws: 1}
"""
SIZE = """
sides: [Red, Blue]
choices:
  Size:
    options:
      Small: {turns: 3, scoring: {values: {worth: 1}}}
      Large: {turns: 5, scoring: {values: {worth: 2}}}
"""
BY_TURN = "awards: [{name: Each turn, side: red, points: worth, from_turn: 1, to_turn: 9}]"


def said(compiled, words):
    return list(guesses(*compiled, split_words(words.split()), game_of(compiled, words)))


@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("orders.hold.n.red=2,2,2", 0),
        ("orders.red=hold orders.hold.n.red=2,2,2", 4),
        ("orders.red=hold orders.hold.n.red=0,0,3", 6),
        ("orders.red=none,hold orders.hold.n.red=3,1", 2),
        ("orders.red=hold orders.red.hold.discarded=yes orders.hold.n.red=0,3", 0),
        ("orders.red=hold orders.red.hold.discarded=yes orders.hold.n.red=1", 2),
        ("orders.red=hold+scout orders.red.hold.redrawn=yes orders.hold.n.red=3 orders.scout.achieved.red=yes", 3),
        ("orders.red=last orders.last.ok.red=yes,yes,yes", 5),
        ("orders.red=last orders.last.ok.red=yes,yes,no", 0),
        ("orders.blue=hold orders.hold.n.red=2", 0),
    ],
)
def test_a_card_scores_once_and_only_while_it_is_held(words, points):
    score = play(version(MOST, HAND, DECK), words)
    assert (score.totals["red"], score.impossible) == (points, ())


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("orders.red=hold+scout,last", "at most 2 at once (turn 2)"),
        ("orders.red=hold+scout orders.red.hold.redrawn=yes orders.red.scout.redrawn=no,yes", "at most 1 redraw"),
    ],
)
def test_a_hand_has_limits(words, why):
    assert why in play(version(MOST, HAND, DECK), words).impossible[0]


def test_scoring_a_card_makes_room_for_another():
    assert not play(version(MOST, HAND, DECK), "orders.red=hold+scout,last orders.hold.n.red=1").impossible


def test_an_answer_that_cannot_count_and_a_short_pick_are_pointed_out():
    compiled = version(
        MOST, "sides: [Red, Blue]\nchoices: {Orders: {from: secondaries, each_side: yes, count: 2}}", DECK
    )
    assert said(compiled, "orders.red=hold orders.scout.achieved.blue=yes") == [
        "orders.scout.achieved.blue does not count, as orders.scout is not held.",
        "orders.red has 1 of the 2 that are taken.",
    ]


def test_an_option_sets_the_turn_limit_and_a_value():
    compiled = version(BY_TURN, SIZE)
    assert [play(compiled, f"size={size}").totals["red"] for size in ("small", "large")] == [3, 10]
    assert play(compiled, "size=small turn=4").impossible == ("The game ended on turn 3: The last turn is over",)


def test_a_choice_that_is_left_out_is_never_taken_in_silence():
    assert said(version(BY_TURN, SIZE), "turn=2") == ["size was not given, so small was taken."]
    with_default = version(BY_TURN, SIZE + "    default: Large")
    assert (said(with_default, "turn=2"), play(with_default, "turn=2").totals["red"]) == ([], 4)


def test_the_prover_tries_every_option_and_no_game_without_one():
    rules = "results: {Big: {when: size == large, winner: red}%s}"
    (gap,) = proved(loaded_with(rules % "", SIZE)).values()
    assert "size=small" in gap.replay
    assert not proved(loaded_with(rules % ", Wee: {when: size == small, winner: blue}", SIZE))


def test_an_answer_that_the_calculator_would_carry_forward_is_pointed_out():
    scoring = (
        "facts: {n: {ask: Held, number: 0 to 3, each: turn, stays: yes}}\nawards: {Each: {points: 1, for_each: n}}"
    )
    assert said(version(scoring), "turn=3 n=2")[0].endswith("n=2,2,2")
    assert said(version(scoring), "turn=3 n=2,0") == []


@pytest.mark.parametrize(
    ("sides", "words", "winners", "places"),
    [
        ("A, B, C, D", "x.a=3 x.b=1 conceded=a", ("b",), (("b",), ("c", "d"), ("a",))),
        ("A, B, C, D", "x.a=3 x.b=2 x.d=1 conceded.a=yes conceded.b=yes", ("d",), (("d",), ("c",), ("a",), ("b",))),
        ("A, B, C", "x.a=3 conceded=a", (), (("b", "c"), ("a",))),
        ("A, B, C", "x.a=3 conceded=a conceded.b=yes", ("c",), (("c",), ("a",), ("b",))),
        ("A, B, {name: C, optional: yes}", "x.a=3 x.c=9 conceded=a", ("b",), (("b",), ("a",))),
        ("A, B, {name: C, optional: yes}", "x.a=3 x.c=9 playing.c=yes", ("c",), (("c",), ("a",), ("b",))),
        ("{name: A, team: T}, {name: B, team: T}, C", "x.c=5 conceded=c", ("a", "b"), ()),
        ("{name: A, team: T}, {name: B, team: T}, C", "x.a=5 x.b=2 conceded=a", ("b",), ()),
    ],
)
def test_a_side_that_concedes_or_is_left_out_cannot_win(sides, words, winners, places):
    score = play(version(KILLS + MOST, f"sides: [{sides}]"), words)
    assert (score.winners, score.places) == (winners, places)


def test_a_team_is_named_wherever_a_side_is():
    sides = """
    sides:
      - {name: Red, team: North, groups: [{name: A, units: [Rover]}]}
      - {name: Gold, team: North, groups: [{name: B, units: [Rover]}]}
      - {name: Blue, groups: [{name: C, units: [Rover]}]}
    """
    scoring = """
    fates: {fled: {only: north}}
    awards: [{name: Alive, side: north, points: 1, for_each: operational(us)}]
    results:
      Held: {when: destroyed(north) == 0 and sum(north.total) > 0, winner: north}
      Broken: {otherwise: yes, winner: blue}
    """
    compiled = version(scoring, sides)
    assert [play(compiled, words).winners for words in ("red.fled=1", "gold.destroyed=1")] == [
        ("red", "gold"),
        ("blue",),
    ]
    assert [unit.side for unit in compiled.program.units if "fled" in unit.fates] == ["red", "gold"]


@pytest.mark.parametrize(
    ("words", "winner", "result"),
    [
        ("x.a=1 y.c=9", "a", "Victory"),
        ("x.a=1 x.b=1 y.b=1 y.c=9", "b", "Victory on a tie-breaker (Lives)"),
        ("y.a=1 y.b=1 z=b", "b", "Victory on a tie-breaker (Hill)"),
        ("y.a=1 y.b=1 z=c", None, "Draw"),
    ],
)
def test_tie_breakers_choose_among_those_who_are_level(words, winner, result):
    more = "y: {ask: Lives, number: 0 to 9, each: side}, z: {ask: Who holds it, one_of: sides}, x:"
    scoring = KILLS.replace("x:", more) + MOST + "tie_breakers: {Lives: us.y, Hill: z == us}"
    score = play(version(scoring, "sides: [A, B, C]"), words)
    assert (next(iter(score.winners), None), results(score)) == (winner, [result])


def test_a_d66_cannot_give_17():
    scoring = """
    facts: {d: {ask: Rolls, dice: D66, at_most: 2}}
    results: {Hi: {when: sum(d) > 17, winner: red}, Lo: {when: sum(d) < 17, winner: blue}}
    """
    assert not proved(loaded_with(scoring, "turns: 1\nsides: [Red, Blue]"))
    assert play(version(scoring), "d=17").impossible


@pytest.mark.parametrize(
    ("formula", "points", "is_doubtful"),
    [("max(1, round_down(them.lost / 15))", 4, True), ("at_least(round_down(them.lost / 15), 1)", 10, False)],
)
def test_a_floor_for_each_entry(formula, points, is_doubtful):
    scoring = f"""
    facts: {{lost: {{ask: Lost, unit_values: PV, each: side}}}}
    awards: [{{name: Wrecks, points: "sum({formula})"}}]
    """
    assert play(version(scoring), "lost.blue=50,44,10,60").totals["red"] == points
    assert ("collapsed-list" in {each.check for each in check_pack(loaded_with(scoring))}) == is_doubtful


def test_the_cap_of_an_option_covers_all_its_awards():
    head = """
    sides: [Red, Blue]
    choices:
      Plan: {side: red, options: {Raid: {scoring: {max: 5, awards: {A: {points: 3}, B: {points: 4}}}}}}
    """
    assert play(version("text: Go.", head), "plan.red=raid").totals == {"red": 5}


@pytest.mark.parametrize(
    ("head", "scoring", "message"),
    [
        ("board: {markers: {Wells: {count: us.x}}}", KILLS, "means nothing here"),
        ("board: {markers: {Wells: {count: sum(x)}}}", KILLS, "not known before the game"),
        ("choices: {X: {options: [A, B]}}", KILLS, "already means something else"),
        ("choices: {Size: {options: [A, B]}}", "awards: {A: {points: 1, when: us.size == a}}", "Not every side"),
        ("turns: no limit", "facts: {n: {ask: N, dice: D6, each: turn}}\nawards: {A: {points: sum(n)}}", "turn limit"),
        ("", "awards: {A: {points: 1, when: us.total < 3}}", "depends on itself"),
    ],
)
def test_what_cannot_be_scored_is_named(head, scoring, message):
    with pytest.raises(ScoringError, match=message):
        version(scoring, f"sides: [Red, Blue]\n{head}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("turns: 5 or 6", "from_turn: 5"),
        ("choices: {A: {text: Pick.}}", "`options` and `number`"),
        ("choices: {A: {dice: D6, options: [B, C]}}", "rolls: 1-2"),
        ("choices: {A: {discard: yes, options: [B, C]}}", "refill: yes"),
        ("choices: {A: {number: 1 to 3, default: 4}}", "1 to 3"),
    ],
)
def test_a_mistake_in_a_choice_says_what_to_write(text, words):
    (problem,) = pack_of({"missions/raid.yaml": f"name: Raid\n{text}"}).problems
    assert words in problem.help
