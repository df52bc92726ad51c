"""Games from `NAME=VALUE` words, and back."""

import pytest

from missiondeck.present import describe_game
from missiondeck.scoring import Game, GameError
from tests.scoring.missions import FORCES, game_of, version

FACTS = """
fates: {fled: {only: scouts}}
facts:
  held: {ask: Held, number: 0 to 3, each: [side, turn]}
  gate: {ask: Who holds it?, one_of: sides, each: turn, for: [North gate]}
  chief: {ask: Chief lost, unit_values: Cost, at_most: 1}
  alarm: Alarm raised?
"""


@pytest.fixture(scope="module")
def mission():
    return version(FACTS, f"turns: 5\n{FORCES}")


def test_the_game_lasts_as_long_as_its_longest_list_or_to_the_limit(mission):
    assert [game_of(mission, words).turn for words in ("held.red=1,2", "alarm=yes", "turn=4 red.held=1")] == [2, 5, 4]


def test_a_list_may_be_empty(mission):
    assert game_of(mission, "chief=").facts == {"chief": ()}


def test_a_count_for_a_side_includes_those_for_its_groups(mission):
    fates = game_of(mission, "red.destroyed=2 red.fled=1 gun.destroyed=1").fates
    assert fates == {"red.scouts.rover": {"fled": 1, "destroyed": 1}, "red.line.gun": {"destroyed": 1}}


def test_a_carried_unit_can_be_named_by_its_key(mission):
    assert game_of(mission, "red.line.hauler.rifles.destroyed=1").fates == {"red.line.hauler.rifles": {"destroyed": 1}}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("alarm", "is not NAME=VALUE"),
        ("alarm=yes alarm=no", "given twice"),
        ("held.red=1 red.held=2", "given twice"),
        ("alram=yes", 'Did you mean "alarm"'),
        ("alarm=perhaps", "neither yes nor no"),
        ("alarm=yes,no", "is given 2 values"),
        ("held.red=4", "Give 0 to 3"),
        ("held.red=1,1,1,1,1,1", "5 at most"),
        ("turn=6", "Give 1 to 5"),
        ("turn=1 held.red=1,1", "2 turns are given"),
        ("gate.north-gate=green", "red, blue, nobody"),
        ("blue.destroyed=4", "Give 0 to 3"),
        ("blue.fled=1", "not every fate is open to all"),
        ("scouts.fled=2 scouts.destroyed=1", "each unit has one fate"),
        ("blue.operational=1", "leaves 2 more with no fate"),
    ],
)
def test_words_that_make_no_game(mission, words, message):
    with pytest.raises(GameError, match=message):
        game_of(mission, words)


def test_facts_in_a_players_words(mission):
    telling = describe_game(mission, Game(5, {"held.red": (1, 1, 1, 2), "gate.north-gate": (0, 2), "alarm": (1,)}))
    assert telling.words == (
        'after turn 5, with Red\'s "Held" at 1 on turns 1 to 3, and 2 on turn 4; '
        '"Who holds it?" for North gate answered Blue on turn 2; "Alarm raised?" answered yes'
    )
    assert telling.replay == ("turn=5", "held.red=1,1,1,2", "gate.north-gate=nobody,blue", "alarm=yes")


@pytest.mark.parametrize(
    ("counted", "words", "replay"),
    [
        ("destroyed(red)", "with 1 Red unit destroyed", "red.destroyed=1"),
        ("destroyed(tank)", "with 1 Gun (Red) destroyed", "red.line.gun.destroyed=1"),
        ("destroyed(gun)", "with 1 Gun (Red) destroyed", "red.line.gun.destroyed=1"),
    ],
)
def test_units_are_told_as_broadly_as_the_scoring_allows(counted, words, replay):
    mission = version(f"awards: [{{name: A, points: {counted}}}]", FORCES)
    telling = describe_game(mission, Game(1, {}, {"red.line.gun": {"destroyed": 1}}))
    assert (telling.words, telling.replay) == (words, (replay,))


def test_one_of_many_units_of_a_type_is_told_by_its_type():
    forces = FORCES.replace("{unit: Rifles,", "{unit: Rifles, type: tank,")
    mission = version("awards: [{name: A, points: destroyed(tank)}]", forces)
    telling = describe_game(mission, Game(1, {}, {"red.line.gun": {"destroyed": 1}}))
    assert (telling.words, telling.replay) == ("with 1 Red Tank destroyed", ("red.tank.destroyed=1",))
