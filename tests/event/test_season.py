"""A season in a browser, across a release of its pack."""

import re

from playwright.sync_api import expect

from tests.browser import Server, build_into
from tests.event.club import change_rules, club_project, release
from tests.event.organiser import Organiser
from tests.play.player import Player
from tests.projects import write_project

FILE = "content/events/night.yaml"
WEEKS = """\
name: Club Season
date: 2027-05-01
tables: 1
force_limit: 500 points
packs: {club: "1.0"}
standings:
  tie_breakers: [{name: Haul, value: us.total}]
seed: spring
announced_rounds: 1
rounds:
  - {draw: pick, name: Week one}
"""


def play(page, url, names, crates, score):
    player = Player(page, f"{url}?table=1#play")
    for side, name, taken in zip(("Red", "Blue"), names, crates, strict=True):
        player.screen.get_by_label(f"{side}: player's name").fill(name)
        page.keyboard.press("Tab")
        player.tap(f"Crates taken, {side}: one more", times=taken)
    player.has_score(*score)
    player.tap("End game")
    player.tap("Score it as it stands")
    return player.shared()[1]


def test_games_keep_their_rules_and_rounds_their_draws_when_the_pack_moves_on(tmp_path, new_page):
    """A crate is worth 2 in version 1.0, and 5 in 2.0."""
    siege = "name: Siege\ngoal: Starve them out.\nforces: 100 points.\n"
    project = club_project(tmp_path / "project", **{FILE: WEEKS, "content/club/missions/siege.yaml": siege})
    release(project, "1.0")
    with Server(build_into(project, tmp_path)) as site:
        home, phone, desk = f"{site.url}events/night/", new_page(), new_page()
        first = play(phone, f"{home}round-1/", ("Player 01", "Player 02"), (3, 1), (6, 2))
        organiser = Organiser(desk, home)
        expect(desk.locator(".rounds__mission")).to_have_text(["Siege"])
        organiser.paste(first, "1 new")
        organiser.has_standings([(1, "Player 01", "1–0–0", 3, 6), (2, "Player 02", "0–0–1", 0, 2)])

        # The final is of the very mission that week one drew.
        change_rules(project)
        final = '  - {name: Final, date: 2027-05-15, mission: siege, packs: {club: "2.0"}, force_limit: 750 points}\n'
        write_project(project, {FILE: WEEKS + final})
        build_into(project, tmp_path)

        desk.reload()
        expect(desk.locator(".rounds a")).to_have_text(
            [
                re.compile(r"Week one\s+Sat 1 May\s+Siege\s+Version 1\.0\.\s*$"),
                re.compile(r"Final\s+Sat 15 May\s+Siege\s+Version 2\.0\. Force limit: 750 points\.\s*$"),
            ]
        )
        organiser.has_standings([(1, "Player 01", "1–0–0", 3, 6), (2, "Player 02", "0–0–1", 0, 2)])
        Player(new_page(), first).has_score(6, 2)
        for round, limit in ((1, "500 points"), (2, "750 points")):
            phone.goto(f"{home}round-{round}/")
            assert re.findall(r"\d00 points|750 points", phone.locator(".md-content").inner_text()) == [limit]

        second = play(phone, f"{home}round-2/", ("Player 02", "Player 01"), (3, 1), (15, 5))
        standings = [(1, "Player 02", "1–0–1", 3, 17), (2, "Player 01", "1–0–1", 3, 11)]
        organiser.paste(second, "1 new")
        organiser.has_standings(standings)
        expect(organiser.undecided()).to_have_count(0)

        # A desk that never saw version 1.0 in force scores both games alike.
        late = Organiser(new_page(), home)
        late.paste(f"{second}\n{first}", "2 new")
        late.has_standings(standings)
