"""The example event, run from its PDF to its standings."""

import random
import shutil
from dataclasses import dataclass, replace

import pytest
from playwright.sync_api import expect

from tests.browser import Server, build_into, scrolls_sideways, serious_axe_findings
from tests.event.organiser import Organiser, code_on, result_link, texts_of
from tests.play.player import Player
from tests.projects import REPOSITORY, missiondeck, write_project

EVENT = "example-league-day"
SIDES = ("attacker", "defender")
MARKERS = ("centre-marker", "attackers-marker", "defenders-marker")
SECONDARIES = {1: ("wet-work", "one-hand-tied"), 2: ("capture", "capture"), 3: ("scouting", "limit-mobility")}


@dataclass(frozen=True)
class Game:
    """Round 1 is decided by who held the `markers` on each turn, and the others by who `conceded`."""

    round: int
    table: int
    players: tuple[str, str]
    achieved: tuple[bool, bool]
    markers: tuple = ()
    conceded: str = ""

    @property
    def scores(self):
        held = [sum(turns.count(side) for turns in self.markers) for side in SIDES]
        points = [n + 2 * (self.markers[0][-1] == side) for n, side in zip(held, SIDES, strict=True) if self.markers]
        won = (
            [side != self.conceded for side in SIDES]
            if self.conceded
            else [points[0] > points[1], points[1] > points[0]]
        )
        return [10 * has_won + 4 * achieved for has_won, achieved in zip(won, self.achieved, strict=True)]

    def link(self, site, began=0):
        facts = {f"owner.{name}": turns for name, turns in zip(MARKERS, self.markers, strict=False)}
        game = {
            "began": began,
            "turn": 7 if self.markers else 1,
            "facts": facts or {"conceded": [self.conceded]},
            "players": dict(zip(SIDES, self.players, strict=True)),
            "secondaries": {SIDES[n]: {SECONDARIES[self.round][n]: self.achieved[n]} for n in (0, 1)},
        }
        return result_link(site, EVENT, self.round, self.table, game)


def a_days_games():
    dice, names, games = random.Random(7), [f"Player {n:02}" for n in range(1, 25)], {}
    for round in (1, 2, 3):
        dice.shuffle(names)
        for table in range(1, 13):
            game = Game(
                round, table, (names[2 * table - 2], names[2 * table - 1]), tuple(dice.choices((False, True), k=2))
            )
            markers = tuple(dice.choices(["", *owners], k=7) for owners in (SIDES, SIDES[:1], SIDES[1:]))
            # Nobody holds every marker, since neither takes the other's.
            games[round, table] = (
                replace(game, markers=markers) if round == 1 else replace(game, conceded=dice.choice(SIDES))
            )
    games[1, 3] = replace(games[1, 3], markers=([""] * 7, ["attacker"] * 7, ["defender"] * 7), achieved=(True, True))
    games[1, 7] = replace(
        games[1, 7], markers=(["", *["attacker"] * 6], [""] * 7, ["defender"] * 7), achieved=(False, True)
    )
    return games


def standings_of(games):
    """By the event's file: 3 for a win and 1 for a draw; then game score, opponents' points and head to head."""
    played = {}
    for game in games:
        for (name, other), (ours, theirs) in ((game.players, game.scores), (game.players[::-1], game.scores[::-1])):
            played.setdefault(name, []).append((3 if ours > theirs else int(ours == theirs), ours, other))
    points = {name: sum(each[0] for each in own) for name, own in played.items()}
    level = {
        name: (points[name], sum(score for _, score, _ in own), sum(points[other] for *_, other in own))
        for name, own in played.items()
    }
    keys = {
        name: (*level[name], sum(got for got, _, other in own if level[other] == level[name]))
        for name, own in played.items()
    }
    ranked = sorted(keys.values(), reverse=True)
    return [
        (
            f"{ranked.index(keys[name]) + 1}{'=' * (ranked.count(keys[name]) > 1)}",
            name,
            "–".join(str([each[0] for each in played[name]].count(got)) for got in (3, 1, 0)),
            *keys[name],
        )
        for name in sorted(keys, key=lambda name: (ranked.index(keys[name]), name))
    ]


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The site, and the PDF whose codes lead to it."""
    folder = tmp_path_factory.mktemp("example")
    with Server(folder) as site:
        project = write_project(folder / "project", {"mkdocs.yml": f"site_name: League\nsite_url: {site.url}\n"})
        for name in ("league", "events"):
            shutil.copytree(REPOSITORY / "content" / name, project / "content" / name)
        build_into(project, folder)
        printed = missiondeck("event", f"content/events/{EVENT}.yaml", "--out", "day.pdf", cwd=project)
        assert printed.returncode == 0, printed.stderr
        yield site, project / "day.pdf"


def play_map_control(player, game):
    for side, name in zip(("Attacker", "Defender"), game.players, strict=True):
        player.screen.get_by_label(f"{side}: player's name").fill(name)
        player.page.keyboard.press("Tab")
    for turn in range(7):
        for label, turns in zip(("Centre marker", "Attacker's marker", "Defender's marker"), game.markers, strict=True):
            if turns[turn]:
                player.tap(turns[turn].title(), within=label)
        if turn == 6:
            player.tap("One Hand Tied")
        player.tap("Next turn" if turn < 6 else "Finish game")


def test_a_day_runs_from_the_pdf_to_the_standings(published, page, new_page):
    site, pdf = published
    games, pages = a_days_games(), texts_of(pdf)

    # The schedule, then twelve tables and a spare for each round. Before round 3, a reference sheet for each table.
    assert len(pages) == 1 + 13 + 13 + 12 + 13
    assert "An example" in pages[0]
    for words in (
        "Map Control",
        "Attacker: Wet-Work",
        "Roll a cocked die again",
        "6,000 BV",
        "Game score",
        "Signature",
    ):
        assert words in pages[7]
    home = f"{site.url}events/{EVENT}/"
    assert [code_on(pdf, number).removeprefix(home) for number in (1, 2, 14, 26, 30, 41)] == [
        "",
        "round-1/?table=1#play",
        "round-1/",
        "round-2/?table=12#play",
        "",
        "round-3/?table=2#play",
    ]

    player = Player(new_page(), code_on(pdf, 8))
    player.sees("Example League Day, round 1, table 7")
    play_map_control(player, games[1, 7])
    player.has_score(8, 7, result="Attacker: Victory")
    played = "\n".join(player.shared())

    links = {key: game.link(site) for key, game in games.items()} | {(1, 7): played}
    links[3, 9] = links[3, 9][:-40]
    disputed = replace(games[2, 5], conceded=next(side for side in SIDES if side != games[2, 5].conceded))
    chat = [f"[18:2{n % 10}] gg! ({link}), see you" for n, link in enumerate(links.values())]
    chat += [f"ours again: {links[1, 2]}.", f"no, it went like this <{disputed.link(site)}>"]
    organiser = Organiser(page, home)
    organiser.paste("\n".join(chat), "Found 38 links: 35 new, 1 already here, 1 in conflict, 1 that cannot count.")
    organiser.sees("Round 1: Map Control. All in.", "Table 5 undecided.", "Table 9 missing.")
    expect(organiser.undecided()).to_have_count(2)
    expect(organiser.undecided("Round 3, table 9")).to_contain_text("This link is damaged")
    organiser.has_standings(standings_of(game for key, game in games.items() if key not in ((2, 5), (3, 9))))
    assert (serious_axe_findings(organiser.page), organiser.small_controls()) == ([], [])
    assert not scrolls_sideways(organiser.page)

    organiser.undecided("Round 2, table 5").get_by_role("button", name="Count this one").first.click()
    organiser.undecided("Round 3, table 9").get_by_role("button", name="Enter by hand").click()
    (attacker, defender), scores = games[3, 9].players, games[3, 9].scores
    organiser.write(Attacker=(attacker, scores[0]), Defender=(defender, scores[1]))
    expect(organiser.undecided()).to_have_count(0)
    expected = standings_of(games.values())
    organiser.has_standings(expected)

    organiser.page.reload()
    organiser.has_standings(expected)
    assert [row[1] for row in organiser.download("Standings")[1:]] == [row[1] for row in expected]
    heads, *rows = organiser.download("Results")
    assert [(row[0], row[1], row[3], row[heads.index("Game score")]) for row in rows] == [
        (str(game.round), str(game.table), name, str(score))
        for game in games.values()
        for name, score in zip(game.players, game.scores, strict=True)
    ]

    # A spare sheet asks for its table, and a round with rolled secondaries lets each side choose.
    phone = new_page(color_scheme="dark")
    phone.goto(code_on(pdf, len(pages)))
    phone.get_by_role("link", name="Play", exact=True).tap()
    expect(phone.get_by_label("Your table")).to_be_focused()
    assert (serious_axe_findings(phone), scrolls_sideways(phone)) == ([], False)
    phone.get_by_label("Your table").select_option("Table 4")
    phone.get_by_role("button", name="Keep the score").tap()
    expect(phone.get_by_text("Example League Day, round 3, table 4")).to_be_visible()
    expect(phone.get_by_label("Attacker: secondary objectives").locator("option")).to_have_count(1 + 12)
