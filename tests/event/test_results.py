"""The desk's saved file beside an event's: what `check` says of it, and what is published."""

import json
import re
from pathlib import Path

import pytest

from missiondeck.events import load_event, load_events
from missiondeck.pipeline import load_project, read_project
from missiondeck.site.browser_data.events import desk_data, round_data
from tests.event.club import EVENT, PACK, club_project
from tests.projects import REPOSITORY, missiondeck, pack_of

SAMPLE = (Path(__file__).parent / "samples/desk-2.json").read_text(encoding="utf-8")
RESULTS = "content/events/night-desk.json"
CLUB = pack_of(PACK, "club")


def paper(table=1, round=1, winner="red", **seats):
    named = seats or {"red": "Player 01", "blue": "Player 02"}
    rows = [{"side": side, "name": name, "figures": {"Thirds": "1"}} for side, name in named.items()]
    return {"round": round, "table": table, "paper": {"winner": winner, "seats": rows}, "changed": 1}


def paired(table=1, round=1, **players):
    return {"paired": round, "tables": [{"table": table, "players": players}], "byes": [], "changed": 1}


def desk(*reports, **more):
    return json.dumps({"format": 3, "event": "night", "reports": reports, "names": [], **more}, indent=1)


def loaded(root, text, event=EVENT):
    club_project(root, **{RESULTS: text, "content/events/night.yaml": event})
    return load_events(read_project(root), load_project(root))


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        desk(paper(9), pairings=[paired(9, red="player  02", blue="Player 01")]),
        desk(paper(), paper(round=7) | {"aside": True}, {"round": 1, "table": 1, "code": "1.cut", "changed": 0}),
        desk(
            paper(),
            pairings=[paired(red="Player 01", blue="Player 20")],
            names=[{"was": "player 20", "now": "Player 02", "changed": 1}],
        ),
    ],
    ids=["format 2", "an extra table, roles swapped", "set aside or outdone", "a corrected name"],
)
def test_a_sound_file_is_published_without_what_was_set_aside(tmp_path, text):
    events = loaded(tmp_path, text)
    assert events.findings == []
    kept = [each for each in json.loads(text)["reports"] if not each.get("aside")]
    assert json.loads(events.plans[0].results)["reports"] == kept


@pytest.mark.parametrize(
    ("text", "said", "is_published"),
    [
        (SAMPLE[:200], "not a file that a desk saved", False),
        ("[]", "not a file that a desk saved", False),
        (desk(paper() | {"table": "1"}), "reports.0.table", False),
        (desk(event="day"), 'the results of "day"', False),
        (desk(format=4), "of format 4", False),
        (desk(paper(round=3)), "Round 3, table 1 does not count. The event has no such round", True),
        (desk(paper(4)), "no such round or table", True),
        (desk(paper(winner="green")), 'no side "green"', True),
        (desk(paper(red="Player 01", blue=" ")), "name is missing", True),
        (desk(paper()).replace("Thirds", "Halves"), "It lacks Thirds", True),
        (desk({"round": 1, "table": 2, "code": "1.eJwz", "changed": 0}), "Its link is damaged", True),
        (desk(paper(), pairings=[paired(red="Player 01", blue="Player 03")]), "were not paired there", True),
        (desk(pairings=[paired(round=3, red="A", blue="B")]), "Round 3 is paired, but", True),
        (desk(pairings=[paired(attacker="A", defender="B")]), "with other sides", True),
        (desk(paper(), paper(winner=""), undecided=[{"round": 1, "table": 1, "why": "Both."}]), "count. Both.", True),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_a_warning_and_the_event_stands(tmp_path, text, said, is_published):
    events = loaded(tmp_path, text)
    (finding,) = events.findings
    assert (finding.check, finding.severity, finding.location.file) == ("bad-results", "warning", RESULTS)
    assert said in finding.message
    assert (finding.location.line > 1) == bool(events.plans[0].results) == is_published


def test_check_sees_a_round_that_changed_under_its_results_and_a_misnamed_file(tmp_path):
    club_project(tmp_path, **{RESULTS: SAMPLE})
    assert "bad-results" not in missiondeck("check", cwd=tmp_path).stdout
    (tmp_path / "content/events/night.yaml").write_text(EVENT.replace("mission: raid", "mission: parley"))
    assert 'a game of "raid", but the round is Parley' in " ".join(missiondeck("check", cwd=tmp_path).stdout.split())
    (tmp_path / RESULTS).rename(tmp_path / "content/events/night-desk (1).json")
    assert "not named as any event's results" in " ".join(missiondeck("check", cwd=tmp_path).stdout.split())


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("players: [Player 01, player  01]", "is listed twice"),
        (f"players: [{'x' * 61}]", "over 60 characters"),
        ("pairing: knockout", "round robin"),
        ("  bye: {figures: {Third: 1}}", 'Did you mean "Thirds"'),
    ],
)
def test_a_mistake_in_the_players_or_the_bye_is_named(more, said):
    (finding,) = load_event("night.yaml", f"{EVENT}{more}\n".encode(), [CLUB]).source.findings
    assert said in f"{finding.message} {finding.help}"
    assert finding.location.line == EVENT.count("\n") + 1


def test_names_stay_text_and_a_bye_is_worth_what_the_file_says():
    more = "  bye: 0\npairing: Round-Robin\nplayers: [No, 007, 1.10, 李, 王]\n"
    data = desk_data(load_event("night.yaml", (EVENT + more).encode(), [CLUB]).plan)
    assert data["players"] == ["No", "007", "1.10", "李", "王"]
    assert (data["pairing"], data["points"]["bye"], data["byeOutcome"]) == ("round robin", "0/1", "loss")


def test_a_figure_is_asked_for_only_where_the_mission_cannot_work_it_out():
    siege = (
        "name: Siege\ngoal: Starve them out.\nscoring:\n  facts:\n    walls: {ask: Walls, number: 0 to 4, each: side}\n"
    )
    text = EVENT.replace("draw: pick", "mission: siege").replace("head to head", "{name: Walls, value: us.walls}")
    plan = load_event("night.yaml", text.encode(), [pack_of(PACK | {"missions/siege.yaml": siege}, "club")]).plan
    assert [round_data(plan, each)["asked"] for each in plan.rounds] == [["Walls"], []]
    assert [each["places"] for each in desk_data(plan)["tieBreakers"]] == [[1, 0], [0, 1], []]


def test_the_manuals_players_and_bye_load():
    text = re.search(r"```yaml\n(.*?)```", (REPOSITORY / "docs/desk.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    data = desk_data(load_event("night.yaml", (EVENT.split("standings:")[0] + text).encode(), [CLUB]).plan)
    assert (len(data["players"]), data["seed"], data["byeFigures"]) == (3, "autumn", [["5/1"], ["5/1"]])
