from dataclasses import replace

import pytest

from missiondeck.diff import compare
from missiondeck.pipeline import DiskCache
from missiondeck.support import NO_CACHE
from tests.diff.packs import changes, in_pack, loaded


def raid(points="1", fact="flags", ask="Flags held", most=3, text="Hold them."):
    return f"""sides: {{red: {{}}, blue: {{}}}}
scoring:
  facts: {{{fact}: {{ask: {ask}, number: 0 to {most}, each: side}}}}
  awards: [{{name: Flag, points: {points}, for_each: us.{fact}, text: {text}}}]
  results: {{Victory: {{band: 2 or more, winner: us}}, Draw: {{band: -1 to 1}}}}
"""


def results(old, new):
    return [change for change in changes(old, new, prove=True) if change.kind == "result"]


def test_a_game_whose_result_flips_is_shown():
    (change,) = results(raid("1"), raid("2"))
    assert (change.mission, change.path, change.old) == ("raid", "raid.scoring", "Draw")
    assert "Victory" in change.new
    assert change.replay in (("flags.red=1",), ("flags.blue=1",))


def test_a_change_that_flips_nothing_says_so_across_a_rename():
    (change,) = results(raid("2"), raid("3", fact="banners"))
    assert change.summary == "Raid: Under the new scoring, every game has the same result as before."


def test_other_facts_cannot_be_compared():
    (change,) = results(raid(), raid(fact="kills", ask="Enemies destroyed", most=9))
    assert change.says.startswith("The results of games cannot be compared, since the two versions record different")


def test_wording_needs_no_proof():
    assert results(raid(), raid(text="Hold all 3.")) == []


def test_a_kept_proof_is_the_same_and_is_not_taken_for_another(tmp_path):
    def proved(points, cache):
        return compare(loaded(raid("2")), replace(loaded(raid(points)), cache=cache)).changes

    for points in ("1", "3", "1"):
        assert proved(points, DiskCache(tmp_path)) == proved(points, NO_CACHE)
    assert len(list(DiskCache(tmp_path).folder.iterdir())) == 2


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("points: 1, for_each: us.kills", "points: 2, max: 10, for_each: us.kills", "Under the new scoring, every"),
        ("winner: us}}", "winner: us}, Draw: {otherwise: yes}}", "would give no result, and the new rules give “Draw”"),
    ],
)
def test_a_long_game_with_facts_on_every_turn_is_decided(old, new, says):
    mission = """turns: 8
sides: {red: {}, blue: {}}
scoring:
  tracks: [Primary, Secondary]
  facts:
    kills: {ask: Kills, number: 0 to 24, each: [side, turn]}
    owner: {ask: Who holds it?, one_of: sides, each: turn, for: [A, B, C]}
  ends: {Swept: all(owner == us)}
  awards:
    - {name: Marker, points: 1, for_each: count(owner == us)}
    - {name: Kill, track: secondary, points: 1, for_each: us.kills}
  results: {Victory: {track: primary, when: us.primary > them.primary, winner: us}}
"""
    (change,) = results(mission, mission.replace(old, new).replace("{otherwise", "{track: primary, otherwise"))
    assert says in change.says


DEALT = """sides: [Red, Blue]
choices: {Plan: {from: secondaries, each_side: yes}}
scoring: {results: {Victory: {band: 2 or more, winner: us}, Draw: {band: -1 to 1}}}
"""
SCORED = "scoring: {facts: {won: {ask: Won, each: side}}, awards: [{name: Win, points: %d, when: us.won}]}"


@pytest.mark.parametrize("worth", ["points: %d", SCORED])
def test_a_secondary_objective_reaches_and_flips_only_the_missions_that_deal_it(worth):
    old, new = (
        in_pack(f"secondaries: {{Spy: {{text: Look., {worth % n}}}, Hide: Hide.}}", a=f"name: A\n{DEALT}", b="name: B")
        for n in (1, 2)
    )
    edit, flip = changes(old, new, prove=True)
    assert (edit.reach, flip.mission, flip.old) == ("Applies to A.", "a", "Draw")


def test_an_options_scoring_can_flip_a_game():
    old, new = (DEALT.replace("from: secondaries", f"options: {{Hide: {{}}, Spy: {{{SCORED % n}}}}}") for n in (1, 2))
    (flip,) = results(old, new)
    assert (flip.old, "Victory" in flip.new) == ("Draw", True)
