"""The site's search, in Chromium."""

import random
import re

import pytest
from playwright.sync_api import expect

from missiondeck.model import Unit, squash
from missiondeck.present import address_of
from tests.browser import DESKTOP, Server, build_into, scrolls_sideways, serious_axe_findings
from tests.projects import PACK, shipped, write_project

FIRST_HITS = """async ([root, queries]) => {
  const { indexed, search } = await import(`${root}assets/js/search/match.js`);
  const index = indexed(await (await fetch(`${root}search/index.json`)).json());
  return queries.map(query => search(index, query)[0]?.[0]);
}"""


def hits(page, url, query):
    page.goto(f"{url}?q={query}")
    return page.locator("dialog.search li a")


@pytest.mark.parametrize(
    ("query", "address", "words"),
    [
        ("assassination", "league/assassination/$", "Assassination"),
        ("Assasination", "league/assassination/$", "Assassination"),
        ("roadblock", "/road-?block/$", "Road ?[Bb]lock"),
        ("brothers", "brother-against-brother/$", "Brother Against Brother"),
        ("scans", "#", "Scan"),
        ("madcat", "#sides", "Mad Cat"),
        ("wetwork", "league/secondaries/#wet-work", "Wet-Work"),
        ("F92", "#sides", "F-92"),
        ("medivac", "paybacks-a-medevac/$", "Medevac"),
        ("masakary", "#sides", "Masakari"),
        ("AS7-D Atlas", "#sides", "^AS7-D Atlas"),
    ],
)
def test_what_is_asked_for_comes_first(site, page, query, address, words):
    first = hits(page, site.url, query).first
    expect(first).to_have_attribute("href", re.compile(address))
    expect(first.locator("b")).to_contain_text(re.compile(words))


def addresses_by_name():
    found = {}
    for loaded in shipped().values():
        found.setdefault("Secondary objectives", (False, set()))[1].add(f"{loaded.id}/secondaries/")
        for target in (*loaded.printed.names.targets, *loaded.corrected.names.targets):
            item, address = target.item, address_of(loaded.printed.pack, target.path)
            for name in filter(None, (item.unit, item.pilot) if isinstance(item, Unit) else (target.name,)):
                is_wanted = target.kind in ("mission", "unit", "rule", "table", "secondary")
                found.setdefault(name, (is_wanted, set()))[1].add(address)
    return found


def with_a_wrong_letter(name, chance):
    """Never a letter that stands alone, as in "Black Hawk A": any other would name a different variant."""
    place = chance.choice([n for word in re.finditer(r"[^\W\d_]{2,}", name) for n in range(*word.span())] or [0])
    return name[:place] + ("x" if name[place].lower() != "x" else "q") + name[place + 1 :]


@pytest.mark.parametrize(
    "typed",
    [lambda name, _: name, lambda name, _: f"{name}s", lambda name, _: name.replace(" ", "", 1), with_a_wrong_letter],
    ids=["exact", "plural", "no space", "wrong letter"],
)
def test_a_sample_of_all_names_come_first_however_they_are_typed(site, page, typed):
    named, chance = addresses_by_name(), random.Random(7)
    names = chance.sample(sorted(name for name, (is_wanted, _) in named.items() if is_wanted and len(name) > 4), 100)
    queries = [typed(name, chance) for name in names]
    page.goto(site.url)
    firsts = page.evaluate(FIRST_HITS, [site.url, queries])

    def namesakes(*names):
        return {
            at for other, (_, addresses) in named.items() if squash(other) in map(squash, names) for at in addresses
        }

    found = zip(names, queries, firsts, strict=True)
    assert [(query, first) for name, query, first in found if first not in namesakes(name, query)] == []


def test_a_hit_lands_on_its_row_and_back_returns(site, page):
    page.goto(site.url + "league/")
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("lucile ferrel")
    expect(page.locator("dialog.search li").first).to_contain_text("Instant Fame")
    assert (serious_axe_findings(page, in_both_schemes=True), scrolls_sideways(page)) == ([], False)
    page.keyboard.press("Enter")
    expect(page.locator("tr:target")).to_contain_text("Lucile Ferrel")
    expect(page.locator("tr:target")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("League Missions")


def test_what_is_typed_while_the_search_is_still_loading_is_kept(site, page):
    page.goto(site.url)
    held = []
    page.route("**/search/dialog.js", lambda route: held.append(route))
    with page.expect_request("**/search/dialog.js"):
        page.get_by_role("button", name="Search").tap()
    page.keyboard.type("lucile")
    held[0].continue_()
    expect(page.locator("dialog.search li").first).to_be_visible()
    page.keyboard.type(" ferrel")
    expect(page.get_by_role("searchbox")).to_have_value("lucile ferrel")


@pytest.mark.parametrize("slow", ["**/search/dialog.js", "**/search/index.json"])
@pytest.mark.parametrize("is_closed", [False, True])
def test_enter_before_the_search_has_loaded_opens_the_first_hit_unless_it_was_closed(site, page, slow, is_closed):
    page.goto(site.url)
    held = []
    page.route(slow, lambda route: held.append(route))
    with page.expect_request(slow):
        page.get_by_role("button", name="Search").tap()
    page.keyboard.type("lucile ferrel\n")
    if is_closed:
        page.get_by_role("button", name="Close").tap()
    held[0].continue_()
    if is_closed:
        expect(page.locator("dialog.search li").first).to_be_attached()
        page.wait_for_timeout(200)
    expect(page).to_have_url(site.url if is_closed else re.compile("instant-fame/#"))


@pytest.mark.parametrize("lost", ["**/search/dialog.js", "**/search/index.json"])
def test_a_search_that_cannot_be_fetched_says_so(site, page, lost):
    page.goto(site.url)
    page.route(lost, lambda route: route.abort())
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("lucile\n")
    expect(page.locator("dialog.search [role=status]")).to_contain_text("The search could not be loaded")
    expect(page.get_by_role("searchbox")).to_have_value("lucile")


def test_every_entry_has_its_address_and_no_run_together_cells_or_labels(site, page):
    entries = page.request.get(site.url + "search/index.json").json()
    pages = {}
    for address, *_ in entries:
        at, _, anchor = address.partition("#")
        pages[at] = pages.get(at) or (site.root / at / "index.html").read_text(encoding="utf-8")
        assert not anchor or f'id="{anchor}"' in pages[at], address
    texts = " ".join(f"{title} {text}" for _, title, _, text, *_ in entries)
    assert re.findall(r"\bClose\b(?! [a-z]|:)|Link to this|Add results|Take it over|\d/36(?!\))", texts) == []
    row = next(entry for entry in entries if "mech-assignment" in entry[0] and ".rows." in entry[0])
    assert row[3].count(" · ") >= 2


def test_aliases_corrected_names_and_keys_on_a_pack_that_is_not_ours(tmp_path, new_page):
    files = {
        "mkdocs.yml": "site_name: Club\nplugins: [search]\n",
        "content/club/pack.yaml": PACK,
        "content/club/missions/raid.yaml": """
            name: Café Raid
            goal: Beware the night, when the wolves are out at night.
            rules: {Darkness: {text: Nobody sees far., aliases: [Night]}}
            sides: {red: {groups: {All: {units: [{unit: Wagon, pilot: Brann}]}}}}
        """,
        "content/club/errata.yaml": """
            - editorial: raid.sides.red.groups.all.units.brann.pilot
              note: The wrong driver.
              correct: {raid.sides.red.groups.all.units.brann.pilot: Isolde}
        """,
    }
    page = new_page(**DESKTOP, is_mobile=False)
    with Server(build_into(write_project(tmp_path / "project", files), tmp_path)) as server:
        for query, title in (("night", "Darkness"), ("isolde", "Wagon · Isolde"), ("cafe", "Café Raid")):
            expect(hits(page, server.url, query).first.locator("b")).to_have_text(title)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        page.wait_for_url("**/raid/")
        page.keyboard.press("/")
        page.keyboard.type("zzzz")
        expect(page.locator("dialog.search")).to_contain_text("No results")
        expect(page.locator(".md-search")).to_have_count(0)
