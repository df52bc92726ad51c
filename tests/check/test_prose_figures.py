"""Sentences as authors write them, each with a right figure and a wrong one, against one mission."""

import re
from functools import cache

import pytest

from missiondeck.check.base import CheckContext
from missiondeck.check.pack import all_checks
from missiondeck.model import Names
from tests.check.packs import faults_of
from tests.check.prose_plants import with_text
from tests.projects import PACK, pack_of

MISSION = """
    name: Salt Road
    turns: 6
    goal: Win.
    board:
      measure: inches
      size: 48 x 36
      markers:
        - {name: Supply crates, count: 4, placed_by: [red, blue], spacing: 8, at_least: 6, of: any edge}
        - {name: Shrine, at: centre, radius: 3}
        - {name: Wrecks, count: D3}
      zones: [{name: Ford, within: 5, of: centre}]
    sides:
      red:
        home: north
        deploy:
          - {groups: [Raiders], within: 9, of: home}
          - {groups: [Outriders], enter: home, turn: 3}
        exit: {edge: far, from_turn: 4}
        groups:
          - {name: Raiders, units: [{unit: Rider, count: 5}]}
          - {name: Outriders, units: [{unit: Scout, count: 2}]}
      blue:
        home: south
        deploy: {within: 12, of: home}
        groups: [{name: Convoy, units: [{unit: Wagon, count: 8}]}]
    scoring:
      facts:
        crates: {ask: Crates carried off, number: 0 to 4, each: side}
        shrine: {ask: Who holds the shrine?, one_of: sides, each: turn}
        leader: {ask: Is the enemy leader slain?, each: side}
      awards:
        Loot: {points: 2, for_each: us.crates, text: Carry.}
        Hold the shrine: {points: 1, when: shrine == us, from_turn: 2, max: 4}
        Slay the leader: {points: 5, when: us.leader}
      wins:
        Plunder: {when: us.crates >= 3, text: Carry.}
        Safe passage: {when: operational(convoy) * 4 >= 3 * count(convoy), winner: blue, text: Keep.}
      results:
        Victory: {when: us.total >= 10, winner: us, text: Score.}
        Draw: {otherwise: yes}
    rules:
      Notes: Nothing.
    tables:
      - {name: Weather, dice: 2D6, rows: {2-4: Fog, 5-9: Clear skies, 10-12: Storm}}
"""
PLACES = {
    "goal": "goal",
    "rule": "rules.notes.text",
    "loot": "scoring.awards.loot.text",
    "plunder": "scoring.wins.plunder.text",
    "passage": "scoring.wins.safe-passage.text",
    "victory": "scoring.results.victory.text",
}
# <right|wrong>
PAIRS = """
    goal: <Four|Five> supply crates lie in the road.
    goal: Carry off as many of the <4|6> crates as you can.
    goal: Fight over <four|three> supply crates and a shrine.
    goal: Blue must get its <eight|six> wagons through.
    goal: Red has <six|five> turns to stop the convoy.
    goal: Hold the shrine at the end of turn <6|5>.
    goal: Hold the shrine when the <sixth|fifth> round ends.
    goal: Carry off <three|two> crates to win.
    goal: Keep <75|50>% of the convoy alive.
    goal: The first player to <10|12> points wins.
    goal: Survive for <six|eight> rounds.
    goal: A convoy of <eight|ten> wagons must cross the ford.
    rule: The game lasts <six|five> turns.
    rule: The battle ends at the end of the <6th|7th> round.
    rule: This is a <six|five>-turn game.
    rule: After <six|four> turns, the game ends.
    rule: Game length: <6|5> rounds.
    rule: At the end of turn <6|5> the game is over.
    rule: On turn <5|7> the tide comes in.
    rule: Place <four|five> crates on the board.
    rule: Each player places <two|three> crates.
    rule: Players take turns to place <4|3> crates.
    rule: There are <four|six> crates.
    rule: Set up <D3|D6> wrecks.
    rule: All <five|four> Riders carry torches.
    rule: The Outriders arrive on turn <3|2>.
    rule: Reinforcements enter at the start of the <third|fourth> turn.
    rule: From turn <4|3>, Red may leave by the far edge.
    rule: The shrine scores from turn <2|3> onwards.
    rule: Each crate is worth <2|3> points.
    rule: Score <two|three> victory points for each crate that you carry off.
    rule: Killing the enemy leader earns <5|3> VP.
    rule: Crates are worth <2|1> VP each, and the leader is worth 5 VP.
    rule: The shrine gives at most <4|5> points.
    rule: You win when you reach <10|8> points.
    rule: A unit within <3|6>" of the shrine holds it.
    rule: To control the shrine, have more models within <three|two> inches of it.
    rule: Crates must be at least <8|6>" apart.
    rule: Place each crate at least <6|4> inches from any table edge.
    rule: No crate may be placed within <6|3>" of a board edge.
    rule: Blue deploys within <12|9>" of its home edge.
    rule: Red sets up within <9|6> inches of its own table edge.
    rule: Blue's deployment zone is <12|10>" deep.
    rule: The Ford is everything within <5|6>" of the centre.
    rule: Play on a <4' x 3'|4' x 4'> table.
    rule: The board is <36" by 48"|36" by 36">.
    rule: Roll <2D6|1D6> on the Weather table.
    rule: Each turn, roll <two|three> dice for the weather.
    rule: The weather turns to a storm on a <10|9>+.
    rule: The mission ends once <six|five> rounds have been played.
    rule: Players alternate placing <four|three> crates.
    rule: Win by reaching <10|15> or more points.
    plunder: Carry off <3|2>+ crates.
    loot: Score <2|3> points for each crate.
    loot: <Two|Three> VP apiece.
    plunder: Carry off at least <three|two> crates.
    plunder: Carry off more than <2|3> crates.
    plunder: Carry off <3|4> or more of the crates.
    passage: Keep at least <three quarters|half> of the convoy alive.
    passage: Lose no more than <25|30>% of the wagons.
    passage: Keep <six|five> wagons alive.
    passage: Keep <seventy-five|sixty> per cent of the wagons alive.
    victory: Have <ten|twelve> or more points.
    victory: Have 10 points when the game ends after turn <6|8>.
"""
OWN_FIGURES = """
    rule: A unit may carry one crate, and moves 2" less.
    rule: A wagon takes 3 points of damage if it enters the ford.
    rule: Smoke lasts for two turns.
    rule: A unit that holds the shrine for two turns in a row is blessed.
    rule: If two units are within 1" of a crate, neither may take it.
    rule: The two crates nearest the shrine are trapped.
    rule: Roll a D6 for each wreck. On a 5+ it explodes.
    rule: A storm does D3 damage, whatever the weather was before.
    rule: From the end of turn 4, roll a die. On a 6 the game ends.
    rule: If Red has no units at the end of turn 2, the game ends.
    rule: Both players roll off. Each brings 500 points of models.
    rule: Up to three wagons may start in the ford.
    rule: Wagons move at half speed, and 50% of hits miss them in fog.
    rule: Units within 6" of the shrine get +1 to their morale.
    rule: Night falls on turn 5. See page 12.
    rule: All four crates together are worth 8 points.
    rule: Place two crates in the ford, and two crates on the road.
    rule: A Scout may move 10" when it arrives, and shoot 2 times.
    rule: Outriders cannot charge until turn 4.
    rule: Crate 1 and Crate 2 hold powder.
    rule: The first two wagons to be destroyed leave wrecks.
    rule: A destroyed wagon drops a crate within 2" of it.
    rule: Reserves that have not arrived by the end of turn 4 are lost.
    rule: Up to 50% of the convoy may be held back.
    rule: A unit caught by the weather rolls 3D6 and takes that many hits.
    rule: A player who gives up scores 0 VP, and cannot win.
    rule: Place the wagons at least 2" apart, and near a crate.
    rule: Scouts may deploy up to 18" from their own edge.
    plunder: Check this last. Units of 2 models cannot carry.
    goal: Two armies meet at a ford, three days from home.
    goal: Hold the shrine for two turns, and grab a crate or two.
    loot: A crate must be carried 6" or more. One unit can carry two crates.
    passage: A wagon with 1 wound left is still alive.
"""


@cache
def pack():
    loaded = pack_of({"missions/m.yaml": MISSION})
    assert not loaded.problems
    return loaded.printed.pack


def faults(line):
    place, _, text = line.strip().partition(": ")
    edited = with_text(pack(), f"m.{PLACES[place]}", text)
    return list(all_checks()["prose-mismatch"].in_mission(CheckContext(edited, Names(edited)), edited.missions[0]))


@pytest.mark.parametrize("line", PAIRS.strip().splitlines())
def test_a_wrong_figure_is_found_and_the_right_one_is_not(line):
    assert [fault.message for fault in faults(re.sub(r"<(.*)\|.*>", r"\1", line))] == []
    (fault,) = faults(re.sub(r"<.*\|(.*)>", r"\1", line))
    assert re.search(r"\|(.*)>", line)[1] in fault.message
    assert fault.others[0].path in dict(Names(pack()).values)


@pytest.mark.parametrize("line", OWN_FIGURES.strip().splitlines())
def test_a_figure_that_the_data_does_not_state_is_left_alone(line):
    assert [fault.message for fault in faults(line)] == []


@pytest.mark.parametrize(
    "files",
    [
        {"secondaries.yaml": "Spy: {text: Spy., scoring: {facts: {n: {ask: Spies, number: 0 to 9}}, awards: "
         "[{name: <2|3> or more, points: 4, when: n >= 2}]}}"},
        {"missions/m.yaml": "choices: {Size: {options: {Big: {turns: 8}, Small: {turns: 5}}}}\n"
         "goal: The game lasts <eight|six> turns."},
        {"missions/m.yaml": "scoring: {ends: {Dusk: {dice: D6, rolls: 4+, from_turn: 5}}}\n"
         "rules: {Night: On a <4|5>+ the game ends.}"},
        {"missions/m.yaml": "board: {markers: [{name: Flag, radius: 3}]}",
         "rules/holding.yaml": "text: You hold a marker if you have a unit within <3|2> hexes of it."},
        {"pack.yaml": PACK + "defaults: {scoring: {awards: {Hold the hill: {points: 2}}}}",
         "missions/m.yaml": "turns: 4",
         "rules/scoring.yaml": "text: The hill is worth <2|3> points."},
        {"pack.yaml": PACK + "summary: <Two|Three> missions.",
         "missions/a.yaml": "turns: 4", "missions/b.yaml": "turns: 5"},
    ],
)  # fmt: skip
def test_options_secondaries_and_shared_rules_are_read(files):
    for choice, count in ((r"\1", 0), (r"\2", 1)):
        texts = {name: re.sub(r"<(\w+)\|(\w+)>", choice, text) for name, text in files.items()}
        assert len(faults_of("prose-mismatch", texts)) == count
