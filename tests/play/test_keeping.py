"""Saved games and links. The files in samples/ are what players already hold: never write them again."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from missiondeck.site.browser_data.calculator import play_data
from missiondeck.site.page import as_json
from tests.browser import SUB_PATH
from tests.play import club
from tests.play.player import Player
from tests.projects import REPOSITORY, pack_of

SAMPLES = Path(__file__).parent / "samples"
KEY = f"missiondeck:/{SUB_PATH}/:game:club/raid"
RENAMED = "name: Sortie\n        formerly: raid\n"


def publish(page, old, new):
    """Serves the raid as it would be after an update to the site."""
    files = club.FILES | {"missions/raid.yaml": club.FILES["missions/raid.yaml"].replace(old, new)}
    serve(page, files, "raid")


def serve(page, files, mission):
    loaded = pack_of(files, "club")
    data = play_data(loaded, loaded.printed.pack.mission(mission))
    page.route("**/play.json", lambda route: route.fulfill(body=as_json(data), content_type="application/json"))


def sample_link():
    return (SAMPLES / "link-1.txt").read_text(encoding="utf-8").strip()


def store(player, text):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    player.reload()


def is_the_sample(player):
    player.has_score("≈3.67", 4)
    player.sees("Ada · Red", "Zoë · Blue", "Mule", "Game over on turn 2", "Time ran out")
    expect(player.button("Scout")).to_have_attribute("aria-pressed", "true")


def test_a_saved_game_of_format_1_still_opens(raid):
    store(raid, (SAMPLES / "saved-1.json").read_text(encoding="utf-8"))
    is_the_sample(raid)
    raid.does_not_see("The rules have changed")
    raid.tap("Undo")
    expect(raid.button("Scout")).to_have_attribute("aria-pressed", "false")


def test_a_saved_game_of_format_1_still_runs_the_rules_that_were_saved_with_it(raid):
    publish(raid.page, "mill, points: 2", "mill, points: 7")
    store(raid, (SAMPLES / "saved-1.json").read_text(encoding="utf-8"))
    is_the_sample(raid)
    raid.sees("The rules have changed")


def test_a_link_of_format_1_still_opens(raid, club_site):
    raid.open(club_site.url + "club/raid/" + sample_link())
    is_the_sample(raid)
    raid.does_not_see("other rules")


def test_the_manuals_code_reads_a_link_that_holds_the_manuals_keys():
    manual = (REPOSITORY / "docs/playing.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1], names)
    linked, saved = names["read"](sample_link()), json.loads((SAMPLES / "saved-1.json").read_bytes())
    assert linked["game"] == saved["game"]
    latest = json.loads((SAMPLES / "saved-2.json").read_bytes())
    assert [key for key in (*linked, *saved, *latest, *saved["game"]) if f"`{key}`" not in manual] == []


def test_a_game_goes_on_under_the_rules_that_it_began_with(raid):
    raid.tap("Red", "Who holds")
    publish(raid.page, "mill, points: 2", "mill, points: 7")
    raid.reload()
    raid.sees("The rules have changed since this game began")
    raid.tap("Next turn")
    raid.reload()
    raid.has_score(4, 0)
    raid.tap("Score it by the new rules")
    raid.has_score(14, 0)
    raid.does_not_see("The rules have changed")


def test_a_game_with_nothing_in_it_takes_the_new_rules(raid):
    raid.tap("Wolf")
    raid.tap("New game")
    publish(raid.page, "mill, points: 2", "mill, points: 7")
    raid.reload()
    raid.tap("Red", "Who holds")
    raid.has_score(7, 0)


def test_undo_brings_back_a_game_that_was_played_under_earlier_rules(raid):
    raid.tap("Red", "Who holds")
    publish(raid.page, "mill, points: 2", "mill, points: 7")
    raid.reload()
    raid.tap("End game")
    raid.tap("Time ran out")
    raid.tap("New game")
    raid.reload()
    raid.tap("Undo")
    raid.sees("Game over on turn 1", "The rules have changed")
    raid.has_score(2, 0)


def test_what_is_being_typed_survives_a_reload(raid):
    raid.screen.get_by_text("Players' names").tap()
    raid.screen.get_by_label("Red: player's name").press_sequentially("Ada L")
    raid.screen.get_by_label("Name (optional)").fill("Mul")
    raid.reload()
    raid.sees("Ada L · Red")
    expect(raid.screen.get_by_label("Name (optional)")).to_have_value("Mul")


def test_remembered_forces_keep_their_order(at):
    player = at("league/assassination/")
    player.add_units("Attacker", 1000)
    player.add_units("Defender", 2000)
    player.add_units("Attacker", 500)
    player.tap("New game")
    offered = player.screen.get_by_role("group", name="Defender").locator(".play-recall")
    expect(offered).to_contain_text(["1,500", "2,000"])
    player.tap("Use 1 unit, 2,000 BV", "Attacker")
    expect(offered).to_contain_text(["1,500", "2,000"])


def test_a_browser_that_cannot_compress_makes_a_link_that_others_read(club_site, page, new_page):
    old = new_page()
    old.add_init_script("delete window.CompressionStream; delete window.DecompressionStream")
    player = Player(old, club_site.url + "club/raid/")
    player.tap("Wolf")
    _, link = player.shared()
    Player(page, link).has_score(0, 1)
    player.open(link)
    player.sees("too old to open a game's link")


def test_a_saved_game_of_format_2_still_opens(raid):
    store(raid, (SAMPLES / "saved-2.json").read_text(encoding="utf-8"))
    raid.sees("Turn 4 does not count now.")
    raid.has_score(6, 1)
    raid.tap("Undo")
    raid.has_score(4, 1)


def test_a_game_follows_its_mission_to_a_new_id(raid):
    raid.tap("Wolf")
    files = club.FILES | {"missions/sortie.yaml": club.FILES["missions/raid.yaml"].replace("name: Raid\n", RENAMED)}
    del files["missions/raid.yaml"], files["errata.yaml"]
    serve(raid.page, files, "sortie")
    raid.reload()
    raid.has_score(0, 1)


def test_a_game_is_kept_even_when_its_units_are_gone_from_the_rules(raid):
    raid.tap("Wolf")
    _, link = raid.shared()
    publish(raid.page, "Wolf", "Bear")
    raid.reload()
    raid.has_score(0, 1)
    raid.does_not_see("Score it by the new rules")
    raid.tap("New game")
    raid.sees("Bear")
    raid.open(link)
    raid.sees("does not fit this mission's rules")


def test_reordered_units_keep_their_fates_and_a_link_says_that_the_rules_differ(raid, new_page):
    raid.tap("Wolf")
    page = new_page()
    publish(page, "Wolf, Fox", "Bear, Fox, Wolf")
    other = Player(page, raid.shared()[1])
    other.sees("played under other rules")
    expect(other.button("Wolf")).to_have_attribute("data-fate", "destroyed")


def test_a_link_never_overwrites_a_game_in_progress(raid, club_site):
    raid.tap("Blue", "Who holds")
    saved = raid.page.evaluate("key => localStorage.getItem(key)", KEY)
    raid.open(club_site.url + "club/raid/" + sample_link())
    raid.sees("Your own game is kept")
    raid.tap_refused("Fox", "This game is from a link")
    assert raid.page.evaluate("key => localStorage.getItem(key)", KEY) == saved
    raid.tap("Take it over")
    raid.does_not_see("This game is from a link")
    is_the_sample(raid)
    raid.tap("Undo")
    raid.has_score(0, 2)


@pytest.mark.parametrize(
    ("damage", "message"),
    [(lambda link: link[:-30], "This link is damaged"), (lambda link: link.replace("=1.", "=2."), "newer version")],
)
def test_a_link_that_cannot_be_read_says_so(raid, club_site, damage, message):
    raid.tap("Blue", "Who holds")
    raid.open(club_site.url + "club/raid/" + damage(sample_link()))
    raid.sees(message)
    raid.has_score(0, 2)


def test_no_cut_or_changed_character_gives_a_different_game(raid, club_site):
    readings = raid.page.evaluate(
        """async ([root, code]) => {
          const { decode } = await import(`${root}assets/js/play/link.js`);
          const damaged = [...code].flatMap((letter, at) =>
            [code.slice(0, at), code.slice(0, at) + (letter === "A" ? "B" : "A") + code.slice(at + 1)]);
          return [...new Set((await Promise.all([code, ...damaged].map(decode))).map(each => JSON.stringify(each)))];
        }""",
        [club_site.url, sample_link().removeprefix("#game=")],
    )
    assert readings[1:] == ['"damaged"']


def test_a_game_that_could_not_have_been_entered_does_not_fit(raid, club_site):
    saved = json.loads((SAMPLES / "saved-1.json").read_text(encoding="utf-8"))
    changes = [
        {},
        {"turn": 6},
        {"turn": 1},
        {"facts": {"holder": ["green"]}},
        {"facts": {"holder": [1]}},
        {"facts": {"unknown": []}},
        {"facts": []},
        {"fates": {"red.raiders.truck": {"destroyed": 4}}},
        {"fates": {"red.raiders.truck": {"operational": 1}}},
        {"forces": {"blue": [{"name": "", "value": 1.5, "list": "lost"}]}},
        {"forces": {"red": [{"name": "", "value": 5, "list": "lost"}]}},
        {"secondaries": {"red": {"unknown": True}}},
        {"players": {"red": 5}},
        {"players": None},
    ]
    verdicts = raid.page.evaluate(
        "async ([module, data, games]) => import(module).then(m => games.map(game => m.fits(data, game)))",
        [club_site.url + "assets/js/play/game.js", saved["data"], [saved["game"] | change for change in changes]],
    )
    assert verdicts == [True] + [False] * (len(changes) - 1)


def test_a_saved_game_from_a_later_format_is_set_aside(raid):
    store(raid, '{"format":3}')
    raid.sees("could not be read")
    raid.tap("Wolf")
    assert raid.page.evaluate("key => localStorage.getItem(key)", f"{KEY}:kept") == '{"format":3}'


def test_without_storage_it_works_and_warns(club_site, new_page):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })")
    # Material's own scripts fail without storage. Ours must not.
    page.add_init_script("onerror = (_, file) => !file.includes('/assets/js/')")
    player = Player(page, club_site.url + "club/raid/")
    player.sees("not saving the game")
    player.tap("Wolf")
    player.add_units("Blue", 300)
    player.tap("Rules")
    page.get_by_role("link", name="Play", exact=True).tap()
    expect(player.screen).to_be_visible()
    player.has_score(0, 1)


def test_two_tabs_keep_up_with_each_other_and_a_closed_tab_loses_nothing(raid):
    other = Player(raid.page.context.new_page(), raid.page.url)
    other.tap("Wolf")
    other.page.close()
    raid.has_score(0, 1)
    raid.tap("Fox")
    raid.has_score(0, 2)


def test_an_event_game_is_saved_apart_and_its_link_names_the_table(club_site, new_page, page):
    player = Player(new_page(permissions=["clipboard-read", "clipboard-write"]), club_site.url + "club/raid/")
    player.tap("Wolf")
    player.tap("Rules")
    context = {"event": "open", "name": "Spring Open", "round": 2, "table": 7, "secondaries": {"red": ["scout"]}}
    player.page.evaluate(
        "text => { document.getElementById('play').dataset.context = text; location.hash = 'play'; }",
        json.dumps(context),
    )
    player.sees("Spring Open, round 2, table 7", "Scout")
    player.has_score(0, 0)
    player.screen.get_by_label("Red: player's name").fill("Ada")
    player.tap("Red", "Who holds")
    player.tap("Share game")
    player.tap("Copy result")
    expect(player.toast).to_have_text("Copied")
    lines = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[:4] == [
        "Spring Open, round 2, table 7",
        "Raid (rules 1.0)",
        "In progress, on turn 1",
        "Ada (Red): Total 2, Scout not achieved",
    ]
    Player(page, lines[-1]).sees("Spring Open, round 2, table 7", "Ada · Red")
