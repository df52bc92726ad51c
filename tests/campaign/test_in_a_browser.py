"""Campaigns played on a phone, from start to end."""

import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser import Server, build_into, double_tap, scrolls_sideways, serious_axe_findings
from tests.campaign.keeper import Keeper
from tests.campaign.river import FILES
from tests.play.player import Player
from tests.projects import write_project

NORTHWIND = "northwind-highlanders/campaigns/baiting-the-cat/"
# As the first release with campaigns saved it. It must always open.
SAVED = """{"format": 1, "pack": "river", "campaign": "river-war", "began": 1798000000000, "entries": [
  {"kind": "game", "stop": "the-ford", "outcomes": ["raiders.rout"], "winner": "raiders", "code": "", "units": [
    {"unit": "raiders.asa.warhorse", "fielded": 1, "lost": 1, "pilotLost": true},
    {"unit": "raiders.brand.chariot", "fielded": 1, "lost": 1, "pilotLost": true},
    {"unit": "the-ford.raiders.warband.spearman", "fielded": 5, "lost": 2, "pilotLost": false}]},
  {"kind": "stock", "stock": "silver", "amount": -3, "unit": "", "why": "Ransom"},
  {"kind": "pilot", "pilot": "raiders.asa", "lost": false},
  {"kind": "unit", "unit": "the-ford.raiders.warband.spearman", "left": 4},
  {"kind": "field", "unit": "raiders.brand.chariot", "count": 0},
  {"kind": "join", "unit": "own:1", "name": "<b>Scout</b>"}
], "notes": {"raiders.brand.chariot/wounds": "Broken axle"}}"""


@pytest.fixture(scope="module")
def river_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("river")
    project = write_project(folder / "project", {f"content/river/{name}": text for name, text in FILES.items()})
    with Server(build_into(project, folder / "served")) as server:
        yield server


@pytest.fixture
def war(river_site, page):
    return Keeper(page, river_site.url + "river/campaigns/river-war/")


def open_file(keeper, text):
    keeper.tracker.locator("[type=file]").set_input_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})


def test_baiting_the_cat_from_start_to_end(site, page):
    cat = Keeper(page, site.url + NORTHWIND)
    cat.is_at("Game 1: The Cat's Eye")
    player = cat.play()
    for name in ("Black Hawk B", "Masakari Prime"):
        player.tap(name)
    player.tap("Finish game")
    player.tap("Record in the campaign")
    cat.form.get_by_label("Loren Jaffray is lost", exact=True).uncheck()  # a head breach
    cat.tap("Record the game")
    cat.sees("Nova Cat Victory", "Lost: Black Hawk B, Masakari Prime with Greg Hector")

    cat.is_at("Game 2: System EC-EY-4189")
    cat.leaves_out()
    cat.enter(result="Marginal Fusiliers Victory", lost=["Koshi C (Glenda Jura)"])
    hawk, hector, koshi = "Black Hawk B (Killfries)", "Masakari Prime (Greg Hector)", "Koshi C (Glenda Jura)"
    cat.leaves_out(hector, hawk, koshi)
    cat.spend("Engine Shielding Points", 1, "Black Hawk B (Loren Jaffray)")
    cat.unit("Black Hawk B").get_by_label("Damage").fill("Engine 2 hits")
    cat.tap("Bring it back: Black Hawk B (Loren Jaffray)")
    cat.spend("Engine Shielding Points", 1, "Black Hawk B (Loren Jaffray)")
    cat.sees("at most 1 in the campaign, and has had 1")
    cat.tap("Cancel")
    cat.spend("Armor Points (Ferro-Fibrous)", 45)
    page.reload()
    cat.leaves_out(hector, koshi)
    cat.has_left("Engine Shielding", 2)
    cat.has_left("Armor Points", 75)
    cat.sees("Damage: Engine 2 hits")
    assert not scrolls_sideways(page)
    assert serious_axe_findings(page, in_both_schemes=True) == []

    player = cat.play()
    player.sees("7 in play")
    for name in ("Puma A", "Mad Cat D", "Nobori-nin A", "Shadow Cat A"):
        player.tap(name)
    player.has_score(4 * 7 + 45, result="Decisive Fusiliers Victory")
    cat.hand_back(player)
    cat.tap("Record the game")

    cat.sees("From The Final Hook: Decisive Fusiliers Victory.")
    player = cat.play()
    player.has_score(20 * 15 - 20 * 5 + 120, result="Substantial Fusiliers Victory")
    cat.hand_back(player)
    cat.tap("Record the game")
    cat.is_at("The campaign is over")


def test_each_result_leads_its_own_way(war):
    war.enter(result="Stand-off")
    war.is_at("Game 2: The Ford")
    war.has_left("Silver", 0)
    war.enter(result="Raiders: Victory", lost=["Chariot (Brand)"])
    war.is_at("Game 3: The Mill")
    war.enter(winner="Wardens")
    war.is_at("Game 4: The Keep")
    war.leaves_out("Chariot (Brand)")
    war.tap("Field: Chariot (Brand)")
    war.leaves_out()
    war.enter(result="Raiders: Stormed")
    war.is_at("The campaign is over: The Keep Falls")
    war.tap("Correct")
    war.choose(result="Wardens: Held")
    war.tap("Record the game")
    war.is_at("The campaign is over: Driven Off")
    war.has_left("Silver", 3)


def test_going_back_and_tapping_twice_record_one_game(war, page):
    player = war.play()
    player.screen.get_by_text("Units that do not score").tap()
    player.tap("Warhorse", times=2)  # captured
    player.tap("Spearman, Destroyed: one more", times=2)
    player.tap("End game")
    player.tap("Wardens conceded")
    player.tap("Record in the campaign")
    expect(war.form).to_be_visible()
    page.reload()
    double_tap(war.button("Record the game"))
    war.is_at("Game 2: The Mill")
    war.sees("Won by Raiders", "Lost: Warhorse with Asa, 2 × Spearman")
    page.go_back()
    player.tap("Record in the campaign")
    war.tap("Record the game")
    war.is_at("Game 2: The Mill")
    war.has_left("Silver", 7)

    war.enter(winner="Nobody")
    war.sees("3 of 5 fielded", "Asa is lost")
    war.enter(result="Wardens: Held")
    page.go_back()
    player.tap("Record in the campaign")
    war.sees("so nothing was recorded")
    war.is_at("The campaign is over: Driven Off")


def test_a_game_in_progress_can_follow_a_later_repair_and_is_kept_apart(war, river_site, page):
    war.enter(result="Raiders: Rout", lost=["Chariot (Brand)"])
    player = war.play()
    player.has_score(2)
    player.screen.get_by_text("Units that do not score").tap()
    player.screen.locator(".play-unit", has_text="Ram").tap()
    player.tap("Campaign page")
    war.unit("Chariot")
    war.tap("Bring it back: Chariot (Brand)")
    war.tap("Pilot is back: Brand")
    player = war.play()
    player.tap("Follow the campaign")
    expect(player.screen.locator(".play-unit[data-fate=destroyed]")).to_contain_text("Ram")
    expect(player.screen.locator(".play-unit[data-fate=operational]")).to_contain_text("Chariot")
    player.tap("New game")
    player.has_score(2)
    player = Player(page, river_site.url + "river/the-keep/")
    player.has_score(0)
    assert page.evaluate("performance.getEntriesByType('resource').filter(each => /campaign/.test(each.name))") == []


def test_a_wrong_tap_is_undone_after_a_reload_or_in_another_tab(war, page):
    war.spend("Silver", 5)
    war.sees("There are only 4 left.")
    war.tap("Cancel")
    war.spend("Silver", 3)
    war.tracker.get_by_label("On the whole campaign").press_sequentially("Next on Friday")
    other = Keeper(page.context.new_page(), war.url)
    other.tap("Start again")
    war.has_left("Silver", 4)
    page.reload()
    war.tap("Undo")
    expect(war.tracker.get_by_label("On the whole campaign")).to_have_value("Next on Friday")
    war.tap("Undo")
    war.tap("Undo")
    other.has_left("Silver", 4)
    war.tap("Redo")
    war.has_left("Silver", 1)


def test_a_file_and_a_link_hold_the_whole_campaign(war, page, new_page):
    open_file(war, SAVED)
    war.is_at("Game 2: The Keep")
    with page.expect_download() as saved:
        war.tap("Save as a file")
    assert json.loads(saved.value.path().read_text()) == json.loads(SAVED)
    link = war.link()

    friend = Keeper(new_page(), war.url)
    friend.spend("Silver", 1)
    friend.page.goto(link)
    friend.sees("This campaign is from a link", "Wounds: Broken axle", "4 of 5 fielded", "<b>Scout</b>")
    friend.leaves_out("Chariot (Brand)")
    expect(friend.button("Enter result")).to_have_count(0)
    friend.tap("Take it over")
    friend.page.reload()
    friend.has_left("Silver", 7)
    friend.tap("Undo")
    friend.page.goto(link[:-20])
    friend.sees("That link or file is damaged")
    friend.has_left("Silver", 3)


def test_a_file_that_does_not_fit_loses_nothing(war):
    war.spend("Silver", 1)
    for text, words in (
        ("not JSON", "is damaged"),
        (SAVED.replace('"format": 1', '"format": 2'), "newer version"),
        (SAVED.replace('"lost": 2', '"lost": 9'), "is damaged"),
        (SAVED.replace("river-war", "two-raids"), "another campaign"),
    ):
        open_file(war, text)
        war.sees(words)
        war.has_left("Silver", 3)
    open_file(war, SAVED.replace('"silver"', '"gold"'))
    war.sees("The pack has changed")
    war.has_left("Silver", 10)


def test_the_log_sheet_prints_on_one_page(site, page):
    page.goto(site.url + NORTHWIND)
    page.get_by_role("link", name="Log sheet to print").tap()
    expect(page.locator(".log")).to_be_visible()
    assert not scrolls_sideways(page)
    for paper in ("A4", "Letter"):
        (sheet,) = pypdfium2.PdfDocument(page.pdf(format=paper))
        text = sheet.get_textpage().get_text_range()
        assert [each for each in ("The Final Hook", "Killfries", "Ammunition spent", "120") if each not in text] == []
        assert "Back to the campaign" not in text
