"""Whole games of each kind, tapped out on a phone 360 px wide. Each total is worked out by hand from the rules."""

from playwright.sync_api import expect

from tests.browser import Server
from tests.play.player import Player


def play_map_control(player):
    player.tap("Attacker", "Attacker's marker")
    player.tap("Defender", "Defender's marker")
    player.tap("Next turn", times=2)
    player.tap("Defender", "Centre marker")
    player.tap("Next turn", times=2)
    player.reload()
    player.tap("Attacker", "Centre marker")
    player.tap("Next turn", times=2)
    player.sees("This is the last turn.")
    player.tap("Finish game")
    player.has_score(7 + 3 + 2, 7 + 2, result="Attacker: Victory")
    player.sees("Game over on turn 7", "primary objective only")
    assert player.taps == 11


def test_markers_carry_forward_so_an_unchanged_turn_is_one_tap(at):
    play_map_control(at("league/map-control/"))


def test_a_whole_game_with_the_server_stopped(site_folder, new_page):
    page = new_page(service_workers="allow")
    with Server(site_folder) as server:
        page.goto(server.url)
        page.wait_for_function("navigator.serviceWorker.controller")
    play_map_control(Player(page, server.url + "league/map-control/"))


def test_with_no_turn_limit_the_game_says_when_it_is_won(at):
    player = at("league/domination/")
    player.tap("Defender", "Who dominates")
    player.tap("Next turn", times=3)
    player.sees("The game ends: A side has 4 points")
    player.tap("Nobody", "Who dominates")
    player.tap("Next turn")
    player.tap("Defender", "Who dominates")
    expect(player.button("Next turn")).to_have_count(0)
    player.tap("Finish game")
    player.has_score(0, 4, result="Defender: Victory")


def test_double_kills_are_worked_out_and_a_force_cannot_lose_more_than_it_has(at):
    player = at("dfa-mercs/pitched-battle/")
    player.tap("Units in the force, Defender: one less")
    player.tap("destroyed, Attacker: one more", times=2)
    player.has_score(2, 0)
    player.sees("Secondary 4")
    player.tap("Next turn")
    player.reload()
    player.tap("destroyed, Attacker: one more")
    player.tap_refused("destroyed, Attacker: one more", "cannot lose more units than it has")
    player.tap("End game")
    player.tap("Defender retreated")
    player.has_score(5, 0)
    player.sees("Secondary 5", "Defender retreated", "Attacker: Price of Retreat")


def test_streaks_are_worked_out_and_only_hot_markers_are_offered(at):
    player = at("dfa-mercs/intercept/")
    player.tap("Roll 1D6")
    player.does_not_see("Second hot marker")
    player.tap("Attacker", "First hot marker")
    player.tap("Next turn")
    player.sees("Drawn (1 of 3)", "Second hot marker")
    player.has_score(2, 0)
    player.tap("Next turn")
    player.does_not_see("First hot marker")
    player.go_to(8)
    player.sees("Drawn (1 of 3)")
    player.tap("Finish game")
    player.has_score(2, 0, result="Attacker: Victory")
    assert player.taps == 7
    player.tap("New game")
    player.sees("Undo brings the last game back", "Hot Marker")
    player.does_not_see("Drawn (1 of 3)")
    player.tap("Undo", times=2)
    player.sees("Drawn (1 of 3)")
    player.tap("Take back")
    player.does_not_see("Our ruling: Reroll")
    expect(player.screen.locator(".play-reminder")).to_be_hidden()


def test_a_secret_roll_can_be_peeked_at_and_is_still_there_to_reveal_on_its_turn(at):
    player = at("northwind-highlanders/brother-against-brother/")
    player.screen.get_by_label("Real dice for Arrival Turn").fill("3")
    player.page.keyboard.press("Enter")
    player.tap("Peek")
    player.sees("Rolled 3 · Turn 7")
    player.tap("Hide")
    player.does_not_see("Rolled 3")
    player.go_to(7)
    expect(player.screen.locator(".roller__log li")).to_have_count(0)
    player.tap("Reveal")
    expect(player.screen.locator(".roller__log li")).to_have_text(["3 on 1D6, real dice · Arrival Turn: Turn 7"])


def test_a_table_with_a_column_for_each_turn_offers_this_turns(at):
    player = at("northwind-highlanders/bid-for-freedom/")
    player.tap("Next turn")
    expect(player.screen.get_by_label("Column")).to_have_value("Turn 2")


def test_the_band_bar_says_how_far_off_the_next_results_are(at):
    player = at("northwind-highlanders/brother-against-brother/")
    player.is_between("Decisive 52 away", "Marginal 6 away")
    player.tap("Fred Myers")
    player.has_score("−15", result="Marginal Highlander Victory")
    player.is_between("Substantial 10 away", "Draw 17 away")
    player = at("northwind-highlanders/a-deal-with-the-dragon/")
    player.is_between("", "Substantial 21 away")
    player = at("northwind-highlanders/the-final-hook/")
    player.is_between("Marginal 20 away", "Decisive 26 away")


def test_a_new_reminder_is_brought_into_view_and_nothing_else_moves_the_roster(at):
    player = at("northwind-highlanders/ascent-to-the-stratosphere/")
    player.go_to(6)
    player.screen.evaluate("dialog => dialog.scrollTo(0, 500)")
    player.tap("End game")
    player.tap("Back to the game")
    player.tap("Next turn")
    assert player.scrolled() > 400
    player.tap("Next turn")
    expect(player.screen.locator(".play-reminder:visible").first).to_be_in_viewport()


def test_where_the_rules_name_no_winner_the_erratum_says_why(at):
    player = at("forward-operating-base/forward-operating-base/")
    player.tap("Coolant swaps completed: one more")
    player.tap("End game")
    player.tap("Time ran out")
    player.has_score(0, 1, result="The rules name no winner")
    player.sees("nothing says who wins.")


def test_a_game_that_is_not_decided_yet_is_not_called_a_gap_until_it_ends(at):
    player = at("northwind-highlanders/the-cats-eye/")
    player.sees("No result yet")
    player.does_not_see("Agree on the result")
    player.tap("End game")
    player.tap("Time ran out")
    player.sees("The rules give no result", "Agree on the result")


def test_a_roster_is_tapped_and_a_ruling_that_changes_nothing_here_is_not_shown(at):
    player = at("northwind-highlanders/instant-fame/")
    avengers = player.screen.get_by_role("group", name="Ajax's Avengers").get_by_role("button")
    standing = avengers.count() - 5
    for place in range(5):
        avengers.nth(place).tap()
    player.tap("Lucile Ferrel")
    player.has_score(5 * 15 - 7, result="Substantial Fusiliers Victory")
    player.reload()
    player.go_to(15)
    player.tap("Finish game")
    player.has_score(5 * 15 - 7 - 5 * standing)
    player.does_not_see("follows our rulings")
    expect(player.screen.locator("[aria-current]")).to_have_count(1)


def test_a_fate_is_offered_only_from_its_turn(at):
    player = at("northwind-highlanders/wail-of-the-bagpipes/")
    unit = player.screen.get_by_role("group", name="Davion forces").locator(".play-unit").first
    unit.tap()
    unit.tap()
    expect(unit).to_have_attribute("data-fate", "operational")
    player.go_to(12)
    player.sees("Withdrawal")
    unit.tap()
    unit.tap()
    expect(unit).to_have_attribute("data-fate", "withdrawn")


def test_the_campaign_asks_who_is_fielded_and_how_the_last_mission_ended(at):
    player = at("northwind-highlanders/system-ec-ey-4189/")
    player.tap("Loren Jaffray")
    expect(player.screen.locator(".play-unit", has_text="Loren Jaffray")).to_have_count(0)
    player.screen.get_by_role("group", name="Stirling's Fusiliers").locator(".play-unit").first.tap()
    player.has_score(0)  # of the four that are fielded, three earn 25/4 each and one costs 75/4
    player = at("northwind-highlanders/ascent-to-the-stratosphere/")
    player.has_score(200)
    player.tap("Substantial Fusiliers Victory", "How did The Final Hook end?")
    player.has_score(290)
    player.sees("follows our rulings")


def test_battle_values_are_entered_once_and_remembered_for_either_role(at):
    player = at("league/assassination/")
    player.add_units("Attacker", "1,897", 1400)
    player.add_units("Defender", 2000, 950, "heavy")
    expect(player.toast).to_contain_text("Give a whole number")
    player.tap("Commander", "950 BV")
    player.tap("Commander", "2000 BV")
    player.reload()
    player.screen.get_by_role("group", name="1400 BV").get_by_role("button").nth(1).tap()
    player.has_score("4,600", 800, result="Attacker: Victory")
    player.tap("Attacker", "left by their home edge?, Attacker")
    player.tap("Finish game")
    player = at("league/breakthrough/")
    player.tap("Use 2 units, 3,297 BV", "Defender")
    player.sees("1,897", "1,400")


def test_dice_are_tapped_in_or_rolled(at):
    player = at("league/recon-raid/")
    player.tap("Add 6", times=2)
    player.tap("Add 3")
    player.tap("Remove 3")
    player.has_score(4, result="Defender Victory")
    player.tap("Roll 1D6")
    expect(player.screen.locator(".roller__log li")).to_have_count(1)
    player.tap("Has an attacking unit withdrawn?")
    player.tap("Finish game")
    player.sees("Attacker Victory", "The attacker wins")


def test_each_side_climbs_its_own_ladder(at):
    player = at("lawyers-guns-money/whatre-we-fightin-for/")
    for _ in range(5):
        player.screen.get_by_role("button", name="Escaped: one more").first.tap()
    lost = player.screen.get_by_role("textbox", name="Lost").first
    lost.fill("4")
    lost.blur()
    expect(player.toast).to_contain_text("from 0 to 3")
    expect(lost).to_have_value("0")
    player.tap("End game")
    player.tap("Score it as it stands")
    expect(player.board.locator(".play-verdict b")).to_have_text(["Total Victory", "Marginal Defeat"])
    expect(player.screen.locator("[aria-current]").first).to_contain_text("Both objectives")


def test_rolled_secondaries_show_on_the_page_and_are_ticked_off(site, page):
    url = site.url + "league/standup-fight/?secondaries=attacker:capture,defender:scouting,defender:nonsense"
    page.goto(url)
    expect(page.locator("#play .side__name")).to_contain_text(["Capture", "Scouting"])
    player = Player(page, url)
    player.tap("Scouting", "Defender")
    player.screen.get_by_label("Attacker: secondary objectives").select_option("wet-work")
    player.tap("End game")
    player.tap("Defender conceded")
    text, link = player.shared()
    assert text.splitlines()[1:5] == [
        "Ended on turn 1. Defender conceded",
        "Attacker: Capture not achieved, Wet-Work not achieved",
        "Defender: Scouting achieved",
        "Result: Attacker: Victory by concession",
    ]
    assert "?" not in link


def test_new_secondaries_are_offered_and_never_put_into_a_game_in_progress(raid, club_site):
    raid.tap("Red", "Who holds")
    raid.open(club_site.url + "club/raid/?secondaries=red:scout")
    raid.sees("You have rolled new secondary objectives")
    expect(raid.button("Scout")).to_have_count(0)
    raid.tap("Use them here")
    raid.reload()
    raid.does_not_see("You have rolled")
    raid.has_score(2, 0)
    expect(raid.button("Scout")).to_be_visible()


def test_a_gap_and_an_overlap_are_said_with_their_errata(raid):
    raid.sees("No result yet", "No band covers a level game", "Agree first who takes it")
    raid.does_not_see("A lead of 5")
    raid.is_between("Red: Edge 1 away", "Blue: Edge 1 away")
    raid.go_to(5)
    raid.sees("The rules give no result", "No band covers a level game")
    raid.tap("Undo")
    raid.tap("Blue", "Who holds")
    raid.tap("Next turn")
    raid.tap("Wolf")
    raid.sees("Results overlap: Blue: Rout / Edge", "A lead of 5 is in two bands")


def test_secondaries_break_a_tie_in_the_overall_result(raid):
    raid.has_score(0, 0, result="Draw")
    raid.screen.get_by_label("Blue: secondary objectives").select_option("scout")
    raid.tap("Scout")
    raid.has_score(0, 0, result="Blue: Victory")
    raid.does_not_see("primary objective only")


def test_an_earlier_turn_can_be_corrected_and_every_step_undone(raid):
    raid.tap("Next turn")
    raid.tap("Red", "Who holds")
    raid.tap("Next turn")
    raid.tap("Next turn")
    raid.tap("Nobody", "Who holds")
    raid.tap("Next turn")
    raid.go_to(1)
    raid.tap("Red", "Who holds")
    raid.sees("The game now ends on turn 3")
    raid.go_to(3)
    raid.tap("Finish game")
    raid.tap("New game")
    raid.reload()
    for red in (6, 6, 4, 4, 6, 4, 2, 0, 0):
        raid.tap("Undo")
        raid.has_score(red, 0)
    expect(raid.button("Undo")).to_be_disabled()


def test_a_turn_that_was_never_played_can_be_left_out_and_the_game_reopened(raid):
    raid.tap("Red", "Who holds")
    raid.tap("Next turn")
    raid.tap("End game")
    raid.tap("Turn 1")
    raid.tap("Time ran out")
    raid.has_score(2, 0)
    raid.sees("Game over on turn 1")
    raid.tap("Reopen")
    raid.does_not_see("Time ran out")


def test_answers_that_are_tied_together_do_not_trap_the_player(club_site, page):
    player = Player(page, club_site.url + "club/brawl/")
    player.sees("<img src=x onerror=alert(1)> & Brawl", "<b>Green</b>")
    player.tap_refused("Carts ahead: one more", "There are four carts")
    player.has_score(2, 0, 0)
    player.button("Carts behind: one less").tap(force=True)
    player.has_score(3, 0, 0)
    for loot in ("-4", "0", "9"):
        player.screen.get_by_role("textbox", name="Loot, Blue").fill(loot)
        page.keyboard.press("Enter")
    expect(player.toast).to_contain_text("no room for more")
    player.has_score(3, "−2", 0)
    assert player.misfits() == []
