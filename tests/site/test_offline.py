import os
import re
import shutil

from playwright.sync_api import expect

from tests.browser import SUB_PATH, Server, build_into
from tests.play.player import Player
from tests.projects import PACK, write_project

MISSION = "name: Raid\nturns: {turns}\nsides: {{attacker: {{}}, defender: {{}}}}\n"


def visit(page, url):
    page.goto(url)
    page.wait_for_function("navigator.serviceWorker.controller")


def publish(tmp_path, turns):
    files = {"content/club/pack.yaml": PACK, "content/club/missions/raid.yaml": MISSION.format(turns=turns)}
    shutil.rmtree(tmp_path / "served" / SUB_PATH, ignore_errors=True)
    folder = build_into(write_project(tmp_path / "project", files), tmp_path / "served")
    # The test server tells a changed file by its date, in whole seconds.
    for file in (folder / SUB_PATH).rglob("*"):
        os.utime(file, (turns, turns))
    return folder


def test_after_one_visit_pages_search_and_tools_work_with_the_server_stopped(site_folder, new_page):
    page = new_page(service_workers="allow", search=True)
    with Server(site_folder) as server:
        visit(page, server.url)
    page.goto(server.url + "dfa-mercs/intercept")
    expect(page.get_by_text("No connection")).to_be_visible()
    page.locator(".roller-slot").get_by_role("button", name="Roll 1D6").click()
    expect(page.locator(".roller-slot")).to_contain_text("Drawn (1 of 3)")
    page.locator("header label[for=__search]").first.click()
    page.get_by_role("textbox", name="Search").press_sequentially("zellbrigen")
    page.locator(".md-search-result__link").first.click()
    expect(page).to_have_url(re.compile("northwind-highlanders/rules/"))
    addresses = [f"{server.url}{file.parent.relative_to(server.root)}/" for file in server.root.glob("*/*/index.html")]
    assert len(addresses) > 37
    assert all(page.evaluate("urls => Promise.all(urls.map(url => fetch(url).then(r => r.ok)))", addresses))


def test_a_pdf_is_kept_only_once_it_is_opened(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as server:
        for name in ("cards.pdf", "rulebook.pdf"):
            (server.root / "club" / name).write_bytes(b"%PDF")
        visit(page, server.url)
        page.evaluate("fetch('club/cards.pdf').then(r => r.text())")
        page.evaluate("async () => { while (!await caches.match('club/cards.pdf')); }")
    fetch = "url => fetch(url).then(r => r.text(), () => null)"
    assert (page.evaluate(fetch, "club/cards.pdf"), page.evaluate(fetch, "club/rulebook.pdf")) == ("%PDF", None)


def test_a_new_release_replaces_the_cache_and_says_so(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as server:
        visit(page, server.url + "club/raid/")
        player = Player(page, server.url + "club/raid/")
        player.tap("Next turn")
        player.tap("Rules")
        publish(tmp_path, turns=9)
        page.reload()
        expect(page.get_by_text("This site has been updated")).to_be_visible()
        page.get_by_role("link", name="Play", exact=True).tap()
        player.tap("Reload")
        expect(page.locator(".glance dd").first).to_have_text("9")
        player.sees("The rules have changed since this game began")
        expect(player.screen.get_by_label("Turn", exact=True).locator(":checked")).to_have_text("Turn 2 of 6")
        assert len(page.evaluate("caches.keys()")) == 1


def test_the_site_can_be_installed(site, page):
    page.goto(site.url + "league/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == site.url
    assert manifest["manifest"]["display"] == "kStandalone"
    assert [page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"]] == [True, True]
