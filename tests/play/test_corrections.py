"""Looking back and correcting a game never loses an answer."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import double_tap
from tests.play.player import Player
from tests.projects import SHIPPED, shipped

WANDER = (Path(__file__).parent / "wander.js").read_text(encoding="utf-8").replace("export default ", "")
SEEDS, MOVES = (11, 2027), 30


@pytest.mark.parametrize("name", SHIPPED)
def test_a_change_and_its_reverse_restore_any_game_and_a_visit_changes_nothing(site, page, name):
    page.goto(site.url)
    for mission in shipped()[name].printed.pack.missions:
        data = page.request.get(f"{site.url}{name}/{mission.id}/play.json").json()
        runs = [page.evaluate(f"given => ({WANDER})(...given)", [site.url, data, seed, MOVES]) for seed in SEEDS]
        assert [failure for run in runs for failure in run["failures"]] == [], mission.id
        has_answers = data["units"] or any(not each["builtIn"] and each["kind"] != "list" for each in data["inputs"])
        assert any(run["changes"] for run in runs) or not has_answers, mission.id


def test_picking_an_earlier_turn_of_a_finished_game_only_looks_back(at):
    player = at("northwind-highlanders/instant-fame/")
    for side, lost in (("Ajax's Avengers", 3), ("Fusiliers", 2)):
        for place in range(lost):
            player.screen.get_by_role("group", name=side).locator(".play-unit").nth(place).tap()
    player.go_to(15)
    player.tap("Finish game")
    player.has_score(6, result="Draw")
    player.go_to(10)
    player.sees("Looking back at turn 10. The game ended on turn 15.", "follows our rulings", "Read it as 8 to 31")
    player.has_score(6, result="Draw")
    player.reload()
    player.sees("Game over on turn 15")


def test_swapping_two_markers_on_an_earlier_turn_keeps_the_later_turns(at):
    player = at("league/map-control/")
    player.tap("Attacker", "Attacker's marker")
    player.tap("Attacker", "Centre marker")
    player.tap("Defender", "Defender's marker")
    player.go_to(4)
    player.tap("Nobody", "Attacker's marker")
    player.go_to(7)
    player.has_score(3 * 2 + 4 + 2, 7)
    player.go_to(3)
    player.tap("Attacker", "Defender's marker")
    player.sees("Turns 4 to 7 do not count now.", "One side controls every marker")
    player.reload()
    player.tap("Defender", "Attacker's marker")
    player.sees("The game is on turn 7")
    player.does_not_see("Kept aside")
    player.has_score(2 * 2 + 2 + 4 * 2 + 2, 3)


def test_answers_that_a_correction_rules_out_come_back_with_its_reverse(at):
    player = at("dfa-mercs/intercept/")
    player.tap("Next turn")
    player.tap("Defender", "First hot marker")
    player.tap("Next turn")
    player.tap("Attacker", "First hot marker")
    player.tap("Next turn")
    player.tap("Next turn")
    player.go_to(1)
    player.tap("Attacker", "First hot marker")
    player.has_score(2, 0)
    player.go_to(2)
    player.tap("Attacker", "First hot marker")
    player.sees("1 answer does not count now.", "Turn 3: First hot marker · Who holds it? → Attacker")
    player.tap("Defender", "First hot marker")
    player.does_not_see("not count")
    player.go_to(3)
    expect(player.button("Attacker", "First hot marker")).to_have_attribute("aria-pressed", "true")
    player.has_score(2, 0)


def test_minus_then_plus_brings_back_the_answer_that_rested_on_it(at):
    player = at("dfa-mercs/battle-lines/")
    player.tap("Markers held, Attacker: one more", times=2)
    player.tap("Attacker", "pushed the line onto the enemy's home edge?, Attacker")
    player.sees("Secondary 3")
    player.tap("Markers held, Attacker: one less")
    player.sees("1 answer does not count now.")
    player.does_not_see("Secondary 3")
    player.tap("Markers held, Attacker: one more")
    player.sees("Secondary 3")


def test_turns_that_only_carried_an_answer_follow_its_correction(at):
    player = at("dfa-mercs/seize-ground/")
    player.tap("Next turn")
    player.sees("Carries forward")
    player.tap("Quadrants held, Attacker: one more")
    player.go_to(5)
    player.has_score(4, 0)
    player.go_to(3)
    player.tap("Quadrants held, Defender: one more", times=2)
    player.has_score(1, 3)
    at("dfa-mercs/battle-lines/").sees("This turn only")


def test_what_is_kept_aside_can_be_forgotten_and_that_undone(raid):
    raid.tap("Next turn")
    raid.tap("Red", "Who holds")
    raid.go_to(4)
    raid.tap("Nobody", "Who holds")
    raid.tap("Next turn")
    raid.go_to(1)
    raid.tap("Red", "Who holds")
    raid.sees("Turns 4 to 5 do not count now.", "The game now ends on turn 3")
    raid.tap("Forget them")
    raid.does_not_see("not count")
    raid.tap("Undo", times=2)
    raid.sees("The game is on turn 5")
    raid.has_score(4, 0)


def test_a_game_that_went_too_far_is_wound_back(raid):
    raid.tap("Red", "Who holds")
    raid.go_to(3)
    raid.go_to(2)
    raid.tap("Wind the game back to turn 2")
    raid.has_score(4, 0)
    raid.does_not_see("Looking back")


def test_a_double_tap_on_next_turn_moves_one_turn_and_on_a_stepper_counts_twice(at):
    player = at("dfa-mercs/seize-ground/")
    double_tap(player.button("Next turn"))
    expect(player.screen.get_by_label("Turn", exact=True)).to_have_value("2")
    double_tap(player.button("Quadrants held, Attacker: one more"))
    expect(player.screen.get_by_role("textbox", name="Quadrants held, Attacker")).to_have_value("2")


@pytest.mark.parametrize("ending", ["Time ran out", "Attacker retreated"])
def test_a_standup_fight_that_is_stopped_has_no_result(at, ending):
    player = at("league/standup-fight/")
    player.tap("End game")
    player.tap(ending)
    player.sees("The rules give no result")
    player.does_not_see("follows our rulings")
    expect(player.screen.locator("[aria-current]")).to_have_count(0)


def test_a_standup_fight_is_drawn_when_both_sides_fall(at):
    player = at("league/standup-fight/")
    player.tap("Attacker", "forced withdrawal?, Attacker")
    player.does_not_see("follows our rulings")
    player.tap("Defender", "forced withdrawal?, Defender")
    player.sees("follows our rulings", "If both sides fall together")


def test_an_event_gives_one_rolled_secondary_and_who_concedes_loses(site, page):
    player = Player(page, site.url + "events/example-league-day/round-3/?table=1")
    for objective in ("wet-work", "capture", "scouting"):
        player.screen.get_by_label("Attacker: secondary objectives").select_option(objective)
    expect(player.screen.get_by_role("group", name="Attacker").locator("summary", has_text="takes")).to_have_count(1)
    player.tap("Scouting")
    player.tap("End game")
    player.tap("Attacker conceded")
    expect(player.board.locator(".play-verdict b").first).to_have_text("Defender: Victory")


def test_a_result_link_of_a_round_with_fixed_secondaries_is_only_read(site, page, new_page):
    url = site.url + "events/example-league-day/round-1/?table=1"
    other = Player(new_page(), url)
    other.tap("Defender", "Centre marker")
    player = Player(page, url)
    player.tap("Attacker", "Centre marker")
    player.open(other.shared()[1])
    player.sees("This game is from a link")
    player.does_not_see("secondary objectives,")
    player.does_not_see("Start a new game")
    player.tap("My own game")
    player.has_score(3, 0)
