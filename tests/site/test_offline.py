import os
import re
import shutil

from playwright.sync_api import expect

from missiondeck.pipeline import load_project
from missiondeck.releases import card_subjects
from tests.browser import SUB_PATH, Server, build_into
from tests.play.player import Player
from tests.projects import PACK, write_project
from tests.versions.test_release import release

MISSION = "name: Raid\nturns: {turns}\nsides: {{attacker: {{}}, defender: {{}}}}\n"


def visit(page, url):
    page.goto(url)
    expect(page.get_by_text("Ready to use offline")).to_be_visible()


def publish(tmp_path, turns, sub_path=SUB_PATH, more=()):
    files = {"content/club/pack.yaml": PACK, "content/club/missions/raid.yaml": MISSION.format(turns=turns)}
    shutil.rmtree(tmp_path / "served" / sub_path, ignore_errors=True)
    folder = build_into(write_project(tmp_path / "project", files), tmp_path / "served", sub_path, more)
    # The test server tells a changed file by its date, in whole seconds.
    for file in (folder / sub_path).rglob("*"):
        os.utime(file, (turns, turns))
    return folder


def test_after_one_visit_pages_search_and_tools_work_with_the_server_stopped(site_folder, new_page):
    page = new_page(service_workers="allow")
    with Server(site_folder) as server:
        visit(page, server.url)
    page.goto(server.url + "dfa-mercs/intercept")
    expect(page.get_by_text("No connection")).to_be_visible()
    page.locator(".roller-slot").get_by_role("button", name="Roll 1D6").click()
    expect(page.locator(".roller-slot")).to_contain_text("Drawn (1 of 3)")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").press_sequentially("zellbrigen")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("northwind-highlanders/rules/"))
    addresses = [f"{server.url}{file.parent.relative_to(server.root)}/" for file in server.root.glob("*/*/index.html")]
    assert len(addresses) > 37
    assert all(page.evaluate("urls => Promise.all(urls.map(url => fetch(url).then(r => r.ok)))", addresses))


def test_a_pdf_is_kept_only_once_it_is_opened(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6, more={"club/cards.pdf": b"%PDF", "club/rulebook.pdf": b"%PDF"})) as server:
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


def card_address(tmp_path):
    (loaded,) = load_project(tmp_path / "project")
    return "club/" + card_subjects(loaded)["raid"].address


def test_a_card_gets_its_verdict_from_the_network_and_without_one_the_date_that_it_rests_on(tmp_path, new_page):
    page = new_page(service_workers="allow")
    page.clock.set_fixed_time("2027-02-03T12:00:00")
    page.add_init_script(
        """new MutationObserver(() => {
          if (document.querySelector("[data-tool=card] .banner--good")) sessionStorage.toldCurrent = true;
        }).observe(document, { childList: true, subtree: true })"""
    )
    publish(tmp_path, turns=6)
    release(tmp_path / "project", "1")
    card, banner = card_address(tmp_path), page.locator("[data-tool=card]")
    with Server(publish(tmp_path, turns=6)) as server:
        visit(page, server.url)
    page.goto(server.url + card)
    expect(banner).to_contain_text("As of 3 February 2027: your card was current.")

    publish(tmp_path, turns=9)
    release(tmp_path / "project", "2")
    with Server(publish(tmp_path, turns=9), server.port):
        page.goto(server.url + card)
        expect(banner).to_contain_text("Your card is out of date")
    assert page.evaluate("sessionStorage.toldCurrent") is None


def test_a_returning_player_follows_a_site_that_has_moved(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as old, Server(publish(tmp_path / "new", turns=9)) as new:
        visit(page, old.url)
        old.redirect_to(new.url)
        page.goto(old.url + "club/raid/?card=0", wait_until="commit")
        page.wait_for_url(new.url + "club/raid/?card=0")
        expect(page.locator(".glance dd").first).to_have_text("9")


def test_a_site_that_is_taken_down_says_so(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as server:
        visit(page, server.url)
        shutil.rmtree(server.root)
        page.goto(server.url + "club/raid/")
        expect(page.locator("article")).to_contain_text("This site is no longer at this address")


def test_a_site_at_a_hosts_root_leaves_its_neighbours_alone(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6, sub_path="")) as server:
        host, neighbour = f"http://127.0.0.1:{server.port}/", tmp_path / "served/club/forum.html"
        visit(page, host)
        for text in ("old", "new"):
            neighbour.write_text(text, encoding="utf-8")
            response = page.goto(f"{host}club/forum.html?topic={text}")
            assert (response.from_service_worker, response.text()) == (False, text)
        assert page.goto(f"{host}club/raid/?card=0").from_service_worker


def test_a_half_uploaded_site_is_not_kept_and_the_page_says_so(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as server:
        visit(page, server.url)
        old = (server.root / "club/raid/index.html").read_bytes()
        publish(tmp_path, turns=9)
        (server.root / "club/raid/index.html").write_bytes(old)
        page.goto(server.url + "club/raid/")
        expect(page.get_by_text("Newer rules are out, but could not be fetched")).to_be_visible()
        expect(page.get_by_text("The copy for use offline could not be saved")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Newer rules are out: this page is old")).to_be_visible()


def test_offline_the_links_that_need_a_connection_are_marked(tmp_path, new_page):
    page = new_page(service_workers="allow")
    with Server(publish(tmp_path, turns=6)) as server:
        visit(page, server.url)
    page.goto(server.url + "club/")
    expect(page.locator(".needs-network")).to_contain_text(["The pack as data"])
    expect(page.locator(".needs-network")).to_have_count(1)
    page.goto(server.url + "club/pack.json")
    expect(page.get_by_text("This needs a connection")).to_be_visible()
