"""An event keeps the rules that it names, whatever is published after them."""

import json

from playwright.sync_api import expect

from missiondeck.events import load_events
from missiondeck.pipeline import load_project, read_project
from missiondeck.pipeline.site_build.stages import check_site
from missiondeck.site.browser_data.events import round_data
from missiondeck.site.page import as_json
from tests.event.club import EVENT, club_project, move_on, release
from tests.event.organiser import Organiser
from tests.play.player import Player


def rounds_of(root):
    (plan,) = load_events(read_project(root), load_project(root)).plans
    return [as_json(round_data(plan, round)) for round in plan.rounds]


def test_a_rounds_rules_are_the_same_before_its_release_and_after_the_next(tmp_path):
    before = rounds_of(club_project(tmp_path))
    move_on(tmp_path)
    assert rounds_of(tmp_path) == before


def test_new_tie_breakers_are_not_new_rules(tmp_path):
    (before, _) = map(json.loads, rounds_of(club_project(tmp_path)))
    (tmp_path / "content/events/night.yaml").write_text(EVENT.replace("/ 3", "- them.total"), encoding="utf-8")
    (after, _) = map(json.loads, rounds_of(tmp_path))
    assert (after["rules"], after["steps"] != before["steps"]) == (before["rules"], True)


def test_an_edited_version_stops_its_event(tmp_path):
    release(club_project(tmp_path), "1.0")
    (tmp_path / "content/club/versions/1.0/missions/raid.yaml").write_text("name: Other\n", encoding="utf-8")
    events = load_events(read_project(tmp_path), load_project(tmp_path))
    assert (events.plans, [(each.check, each.location.line) for each in events.findings]) == (
        [],
        [("edited-version", 4)],
    )


def test_a_site_of_releases_has_an_event_only_once_its_pack_is_released(tmp_path):
    def published():
        built = check_site(tmp_path, released=True)
        return [plan.id for plan in built.events.plans_on(built.packs)]

    club_project(tmp_path)
    assert published() == []
    release(tmp_path, "1.0")
    assert published() == ["night"]


def test_a_withdrawn_mission_is_played_and_ranked_by_the_pinned_rules(night_site, page):
    player = Player(page, f"{night_site.url}events/night/round-1/?table=2#play")
    player.tap("Crates taken, Red: one more", times=3)
    player.has_score(6, 0)
    player.tap("End game")
    player.tap("Score it as it stands")
    player.sees("The organiser needs your names")
    for side, name in (("Red", "Player 01"), ("Blue", "Player 02")):
        player.screen.get_by_label(f"{side}: player's name").fill(name)
        page.keyboard.press("Tab")
    text, link = player.shared()
    assert text.startswith("Club Night, round 1, table 2\nRaid (rules 1.0)")

    player.tap("Rules")
    for place in (0, 1):  # the house ruling's link, and the mission's
        expect(page.get_by_role("link", name="Carrying").nth(place)).to_have_attribute(
            "href", "../../../club/versions/1.0/rules/shared/#rules.carrying"
        )
    assert "one crate" in (night_site.root / "club/versions/1.0/rules/shared/index.html").read_text(encoding="utf-8")

    organiser = Organiser(page, f"{night_site.url}events/night/")
    organiser.paste(f"{text}\n{link}", "1 new")
    organiser.has_standings([(1, "Player 01", "1–0–0", 2, 0, 2, 1), (2, "Player 02", "0–0–1", 0, 0, 0, 0)])
