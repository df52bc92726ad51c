"""On small random scoring, the prover says what trying every game says, and each game that it offers replays."""

from dataclasses import replace
from functools import cache
from itertools import islice, product

import pytest

from missiondeck.diff.effects.result_proof import compare_results
from missiondeck.present import describe_game, result_in_words
from missiondeck.scoring import TURN_LIMIT, ScoringError, prove, run, score_of
from missiondeck.scoring.prover import simulation
from missiondeck.scoring.prover.smt import needed_steps as reading
from missiondeck.scoring.prover.smt.step_ranges import ranges
from tests.scoring.missions import game_of, version
from tests.scoring.random_scoring import RandomMission, every_game

SEEDS = range(72)


@cache
def compiled(seed, turns):
    mission = RandomMission(seed, turns)
    try:
        return version(mission.scoring, mission.head)
    except ScoringError:  # it divides by zero in every game
        return compiled(seed + 9_000, turns)


def finished(program, game):
    """The score of a game that is possible and over, and the paths at which it divides by zero."""
    turns = run(program, game)
    score, last = score_of(replace(program, divisors=()), turns), turns[-1]
    if score.impossible or not (score.ends or not program.ends):
        return None, set(), None
    return score, {each.path for each in program.divisors if not last[each.holds]}, last


@cache
def tried(seed, turns, longest):
    """All that some game shows."""
    program, shown = compiled(seed, turns).program, set()
    for game in every_game(program, longest):
        score, divisions, last = finished(program, game)
        shown |= {("division", path) for path in divisions}
        if score and not divisions:
            shown |= {("reached", each.path) for each in (*program.thresholds, *program.ends) if last[each.holds]}
            shown |= {("finished",), *(fact for verdict in score.verdicts for fact in shown_by(verdict))}
    return shown


def shown_by(verdict):
    yield from (("reached", outcome.path) for outcome in verdict.counting)
    if verdict.status != "decided":
        yield ("gap" if verdict.status == "gap" else "clash", verdict.contest.path)


def claimed(program, proof):
    if not proof.finished:
        return set()
    tests = (*program.thresholds, *program.ends, *(each for contest in program.contests for each in contest.outcomes))
    return {
        ("finished",),
        *(("division", each.divisor.path) for each in proof.divisions),
        *(("gap", each.contest.path) for each in proof.gaps),
        *(("clash", each.contest.path) for each in proof.clashes if each.game),
        *(("reached", path) for path in {each.path for each in tests} - {each.what.path for each in proof.unreached}),
    }


def comparable(facts, program):
    """The prover asks nothing about the turn limit, and nothing more once every game divides by zero."""
    limit = {("reached", end.path) for end in program.ends if end.id == TURN_LIMIT}
    return facts - limit


def replayed(version, game):
    score, divisions, _ = finished(version.program, game_of(version, describe_game(version, game).replay))
    assert score
    return score, divisions


def assert_its_games_replay(version, proof):
    for gap in proof.gaps:
        score, divisions = replayed(version, gap.game)
        (verdict,) = (each for each in score.verdicts if each.contest == gap.contest)
        assert (verdict.status, divisions) == ("gap", set())
        assert verdict.measure is None or verdict.measure in gap.holes[0].edges
    for clash in (clash for clash in proof.clashes if clash.game):
        score, divisions = replayed(version, clash.game)
        (verdict,) = (each for each in score.verdicts if each.contest == clash.contest)
        assert verdict.status in ("overlap", "conflict") and not divisions
        assert {clash.outcome, clash.others[0]} <= set(verdict.counting)
    for division in proof.divisions:
        assert division.divisor.path in replayed(version, division.game)[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_with_a_turn_limit_it_finds_just_what_brute_force_finds(seed):
    mission = compiled(seed, 3)
    proof, truth = prove(mission.program), tried(seed, 3, 3)
    assert not proof.doubts
    assert_its_games_replay(mission, proof)
    if ("finished",) in truth:
        assert comparable(claimed(mission.program, proof), mission.program) == comparable(truth, mission.program)
    else:
        assert {("division", each.divisor.path) for each in proof.divisions} == truth
        assert proof.finished == bool(truth)


def test_the_random_missions_have_every_kind_of_fault_and_lack_each_too():
    for kind, is_shown in product(("gap", "clash", "division"), (True, False)):
        seeds = (seed for seed in SEEDS if any(fact[0] == kind for fact in tried(seed, 3, 3)) == is_shown)
        assert len(list(islice(seeds, 5))) == 5, (kind, is_shown)


@pytest.mark.parametrize(("seed", "turns"), [(seed, None if seed % 2 else 4) for seed in SEEDS[:18]])
def test_past_its_horizon_it_is_right_or_says_that_it_does_not_know(seed, turns, monkeypatch):
    monkeypatch.setattr(reading, "USUAL_HORIZON", 2)
    monkeypatch.setattr(reading, "FURTHEST_HORIZON", 2)
    monkeypatch.setattr(simulation, "WORK", 100_000)
    mission = compiled(seed, turns)
    proof, truth = prove(mission.program), comparable(tried(seed, turns, 4), mission.program)
    assert_its_games_replay(mission, proof)
    doubted = {doubt.path for doubt in proof.doubts}
    said = comparable(claimed(mission.program, proof), mission.program)
    if ("finished",) in truth:
        assert {fact for fact in truth - said if fact[-1] not in doubted} == set()
        assert {fact for fact in truth - said if fact[0] in ("gap", "clash")} == set()  # simulation finds these
        assert not turns or {fact for fact in said - truth if fact[-1] not in doubted} == set()


@pytest.mark.parametrize("seed", SEEDS[:18])
def test_every_value_lies_in_its_range(seed):
    program = compiled(seed, 3).program
    seen = {pair for game in every_game(program, 3) for turn in run(program, game) for pair in enumerate(turn)}
    spans = ranges(program)
    for at, value in seen:
        assert spans[at].low <= value <= spans[at].high
        assert not spans[at].grain or (value - spans[at].low) % spans[at].grain == 0


@pytest.mark.parametrize("seed", SEEDS[:18])
def test_a_changed_award_flips_a_result_just_when_brute_force_says_so(seed):
    mission = RandomMission(seed, 3)
    old = version(mission.scoring, mission.head)
    mission.lines[mission.lines.index("awards:") + 1] = mission.award("A")
    new = version(mission.scoring, mission.head)
    wider = max((old.program, new.program), key=lambda program: sum(unit.scored for unit in program.units))
    scored = {unit.key for each in (old, new) for unit in each.program.units if unit.scored}
    wider = replace(wider, units=tuple(replace(unit, scored=unit.key in scored) for unit in wider.units))
    scores = ([finished(each.program, game) for each in (old, new)] for game in every_game(wider, 3))
    shared = [[counting(score) for score, _, _ in both] for both in scores if all(s and not d for s, d, _ in both)]
    answer = compare_results(old, new)
    assert answer.kind == ("flip" if any(a != b for a, b in shared) else "unchanged" if shared else "incomparable")
    if answer.kind == "flip":
        assert answer.old == result_in_words(old.program, game_of(old, answer.old_replay))
        assert answer.new == result_in_words(new.program, game_of(new, answer.new_replay)) != answer.old


def counting(score):
    return [(outcome.id, outcome.winner) for verdict in score.verdicts for outcome in verdict.counting]
