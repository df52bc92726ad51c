"""The two example packs, set up and played on a phone."""

import re

from playwright.sync_api import expect

from tests.browser import double_tap, scrolls_sideways, serious_axe_findings
from tests.play.player import Player


def take(player, side, card):
    player.screen.get_by_label(f"{side}: Orders: take one").select_option(label=card)


def swear(player, side, oath):
    for name in ("Choose in secret", oath, "Hide"):
        player.tap(name, within=f"{side}: Oath")


def begun(page, ember):
    player = Player(page, f"{ember.url}ember/the-last-reservoir/")
    swear(player, "Attacker", "Vendetta")
    swear(player, "Defender", "Trespass")
    return player


def hand(player, side):
    return player.screen.get_by_role("group", name=f"{side}: Orders").locator(".choice-title h4")


def test_the_set_up_ends_on_the_missions_page_with_the_map_in_play(page, ember):
    page.goto(f"{ember.url}ember/setup/")
    page.get_by_label("Real dice for Missions").fill("1")
    page.keyboard.press("Enter")
    page.get_by_role("group", name="Map").get_by_role("button", name="Far Corners").tap()
    page.get_by_role("link", name="Open Vent Field").tap()
    for _ in ("on arrival", "after a reload"):
        expect(page.locator(".option--in-play summary")).to_contain_text("Far Corners")
        expect(page.locator(".diagram svg[role=img]").filter(visible=True)).to_have_count(1)
        expect(page.locator(".option--in-play .diagram")).to_contain_text("Great Vent")
        page.reload()
    page.get_by_role("group", name="Map").get_by_role("button", name="Roll 1D6 again").wait_for()
    assert not scrolls_sideways(page)
    assert serious_axe_findings(page, in_both_schemes=True) == []


def test_a_choice_that_the_score_needs_must_be_made_before_turn_2(page, ember):
    player = Player(page, f"{ember.url}ember/the-last-reservoir/")
    expect(player.board).to_contain_text("Still to settle Oath")
    player.tap_refused("Next turn", "Settle this first: Oath")


def test_a_secret_shows_nowhere_until_it_is_revealed(page, ember):
    player = begun(page, ember)
    player.tap("Peek", within="Attacker: Oath")
    player.sees("Vendetta")
    player.reload()
    assert not re.search("Vendetta|Trespass|leader", player.screen.inner_text().partition("Orders")[0])
    player.does_not_see("Vendetta")
    player.has_score(0, 0)
    text, link = player.shared()
    assert "Vendetta" not in text
    player.tap("Reveal", within="Attacker: Oath")
    player.has_score("−2", 0)
    player.tap("Enemy leader destroyed?")
    player.has_score(5, 0)
    player.does_not_see("Trespass")
    player.tap("End game")
    player.tap("Score it as it stands")
    player.sees("Trespass")
    player.open(link)
    player.sees("This game is from a link")
    player.does_not_see("Vendetta")
    player.does_not_see("Peek")


def test_a_hand_is_dealt_scored_discarded_and_filled_again(page, ember):
    player = begun(page, ember)
    take(player, "Attacker", "Thin Their Ranks")
    take(player, "Attacker", "Keep the Gate")
    player.tap("one more", within="Thin Their Ranks", times=3)
    player.has_score(4, 0)
    player.tap("Discard", within="Keep the Gate")
    double_tap(player.button("Draw 2", within="Defender: Orders"))
    expect(hand(player, "Defender")).to_have_count(2)
    kept = hand(player, "Defender").all_inner_texts()
    player.tap("Next turn")
    player.reload()
    expect(hand(player, "Attacker")).to_have_count(0)
    expect(hand(player, "Defender")).to_have_text(kept)
    expect(player.screen.get_by_label("Attacker: Orders: take one")).not_to_contain_text("Thin Their Ranks")
    player.tap("Redraw", within="Defender: Orders")
    expect(hand(player, "Defender")).to_have_text(kept[1:])
    player.tap_refused("Redraw", "at most 1 redraw", within="Defender: Orders")
    player.has_score(4, 0)
    assert player.misfits() == []
    assert serious_axe_findings(page) == []


def test_a_correction_that_keeps_a_card_in_hand_sets_the_next_draw_aside(page, ember):
    player = begun(page, ember)
    take(player, "Attacker", "Hold the Middle")
    take(player, "Attacker", "Keep the Gate")
    player.tap("Achieved?", within="Hold the Middle")
    player.tap("Next turn")
    take(player, "Attacker", "Push On")
    player.go_to(1)
    player.tap("Achieved?", within="Hold the Middle")
    player.sees("1 answer does not count now")
    player.tap("Achieved?", within="Hold the Middle")
    player.go_to(2)
    expect(hand(player, "Attacker")).to_have_text(["Push On", "Keep the Gate"])


def test_quantities_follow_the_choices_and_a_team_wins(page, thornwater):
    page.goto(f"{thornwater.url}thornwater/the-tithe-barn/")
    for name, value in (("Muster", "450"), ("Late Risers", "2"), ("Sacks", "5")):
        page.locator(".choosing").get_by_role("textbox", name=name).fill(value)
        page.keyboard.press("Tab")
    expect(page.locator(".choice-figures")).to_have_text("Trap budget45")
    player = Player(page, page.url)
    player.tap("one more", times=3)
    expect(player.board).to_contain_text("The Rising: The Salt Is Ours")
    player.does_not_see("Dawn breaks")
    player.go_to(5)
    player.tap("Dawn breaks: did")
    player.sees("The game ends: Dawn breaks")


def test_three_of_four_play_and_the_leader_concedes(page, thornwater):
    player = Player(page, f"{thornwater.url}thornwater/the-falling-out/")
    player.tap("Wardens", within="Who else is playing?")
    expect(player.screen.locator(".choice-figures")).to_have_text("Purses7")
    player.tap("Purses pocketed, Eelers: one more", times=3)
    player.tap("Purses pocketed, Wardens: one more")
    player.has_score(3, 0, 1, result="Eelers: Victory")
    player.tap("Eelers", within="Has anyone conceded")
    player.has_score(3, 0, 1, result="Wardens: Victory")
    expect(player.board).to_contain_text("Wardens, Reedcutters, Eelers")


def test_every_player_rolls_off(page, thornwater):
    page.goto(f"{thornwater.url}thornwater/setup/")
    page.get_by_label("Players").select_option("4")
    for player, roll in enumerate((5, 9, 5, 12), 1):
        page.get_by_label(f"Real dice for Player {player}").fill(str(roll))
        page.keyboard.press("Enter")
    page.reload()
    expect(page.get_by_text("From highest to lowest: Player 4, Player 2, Player 1 = Player 3.")).to_be_visible()


def test_a_mission_with_no_choices_loads_none_of_their_script(new_page, site):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    Player(page, f"{site.url}league/breakthrough/")
    assert any("/play/screen.js" in url for url in fetched)
    assert not [url for url in fetched if "/choices/" in url]
