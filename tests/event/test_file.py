"""Event files: what a good one comes to, and what is said of a bad one."""

import json
import re
from fractions import Fraction

import pytest

from missiondeck.events import load_event, load_events
from missiondeck.events.random_draw import draw
from missiondeck.model import Hours
from missiondeck.pipeline import load_project, read_project
from missiondeck.present import EventText
from tests.event.club import EVENT, PACK, club_project
from tests.projects import REPOSITORY, missiondeck, pack_of, shipped

CLUB = pack_of(PACK, "club")
ROUNDS = EVENT[EVENT.index("rounds:") : EVENT.index("standings:")]


def loaded(text, packs=(CLUB,)):
    return load_event("content/events/night.yaml", text if isinstance(text, bytes) else text.encode(), packs)


@pytest.mark.parametrize(
    ("old", "new", "check", "line", "said"),
    [
        ("2027-05-01", "1/5/27", "bad-value", 2, "like 2027-03-13"),
        ("tables: 3", "tables: 0", "bad-value", 3, "1"),
        ("tables: 3", "tabels: 3", "unknown-key", 3, "tables"),
        ("{club:", "{clob:", "unresolved-reference", 4, 'no pack "clob". Did you mean "club"'),
        ('"1.0"', "1.1", "unresolved-reference", 4, "missiondeck release club 1.1"),
        ("[[Carrying]]", "[[Carying]]", "unresolved-reference", 6, 'Did you mean "Carrying"'),
        ("mission: raid", "mission: riad", "unresolved-reference", 8, 'has no mission "riad"'),
        ("mission: raid", "mission: other/raid", "unresolved-reference", 8, "not among this event's `packs`"),
        ("mission: raid", "mission: raid, draw: pick", "bad-value", 8, "do not go together"),
        (", mission: raid", "", "bad-value", 8, "Add `mission` or `draw`"),
        ("mission: raid", "mission: raid, secondaries: [Scoot]", "unresolved-reference", 8, 'Did you mean "Scout"'),
        ("mission: raid", "mission: raid, secondaries: {green: Scout}", "unresolved-reference", 8, 'no side "green"'),
        ("mission: raid", "mission: raid, secondaries: rolled", "unresolved-reference", 8, "no table of secondaries"),
        ("18:00 to 19:00", "teatime", "bad-value", 8, "is not a time"),
        ("18:00 to 19:00", "11:00 to 1:00", "bad-schedule", 8, "ends no later than it starts"),
        ("19:15 to", "18:30 to", "bad-schedule", 9, "before round 1 (18:00 to 19:00) is over"),
        ("draw: pick", "draw: pick, date: 2027-04-30", "bad-schedule", 9, "before the event's 2027-05-01"),
        ("draw: pick", "draw: pik", "unresolved-reference", 9, 'Did you mean "Pick"'),
        (ROUNDS, "rounds:\n" + "  - draw: pick\n" * 4, "bad-schedule", 11, "Round 4 has nothing left to draw"),
        (ROUNDS, "rounds: []\n", "bad-value", 7, "0 rounds"),
        ("- wins", "- oponents", "bad-formula", 16, 'Did you mean "opponents"'),
        ("- wins", "- strength of schedule", "bad-formula", 16, "Use wins, opponents, head to head"),
        ("us.total / 3", "us.totl", "bad-formula", 15, "totl"),
        ("standings:", "overall: {compare: {Score: 3 * wun}}\nstandings:", "bad-formula", 10, "wun"),
        ("name: Club Night", "name: Club: Night", "bad-yaml", 1, "quotes"),
    ],
)
def test_a_mistake_is_named_at_its_line(old, new, check, line, said):
    assert old in EVENT
    event = loaded(EVENT.replace(old, new))
    first = event.source.findings[0]
    assert (event.plan, first.check, first.location.line) == (None, check, line)
    assert said in f"{first.message} {first.help}"


@pytest.mark.parametrize("data", [b"", b"- a list", b"just words", b"name: \xff\xfe\x00"])
def test_a_file_that_is_no_event_is_refused(data):
    event = loaded(data)
    assert (event.plan, event.source.findings[0].location.file) == (None, "content/events/night.yaml")


def test_a_file_as_people_save_and_type_it_is_the_same_event():
    typed = EVENT.replace("18:00 to 19:00", "6pm – 7 PM").replace("mission: raid", "mission: Club / RAID")
    typed = typed.replace('"1.0"', "“1.0”").replace("head to head", "Head-to-Head").replace("\n", "\r\n")
    plans = [loaded(data).plan for data in (EVENT, typed.encode("utf-8-sig"), typed.encode("utf-16"))]
    told = [
        ([(EventText(plan).when(each), each.mission.id) for each in plan.rounds], EventText(plan).ranking())
        for plan in plans
    ]
    assert told == [told[0]] * 3
    assert told[0][0][0] == ("18:00 to 19:00", "raid")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("6:00-7:00pm", "18:00 to 19:00"),
        ("11 to 1pm", "11:00 to 13:00"),
        ("12-2.30pm", "12:00 to 14:30"),
        ("09:30 to 11pm", "09:30 to 23:00"),
        ("10pm until 1am", "22:00 to 01:00"),
    ],
)
def test_times_mean_what_people_mean(written, meant):
    assert str(Hours.parse(written)) == meant


def test_a_mission_may_be_named_twice_and_an_event_may_take_two_days():
    rounds = "[raid, {name: Swiss, mission: raid}, {name: Swiss, mission: siege, date: 2027-05-02, time: 9am}]"
    plan = loaded(EVENT.replace(ROUNDS, f"rounds: {rounds}\n")).plan
    assert [(each.mission.id, EventText(plan).when(each)) for each in plan.rounds] == [
        ("raid", "Sat 1 May"),
        ("raid", "Sat 1 May"),
        ("siege", "Sun 2 May, 09:00"),
    ]


def test_a_draw_repeats_no_round_whether_earlier_or_later():
    rounds = "rounds: [{draw: pick}, {draw: pick}, siege]\n"
    plans = (loaded(EVENT.replace(ROUNDS, f"seed: {seed}\n{rounds}")).plan for seed in range(8))
    drawn = {tuple(each.mission.id for each in plan.rounds) for plan in plans}
    assert drawn == {("raid", "parley", "siege"), ("parley", "raid", "siege")}


def test_a_seed_draws_by_the_tables_odds_and_never_differently():
    odds = {"rare": Fraction(1, 6), "common": Fraction(5, 6)}
    assert 70 < [draw(odds, str(seed), 1) for seed in range(600)].count("rare") < 130
    even = dict.fromkeys("abcdef", Fraction(1, 6))
    assert "".join(draw(even, "spring", round) for round in range(1, 9)) == "eeafdbdf"


def test_two_files_cannot_be_one_event(tmp_path):
    root = club_project(tmp_path, **{"content/events/Night.yml": EVENT, "content/events/next.yaml.txt": EVENT})
    findings = load_events(read_project(root), load_project(root)).findings
    assert [(each.check, each.location.file.rpartition("/")[2]) for each in findings] == [
        ("bad-file", "next.yaml.txt"),
        ("bad-file", "night.yaml"),
    ]


def test_check_and_build_stop_at_a_bad_event(tmp_path):
    root = club_project(tmp_path, **{"content/events/night.yaml": EVENT.replace("raid", "riad")})
    checked, built = missiondeck("check", "--format", "json", cwd=root), missiondeck("build", "--no-cards", cwd=root)
    errors = [each for each in json.loads(checked.stdout)["findings"] if each["severity"] == "error"]
    assert [(each["file"], each["line"]) for each in errors] == [("content/events/night.yaml", 8)]
    assert (checked.returncode, built.returncode, (root / "site").exists()) == (1, 1, False)
    assert "mission: riad}" in built.stderr


def test_the_manuals_example_is_sound():
    text = re.search(r"```yaml\n(.*?)```", (REPOSITORY / "docs/events.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    assert loaded(text, [shipped()["league"]]).source.findings == []
