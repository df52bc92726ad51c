"""Rolling in Chromium. `load_dice` makes the browser's random numbers give the faces that a test needs."""

import re

from playwright.sync_api import expect

from missiondeck.model import Table
from missiondeck.present import page_of
from tests.browser import scrolls_sideways, serious_axe_findings
from tests.play.player import Player
from tests.projects import shipped

NORTHWIND = "northwind-highlanders/"


def load_dice(page, *faces):
    script = "faces => { crypto.getRandomValues = (array) => { array[0] = faces.shift() - 1; return array; }; }"
    page.evaluate(script, list(faces))


def roller(page, path):
    return page.locator(f'.roller-slot[data-table="{path}"]')


def marked(page, path):
    return page.locator(f'[data-rows="{path}"] tr[aria-current]')


def type_dice(controls, text):
    controls.get_by_placeholder("Real dice").last.fill(text)
    controls.get_by_placeholder("Real dice").last.press("Enter")


def table_paths(pack):
    return [t.path for t in shipped()[pack].corrected.names.targets if isinstance(t.item, Table) and t.item.dice]


def test_every_table_rolls_in_place_and_marks_its_row(site, page):
    rolled = 0
    for pack_id, loaded in shipped().items():
        for path in table_paths(pack_id):
            page.goto(site.url + page_of(loaded.printed.pack, path))
            load_dice(page, *[1] * 9)
            roller(page, path).get_by_role("button", name=re.compile("^Roll")).click()
            if roller(page, path).get_by_role("button", name="Reveal").count():
                roller(page, path).get_by_role("button", name="Reveal").click()
            first_row = page.locator(f'[data-rows="{path}"] tbody tr').first
            expect(first_row).to_have_attribute("aria-current", "true")
            expect(marked(page, path)).to_have_count(1)
            rolled += 1
    assert rolled > 10


def test_odds_stand_beside_the_rows_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site.url + NORTHWIND + "a-deal-with-the-dragon/")
    assert page.locator("td.odds").all_inner_texts() == ["1/36", "5/36", "9/36", "15/36", "6/36"]


def test_a_chain_is_followed_to_a_link(site, page):
    page.goto(site.url + "league/tables/")
    load_dice(page, 5, 6)
    roller(page, "tables.scenario").get_by_role("button", name="Roll 1D6").click()
    roller(page, "tables.scenario").get_by_role("link", name="Domination").click()
    expect(page.locator("h1")).to_contain_text("Domination")


def test_a_chosen_column_and_a_throw_with_no_row(site, page):
    path = next(path for path in table_paths("northwind-highlanders") if "mech-assignment" in path)
    page.goto(site.url + page_of(shipped()["northwind-highlanders"].printed.pack, path))
    controls = roller(page, path)
    controls.get_by_role("combobox").select_option(index=2)
    load_dice(page, 4, 5, 1, 1)
    controls.get_by_role("button", name="Roll 2D6").click()
    expect(controls).to_contain_text("No row is printed for 9")
    controls.get_by_role("button", name="Roll again").click()
    expect(controls.locator(".roller__result b")).to_have_text("Vulture")
    expect(page.locator(".table-block", has=controls)).to_contain_text("No row is printed for 7 to 12 (21/36)")
    assert not scrolls_sideways(page)


def test_draws_skip_what_has_come_up_and_stop_after_three(site, page):
    page.goto(site.url + "dfa-mercs/intercept/")
    controls = roller(page, "intercept.tables.hot-marker")
    load_dice(page, 2, 2, 6, 4)
    for _ in range(2):
        controls.get_by_role("button", name="Roll 1D6").click()
    page.reload()
    type_dice(controls, "4")
    expect(controls).to_contain_text("come up already")
    type_dice(controls, "1")
    expect(controls).to_contain_text("Drawn (3 of 3): Marker 2, Marker 4, Marker 1")
    expect(controls.get_by_role("button", name="Roll 1D6")).to_be_hidden()


def test_a_secret_roll_shows_nowhere_until_it_is_revealed(site, page):
    path = "brother-against-brother.tables.arrival-turn"
    page.goto(site.url + NORTHWIND + "brother-against-brother/")
    load_dice(page, 5)
    roller(page, path).get_by_role("button", name="in secret").click()
    page.reload()
    expect(roller(page, path)).to_contain_text("Rolled, and hidden")
    expect(marked(page, path)).to_have_count(0)
    expect(page.locator(".roller__log li")).to_have_count(0)
    roller(page, path).get_by_role("button", name="Reveal").click()
    expect(roller(page, path)).to_contain_text("Turn 8")
    expect(marked(page, path)).to_have_attribute("data-row", "5-6")


def test_plain_dice_are_rolled_or_typed_and_logged(site, page):
    page.goto(site.url + "league/standup-fight/")
    dice = page.locator('article > [data-tool="dice"]')
    load_dice(page, 3, 4, 10, 1, 7)
    dice.get_by_role("button", name="Roll").click()
    dice.get_by_label("Dice", exact=True).fill("3d10 + 2")
    dice.get_by_role("button", name="Roll").click()
    type_dice(dice, "31")
    expect(dice.get_by_role("alert")).to_contain_text("each die, or their sum")
    type_dice(dice, "1 2 3")
    page.reload()
    logged = ["8 on 3D10+2 (1, 2, 3), real dice", "20 on 3D10+2 (10, 1, 7)", "7 on 2D6 (3, 4)"]
    expect(dice.locator("li")).to_have_text(logged)


def test_numbers_that_would_bias_a_die_are_drawn_again(site, page):
    page.goto(site.url)
    load_dice(page, 2**32, 2**32 - 3, 2**32 - 4)
    assert page.evaluate("import('./assets/js/dice/roll.js').then(dice => dice.rollDie(6))") == 6
    load_dice(page, 2**32 - 3, 3)
    assert page.evaluate("import('./assets/js/dice/roll.js').then(dice => dice.rollDie(6))") == 3


def test_the_guided_set_up_ends_on_the_mission_with_both_secondaries(site, page):
    page.goto(site.url + "league/setup/")
    # The roll-off, then Breakthrough; the reroll gives it again and then Control Raid; then the secondaries.
    load_dice(page, 2, 3, 6, 6, 1, 3, 2, 3, 4, 4, 1, 1, 1, 2)
    page.get_by_role("button", name="Roll for Player 1").click()
    page.get_by_role("button", name="Roll for Player 2").click()
    expect(page.get_by_text("Player 2 wins the roll-off")).to_be_visible()
    expect(page.get_by_role("button", name="Roll for Attacker")).to_be_hidden()
    page.get_by_role("button", name="Roll", exact=True).click()
    page.get_by_text("Veto up to 3").click()
    for name in ("Breakthrough", "Domination", "Map Control"):
        page.get_by_label(name).check()
    expect(page.get_by_label("Recon Raid")).to_be_disabled()
    page.get_by_role("button", name="Roll again").click()
    page.get_by_role("button", name="Roll for Attacker").click()
    page.get_by_role("button", name="Roll for Defender").click()
    assert serious_axe_findings(page, in_both_schemes=True) == []
    assert not scrolls_sideways(page)
    page.reload()
    page.get_by_role("link", name="Open Control Raid").click()
    expect(page.locator("h1")).to_contain_text("Control Raid")
    expect(page.locator("#play .side__name")).to_have_text(
        ["Attacker's secondary: Capture", "Defender's secondary: Scouting"]
    )


def test_a_new_scenario_does_not_inherit_the_last_games_secondaries(site, page):
    page.goto(site.url + "league/setup/")
    load_dice(page, 1, 1, 1, 1, 1, 2, 1, 3)
    for name in ("^Roll$", "No veto", "Roll for Attacker", "Roll for Defender"):
        page.get_by_role("button", name=re.compile(name)).click()
    expect(page.get_by_role("link", name="Open Standup Fight")).to_be_visible()
    for name in ("^Roll$", "No veto: keep Breakthrough"):
        page.get_by_role("button", name=re.compile(name)).click()
    expect(page.get_by_role("button", name="Roll for Attacker")).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("^Open|Scouting"))).to_have_count(0)


def test_rolled_secondaries_keep_their_rulings_and_links_and_stay_with_the_mission(site, page):
    page.goto(site.url + "league/setup/")
    load_dice(page, 1, 1, 1, 3, 1, 2)
    for name in ("^Roll$", "No veto", "Roll for Attacker", "Roll for Defender"):
        page.get_by_role("button", name=re.compile(name)).click()
    page.goto(site.url + "league/secondaries/")
    ruling = page.locator(".note--ruling", has_text="Scouting").locator(".note__ruling").first.inner_text()
    page.goto(site.url + "league/standup-fight/")
    expect(page.locator("#play .side__name")).to_contain_text(["Clear the Air", "Scouting"])
    expect(page.locator("#play .sides")).to_contain_text(ruling)
    links = page.locator("#play .words a").evaluate_all("links => links.map(link => link.href)")
    assert links
    assert all(page.request.get(link).ok for link in links)
    page.goto(site.url + "league/breakthrough/")
    expect(page.locator("#play .side")).to_have_count(0)
    page.go_back()
    page.get_by_role("button", name="Clear these secondaries").click()
    expect(page.locator("#play .side")).to_have_count(0)


def test_a_vetoed_mission_cannot_be_kept_and_a_reload_keeps_the_veto_and_the_roll_off(site, page):
    page.goto(site.url + "league/setup/")
    load_dice(page, 2, 3, 6, 6, 1, 3)
    for name in ("Player 1", "Player 2", "^Roll$", "No veto"):
        page.get_by_role("button", name=re.compile(name)).click()
    page.get_by_text("Veto up to 3").click()
    page.get_by_label("Breakthrough").check()
    page.reload()
    expect(page.get_by_text("Player 2 wins the roll-off")).to_be_visible()
    expect(page.get_by_label("Breakthrough")).to_be_checked()
    expect(page.get_by_role("button", name="Breakthrough is vetoed")).to_be_disabled()
    expect(page.get_by_role("button", name="Roll for Attacker")).to_be_hidden()


def test_a_secret_table_stays_secret_when_another_leads_to_it(site, page):
    page.goto(site.url + NORTHWIND + "conditions/")
    controls = roller(page, "conditions.geyser.tables.geyser-eruption")
    load_dice(page, 1, 5, 1, 3)
    for _ in range(2):
        controls.get_by_role("button", name="Roll 1D6", exact=True).click()
        controls.get_by_role("button", name="in secret").click()
    expect(controls).to_contain_text("Rolled, and hidden")
    expect(controls).not_to_contain_text("turns")
    expect(marked(page, "conditions.geyser.tables.eruption-length")).to_have_count(0)
    assert "turns" not in page.evaluate("localStorage['missiondeck:/club/rules/:rolls']")
    page.reload()
    page.get_by_role("button", name="Peek").click()
    expect(page.get_by_text("Rolled 3 · 3 turns. Before that: Rolled 5 · 5 turns")).to_be_visible()


def test_another_column_gives_its_own_result_and_an_empty_box_asks_for_the_roll(site, page):
    path = next(path for path in table_paths("northwind-highlanders") if "mech-assignment" in path)
    page.goto(site.url + page_of(shipped()["northwind-highlanders"].printed.pack, path))
    controls = roller(page, path)
    controls.get_by_role("button", name="Use").click()
    expect(controls.get_by_role("alert")).to_contain_text("Type what 2D6 showed")
    expect(controls.locator(".roller__result")).to_have_count(0)
    type_dice(controls, "2")
    expect(controls.locator(".roller__result b")).not_to_have_text("Vulture")
    controls.get_by_role("combobox").select_option(index=2)
    expect(controls.locator(".roller__result b")).to_have_text("Vulture")
    expect(marked(page, path).locator(".is-chosen")).to_contain_text("Vulture")


def test_rolls_in_a_shared_link_leave_the_players_own_alone(site, page):
    player = Player(page, site.url + NORTHWIND + "brother-against-brother/")
    type_dice(player.screen.locator(".play-reminder"), "3")
    _, link = player.shared()
    saved = page.evaluate("JSON.stringify({ ...localStorage })")
    player.open(link)
    player.sees("This game is from a link", "in secret")
    type_dice(player.screen.locator(".play-reminder"), "6")
    player.tap("Reveal")
    player.sees("Turn 8")
    assert page.evaluate("JSON.stringify({ ...localStorage })") == saved
    player.tap("My own game")
    player.tap("Peek")
    player.sees("Rolled 3 · Turn 7")
