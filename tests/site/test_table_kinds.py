"""The manual's tables, rolled in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import Server, build_into, scrolls_sideways, serious_axe_findings
from tests.projects import PACK
from tests.site.test_roller import load_dice, marked, roller, type_dice
from tests.test_tables import RECIPE_FILES, club

MORE = {
    "pack.yaml": PACK + "setup: {Mission: {roll: Missions, text: Draw one.}, Veto: {veto: 1, text: Refuse one.}}",
    "tables/missions.yaml": "{name: Missions, lists: missions, rows: {Ford: {weight: 2}, Hill: {}}}",
    "missions/ford.yaml": "name: Ford",
    "missions/hill.yaml": "name: Hill",
    "tables/omens.yaml": "{name: Omens, dice: D6, draw: 2, rows: {1-2: {result: Crow, reroll: optional}, 3-6: Fox}}",
    "tables/plans.yaml": """
        {name: Plans, dice: D2, secret: yes, columns: [Where, When], read: apart,
         rows: {1: [Left, Dawn], 2: [Right, Dusk]}}""",
}


@pytest.fixture(scope="module")
def tables_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    with Server(build_into(club(folder / "project", RECIPE_FILES | MORE), folder / "site")) as server:
        yield f"{server.url}club/tables/"


@pytest.fixture
def tables(tables_url, page):
    page.goto(tables_url)
    return lambda name: roller(page, f"tables.{name}")


def tap(controls, name):
    controls.get_by_role("button", name=name, exact=True).click()


def test_percentile_dice_read_00_as_100(tables):
    type_dice(tables("salvage"), "00")
    expect(tables("salvage").locator(".roller__result")).to_have_text("100Gold")


def test_a_deck_is_drawn_by_weight_and_shows_no_dice(tables, page):
    load_dice(page, 5, 6, 7, 8)
    for words in (
        "Clear · No effect.",
        "Rain · Halve all ranges.",
        "Rain · Halve all ranges.",
        "Storm · Nobody may fly.",
    ):
        tap(tables("weather"), "Draw")
        expect(tables("weather").locator(".roller__result")).to_have_text(words)
    expect(marked(page, "tables.weather")).to_have_attribute("data-row", "storm")
    expect(tables("weather").get_by_placeholder("Real dice")).to_have_count(0)


def test_secret_draws_never_repeat_and_outlast_a_reload(tables, page):
    orders = tables("orders")
    load_dice(page, 2, 2)
    tap(orders, "Draw in secret")
    tap(orders, "Draw in secret")
    page.reload()
    expect(orders).to_contain_text("Drawn, and hidden")
    expect(orders).not_to_contain_text(re.compile("Hold|Outflank"))
    expect(orders.get_by_role("button", name="in secret")).to_be_hidden()
    tap(orders, "Reveal")
    page.reload()
    expect(orders).to_contain_text("Drawn (2 of 2): Hold the line, Outflank")
    expect(orders.locator(".roller__result")).to_have_text("Outflank")


def test_modifiers_are_added_to_rolled_and_real_dice(tables, page):
    reserves = tables("reserves")
    reserves.get_by_label("Scouts on the table").check()
    reserves.get_by_label("Turns already waited").fill("9")
    tap(reserves, "Roll 1D6")
    expect(reserves.get_by_role("alert")).to_have_text("Turns already waited must be 0 to +3.")
    reserves.get_by_label("Turns already waited").fill("2")
    load_dice(page, 4)
    tap(reserves, "Roll 1D6")
    expect(reserves.locator(".roller__result")).to_have_text("4+37Arrive on any edge")
    reserves.get_by_label("Turns already waited").fill("0")
    reserves.get_by_label("Commander lost").check()
    type_dice(reserves, "1")
    expect(reserves.locator(".roller__result")).to_have_text("1\u221210Delayed")
    assert serious_axe_findings(page) == []
    assert not scrolls_sideways(page)


def test_an_optional_reroll_is_offered_and_gives_its_draw_back(tables, page):
    load_dice(page, 1, 3)
    tap(tables("omens"), "Roll 1D6")
    expect(tables("omens")).to_contain_text("Drawn (1 of 2): Crow")
    tap(tables("omens"), "Roll again")
    expect(tables("omens")).to_contain_text("Drawn (1 of 2): Fox")
    expect(tables("omens").get_by_role("button", name="Roll again")).to_have_count(0)


def test_columns_are_read_together_or_apart(tables, page):
    load_dice(page, 5, 5, 6)
    tap(tables("patrol"), "Roll 1D6")
    expect(tables("patrol").locator(".roller__result b")).to_have_text("Troops: Cavalry · Arrives: Either flank")
    tap(tables("battlefield"), "Roll 1D6")
    expect(tables("battlefield").locator(".roller__result b")).to_have_text(["Light: Dusk", "Wind: Gale"])
    type_dice(tables("battlefield"), "6")
    expect(tables("battlefield").get_by_role("alert")).to_contain_text("for each column")
    type_dice(tables("battlefield"), "6 1")
    expect(marked(page, "tables.battlefield").locator(".is-chosen")).to_have_text(["Calm", "Night"])


def test_a_secret_roll_keeps_each_of_its_columns(tables, page):
    type_dice(tables("plans"), "2 1")
    page.reload()
    tap(tables("plans"), "Peek")
    expect(tables("plans")).to_contain_text("Rolled 2 · Where: Right; Rolled 1 · When: Dawn")
    tap(tables("plans"), "Reveal")
    expect(tables("plans").locator(".roller__result b")).to_have_text(["Where: Right", "When: Dawn"])


def test_the_guided_set_up_draws_its_mission_from_a_deck(tables_url, page):
    page.goto(tables_url.replace("/tables/", "/setup/"))
    load_dice(page, 2, 1)
    tap(page, "Roll")
    page.get_by_text("Veto up to 1").click()
    page.get_by_label("Ford").check()
    tap(page, "Roll again")
    expect(page.get_by_role("link", name="Open Hill")).to_be_visible()
