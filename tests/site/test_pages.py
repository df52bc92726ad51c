"""The shipped site, as a player meets it."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from playwright.sync_api import expect

from missiondeck.model import Pack, Rule, Unit, walk
from missiondeck.present import address_of
from tests.browser import DESKTOP, SUB_PATH, Server, build_into, scrolls_sideways, serious_axe_findings
from tests.play.player import Player
from tests.projects import shipped, write_project

DRAGON = "northwind-highlanders/a-deal-with-the-dragon/"
SAMPLE = ["", "league/errata/", "league/tables/", "dfa-mercs/intercept/", DRAGON]


class Html(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links, self.words = [], [], []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.ids += [found["id"]] if "id" in found else []
        self.links += [found[key] for key in ("href", "src") if key in found]
        self.links += [f"#{found['popovertarget']}"] if "popovertarget" in found else []

    def handle_data(self, data):
        self.words.append(data)


@pytest.fixture(scope="module")
def pages(site):
    files = site.root.rglob("index.html")
    return {file.relative_to(site.root).as_posix().removesuffix("index.html"): Html(file) for file in files}


def test_every_link_is_relative_and_leads_somewhere(site, pages):
    broken = []
    for address, html in pages.items():
        assert len(html.ids) == len(set(html.ids)), address
        for link in html.links:
            url, anchor = urldefrag(urljoin(site.url + address, link))
            target = unquote(url.removeprefix(site.url).partition("?")[0])
            exists = target in pages or (url.startswith(site.url) and (site.root / target).is_file())
            if not exists or (anchor and unquote(anchor) not in pages[target].ids):
                broken.append((address, link))
    assert broken == []


def test_every_rule_and_unit_has_its_own_address(pages):
    checked = 0
    for loaded in shipped().values():
        for path, value in walk(loaded.printed.pack):
            if isinstance(value, Rule | Unit):
                page, _, anchor = address_of(loaded.printed.pack, path).partition("#")
                assert not anchor or anchor in pages[page].ids, path
                assert (getattr(value, "unit", "") or value.name) in "".join(pages[page].words), path
                checked += 1
    assert checked > 400


def test_every_erratum_is_marked_in_place_and_on_the_errata_page(pages):
    for loaded in shipped().values():
        marked = {link for address, html in pages.items() if address.startswith(loaded.id) for link in html.links}
        for erratum in loaded.printed.pack.errata:
            assert f"#erratum.{erratum.id}" in marked
            assert erratum.id in pages[f"{loaded.id}/errata/"].ids


def test_pack_json_is_the_pack_as_printed(site):
    data = json.loads((site.root / "northwind-highlanders/pack.json").read_bytes())
    assert Pack.model_validate(data) == shipped()["northwind-highlanders"].printed.pack


def test_a_marker_opens_its_note_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site.url + DRAGON)
    for place, words in (
        ("tr:has-text('F94 Stingray')", "F-92"),
        (".item:has-text('Heavy Rainfall')", "Heavy Rainfall"),
    ):
        page.locator(place).locator(".mark").first.click()
        expect(page.locator(".note:popover-open")).to_contain_text(words)
        expect(page.locator(".note:popover-open")).to_be_in_viewport()
        page.get_by_role("button", name="Close").click()


def test_a_mission_links_to_its_packs_other_pages(pages):
    assert {"../setup/", "../secondaries/", "../errata/"} <= set(pages["league/breakthrough/"].links)


def test_a_correction_of_what_a_mission_lacks_is_given_where_that_would_be(site, page):
    page.goto(site.url + "lawyers-guns-money/whatre-we-fightin-for/")
    expect(page.locator(".side").first).to_contain_text("Your home edge is the north edge. †")
    page.locator(".side").first.get_by_role("button", name="Corrected").first.click()
    expect(page.locator(".note:popover-open")).to_contain_text("Added: Your home edge is the north edge.")


def test_a_mission_is_one_tap_from_home_and_no_other_host_is_asked(site, new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    page.locator("article").get_by_role("link", name="Instant Fame").tap()
    expect(page.locator(".glance")).to_contain_text(re.compile("15.*2 sheets.*Snowfall.*8 or more", re.DOTALL))
    page.wait_for_load_state("networkidle")
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []


@pytest.mark.parametrize("address", SAMPLE)
def test_no_serious_axe_finding(site, page, address):
    page.goto(site.url + address, wait_until="networkidle")
    assert serious_axe_findings(page, in_both_schemes=True) == []


def test_a_dark_desktop_gets_the_dark_scheme_and_no_serious_axe_finding(site, new_page):
    page = new_page(**DESKTOP, is_mobile=False, color_scheme="dark")
    page.goto(site.url + "league/", wait_until="networkidle")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    assert serious_axe_findings(page, in_both_schemes=True) == []


@pytest.mark.parametrize("quarter", range(4))  # so that workers can share the pages
def test_no_page_or_play_screen_scrolls_sideways_and_controls_fit_a_thumb(site, page, pages, quarter):
    small = """[...document.querySelectorAll('article :is(.button, nav a, .links a, .pack li a, input, select)')]
        .map((each) => [each.outerHTML, each.getBoundingClientRect()])
        .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5).map(([html]) => html)"""
    player, played = Player(page, site.url + DRAGON), 0
    for address in sorted(address for address, html in pages.items() if html.ids)[quarter::4]:  # a redirect has none
        page.goto(site.url + address)
        assert not scrolls_sideways(page), address
        assert page.evaluate(small) == [], address
        if (site.root / address / "play.json").exists() and page.locator(".bar__play").count():
            player.open(site.url + address + ("?table=1" if address.startswith("events/") else ""))
            player.screen.evaluate("dialog => dialog.querySelectorAll('details').forEach(fold => fold.open = true)")
            assert player.misfits() == [], address
            played += 1
    assert played > 0


BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT), range = new Range();
  const broken = [];
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/[A-Za-z]{2,}/g)) {
    if (texts.currentNode.parentElement.closest("code")) continue;
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (range.getClientRects().length > 1) broken.push(word[0]);
  }
  const wide = [...document.querySelectorAll(".scroll")].filter(each => each.scrollWidth > each.clientWidth);
  return [...broken, ...wide.map(each => each.ariaLabel)];
}"""


@pytest.mark.parametrize("half", range(2))
def test_at_320_pixels_every_table_fits_and_no_word_breaks(site, new_page, pages, half):
    page, faults = new_page(viewport={"width": 320, "height": 600}), {}
    for address in sorted(address for address, html in pages.items() if html.ids and "/versions/" not in address)[
        half::2
    ]:
        page.goto(site.url + address)
        faults[address] = page.evaluate(BROKEN_WORDS) + ["the page"] * scrolls_sideways(page)
    assert {address: found for address, found in faults.items() if found} == {}


HOSTILE = "<script>window.hit=1</script> {{ 7*7 }} {% x %} <img src=x onerror=window.hit=1> *a* [b](c) {: #d }"


def test_an_authors_text_stays_text(tmp_path, new_page):
    page, text = new_page(), json.dumps(HOSTILE)
    prose = json.dumps(f"{HOSTILE.split(' *a*')[0]} [go](javascript:window.hit=1) ![i](http://127.0.0.1:1/i.png)")
    mission = f"""
        name: {text}
        goal: {prose}
        board: {{size: 20 x 20, markers: [{{id: m, name: {text}, hex: "0303"}}]}}
        sides:
          red: {{name: {text}, home: north, groups: [{{id: g, name: {text}, units: [{{id: u, unit: {text}}}]}}]}}
          blue: {{}}
        scoring: {{awards: [{{id: a, name: {text}, points: 1, for_each: destroyed(red)}}]}}
        rules: [{{id: r, name: {text}, text: {prose}}}]
        tables: [{{id: t, name: {text}, dice: D6, rows: {{1-6: {prose}}}}}]
    """
    files = {
        "content/p/pack.yaml": f"format: 1\nname: {text}\nsummary: {prose}\ncredits: {text}\n",
        "content/p/missions/m.yaml": mission,
        "content/p/errata.yaml": f"- {{id: e, name: {text}, editorial: m.rules.r, note: {prose}, ruling: {prose}}}",
    }
    folder = build_into(write_project(tmp_path / "project", files), tmp_path / "served")
    with Server(folder) as server:
        for file in (folder / SUB_PATH).rglob("index.html"):
            page.goto(server.url + file.relative_to(server.root).as_posix(), wait_until="networkidle")
            assert "{{ 7*7 }}" in page.locator("article").text_content()
            assert page.locator("img[src='x'], article img, a[href^='javascript:w']").count() == 0
        page.goto(server.url + "p/m/?h=script")
        expect(page.locator("h1")).to_contain_text(HOSTILE)
        page.locator(".roller-slot").get_by_role("button", name="Roll").click()
        expect(page.locator(".roller-slot")).to_contain_text("<script>")
        page.get_by_role("button", name="Search").click()
        page.get_by_role("searchbox").press_sequentially("onerror")
        expect(page.locator("dialog.search li").first).to_contain_text("<script>")
        assert page.evaluate("window.hit") is None
