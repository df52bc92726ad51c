"""The results desk, on an event with no overall result and awkward reports."""

from textwrap import fill
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, scrolls_sideways, serious_axe_findings
from tests.event.organiser import Organiser, result_link

ONE, TWO, THREE, FOUR = (f"Player 0{n}" for n in range(1, 5))


@pytest.fixture
def link(night_site):
    def of(round, table, red, blue, crates=(1, 0), game=None, **changes):
        facts = {"crates.red": [crates[0]], "crates.blue": [crates[1]]}
        played = {"facts": facts, "players": {"red": red, "blue": blue}, **(game or {})}
        return result_link(night_site, "night", round, table, played, **changes)

    return of


@pytest.fixture
def organiser(night_site, page):
    return Organiser(page, f"{night_site.url}events/night/")


def test_links_are_found_however_they_were_sent(organiser, link):
    links = [link(round, table, f"Red {table}", f"Blue {table}") for round in (1, 2) for table in (1, 2, 3)]
    sent = [
        f"<{links[0]}|our game>",
        fill(links[1].replace("#", " #"), 60, initial_indent="> ", subsequent_indent="> ").replace(" #", "#"),
        f"https://mail.example/?url={quote(links[2], safe='')}&data=1",
        f"{links[3]}{links[4]}thanks",
        f"_{links[5]}_.",
    ]
    organiser.paste("see you at 7", "There is no result link in that")
    organiser.paste("\nlazy dog\n".join(sent), "Found 6 links: 6 new.")
    organiser.paste(" ".join(links), "Found 6 links: 6 already here.")
    organiser.paste(link(1, 1, " red  1", "BLUE 1", game={"began": 5}), "Found 1 link: 1 already here.")
    organiser.sees("After 6 of 6 games")
    organiser.paste(link(1, 1, "Red 1", "Blue 1", crates=(2, 0)), "1 in conflict")
    organiser.sees("After 5 of 6 games")


def test_a_report_that_cannot_count_says_why(organiser, link):
    reasons = {
        link(1, 1, ONE, TWO).replace("#game=1.", "#game=2."): "from a newer version",
        link(1, 1, ONE, TWO, context=None): "not played from this event's pages",
        link(1, 1, ONE, TWO, context={"event": "other", "round": 1, "table": 1}): "not played from this event's pages",
        link(1, 4, ONE, TWO): "no such round or table",
        link(1, 1, ONE, TWO, mission="siege"): "does not fit the round's rules for Raid",
        link(1, 1, ONE, TWO, crates=(10, 0)): "does not fit the round's rules for Raid",
        link(1, 1, ONE, TWO, game={"over": False}): "was not finished",
        link(1, 1, ONE, " "): "name is missing",
        link(1, 1, ONE, ONE.upper()): "the same name",
    }
    cut = [link(2, table, ONE, TWO).partition("=1.")[0] + "=" for table in (2, 3)]
    organiser.paste(" ".join([*reasons, *cut]), "Found 11 links: 11 that cannot count.")
    expect(organiser.undecided()).to_contain_text([*reasons.values(), "table 2. This link is damaged", "table 3. This"])
    organiser.has_standings([])

    # A good report answers the bad ones of its table, but not one that names another winner.
    organiser.paste(link(1, 1, ONE, TWO, rules="0123456789") + " " + link(1, 1, "", "", crates=(0, 1)), "1 new")
    expect(organiser.undecided()).to_contain_text(["no such round", "damaged", "damaged", "name is missing"])
    organiser.desk.locator("summary").click()
    organiser.sees("Played under other rules")


def test_head_to_head_exact_figures_a_bye_and_a_misspelt_name(organiser, link):
    games = [link(1, 1, ONE, TWO), link(1, 2, THREE, FOUR, (4, 4)), link(2, 1, "Plyer 02", THREE, (9, 0))]
    organiser.paste("\n".join(games), "3 new")
    organiser.button("Mend a name").click()
    organiser.dialog.get_by_label("As reported").select_option("Plyer 02")
    organiser.dialog.get_by_label("Should be").fill(TWO)
    organiser.button("Save name").click()
    # Player 01 beat Player 02, which counts before Player 02's larger score.
    top = [(1, ONE, "1–0–0", 2, 2, "≈0.67", 1), (2, TWO, "1–0–1", 2, 0, 6, 1)]
    organiser.has_standings(
        [*top, ("3=", THREE, "0–1–1", 0.5, 0.5, "≈2.67", 0), ("3=", FOUR, "0–1–0", 0.5, 0.5, "≈2.67", 0)]
    )

    organiser.button("Round 2, table 2: missing").click()
    organiser.dialog.get_by_label("Table").select_option("A bye")
    organiser.write(bye=(FOUR, "7,5"))
    expect(organiser.dialog.get_by_label("Thirds")).to_have_js_property(
        "validationMessage", "Give a number, such as 14 or 7.5."
    )
    organiser.write(bye=(FOUR, "1/3"))
    organiser.sees("Bye")
    organiser.page.reload()
    organiser.has_standings(
        [(1, FOUR, "1–1–0", 2.5, 0, 3, 1), (2, *top[0][1:]), (3, *top[1][1:]), (4, THREE, "0–1–1", 0.5, 0, "≈2.67", 0)]
    )


def test_a_game_at_the_wrong_table_is_noticed_and_corrected_without_loss(night_site, new_page, link):
    organiser = Organiser(new_page(**DESKTOP, is_mobile=False, color_scheme="dark"), f"{night_site.url}events/night/")
    organiser.paste(f"{link(1, 1, ONE, TWO)} {link(1, 2, ONE, THREE, (0, 3))}", "2 new")
    expect(organiser.undecided()).to_contain_text([f"{ONE} has another game in this round"] * 2)
    organiser.undecided("Round 1, table 2").get_by_role("button", name="Correct").click()
    organiser.dialog.get_by_label("Round").select_option("2")
    assert (serious_axe_findings(organiser.page), organiser.small_controls()) == ([], [])
    expect(organiser.dialog.get_by_label("Winner")).to_have_value("blue")
    organiser.button("Save result").click()
    organiser.has_standings(
        [(1, THREE, "1–0–0", 2, 2, 2, 1), (2, ONE, "1–0–1", 2, 0, "≈0.67", 1), (3, TWO, "0–0–1", 0, 0, 0, 0)]
    )
    assert serious_axe_findings(organiser.page) == []
    organiser.button("Bring back").click()
    expect(organiser.undecided()).to_have_count(2)


def test_a_name_is_never_a_formula_or_markup(organiser, link):
    names = ["=1+1", '+SUM(A1), "x"', "\t@cmd", "-2", "a;=1+1", "<img src=x onerror=alert(1)>" + "W" * 30]
    organiser.paste(" ".join(link(1, n + 1, *names[2 * n : 2 * n + 2]) for n in range(3)), "3 new")
    organiser.sees(names[-1])
    assert not scrolls_sideways(organiser.page)
    results = organiser.download("Results")
    assert [row[3] for row in results[1:]] == ["'=1+1", '\'+SUM(A1), "x"', "'@cmd", "'-2", "a;'=1+1", names[-1]]
    for rows in (results, organiser.download("Standings"), organiser.download("Results", delimiter=";")):
        assert [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))] == []

    organiser.page.once("dialog", lambda question: question.accept())
    organiser.button("Clear everything").click()
    organiser.paste("\n".join(",".join(row) for row in results), "3 new, 3 already here")


def test_two_tabs_keep_one_list(organiser, link):
    other = Organiser(organiser.page.context.new_page(), organiser.page.url)
    organiser.paste(link(1, 1, ONE, TWO), "1 new")
    other.sees("After 1 of 6 games")
    other.paste(link(1, 2, THREE, FOUR), "1 new")
    organiser.sees("After 2 of 6 games")


def test_a_list_that_cannot_be_read_or_saved_is_said_to_be(organiser, link):
    key, page = "missiondeck:/club/rules/:event:night", organiser.page
    page.evaluate("key => localStorage.setItem(key, '{\"format\": 2}')", key)
    page.reload()
    organiser.sees("could not be read")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    organiser.paste(link(1, 1, ONE, TWO), "1 new")
    organiser.sees("not saving the results", "After 1 of 6 games")
    assert page.evaluate("key => localStorage.getItem(key + ':kept')", key) == '{"format":2}'


def test_a_list_saved_by_the_first_release_still_opens(organiser):
    seats = [
        {"side": "red", "name": ONE, "figures": {"Thirds": "1.5"}},
        {"side": "blue", "name": "P2", "figures": {"Thirds": "0"}},
    ]
    saved = {
        "format": 1,
        "reports": [{"round": 1, "table": 1, "paper": {"winner": "red", "seats": seats}}],
        "names": [["P2", TWO]],
    }
    organiser.page.evaluate(
        "saved => localStorage['missiondeck:/club/rules/:event:night'] = JSON.stringify(saved)", saved
    )
    organiser.page.reload()
    organiser.has_standings([(1, ONE, "1–0–0", 2, 0, 1.5, 1), (2, TWO, "0–0–1", 0, 0, 0, 0)])
