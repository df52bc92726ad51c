"""Pages do without Material's script, unless a project's settings may need it."""

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, Server, build_into
from tests.projects import PACK, write_project


def test_the_scheme_follows_the_system_until_a_reader_chooses(site, new_page):
    page = new_page(color_scheme="dark", **DESKTOP)
    page.goto(f"{site.url}league/map-control/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to light").click()
    page.goto(f"{site.url}league/domination/#scoring")
    expect(page.get_by_title("Switch to dark")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(page.locator(".md-sidebar--secondary .md-nav__link--active")).to_have_text("Scoring")


def test_the_menu_shows_this_page_and_the_drawer_closes_on_a_tap(site, new_page, page):
    wide = new_page(viewport={"width": 1400, "height": 500}, is_mobile=False)
    for each in (wide, page):
        each.goto(f"{site.url}northwind-highlanders/the-final-hook/")
    expect(wide.locator(".md-sidebar--primary a.md-nav__link--active")).to_be_in_viewport()
    page.locator("label[for=__drawer]:visible").first.click()
    page.locator(".md-sidebar--primary label.md-nav__link--active").click()
    page.locator(".md-sidebar--primary").get_by_role("link", name="Scoring").click()
    expect(page.locator("#__drawer")).not_to_be_checked()


@pytest.mark.parametrize(
    ("settings", "has_script"), [("copyright: Us", False), ("theme: {features: [toc.follow]}", True)]
)
def test_other_settings_bring_the_script_and_its_keys_lose_no_game(tmp_path, page, settings, has_script):
    files = {"mkdocs.yml": f"site_name: Club\n{settings}", "content/club/pack.yaml": PACK}
    files["content/club/missions/raid.yaml"] = "name: Raid\nturns: 3\nsides: [Red, Blue]"
    with Server(build_into(write_project(tmp_path, files), tmp_path / "served")) as server:
        page.goto(address := f"{server.url}club/raid/#play")
        page.locator("dialog[open]").press("p")
        assert page.evaluate("'document$' in window") == has_script
        page.wait_for_timeout(200)
        assert page.url == address
