"""One sheet for each game, with what the rounds share printed once for each table; and the PDF on the site."""

import io
import shutil

import pypdfium2
from PIL import Image

from missiondeck.pipeline import DiskCache
from missiondeck.pipeline.site_build.stages import check_site
from missiondeck.printing import print_event_downloads
from tests.event.club import PACK, club_project, move_on
from tests.event.organiser import code_on, texts_of
from tests.projects import REPOSITORY, write_project

FILE = "content/events/night.yaml"
SITE = {"mkdocs.yml": "site_name: Club\nsite_url: https://example.org/\n"}


def event(packs, *rounds, more=""):
    head = f"name: Club Night\ndate: 2027-05-01\ntables: 2\nspares: 0\npacks: {{{packs}}}\n"
    return f"{head}rounds: [{', '.join(rounds)}]\n{more}\n"


def pages_with(pages, words):
    return [number for number, page in enumerate(pages, 1) if words in page]


def test_rolled_secondaries_are_printed_once_for_each_table(tmp_path, run):
    shutil.copytree(REPOSITORY / "content/league", tmp_path / "content/league")
    rounds = (f"{{mission: {name}, secondaries: rolled}}" for name in ("map-control", "standup-fight"))
    write_project(tmp_path, {FILE: event("league: 2024-12-28", *rounds, more="force_limit: 6000 BV")})
    assert run().returncode == 0
    pages = texts_of(tmp_path / "night.pdf")
    assert (len(pages), pages_with(pages, "Wet-Work"), pages_with(pages, "Signature")) == (7, [2, 3], [4, 5, 6, 7])
    assert pages_with(pages, "Roll on the reference sheet") == [4, 5, 6, 7]
    assert "Reference sheets for rounds 1 and 2: 2–3; Round 1, Map Control: 4–5;" in pages[0]
    # Standup Fight has forces of its own.
    assert (pages_with(pages, "6000 BV"), pages_with(pages, "about the same size")) == ([1, 4, 5, 6, 7], [])


def test_a_missions_maps_and_dealt_secondaries_are_on_the_reference_sheet(tmp_path, run):
    shutil.copytree(REPOSITORY / "examples/ember-circuit/content", tmp_path / "content")
    logo, pack = io.BytesIO(), tmp_path / "content/ember/pack.yaml"
    Image.new("RGB", (30, 20), "#00ff00").save(logo, "PNG")
    pack.with_name("logo.png").write_bytes(logo.getvalue())
    pack.write_text(pack.read_text("utf-8").replace("theme:", "theme:\n  logo: logo.png"), "utf-8")
    write_project(tmp_path, {**SITE, FILE: event('ember: "1.0"', "vent-field", "the-last-reservoir")})
    assert run().returncode == 0
    pdf, pages = tmp_path / "night.pdf", texts_of(tmp_path / "night.pdf")
    assert len(pages) == 7
    for words in ("Push On", "The enemy leader is destroyed", "Ambush (round 1)", "Attacker set-up"):
        assert pages_with(pages, words) == [2, 3]
    # The second mission gives Far Corners other rolls, and it is still one map.
    assert (pages[1].count("Attacker set-up"), pages[1].count("Far Corners")) == (4, 1)
    for words in ("Far Corners (5)", "Defender: Orders", "Oath, once revealed", "a platoon of the same cost"):
        assert words in pages[3]
    assert code_on(pdf, 2) == "https://example.org/events/night/"
    for page in pypdfium2.PdfDocument(pdf):
        assert (0, 255, 0) in {colour for _, colour in page.render(scale=0.5).to_pil().convert("RGB").getcolors(10**6)}


def test_shared_rules_and_rulings_leave_a_sheet_that_they_would_overfill(tmp_path, run):
    filler = "It goes on and on. " * 16
    rules = "".join(f"              Law {n}: {{every_mission: yes, text: Clause {n}. {filler}}}\n" for n in range(14))
    pack = PACK["pack.yaml"].replace("        secondaries:", f"{rules}        secondaries:")
    pack = pack.replace("        tables:\n", "        tables:\n          Loot: {dice: D6, rows: {1-6: A rusty key}}\n")
    raid = "name: Raid\ngoal: Take the crates.\ntables: {Search: {dice: D6, rows: {1-6: {then: Loot}}}}\n"
    rounds = ("{mission: raid, secondaries: [Scout]}", "siege")
    text = event('club: "1.0"', *rounds, more="rulings: {Dice: Roll in the tray.}")
    club_project(tmp_path, **{"content/club/pack.yaml": pack, "content/club/missions/raid.yaml": raid, FILE: text})
    assert run().returncode == 0
    pages = texts_of(tmp_path / "night.pdf")
    assert (len(pages), pages_with(pages, "Roll in the tray")) == (7, [1, 2, 3])
    for words in ("Reach the far edge", "A rusty key", *(f"Clause {n}." for n in range(14))):
        assert pages_with(pages, words) == [2, 3]
    assert ("Each side: Scout" in pages[3], "Law 13, Loot and the house rulings" in pages[3]) == (True, True)


def test_each_round_and_its_cards_have_its_own_version_and_one_limit(tmp_path, run):
    rounds = ("siege", '{mission: siege, packs: {club: "2.0"}, force_limit: 900 points}')
    siege = "name: Siege\ngoal: Wait.\nforces: 100 points.\n"
    move_on(club_project(tmp_path, **{"content/club/missions/siege.yaml": siege, FILE: event('club: "1.0"', *rounds)}))
    assert run("--cards", "--size", "poker").returncode == 0
    pages = texts_of(tmp_path / "night.pdf")
    assert pages_with(pages, "+2 Each crate") == pages_with(pages, "100 points") == [2, 3, 6]
    assert pages_with(pages, "+5 Each crate") == pages_with(pages, "900 points")[1:] == [4, 5, 7]


def test_the_site_has_the_sheets_as_the_file_stands_even_with_a_fault(tmp_path):
    def published(name):
        write_project(tmp_path, {**SITE, FILE: event('club: "1.0"', "raid").replace("Club Night", name)})
        events = [(each.plan, each.source) for each in check_site(tmp_path).events.all]
        made = print_event_downloads(events, "https://example.org/", DiskCache(tmp_path), lambda *_: None)
        return made.files["events/night/sheets.pdf"], [(each.check, each.blocks) for each in made.findings]

    club_project(tmp_path)
    pdf, findings = published("Club Night")
    assert (code_on(pdf, 3), findings) == ("https://example.org/events/night/round-1/?table=2#play", [])
    pdf, findings = published("Renamed 棋")
    assert ("Renamed" in texts_of(pdf)[0], findings) == (True, [("missing-glyph", False)])
