"""The example league's history, on its site in Chromium."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from missiondeck.pipeline import build_site, load_project
from missiondeck.releases import card_subjects, releases_of
from missiondeck.site import site_files
from tests.browser import Server, build_into, scrolls_sideways, serious_axe_findings
from tests.projects import PACK, REPOSITORY, write_project
from tests.versions.test_release import edit, load, release

HARBOUR = REPOSITORY / "examples/harbour-league"
# A second pack in the same site, for what the league's history lacks.
CLUB = {
    "mkdocs.yml": (HARBOUR / "mkdocs.yml").read_bytes(),
    "content/club/pack.yaml": PACK,
    "content/club/missions/raid.yaml": "name: Raid\nrules: {Mist: {text: Murk., formerly: fog}}",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    with Server(build_into(write_project(shutil.copytree(HARBOUR, folder / "league"), CLUB), folder)) as server:
        yield f"{server.url}harbour/"


@pytest.fixture(scope="module")
def cards():
    (loaded,) = load_project(HARBOUR)
    return {each.version: card_subjects(each.loaded) for each in releases_of(loaded)} | {"draft": card_subjects(loaded)}


@pytest.fixture
def page(new_page):
    """Not the shared one, since some of these tests stop the clock."""
    return new_page()


def banner(page):
    return page.locator("[data-tool=card] .banner")


def test_what_each_card_is_told(page, home, cards):
    page.clock.set_fixed_time("2026-10-01T12:00:00")
    for version, key, words in [
        ("1.1", "lighthouse", ["Your card is current"]),
        ("2.0", "ferry-crossing", ["Your card is current"]),
        ("1.0", "secondaries.cut-the-moorings", ["Your card is current", "Cut the Moorings"]),
        ("1.0", "conditions", ["Your card is current"]),
        ("1.1", "setup", ["Your card is out of date", "Contraband → Salvage"]),
        ("1.1", "contraband", ["Your card is out of date", "withdrawn"]),
        ("draft", "ferry-crossing", ["not a released card"]),
        ("1.0", "crossing", ["Your card is out of date", "Turn limit 8 → 6", "Grit 3 → 4"]),
    ]:
        page.goto(home + cards[version][key].address)
        for each in words:
            expect(banner(page)).to_contain_text(each)
    assert page.url.startswith(f"{home}ferry-crossing/?card=")
    # The draft is not held against a card.
    assert banner(page).locator("li").all_inner_texts() == [
        "Skipper (Pilot Boat), Grit 3 → 4",
        "Each unit across, points +1 → +2",
        "Turn limit 8 → 6",
        "Renamed, was “Crossing”",
    ]
    assert serious_axe_findings(page) == []
    assert not scrolls_sideways(page)


def test_a_card_is_current_until_the_next_version_takes_effect(page, home, cards):
    page.clock.set_fixed_time("2026-08-31T12:00:00")
    page.goto(home + cards["1.1"]["crossing"].address)
    expect(banner(page)).to_contain_text("Your card is current until 1 September 2026")


def test_a_release_dated_in_the_future_does_not_pass_as_todays_rules(page, home, cards):
    page.clock.set_fixed_time("2026-08-31T12:00:00")
    page.goto(home + cards["2.0"]["ferry-crossing"].address)
    expect(banner(page)).to_contain_text("Your card is not in force yet")
    page.goto(f"{home}lighthouse/#play")
    expect(page.locator("dialog .banner:visible")).to_contain_text("Not in force until 1 September 2026")
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("link", name="version 1.1").click()
    expect(page.locator(".banner:visible")).to_have_text(re.compile("Version 1.1 is in force until 1.September 2026"))
    page.clock.set_fixed_time("2026-09-01T12:00:00")
    page.reload()
    expect(page.locator(".banner:visible")).to_contain_text("Old version: 1.1")


def test_the_picker_shows_one_version_and_remembers_it(page, home):
    page.goto(f"{home}changes/")
    expect(page.locator(".since:visible h2")).to_have_text(["Since 1.1"])
    expect(page.locator(".since:visible")).not_to_contain_text("Turn limit")
    page.get_by_label("The version I last played").select_option("since-1.0")
    page.goto(f"{home}changes/")
    expect(page.locator(".since:visible h2")).to_have_text(["Since 1.0"])
    for words in ("Turn limit 8 → 6", "Salvage is now rolled 1 time in 6", "“Draw”", "Games ran long"):
        expect(page.locator(".since:visible")).to_contain_text(words)
    assert serious_axe_findings(page) == []
    assert not scrolls_sideways(page)


def test_without_scripts_every_version_reads_and_redirects_work(new_page, home):
    page = new_page(java_script_enabled=False)
    page.goto(f"{home}changes/")
    assert page.locator(".since:visible h2").all_inner_texts() == ["Since 1.1", "Since 1.0"]
    page.goto(f"{home}crossing/")
    page.wait_for_url(f"{home}ferry-crossing/")


def test_a_changed_mission_has_a_badge_its_history_and_a_draft_label(page, home):
    page.goto(f"{home}ferry-crossing/")
    expect(page.locator("a.badge")).to_have_text("Changed in 2.0")
    expect(page.locator(".history .item__title")).to_contain_text(["Draft", "Version 2.0", "Version 1.1"])
    page.get_by_role("link", name="Read it as released in 2.0").click()
    expect(page.locator("article")).to_contain_text('drifts 2"')
    page.goto(f"{home}lighthouse/")
    assert page.locator(".badge, .banner:visible").count() == 0


def test_an_old_version_is_marked_and_left_out_of_search(page, home):
    page.goto(f"{home}versions/1.0/crossing/")
    expect(page.locator(".banner:visible")).to_contain_text("Old version: 1.0")
    expect(page.locator("meta[name=robots]")).to_have_attribute("content", "noindex")
    page.get_by_role("link", name="Go to the current rules").click()
    page.wait_for_url(f"{home}ferry-crossing/")
    index = page.request.get(f"{home}../search/index.json").json()
    assert any("ferry-crossing/" in address for address, *_ in index)
    assert not [address for address, *_ in index if "/versions/" in address]
    assert not [address for address, _, _, text, *_ in index if "Your card" in text or "→" in text]


def test_a_released_build_has_no_draft_and_no_unreleased_pack(tmp_path):
    root = write_project(shutil.copytree(HARBOUR, tmp_path / "league"), {"content/new/pack.yaml": PACK})
    edit(root / "content/harbour/missions/salvage.yaml", "us.hauls", "us.nonsense")
    built = build_site(root, tmp_path / "site", cards=False, released=True, progress=lambda *_: None)
    assert [(finding.check, finding.blocks) for finding in built.findings] == [("unreleased", False)]
    assert not (tmp_path / "site/new").exists()
    site = tmp_path / "site/harbour"
    assert 'drifts 2\\"' in json.dumps(json.loads((site / "pack.json").read_bytes()))
    assert "<b>Draft</b>" not in (site / "ferry-crossing/index.html").read_text(encoding="utf-8")
    assert "../../../salvage/" in (site / "versions/2.0/salvage/index.html").read_text(encoding="utf-8")


def files_of(root):
    return {name: data.decode() for name, data in site_files([load(root)], "Site", "", cards=False).files.items()}


def test_one_version_shows_as_printed_against_as_corrected(tmp_path):
    erratum = """
        - {editorial: raid.board.size, note: Small., ruling: Widen it., correct: {raid.board.size: 9 x 9}}
        - {editorial: raid.turns, note: Long., ruling: Stop early., correct: {raid.turns: 6}}
    """
    files = {
        "pack.yaml": PACK,
        "missions/raid.yaml": "name: <i>Raid\nturns: 8\nformerly: sortie\nboard: {size: 4 x 9}",
        "errata.yaml": erratum,
    }
    root = write_project(tmp_path, {f"content/club/{name}": text for name, text in files.items()})
    release(root, "1")
    site = files_of(root)
    told = ["Raid", "Stop early.", "Turn limit 8 → 6", "Widen it.", "Board size 4 x 9 → 9 x 9"]
    assert re.findall("|".join(told), site["club/changes/index.md"]) == told, "each ruling heads its own corrections"
    assert "../raid/" in site["club/sortie/index.html"]
    assert not [name for name, text in site.items() if "<i>Raid" in text and not name.endswith(".json")]


def test_errata_that_correct_nothing_are_pointed_to(tmp_path):
    files = {"pack.yaml": PACK, "errata.yaml": "- {editorial: name, note: Odd.}"}
    site = files_of(write_project(tmp_path, {f"content/club/{name}": text for name, text in files.items()}))
    assert "errata</a> correct none of its printed values" in site["club/changes/index.md"]


def test_a_renamed_rule_keeps_its_anchor(page, home):
    page.goto(f"{home}../club/raid/#rules.fog")
    page.wait_for_url("**/club/raid/#rules.mist")
