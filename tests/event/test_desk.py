"""The results desk, on an event with no overall result and awkward reports."""

from textwrap import fill
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, double_tap, scrolls_sideways, serious_axe_findings
from tests.event.organiser import Organiser

ONE, TWO, THREE, FOUR = (f"Player 0{n}" for n in range(1, 5))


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


@pytest.mark.parametrize("line_break", ["\n", "\r\n> > ", "=\n", " \n  "])
def test_a_link_is_found_wherever_mail_wraps_it(organiser, link, line_break):
    whole = link(1, 1, ONE, TWO)
    places = range(whole.index("table="), whole.index("#game=") + 12)
    sent = [whole[:at] + line_break + whole[at:] for at in places] + [whole.replace("=", "=3D")]
    organiser.paste(" and ".join(sent), f"Found {len(sent)} links: 1 new, {len(sent) - 1} already here.")


def test_a_double_tap_adds_once_and_settles_one_conflict(organiser, link):
    reports = [link(1, n, f"Red {n}", f"Blue {n}", crates) for n in (1, 2) for crates in ((1, 0), (0, 1))]
    organiser.desk.get_by_label("Result links").fill(" ".join(reports))
    double_tap(organiser.button("Add results"))
    organiser.sees("Found 4 links: 2 new, 2 in conflict.")
    double_tap(organiser.button("Count this one").first)
    organiser.sees("After 1 of 6 games")
    expect(organiser.undecided()).to_have_count(1)


def test_an_unnamed_link_that_was_set_aside_can_be_brought_back_named_and_moved(organiser, link):
    unnamed = link(1, 1, "", "", (3, 0))
    organiser.paste(unnamed, "1 that cannot count")
    organiser.paste(unnamed, "1 that cannot count")
    organiser.button("Set aside").click()
    organiser.paste(unnamed, "1 that you have set aside")
    organiser.button("Bring back").click()
    organiser.undecided().get_by_role("button", name="Correct").click()
    organiser.dialog.get_by_label("Table").select_option("3")
    organiser.write(Red=(ONE, 2), Blue=(TWO, 0))
    organiser.sees("Tables 1, 2 missing")
    organiser.desk.locator("summary").click()
    organiser.sees("Open game")
    organiser.paste(unnamed, "1 already here")
    organiser.has_standings([(1, ONE, "1–0–0", 2, 0, 2, 1), (2, TWO, "0–0–1", 0, 0, 0, 0)])


def test_every_change_can_be_undone_after_a_reload(organiser, link):
    organiser.paste(f"{link(1, 1, ONE, TWO)} {link(1, 1, ONE, TWO, (0, 1))}", "1 in conflict")
    organiser.button("Count this one").first.click()
    organiser.button("Correct a name").click()
    organiser.dialog.get_by_label("Should be").fill(THREE)
    organiser.button("Save name").click()
    organiser.button("Round 1, table 1: in").click()
    organiser.write(Red=(THREE, 4), Blue=(TWO, 0))
    organiser.button("Clear everything").click()
    organiser.has_standings([])
    organiser.page.reload()
    loser = (2, TWO, "0–0–1", 0, 0, 0, 0)
    for label, standings in {
        "clearing everything": [(1, THREE, "1–0–0", 2, 0, 4, 1), loser],
        "the correction": [(1, THREE, "1–0–0", 2, 0, "≈0.67", 1), loser],
        "the new name": [(1, ONE, "1–0–0", 2, 0, "≈0.67", 1), loser],
        "your choice": [],
    }.items():
        organiser.button(f"Undo {label}").click()
        organiser.has_standings(standings)
    expect(organiser.undecided()).to_have_count(1)
    organiser.button("Undo adding links").click()
    expect(organiser.undecided()).to_have_count(0)


def test_the_paper_form_questions_a_result_before_it_replaces_anything(organiser, link):
    organiser.paste(link(1, 1, ONE, TWO), "1 new")
    organiser.button("Round 1, table 1: in").click()
    organiser.write(Red=(ONE, 2), Blue=(ONE.lower(), 0))
    organiser.sees("Two sides have the same name")
    expect(organiser.button("Save it anyway")).to_be_hidden()
    organiser.write(Red=(ONE, 1), Blue=(TWO, 40))
    organiser.sees("cannot give Red 1 for Thirds", "cannot give Blue 40", "Red is the winner, but is behind on Thirds")
    organiser.has_standings([(1, ONE, "1–0–0", 2, 0, "≈0.67", 1), (2, TWO, "0–0–1", 0, 0, 0, 0)])
    organiser.button("Save it anyway").click()
    organiser.has_standings([(1, ONE, "1–0–0", 2, 0, 1, 1), (2, TWO, "0–0–1", 0, 0, 40, 0)])


def test_the_paper_form_knows_which_game_scores_go_together(site, page):
    organiser = Organiser(page, f"{site.url}events/example-league-day/")
    organiser.button("Enter a paper result").click()
    organiser.write(Attacker=(ONE, 14), Defender=(TWO, 10))
    organiser.sees("The rules cannot give 14 and 10 for Game score.")
    organiser.dialog.get_by_label("Game score").last.fill("4")
    organiser.dialog.get_by_label("Winner").select_option("Defender")
    organiser.button("Save result").click()
    organiser.sees("By these scores Attacker wins.")


def test_materials_page_keys_do_not_leave_a_form(night_site, new_page):
    page = new_page(**DESKTOP, is_mobile=False)
    organiser = Organiser(page, url := f"{night_site.url}events/night/")
    page.evaluate("addEventListener('keydown', ({ key }) => (window.heard = key))")
    organiser.button("Enter a paper result").click()
    organiser.button("Cancel").focus()
    page.keyboard.press("p")
    organiser.button("Cancel").click()
    organiser.desk.get_by_label("Result links").fill("half a link")
    page.locator("h1").click()
    page.keyboard.press("n")
    assert (page.evaluate("window.heard"), page.url) == (None, url)


def test_a_report_that_cannot_count_says_why(organiser, link):
    reasons = {
        link(1, 1, ONE, TWO).replace("#game=1.", "#game=2."): "from a newer version",
        link(1, 1, ONE, TWO, context=None): "not played from this event's pages",
        link(1, 1, ONE, TWO, context={"event": "other", "round": 1, "table": 1}): "not played from this event's pages",
        link(1, 4, ONE, TWO): "no such round or table",
        link(1, 1, ONE, TWO, mission="siege"): "does not fit the round's rules for Raid",
        link(1, 1, ONE, TWO, crates=(10, 0)): "does not fit the round's rules for Raid",
        link(1, 1, ONE, TWO, game={"over": False}): "was not finished",
        link(1, 1, ONE, TWO, rules="0123456789"): "under rules that the desk does not have",
        link(1, 1, ONE, " "): "name is missing",
        link(1, 1, ONE, ONE.upper()): "the same name",
    }
    cut = [link(2, table, ONE, TWO).partition("=1.")[0] + "=" for table in (2, 3)]
    organiser.paste(" ".join([*reasons, *cut]), "Found 12 links: 12 that cannot count.")
    expect(organiser.undecided()).to_contain_text([*reasons.values(), "table 2. This link is damaged", "table 3. This"])
    organiser.has_standings([])

    # A good report answers the bad ones of its table, but not one that names another winner.
    organiser.paste(link(1, 1, ONE, TWO) + " " + link(1, 1, "", "", crates=(0, 1)), "1 new")
    expect(organiser.undecided()).to_contain_text(["no such round", "damaged", "damaged", "name is missing"])


def test_head_to_head_exact_figures_a_bye_and_a_misspelt_name(organiser, link):
    games = [link(1, 1, ONE, TWO), link(1, 2, THREE, FOUR, (4, 4)), link(2, 1, "Plyer 02", THREE, (9, 0))]
    organiser.paste("\n".join(games), "3 new")
    organiser.button("Correct a name").click()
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
    page.evaluate("key => localStorage.setItem(key, '{\"format\": 3}')", key)
    page.reload()
    organiser.sees("could not be read")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    organiser.paste(link(1, 1, ONE, TWO), "1 new")
    organiser.sees("not saving the results", "After 1 of 6 games")
    assert page.evaluate("key => localStorage.getItem(key + ':kept')", key) == '{"format":3}'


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
