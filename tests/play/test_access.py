"""The play screen for every player: by thumb, by keyboard and by screen reader, in light and dark."""

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, serious_axe_findings
from tests.play.player import Player


def test_axe_finds_nothing_serious_on_any_kind_of_control(site, club_site, page):
    player = Player(page, club_site.url + "club/raid/?secondaries=red:scout")
    player.add_units("Blue", 900, 500)
    for name, within in [
        ("Lost", "900 BV"),
        ("Red", "Who holds"),
        ("Wolf", None),
        ("Scout", None),
        ("Next turn", None),
    ]:
        player.tap(name, within)
    assert (serious_axe_findings(page, in_both_schemes=True), player.misfits()) == ([], [])
    player.tap("End game")
    assert (serious_axe_findings(page, in_both_schemes=True), player.misfits()) == ([], [])
    player.tap("Time ran out")
    player.open(player.shared()[1])
    player.tap("Share result")
    player.sees("Copy link")
    assert (serious_axe_findings(page, in_both_schemes=True), player.misfits()) == ([], [])
    for address, taps in [
        ("northwind-highlanders/brother-against-brother/", ["Caesar", "Caesar"]),
        ("lawyers-guns-money/the-mistake/", ["Jenner"]),
        ("league/recon-raid/", ["Add 6"]),
    ]:
        player.open(site.url + address)
        for name in taps:
            player.tap(name)
        assert serious_axe_findings(page, in_both_schemes=True) == []


def test_a_whole_game_by_keyboard(club_site, new_page):
    page = new_page(**DESKTOP, is_mobile=False, has_touch=False)
    player = Player(page, club_site.url + "club/raid/")

    def press(control, key="Enter"):
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press(key)
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    press(player.button("Red", "Who holds"), "Space")
    press(player.screen.get_by_label("Blue: BV of a unit"), "9")
    page.keyboard.type("00\n300\n")
    press(player.button("Wolf"))
    expect(player.button("Wolf")).to_be_focused()
    page.keyboard.press("n")
    press(player.button("End game"))
    page.keyboard.press("Escape")
    expect(player.button("Next turn")).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Enter")
    player.sees("Game over on turn 3", "2 units, 1,200 BV")
    player.has_score(6, 1)
    page.keyboard.press("Escape")
    expect(player.screen).to_be_hidden()


def test_the_control_in_focus_is_never_under_the_score_or_the_buttons(site, page):
    player = Player(page, site.url + "northwind-highlanders/brother-against-brother/")
    is_on_top = """() => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    player.button("Loren Jaffray").focus()
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        assert page.evaluate(is_on_top)


def test_folds_open_and_forms_are_sent_by_a_tap(raid):
    raid.screen.get_by_label("Blue: BV of a unit").fill("300")
    raid.tap("Add")
    raid.sees("1 unit, 300 BV")
    raid.screen.get_by_text("Players' names").tap()
    expect(raid.screen.get_by_label("Red: player's name")).to_be_visible()


def test_the_calculator_loads_on_demand_and_back_returns_to_the_same_place_in_the_rules(site, new_page):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    with page.expect_request_finished(lambda request: request.url.endswith("play/start.js")):
        page.goto(site.url + "league/map-control/")
    page.wait_for_load_state("networkidle")
    assert [url.rpartition("/")[2] for url in fetched if "/play" in url] == ["start.js"]
    page.evaluate("scrollTo(0, 600)")
    screen = page.locator("dialog.play")
    for leave in (page.go_back, screen.get_by_role("button", name="Rules").tap):
        page.get_by_role("link", name="Play", exact=True).tap()
        expect(screen).to_be_visible()
        leave()
        expect(page).to_have_url(site.url + "league/map-control/")
        expect(screen).to_be_hidden()
        assert page.evaluate("scrollY") == 600


def test_opened_straight_from_a_link_the_rules_never_leave_the_page(raid, club_site):
    for _ in range(2):
        raid.tap("Rules")
        expect(raid.page).to_have_url(club_site.url + "club/raid/")
        raid.page.go_back()
        expect(raid.screen).to_be_visible()


def test_missing_data_gets_a_message(club_site, page):
    page.route("**/play.json", lambda route: route.abort())
    page.goto(club_site.url + "club/raid/#play")
    expect(page.get_by_text("The calculator could not be loaded")).to_be_visible()
    page.unroute("**/play.json")
    page.get_by_role("link", name="Play", exact=True).tap()
    expect(page.locator("dialog.play")).to_be_visible()
