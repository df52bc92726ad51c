"""`missiondeck score`, as a user runs it."""

import json
import re
from textwrap import dedent

import pytest

from tests.projects import PACK, assert_wrong_call, missiondeck, write_project
from tests.scoring.missions import CATALOGUE, FORCES, mission_file

SCORING = """
facts:
  held: {ask: Markers held, number: 0 to 3, each: [side, turn]}
always: {Three markers: sum(held) <= 3}
max: 5
awards: [{name: "Each [bold]marker", points: 1, for_each: us.held}]
results:
  Victory: {band: 3 or more, winner: us}
  Draw: {band: -1 to 1}
carries: {side: red, points: {Victory: 10}}
"""
ERRATA = """
- answers: [band-gap raid.scoring.results.victory]
  note: A lead of 2 has no result.
  ruling: A lead of 2 wins.
  correct: {raid.scoring.results.victory.band: 2 or more}
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    share = "facts: {n: {ask: N, number: 0 to 3}}\nawards: [{name: Share, points: 1 / n}]"
    files = {
        "pack.yaml": PACK,
        "errata.yaml": ERRATA,
        "missions/raid.yaml": mission_file(SCORING, "turns: 3\nsides: [Red, Blue]"),
        "missions/share.yaml": mission_file(share).replace("Raid", "Share"),
        "missions/broken.yaml": mission_file("awards: [{name: A, points: oops}]").replace("Raid", "Broken"),
    }
    monkeypatch.chdir(write_project(tmp_path, {f"content/test/{name}": text for name, text in files.items()}))
    return tmp_path


def scored(words):
    return missiondeck("score", *words.split(), cwd=".")


def test_a_finished_game(project):
    done = scored("test/raid held.red=3,2,1 held.blue=0,1,2")
    assert done.returncode == 0
    assert done.stdout == dedent("""\
        Raid, after turn 3

        Red
                6    Each [bold]marker
                5  Total (capped)

        Blue
                3    Each [bold]marker
                3  Total

        Ended: Turn 3 is over.
        Result: Red: Victory
        Points carried forward: 10

        Follows our ruling: A lead of 2 wins.
    """).replace("    \n", "\n")


@pytest.mark.parametrize(
    ("points", "words", "taken"),
    [
        ("destroyed(them, cost)", "red.destroyed=3", ["2 x Rover, 1 x Hauler"]),
        ("destroyed(them, cost)", "red.destroyed=3 scouts.destroyed=1", ["1 x Hauler, 1 x Rifles"]),
        ("destroyed(them, cost)", "red.destroyed=1 hauler.destroyed=1", []),
        ("destroyed(them, cost)", "red.destroyed=5 blue.destroyed=2", []),
        ("destroyed(them)", "red.destroyed=3", []),
    ],
)
def test_it_says_which_units_it_took_where_that_matters(tmp_path, points, words, taken):
    mission = mission_file(f"awards: [{{name: A, points: '{points}'}}]", FORCES)
    write_project(tmp_path, {"content/test/pack.yaml": PACK + CATALOGUE, "content/test/missions/raid.yaml": mission})
    assert (
        re.findall(r"were taken: (.*?)\.", missiondeck("score", "test/raid", *words.split(), cwd=tmp_path).stdout)
        == taken
    )


def test_as_printed_it_shows_the_gap_and_what_the_errata_say(project):
    text = scored("test/raid held.red=2 --as-printed").stdout
    assert "The game is not over. If it ended now:\nResult: none." in text
    assert "Our errata say: A lead of 2 wins." in text and "Follows" not in text


def test_with_no_values_it_lists_what_it_asks_for(project):
    assert "  held.red   Markers held (0 to 3; one for each turn)\n" in scored("test/raid").stdout
    asks = json.loads(scored("test/raid --format json").stdout)["asks"]
    assert list(asks) == ["turn", "held.red", "held.blue", "conceded"]


def test_json(project):
    data = json.loads(scored("test/raid held.blue=1,1,0 --format json").stdout)
    assert (data["totals"], data["status"], data["winners"]) == ({"red": 0, "blue": 2}, "decided", ["blue"])
    assert (data["ends"], data["rulings"]) == (["Turn 3 is over"], ["A lead of 2 wins."])


def test_a_fraction_is_exact(project):
    assert "1/3  Total (about 0.33)" in scored("test/share n=3").stdout
    assert json.loads(scored("test/share n=3 --format json").stdout)["exact"]["red"] == "1/3"


def test_a_concession(project):
    assert "Conceded by Red. Winner: Blue." in scored("test/raid held.red=3 conceded=red").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("raid", "PACK/MISSION"),
        ("test/riad", 'Did you mean "raid"'),
        ("test/raid held.red", "not NAME=VALUE"),
        ("test/raid held.red=2 held.blue=2", r"cannot be played. Three markers \(turn 1\)"),
    ],
)
def test_a_wrong_call(project, words, message):
    assert_wrong_call(scored(words), message)


@pytest.mark.parametrize(("words", "message"), [("test/broken", '"oops"'), ("test/share n=0", "divides by zero")])
def test_a_fault_in_the_content_exits_with_1(project, words, message):
    result = scored(words)
    assert result.returncode == 1 and message in result.stderr


def test_a_mission_with_no_winner_is_explained_by_its_erratum():
    done = missiondeck("score", "forward-operating-base/forward-operating-base", "turn=1")
    assert "The rules name no winner.\n\nOur errata say: " in done.stdout
