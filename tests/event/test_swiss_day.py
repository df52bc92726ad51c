"""Events run at the desk in a browser, from the list of players to the standings that players see."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser import DESKTOP, Server, build_into, double_tap, scrolls_sideways, serious_axe_findings
from tests.event.club import club_project
from tests.event.organiser import Organiser, result_link, texts_of
from tests.event.scripts import player_names
from tests.play.player import Player
from tests.projects import missiondeck

DAY = """\
name: Swiss Day
date: 2027-05-01
tables: 4
packs: {club: "1.0"}
rounds: [raid, siege, parley]
standings:
  bye: {points: 2, figures: {Crates: 4}}
  tie_breakers: [opponents, {name: Crates, value: us.crates}]
"""
LEAGUE = """\
name: League
date: 2027-05-01
tables: 2
players: [Player 01, Player 02, Player 03, Zoë <b>&*|]
pairing: round robin
force_limit: 1,000 Cost
packs: {club: "1.0"}
rounds: [brawl, raid, siege]
standings:
  tie_breakers: [{name: Value destroyed, value: sum(them.lost)}]
"""
BRAWL = "name: Brawl\ngoal: Fight.\nscoring:\n  facts:\n    lost: {ask: Lost, unit_values: Cost, each: side}\n"
FILES = {"events/day.yaml": DAY, "events/league.yaml": LEAGUE, "club/missions/brawl.yaml": BRAWL}


def day_project(root):
    return club_project(root, **{f"content/{name}": text for name, text in FILES.items()})


@pytest.fixture(scope="module")
def day_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("day")
    with Server(build_into(day_project(folder / "project"), folder)) as server:
        yield server


class Pairer(Organiser):
    def add(self, text, answer):
        self.button("Add or drop players").click()
        self.dialog.get_by_label("Names to add").fill(text)
        self.button("Add players").click()
        expect(self.dialog.get_by_role("status")).to_contain_text(answer)
        self.button("Done").click()

    def drop(self, name):
        self.button("Add or drop players").click()
        double_tap(self.button(f"Drop {name}"))
        expect(self.button(f"Bring back {name}")).to_be_visible()
        self.button("Done").click()

    def tap(self, name, undo):
        self.button(name).click()
        expect(self.button(f"Undo {undo}")).to_be_visible()

    def pairings(self):
        """The players by table, and who has the bye."""
        table = self.desk.locator(".desk__pairings")
        rows = table.locator("tbody tr").evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.textContent))")
        bye = "".join(table.locator("caption").all_text_contents()).removeprefix("Bye: ")
        return {int(number): tuple(names) for number, *names in rows}, bye

    def copied(self, name):
        self.button(name).click()
        text = self.dialog.get_by_label("The text").input_value()
        self.button("Done").click()
        return text


@dataclass(frozen=True)
class Game:
    round: int
    table: int
    players: tuple[str, str]

    @property
    def crates(self):
        return (self.round + self.table) % 4, (2 * self.round + 3 * self.table) % 5

    def link(self, site):
        facts = {"crates.red": self.crates[:1], "crates.blue": self.crates[1:]}
        game = {"facts": facts, "players": dict(zip(("red", "blue"), self.players, strict=True))}
        return result_link(site, "day", self.round, self.table, game)


def standings_of(games, byes, dropped):
    """Worked out from the event's file, with none of the desk's code."""
    points, crates, records, opponents = Counter(), Counter(), {}, {}
    for game in games:
        for name, other, own, theirs in zip(
            game.players, game.players[::-1], game.crates, game.crates[::-1], strict=True
        ):
            result = 0 if own > theirs else 1 if own == theirs else 2
            points[name] += (3, 1, 0)[result]
            crates[name] += own
            records.setdefault(name, [0, 0, 0])[result] += 1
            opponents.setdefault(name, []).append(other)
    for name in byes:
        points[name] += 2
        crates[name] += 4
        records[name][1] += 1
    values = {name: (points[name], sum(points[each] for each in opponents[name]), crates[name]) for name in records}
    order = sorted(values.values(), reverse=True)
    return [
        (
            f"{order.index(values[name]) + 1}{'=' * (order.count(values[name]) > 1)}",
            name + " (dropped)" * (name == dropped),
            "–".join(map(str, records[name])),
            *values[name],
        )
        for name in sorted(values, key=lambda name: (order.index(values[name]), name))
    ]


def codes_on(pdf):
    image = pypdfium2.PdfDocument(pdf)[0].render(scale=150 / 72, grayscale=True).to_pil()
    return sorted(code.text for code in zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode))


def test_a_swiss_day_from_the_pasted_list_to_the_published_standings(day_site, new_page, page, tmp_path):
    desk, games, byes = Pairer(new_page(**DESKTOP), f"{day_site.url}events/day/"), [], []
    desk.add("".join(f"{n}. {name}\n" for n, name in enumerate(player_names(7), 1)) + "player  03", "Added 7 players")

    def play(round, skipping=0):
        tables, bye = desk.pairings()
        played = [Game(round, table, players) for table, players in tables.items()]
        games.extend(played)
        byes.extend(filter(None, [bye]))
        desk.paste(" ".join(each.link(day_site) for each in played[skipping:]), f"{len(played) - skipping} new")
        return played

    double_tap(desk.button("Pair round 1"))
    desk.sees("Bye: ")
    desk.button("Print").click()
    pdf = desk.page.pdf(format="Letter")
    desk.page.get_by_role("button", name="Close").click()
    (text,), codes = texts_of(pdf), codes_on(pdf)
    assert all(name in text for name in player_names(7))
    assert codes == re.findall(r"http\S+", desk.copied("Copy with links"))

    # Table 1 scans its code and types no name. Table 4 is empty, and is not missed.
    first = play(1, skipping=1)[0]
    desk.sees("Table 1 missing.")
    player = Player(page, codes[0])
    player.tap("one more", "Red", times=first.crates[0])
    player.tap("End game")
    player.tap("Score it as it stands")
    desk.paste(player.shared()[1], "1 new")
    desk.sees("All in.", "After 3 of 3 games paired")

    # A late arrival plays whoever had the bye, and no other table changes.
    desk.tap("Pair round 2", "pairing round 2")
    before, bye = desk.pairings()
    desk.add("Player 08", "Added Player 08")
    desk.sees("Not in this round: Player 08.")
    desk.button("Pair the rest").click()
    expect(desk.desk.locator(".desk__pairings tbody tr")).to_have_count(4)
    desk.page.reload()
    desk.sees("8 playing.")
    tables, _ = desk.pairings()
    assert set(tables.pop(4)) == {bye, "Player 08"}
    assert tables == before
    paper = play(2, skipping=1)[0]
    desk.button("Pair round 3").click()
    desk.sees("Round 2 has no result from table 1.", "Pair round 3 anyway")
    desk.button("Round 2, table 1: missing").click()
    for side, crates in zip(("Red", "Blue"), paper.crates, strict=True):
        desk.dialog.get_by_role("group", name=side).get_by_label("Crates").fill(str(crates))
    desk.dialog.get_by_label("Winner").select_option("red" if paper.crates[0] > paper.crates[1] else "blue")
    desk.tap("Save result", "the paper result")

    desk.drop("Player 02")
    desk.tap("Pair round 3", "pairing round 3")
    tables, _ = desk.pairings()
    page.goto(desk.copied("Copy a read-only link"))
    page.get_by_label("Your games").select_option(tables[1][0])
    expect(page.locator(".desk__next")).to_contain_text(f"Round 3, table 1: against {tables[1][1]}, as Red in Parley.")
    assert not scrolls_sideways(page)
    assert serious_axe_findings(page) == []
    play(3)

    assert len({frozenset(game.players) for game in games}) == len(games) == 10
    assert len(set(byes)) == 2
    expected = standings_of(games, byes, "Player 02")
    desk.has_standings(expected)
    assert desk.copied("Copy as Markdown").splitlines()[4:] == [f"| {' | '.join(map(str, row))} |" for row in expected]
    cells = page.locator("[data-slot=standings] tbody tr > *")
    page.goto(desk.copied("Copy a read-only link"))
    expect(cells).to_have_text([str(cell) for row in expected for cell in row])
    page.goto(page.url[:-9])
    expect(page.get_by_role("alert")).to_contain_text("perhaps cut short")

    project = day_project(tmp_path / "project")
    desk.save(project / "content/events")
    assert "bad-results" not in missiondeck("check", cwd=project).stdout
    with Server(build_into(project, tmp_path)) as published:
        page.goto(f"{published.url}events/day/")
        page.get_by_role("link", name="Standings and pairings").click()
        expect(cells).to_have_text([str(cell) for row in expected for cell in row])
        red, blue = (sum(game.crates[n] > game.crates[1 - n] for game in games) for n in (0, 1))
        by_role = ["Blue v Red", "10", f"Red {red}, Blue {blue}", str(10 - red - blue), "Too few games to judge"]
        expect(page.locator("[data-slot=by-role] tbody tr > *")).to_have_text(by_role)
        page.get_by_label("Your games").select_option("Player 08")
        expect(page.locator("[data-slot=own] tbody th")).to_have_text(["2", "3"])


def test_a_pairing_is_changed_by_hand_and_a_game_that_was_not_paired_waits_for_a_decision(day_site, page):
    desk = Pairer(page, f"{day_site.url}events/league/")
    desk.tap("Pair every round", "pairing every round")
    first, _ = desk.pairings()
    desk.button("Round 2's pairings").click()
    second, _ = desk.pairings()
    desk.button("Change").click()
    for side, name in zip(("Red", "Blue"), first[1], strict=True):
        desk.dialog.get_by_label(f"Table 1, {side}").select_option(name)
    expect(desk.dialog.get_by_role("alert")).to_contain_text(f"{first[1][0]} and {first[1][1]} also meet in round 1")
    assert (desk.small_controls(), serious_axe_findings(page)) == ([], [])
    desk.tap("Save pairings", "changing round 2's pairings")
    desk.sees("Table 2 is a rematch")
    assert desk.pairings()[0][1] == first[1]
    desk.button("Undo changing round 2's pairings").click()
    expect(desk.desk.get_by_text("is a rematch").filter(visible=True)).to_have_count(0)
    assert desk.pairings()[0] == second

    figures = {"Value destroyed": {"red": 7, "blue": 5}}
    game = {"players": dict(zip(("red", "blue"), second[1], strict=True)), "figures": figures}
    desk.paste(result_link(day_site, "league", 2, 2, game), "1 not as paired")
    desk.sees("These players were paired at table 1.")
    desk.tap("Count it as played", "counting it as played")
    assert desk.pairings()[0] == {2: second[1]}
    desk.sees("After 1 of 5 games paired")
    assert not scrolls_sideways(page)


def test_a_drop_after_pairing_gives_the_opponent_a_bye_and_a_new_name_follows_the_player(day_site, page):
    desk = Pairer(page, f"{day_site.url}events/day/")
    desk.add(", ".join(player_names(10)), "Added 10 players")
    desk.tap("Pair round 1", "pairing round 1")
    desk.sees("This needs 5 tables, and the event has 4.")
    before, _ = desk.pairings()
    gone, left = before.pop(2)
    desk.drop(gone)
    desk.button("Pair the rest").click()
    desk.sees(f"Bye: {left}")
    assert desk.pairings() == (before, left)
    desk.button("Correct a name").click()
    desk.dialog.get_by_label("As reported").select_option(before[5][0])
    desk.dialog.get_by_label("Should be").fill("Player 99")
    desk.tap("Save name", "the new name")
    assert desk.pairings()[0][5] == ("Player 99", before[5][1])
    desk.paste(Game(1, 5, before[5]).link(day_site), "1 new")
    desk.sees("Tables 1, 3, 4 missing.", "9 playing.")


def test_the_pairings_of_128_players_fit_one_page_and_one_screen(day_site, new_page):
    desk = Pairer(new_page(**DESKTOP), f"{day_site.url}events/day/")
    desk.add("\n".join(player_names(128)), "Added 128 players")
    desk.tap("Pair round 1", "pairing round 1")
    desk.button("Show large").click()
    expect(desk.page.locator(".pairings li").last).to_be_in_viewport(ratio=0.95)
    desk.page.keyboard.press("Escape")
    desk.button("Print").click()
    (text,) = texts_of(desk.page.pdf(format="A4"))
    assert sorted(re.findall(r"Player \d+", text)) == sorted(player_names(128))


def test_players_are_asked_for_a_figure_that_their_mission_does_not_record(day_site, page):
    player = Player(page, f"{day_site.url}events/league/round-2/?table=1&as-red=Player+01&as-blue=Player+02#play")
    player.tap("New game")
    player.tap("End game")
    player.tap("Score it as it stands")
    without = player.shared()[1]
    player.reload()
    for side, figure in (("Red", "1,200"), ("Blue", "0")):
        page.get_by_label(f"{side}: Value destroyed").fill(figure)
    page.keyboard.press("Enter")
    player.reload()
    given = player.shared()[1]
    desk = Pairer(page, f"{day_site.url}events/league/")
    desk.paste(without, "1 that cannot count")
    desk.sees("The players did not give Value destroyed.")
    desk.paste(given, "1 new")
    rows = [(1, "Player 01", "0–1–0", 1, "1,200"), (2, "Player 02", "0–1–0", 1, 0)]
    desk.has_standings([*rows, *(("3=", name, "0–0–0", 0, 0) for name in ("Player 03", "Zoë <b>&*|"))])
    assert r"| Zoë \<b\>\&\*\| |" in desk.copied("Copy as Markdown")


def test_the_calculator_warns_past_the_force_limit(day_site, page):
    player = Player(page, f"{day_site.url}events/league/round-1/?table=1#play")
    for side, value in (("Red", 600), ("Red", 400), ("Blue", 1000)):
        page.get_by_label(f"{side}: Cost of a unit").fill(str(value))
        page.keyboard.press("Enter")
    player.sees("2 units, 1,000 Cost")
    player.does_not_see("over the event's limit")
    page.get_by_label("Blue: Cost of a unit").fill("25")
    page.keyboard.press("Enter")
    expect(page.locator(".play-over")).to_have_text("25 Cost over the event's limit of 1,000 Cost.")


def test_only_an_events_own_pages_load_the_desks_scripts(day_site, new_page):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    Player(page, f"{day_site.url}club/raid/#play")
    page.goto(day_site.url, wait_until="networkidle")
    assert [url for url in fetched if "/js/event/" in url or "desk.css" in url] == []
    Player(page, f"{day_site.url}events/day/round-1/?table=1#play")
    assert {url.split("/")[-2] for url in fetched if "/js/event/" in url} == {"round"}


def test_a_saved_file_of_format_3_and_a_read_only_link_still_open(day_site, page):
    samples = Path(__file__).parent / "samples"
    pairings = json.loads((samples / "desk-3.json").read_bytes())["pairings"]
    games = [
        Game(each["paired"], at["table"], tuple(at["players"].values())) for each in pairings for at in each["tables"]
    ]
    expected = standings_of(games, [name for each in pairings for name in each["byes"]], "Player 02")
    desk = Pairer(page, f"{day_site.url}events/day/")
    desk.open(samples / "desk-3.json", "new")
    desk.has_standings(expected)
    page.goto(f"{day_site.url}events/day/standings/{(samples / 'standings-1.txt').read_text().strip()}")
    desk.has_standings(expected)


def test_a_lead_is_believed_only_when_luck_is_unlikely_to_give_it(day_site, page):
    def link(n, winner):
        game = {"facts": {f"crates.{winner}": [1]}, "players": {"red": f"Red {n}", "blue": f"Blue {n}"}}
        return result_link(day_site, "day", n // 4 + 1, n % 4 + 1, game)

    desk = Pairer(page, f"{day_site.url}events/day/")
    verdict = desk.desk.locator("[data-slot=by-role] tbody td").last
    # Luck gives 8 to 2 about 11% of the time, and 10 to 2 about 4%.
    desk.paste(" ".join(link(n, "red" if n > 1 else "blue") for n in range(10)), "10 new")
    expect(verdict).to_have_text("Too few games to judge")
    desk.paste(f"{link(10, 'red')} {link(11, 'red')}", "2 new")
    expect(verdict).to_have_text("Favours Red")
    expect(desk.desk.locator("[data-slot=by-mission]").get_by_text("Too few games to judge")).to_have_count(3)
