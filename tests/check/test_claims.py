"""What the right side of a claim can read."""

import pytest

from missiondeck.model import ClaimEvaluator, FormulaError
from tests.projects import pack_of

MISSION = """
    name: Raid
    turns: 6
    board:
      markers: [{name: Caches, count: D3+1}, {name: Masts, count: needed / 25}, {name: Loop, count: count(loop)}]
      buildings: [{name: Sheds, count: 3}]
    scoring:
      tracks: [Primary, Bonus]
      facts: {kills: {ask: Kills, number: 0 to 4}}
      values: {needed: 50, twice: 2 * needed, live: kills + 1, ring: about, about: ring, far: raid.far}
      awards:
        Kill: {points: needed / 10, for_each: kills}
        Rout: {track: bonus, tiers: {Some: {points: 1, when: kills > 1}, Most: {points: 4, when: kills > 2}}}
        Sweep: {points: 2, when: kills == 4}
"""


@pytest.fixture(scope="module")
def evaluator():
    loaded = pack_of({"missions/raid.yaml": MISSION, "secondaries.yaml": "Spy: {text: Spy., points: 7}"})
    assert not loaded.problems
    return ClaimEvaluator(loaded.printed.pack, loaded.printed.pack.missions[0])


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("needed", "50"), ("twice + 1", "101"), ("raid.needed", "50"),
        ("count(awards)", "3"), ("count(primary)", "2"), ("count(rout)", "2"),
        ("points(kill)", "5"), ("points(rout)", "1 or 4"), ("max(points(rout))", "4"), ("points(most)", "4"),
        ("points(spy)", "7"), ("count(masts)", "2"), ("count(buildings)", "3"), ("count(caches)", "1D3+1"),
    ],
)  # fmt: skip
def test_a_figure_is_shown(evaluator, formula, shown):
    assert evaluator.shown(formula) == shown


@pytest.mark.parametrize("formula", ["live", "ring", "far", "count(loop)", "count(caches) + 1"])
def test_a_figure_that_is_not_fixed_is_refused(evaluator, formula):
    with pytest.raises(FormulaError, match="not one fixed figure"):
        evaluator.shown(formula)


def test_dice_cannot_be_claimed_as_one_figure(evaluator):
    with pytest.raises(FormulaError, match=r'count\(caches\) is "1D3\+1"'):
        evaluator.figures("count(caches)")


@pytest.mark.parametrize(
    ("other", "turns", "target"), [("{}", "8 or 10", "5 or 9"), ("{turns: 6}", "6 or 10", "5 or 9")]
)
def test_options_give_their_own_figures(other, turns, target):
    options = f"{{Long: {{turns: 10, scoring: {{values: {{target: 9}}}}}}, Short: {other}}}"
    mission = f"turns: 8\nscoring: {{values: {{target: 5}}}}\nchoices: {{Size: {{options: {options}}}}}"
    pack = pack_of({"missions/raid.yaml": mission}).printed.pack
    evaluator = ClaimEvaluator(pack, pack.missions[0])
    assert (evaluator.shown("turns"), evaluator.shown("target")) == (turns, target)
