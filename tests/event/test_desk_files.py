"""Saving, opening and moving a desk. The files in samples/ are what organisers already hold: never write them again."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import Server, build_into
from tests.event.club import EVENT, club_project, release
from tests.event.organiser import Organiser, result_link
from tests.play.player import Player

SAMPLES = Path(__file__).parent / "samples"
ONE, TWO, THREE, FOUR, FIVE = (f"Player 0{n}" for n in range(1, 6))
KEY = "missiondeck:/club/rules/:event:night"
SAMPLE_STANDINGS = [
    (1, THREE, "2–0–0", 4, 0, "≈3.33", 2),
    (2, ONE, "1–0–1", 2, 0, "≈2.67", 1),
    (3, FIVE, "1–0–0", 2, 0, 0, 1),
    (4, FOUR, "0–0–1", 0, 0, "≈0.67", 0),
    (5, TWO, "0–0–1", 0, 0, 0, 0),
]


@pytest.fixture
def first_release(organiser):
    """A desk with links, a report set aside, a paper result, a bye and a corrected name."""
    saved = (SAMPLES / "desk-1.json").read_text(encoding="utf-8")
    organiser.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, saved])
    organiser.page.reload()
    organiser.has_standings(SAMPLE_STANDINGS)
    return organiser


def test_a_saved_file_of_format_2_still_opens(organiser):
    organiser.open(SAMPLES / "desk-2.json", "6 new")
    organiser.has_standings(SAMPLE_STANDINGS)


def test_a_file_moves_everything_and_opening_it_twice_adds_nothing(first_release, new_page, tmp_path):
    first_release.sees("6 changes are in no saved file.")
    file = first_release.save(tmp_path)
    expect(first_release.desk.get_by_text("in no saved file")).to_be_hidden()
    other = Organiser(new_page(), first_release.page.url)
    other.open(file, "Opened night-desk.json: 6 new.")
    other.open(file, "6 already here")
    other.has_standings(SAMPLE_STANDINGS)
    other.sees("Bring back")
    expect(other.desk.get_by_text("in no saved file")).to_be_hidden()


def test_two_desks_merge_and_the_later_decision_stands(organiser, link, new_page, tmp_path):
    shared, other = link(1, 1, ONE, TWO), Organiser(new_page(), organiser.page.url)
    organiser.paste(shared, "1 new")
    organiser.desk.locator("summary").click()
    organiser.button("Set aside").click()
    other.paste(f"{shared} {link(1, 2, THREE, FOUR)}", "2 new")
    organiser.open(other.save(tmp_path), "1 new, 1 already here")
    organiser.sees("After 1 of 6 games", "1 change is in no saved file.")
    other.open(organiser.save(tmp_path), "1 updated, 1 already here")
    other.sees("After 1 of 6 games")
    other.button("Undo opening the file").click()
    other.sees("After 2 of 6 games")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"event": "day"}, 'another event, "day"'),
        ({"format": 4}, "newer version"),
        ({"reports": [{"round": 1, "table": 1, "changed": 0, "paper": {"winner": "red", "seats": [{}]}}]}, "damaged"),
        ({"names": None}, "damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_changes_nothing(first_release, tmp_path, change, why):
    (tmp_path / "other.json").write_text(json.dumps(json.loads((SAMPLES / "desk-2.json").read_bytes()) | change))
    first_release.open(tmp_path / "other.json", why)
    first_release.has_standings(SAMPLE_STANDINGS)


def test_a_csv_says_what_it_skipped(organiser):
    organiser.open(SAMPLES / "results-1.csv", "Skipped, for want of a link: Round 1, a bye; Round 1, table 2.")
    organiser.sees("use Save and Open", "After 2 of 6 games")


def test_the_browser_is_asked_to_keep_the_results(night_site, new_page, link):
    page = new_page()
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    organiser = Organiser(page, f"{night_site.url}events/night/")
    assert not page.evaluate("window.asked")
    organiser.paste(link(1, 1, ONE, TWO), "1 new")
    assert page.evaluate("window.asked")


def test_a_game_keeps_the_rules_that_it_was_played_under(tmp_path, new_page):
    project = club_project(tmp_path / "project")
    pack, event = project / "content/club/pack.yaml", project / "content/events/night.yaml"
    release(project, "1.0")
    game = {"facts": {"crates.red": [3]}, "players": {"red": ONE, "blue": TWO}}
    as_played = [(1, ONE, "1–0–0", 2, 0, 2, 1), (2, TWO, "0–0–1", 0, 0, 0, 0)]
    with Server(build_into(project, tmp_path), cache_control="no-store") as site:
        url, link = f"{site.url}events/night/", result_link(site, "night", 1, 1, game)
        organiser = Organiser(new_page(), url)
        organiser.paste(link, "1 new")

        # The next release reverses the winner. A desk that has never seen the old rules gets them from the site.
        pack.write_text(pack.read_text(encoding="utf-8").replace("points: 2", "points: -2"), encoding="utf-8")
        release(project, "2.0")
        event.write_text(EVENT.replace("1.0", "2.0"), encoding="utf-8")
        build_into(project, tmp_path)
        late = Organiser(new_page(), url)
        late.paste(link, "1 new")
        late.has_standings(as_played)
        late.desk.locator("summary").click()
        late.sees("played under: version 1.0")
        player = Player(late.page, link)
        player.sees("is scored by those")
        player.has_score(6, 0)

        # Rules that the site no longer has are in the desk that saw them, and in its file.
        for file in site.root.glob("events/night/*/play-*.json"):
            file.unlink()
        organiser.page.reload()
        organiser.has_standings(as_played)
        other = Organiser(new_page(), url)
        other.paste(link, "1 that cannot count")
        other.open(organiser.save(tmp_path), "1 already here")
        other.has_standings(as_played)
