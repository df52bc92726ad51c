"""Each way of scoring, against values worked out by hand."""

from fractions import Fraction

import pytest

from tests.scoring.missions import FORCES, loaded_with, mission_file, play, results, version, version_in

HELD = "facts: {held: {ask: Held, number: 0 to 9, each: [side, turn]}}\n"
LOOT = "facts: {loot: {ask: Loot, number: 0 to 9, each: side}}\nawards: [{name: Loot, points: us.loot}]\n"
BY_POINTS = "results: {Victory: {when: us.total > them.total, winner: us}, Draw: {otherwise: yes}}\n"


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ("points: 2, for_each: us.held", 16),
        ("points: 2, when: us.held > 0", 6),
        ("points: 2, for_each: us.held, max: 9", 9),
        ("points: -2, for_each: us.held, max: 9", -9),
        ("points: 2, for_each: us.held, max_per_turn: 5", 12),
        ("points: 2, for_each: us.held, max_per_turn: 5, max: 11", 11),
        ("points: 2, for_each: us.held, once: yes", 6),
        ("points: 1, for_each: us.held, from_turn: 3", 5),
        ("points: 1, for_each: us.held, to_turn: 3", 4),
        ("points: 1, for_each: us.held, at_turn: 2", 3),
        ("points: 1, for_each: us.held, at_turn: last", 4),
        ("points: 1, for_each: us.held, at_turn: last, max_per_turn: 3", 3),
        ("points: 1, from_turn: 2", 3),
        ("points: 7", 7),
        ("points: 7, side: blue", None),
        ("for_each: us.held", 0),
        ("points: turn, when: us.held", 9),
        ("points: total(us.held)", 8),
        ("points: 1, when: ever(us.held == 3)", 1),
        ("points: streak(us.held > 0)", 6),
        ("points: previous(us.held)", 4),
        ("points: total(us.held) / 3", Fraction(8, 3)),
        ("tiers: [{points: 5, when: total(us.held) > 7}, {points: 2, when: total(us.held) > 1}]", 5),
        ("tiers: [{points: 1, when: us.held >= 1}, {points: 4, when: us.held >= 4}]", 6),
        ("tiers: [{points: 2, when: us.held == 1}, {points: 4, when: us.held == 4}], once: yes", 2),
        ("tiers: [{points: -3, when: total(us.held) > 1}, {points: 9, when: total(us.held) > 9}]", -3),
    ],
)
def test_an_award(keys, points):
    assert play(version(f"{HELD}awards: [{{name: A, {keys}}}]"), "held.red=0,3,1,4").totals.get("red") == points


def test_caps_on_a_track_and_on_the_game():
    mission = version(f"""
        {HELD}
        max: 13
        tracks: [{{name: Main, max_per_turn: 3}}, {{name: Extra, max: 5}}, Bonus]
        awards:
          - {{name: A, points: us.held}}
          - {{name: B, points: 1, when: us.held}}
          - {{name: C, points: us.held, track: extra}}
          - {{name: D, points: round_down(us.main / 3), track: bonus}}
    """)
    totals = play(mission, "held.red=0,3,1,4").totals
    assert [totals[key] for key in ("red.main", "red.extra", "red.bonus", "red", "blue")] == [8, 5, 2, 13, 0]


def figure(formula, words, scoring="", head="sides: [Red, Blue]"):
    return play(version(f"{scoring}\nawards: [{{name: A, points: '{formula}'}}]", head), words).totals["red"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * 3 - 4 / 8", Fraction(13, 2)),
        ("0.1 + 0.2 == 0.3", 1),
        ("5,000 × 2 ÷ 4", 2500),
        ("round(2.5) * 100 + round(-2.5)", 298),
        ("round_up(-1.5) * 10 + round_down(-1.5)", -12),
        ("abs(-3) + min(4, 2, 9) + max(-1, -5)", 4),
        ("(1 < 2 <= 2) + (1 < 3 < 2) + (YES and not no)", 2),
        ("sum(us.rolls)", 14),
        ("sum(us.rolls + 1)", 17),
        ("sum(12 / us.rolls)", 10),
        ("count(us.rolls) * 10 + count(us.rolls == 6)", 32),
        ("min(us.rolls) * 10 + max(us.rolls)", 26),
        ("min(rolls)", 2),
        ("max(them.rolls + 1)", 0),
        ("all(us.rolls >= 2) + all(them.rolls == 1) + any(them.rolls == 0)", 2),
        ("sum(position(gate) * (gate == us))", 4),
        ("(gate.south_gate == them) + (gate.north == nobody)", 1),
        ("(sky == light_rain) + 2 * (sky != storm)", 3),
        ("depth", 2),
    ],
)
def test_a_formula(formula, value):
    facts = """facts:
      rolls: {ask: Rolls, dice: D6, each: side, at_most: 4}
      gate: {ask: Gate, one_of: sides, for: [North, South gate, East]}
      sky: {ask: Sky, one_of: [storm, light rain]}
      depth: {ask: Depth, number: 2 to 5}"""
    words = "rolls.red=6,2,6 gate.north=red gate.south-gate=blue gate.east=red sky=light-rain"
    assert figure(formula, words, facts) == value


def test_the_least_of_several_lists_passes_over_an_empty_first_one():
    assert figure("min(rolls)", "rolls.blue=4,3", "facts: {rolls: {ask: Rolls, dice: D6, each: side}}") == 3


def test_an_answer_for_the_game_outlives_its_deadline_and_one_for_a_turn_does_not():
    facts = "facts: {met: {ask: Met, to_turn: 2}, held: {ask: Held, each: turn, to_turn: 2}}"
    assert figure("10 * met + total(held)", "met=yes held=1,1,1,1", facts) == 12


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("destroyed(us)", 2),
        ("operational(us)", 1),
        ("fled(us)", 1),
        ("fielded(us)", 4),
        ("count(us)", 5),
        ("absent(line)", 1),
        ("destroyed(red, tank)", 1),
        ("destroyed(them)", 3),
        ("destroyed()", 5),
        ("destroyed(us, cost)", 60),
        ("operational(rifles)", 1),
    ],
)
def test_counting_units(formula, value):
    words = "scouts.destroyed=1 scouts.fled=1 hauler.destroyed=1 gun.absent=1 blue.destroyed=3"
    assert figure(formula, words, "fates: {fled: {only: scouts}}", FORCES) == value


@pytest.mark.parametrize(
    ("words", "status", "names"),
    [
        ("loot.red=9", "decided", ["Major"]),
        ("loot.blue=9", "decided", ["Major"]),
        ("loot.blue=4", "gap", []),
        ("loot.red=1", "overlap", ["Minor", "Draw"]),
    ],
)
def test_bands_of_the_lead(words, status, names):
    bands = "{Major: {band: 5 or more, winner: us}, Minor: {band: 1 to 3, winner: us}, Draw: {band: -1 to 1}}"
    score = play(version(f"{LOOT}results: {bands}"), words)
    assert (score.verdicts[0].status, results(score)) == (status, names)


@pytest.mark.parametrize(("overrides", "status", "winners"), [("yes", "decided", ("blue",)), ("no", "conflict", ())])
def test_a_win_against_the_points(overrides, status, winners):
    mission = version(f"{LOOT}{BY_POINTS}wins: [{{name: Rout, when: retreated == them, overrides: {overrides}}}]")
    score = play(mission, "loot.red=3 retreated=red")
    assert (score.verdicts[0].status, score.winners) == (status, winners)


def test_a_win_with_no_track_decides_the_track_that_has_results():
    scoring = "tracks: [Main, Extra]\nwins: [{name: Rout, when: retreated == them}]\n"
    mission = version(f"{LOOT}{scoring}results: {{Victory: {{track: main, when: us.main > 0, winner: us}}}}")
    assert [verdict.status for verdict in play(mission, "loot.red=3").verdicts] == ["decided"]
    assert play(mission, "loot.red=3 retreated=red").winners == ("blue",)


def test_a_concession_outranks_the_points():
    assert play(version(LOOT + BY_POINTS), "loot.red=3 conceded=red").winners == ("blue",)


LADDER = """ladders:
  Each side:
    victories: {Great: us.loot >= 8, Small: us.loot >= 5}
    defeats: {Poor: us.loot <= 2 or us.loot == 9, Awful: us.loot == 0}
"""


@pytest.mark.parametrize(
    ("loot", "status", "names"),
    [
        (8, "decided", ["Great"]),
        (5, "decided", ["Small"]),
        (3, "gap", []),
        (1, "decided", ["Poor"]),
        (0, "decided", ["Awful"]),
        (9, "conflict", ["Great", "Poor"]),
    ],
)
def test_a_ladder(loot, status, names):
    red = play(version(LOOT + LADDER), f"loot.red={loot}").verdicts[0]
    assert (red.status, [level.name for level in red.counting]) == (status, names)


def test_wins_and_ladders_stand_in_for_each_other():
    mission = version(f"{LOOT}{LADDER}wins: [{{name: Rout, when: retreated == them}}]")
    for words, winner in (("loot.red=8", "red"), ("loot.red=3 retreated=red", "blue")):
        score = play(mission, words)
        assert ({verdict.status for verdict in score.verdicts}, score.winners) == ({"decided"}, (winner,))


@pytest.mark.parametrize(
    ("team", "when", "winners"),
    [
        ("", "us.total > max(them.total)", ("blue",)),
        (", team: North", "sum(team.total) > sum(them.total)", ("red", "gold")),
    ],
)
def test_three_sides(team, when, winners):
    sides = f"sides: [{{name: Red{team}}}, {{name: Gold{team}}}, Blue]"
    mission = version(f"{LOOT}results: {{Victory: {{when: {when}, winner: us}}}}", sides)
    score = play(mission, "loot.red=2 loot.gold=3 loot.blue=4")
    assert (score.verdicts[0].status, score.winners) == ("decided", winners)


@pytest.mark.parametrize(("words", "points"), [("first=victory", 30), ("first=draw", 5), ("", 5)])
def test_carried_points(words, points):
    first = mission_file(f"{LOOT}{BY_POINTS}carries: {{side: red, points: {{Victory: 30}}, otherwise: 5}}")
    scoring = "totals: net\nfacts: {first: {ask: First, result_of: first}}\nawards: [{name: A, points: carried(first)}]"
    pack = loaded_with(scoring, more={"missions/first.yaml": first}).printed.pack
    assert play(version_in(pack), words).totals == {"total": points}


@pytest.mark.parametrize(
    ("scoring", "words", "reasons"),
    [
        (f"{HELD}always: {{Five in all: sum(held) <= 5}}", "held.red=1,3 held.blue=0,3", ["Five in all (turn 2)"]),
        (f"{HELD}ends: {{Swept: us.held == 9}}", "held.blue=9,0", ["The game ended on turn 1: Swept"]),
        (f"{HELD}ends: {{Swept: us.held == 9}}", "held.blue=0,9", []),
        ("ends: {Fled: retreated}", "turn=3 retreated=red", []),
        ("facts: {a: A, b: {ask: B, only_if: a}}", "b=yes", ['"B" does not apply']),
        ("fates: {fled: {from_turn: 4}}", "turn=3 red.fled=1", ["No unit is fled before turn 4"]),
    ],
)
def test_impossible_games(scoring, words, reasons):
    assert list(play(version(scoring, FORCES), words).impossible) == reasons


@pytest.mark.parametrize(
    ("keys", "is_safe"),
    [
        ("points: 6 / us.held", False),
        ("points: 6 / us.held if us.held else 0", True),
        ("points: share, when: us.held > 0", True),
        ("points: 1, when: us.held == 0 or share > 1", True),
        ("points: 1, when: share > 1 and us.held", False),
        ("points: 6 / total(us.held)", True),
        ("points: total(share)", False),
        ("points: share, at_turn: last", True),
    ],
)
def test_a_division_counts_only_where_it_is_reached(keys, is_safe):
    mission = version(f"{HELD}values: {{share: 6 / us.held}}\nawards: [{{name: A, side: red, {keys}}}]")
    assert (not play(mission, "held.red=0,2").impossible) == is_safe
