import json
import re

import pytest

from missiondeck.balance.analysis import mission as analysis
from missiondeck.cli.output.preview_notices import report_step
from missiondeck.pipeline import LiveSite
from missiondeck.scoring.prover.smt import solver
from tests.projects import PACK, REPOSITORY, assert_wrong_call, missiondeck, write_project
from tests.scoring.missions import CATALOGUE, FORCES, mission_file

RESULTS = "\nresults: {Victory: {when: us.total > them.total, winner: us}, Draw: {otherwise: yes}}"
HOLDER = "facts: {holder: {ask: Holder, one_of: sides, each: turn}}"
HILL = f"{HOLDER}\nawards: [{{name: Hill, points: 1, when: holder == us}}]{RESULTS}"
KILLS = f"awards: [{{name: <b>Kills, points: 1, for_each: destroyed(them)}}]{RESULTS}"
FIVE_TURNS = "turns: 5\nsides: [Red, Blue]"


def project(root, scoring, head=FIVE_TURNS, pack=""):
    files = {"pack.yaml": PACK + CATALOGUE + pack, "missions/raid.yaml": mission_file(scoring, head)}
    return write_project(root, {f"content/p/{name}": text for name, text in files.items()})


def report(*parts, **named):
    done = missiondeck("balance", "p/raid", "--format", "json", cwd=project(*parts, **named))
    assert done.returncode == 0, done.stderr
    (mission,) = json.loads(done.stdout)["missions"]
    return mission


def fields(entries, *names):
    return [tuple(entry[name] for name in names) for entry in entries]


def test_the_manuals_report_is_what_the_command_prints(tmp_path):
    mission, text = re.findall(r"(?s)```(?:yaml|text)\n(.*?)```", (REPOSITORY / "docs/balance.md").read_text("utf-8"))
    write_project(tmp_path, {"content/p/pack.yaml": PACK, "content/p/missions/raid.yaml": mission})
    for _ in ("worked out", "from the cache"):
        printed = missiondeck("balance", "p", cwd=tmp_path).stdout
        assert printed.startswith(text) and "no chance of winning" in printed


def test_the_json_gives_sides_and_awards(tmp_path):
    awards = "awards: [{name: Pumps, side: red, points: 0.5, for_each: pumps}, {name: Hold, side: blue, points: 3}]"
    mission = report(tmp_path, f"facts: {{pumps: {{ask: Pumps, number: 0 to 5}}}}\n{awards}{RESULTS}")
    assert mission["mission"] == "raid"
    sides = fields(mission["sides"], "side", "can_win", "least", "most", "doing_nothing")
    assert sides == [("red", False, 0, 2.5, 0), ("blue", True, 3, 3, 3)]
    awards = fields(mission["awards"], "path", "most", "changes_winner")
    assert awards == [("raid.scoring.awards.pumps", 2.5, False), ("raid.scoring.awards.hold", 3, True)]


@pytest.mark.parametrize(
    ("fact", "award", "most"),
    [
        ("one_of: sides, each: turn", "when: x == us", None),
        ("one_of: sides, each: turn", "when: x == us, max: 20", 20),
        ("unit_values: Cost, each: side", "for_each: sum(us.x)", None),
        ("unit_values: Cost, each: side", "for_each: sum(us.x), max: 500", 500),
        ("number: 0 or more, each: side", "for_each: us.x", None),
        ("number: 0 to 3, each: side", "for_each: us.x * turn", None),
    ],
)
def test_a_figure_with_no_limit_is_null_and_open(tmp_path, fact, award, most):
    scoring = f"facts: {{x: {{ask: X, {fact}}}}}\nawards: [{{name: A, points: 1, {award}}}]{RESULTS}"
    side = report(tmp_path, scoring, "sides: [Red, Blue]")["sides"][0]
    assert (side["least"], side["most"]) == (0, most)
    assert most or side["bounds"]["most"]["open"]


def test_a_long_game_has_its_true_total(tmp_path):
    assert report(tmp_path, HILL, "turns: 40\nsides: [Red, Blue]")["sides"][0]["most"] == 40


def test_what_is_too_hard_is_null_or_right(tmp_path, monkeypatch):
    monkeypatch.setattr(solver, "EFFORT", 10)
    side = report(tmp_path, f"{HILL}\nalways: {{Rest: streak(holder == us) < 2}}")["sides"][0]
    assert (side["most"], side["can_win"]) == (None, True)
    assert side["bounds"]["most"]["found"] <= 3 <= side["bounds"]["most"]["limit"]
    assert "(bound)" in missiondeck("balance", "p", cwd=tmp_path).stdout


@pytest.mark.parametrize(("points", "overturns"), [(1, False), (2, False), (3, True)])
def test_secondaries_overturn_the_primary_only_if_they_are_worth_enough(tmp_path, points, overturns):
    awards = f"[{{name: A, points: 2, when: us.a}}, {{name: B, track: secondary, points: {points}, when: us.b}}]"
    facts = "{a: {ask: A, each: side}, b: {ask: B, each: side}}"
    mission = report(tmp_path, f"tracks: [Primary, Secondary]\nfacts: {facts}\nawards: {awards}{RESULTS}")
    assert (mission["has_secondaries"], mission["secondaries_overturn"]) == (True, overturns)


@pytest.mark.parametrize(
    ("figures", "overturns"),
    [("A: us.won, B: sum(us.secondaries)", False), ("A: us.total + sum(us.secondaries)", True)],
)
def test_a_packs_secondaries_count_as_its_overall_result_says(tmp_path, figures, overturns):
    pack = f"secondaries: [{{name: Hunt, points: 3, text: Hunt.}}]\noverall: {{compare: {{{figures}}}}}"
    assert report(tmp_path, HILL, pack=pack)["secondaries_overturn"] == overturns


def test_a_mission_that_cannot_be_scored_is_left_out_and_wrong_names_are_refused(tmp_path):
    done = missiondeck("balance", "p", "--format", "json", cwd=project(tmp_path, HILL.replace("holder ==", "owner ==")))
    assert (done.returncode, json.loads(done.stdout)["missions"]) == (1, [])
    assert "Raid is left out" in done.stderr
    assert_wrong_call(missiondeck("balance", "p/riad", cwd=tmp_path), 'Did you mean "raid"')


@pytest.mark.slow
def test_the_page_has_its_charts_and_the_preview_shows_it(tmp_path, new_page):
    html = missiondeck("balance", "p", "--format", "html", cwd=project(tmp_path, KILLS, f"turns: 5{FORCES}")).stdout
    page = new_page()
    page.set_viewport_size({"width": 360, "height": 700})
    page.set_content(html)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    red, blue, *_ = (bar.bounding_box()["width"] for bar in page.locator(".solid").all())
    assert red / blue == pytest.approx(3 / 5, abs=0.01)
    assert page.get_by_role("rowheader", name="<b>Kills (Red)").count() == 1
    first_row = page.locator(".grid td[title]").evaluate_all("cells => cells.slice(0, 2).map(cell => cell.title)")
    assert first_row == ["Draw", "Red: Victory"]

    site = LiveSite(tmp_path, False, report_step)
    site.refresh()
    assert site.file("p/balance.html").decode().strip() == html.strip()
    assert site.file("q/balance.html") is None
    site.close()


def test_a_hand_of_objectives_is_measured_alike_by_z3_and_by_playing(tmp_path, monkeypatch):
    pack = "secondaries: [{name: Hunt, points: 3, text: Hunt.}, {name: Scout, points: 1, text: Scout.}]"
    head = f"{FIVE_TURNS}\nchoices: {{Orders: {{from: secondaries, each_side: yes, drawn: yes, refill: yes}}}}"
    proved = report(tmp_path / "small", HILL, head, pack)
    monkeypatch.setattr(analysis, "_SMALL", 0)
    played = report(tmp_path / "large", HILL, head, pack)
    for mission in (proved, played):
        assert fields(mission["sides"], "can_win", "most") == [(True, 9), (True, 9)]
        assert fields(mission["awards"], "most", "changes_winner") == [(5, True), (3, True), (1, True)]
        assert mission["secondaries_overturn"]
    assert [fields(each["results"][:1], "possible", "is_least") for each in (proved, played)] == [
        [(True, True)],
        [(True, False)],
    ]
