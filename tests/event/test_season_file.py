"""A season's file: draws that last, rounds with their own versions, and force limits."""

import re

import pytest

from missiondeck.events import load_event
from missiondeck.pipeline import load_project
from missiondeck.present import EventText
from tests.event.club import PACK, club_project, move_on, release
from tests.projects import REPOSITORY, pack_of, shipped

CLUB = pack_of(PACK, "club")


def loaded(rounds, more="", packs=(CLUB,), pins='club: "1.0"'):
    text = f"name: Season\ndate: 2027-05-01\ntables: 2\npacks: {{{pins}}}\nrounds: [{', '.join(rounds)}]\n{more}\n"
    return load_event("content/events/season.yaml", text.encode(), packs)


def missions(event):
    return [each.mission.id for each in event.plan.rounds]


def league(rounds, more):
    return loaded(rounds, more, [shipped()["league"]], "league: 2024-12-28")


WEEKS = ["{draw: scenario}"] * 3


@pytest.mark.parametrize(
    ("rounds", "drawn"),
    [
        (WEEKS, ["recon-raid", "road-block", "breakthrough"]),
        ([*WEEKS, "recon-raid"], ["point-control", "road-block", "breakthrough", "recon-raid"]),
        (["map-control", *WEEKS], ["map-control", "road-block", "breakthrough", "standup-fight"]),
    ],
)
def test_a_file_from_before_announced_rounds_keeps_its_draws(rounds, drawn):
    assert missions(league(rounds, "seed: spring")) == drawn


def test_no_round_that_is_added_changes_a_draw():
    finals = [each.id for each in shipped()["league"].printed.pack.missions]
    for seed, final in enumerate(finals):
        rounds, more = [*WEEKS, "map-control"], f"seed: {seed}\nannounced_rounds: 4"
        before = missions(league(rounds, f"seed: {seed}"))
        for added in (before[seed % 3], "{draw: scenario}", final):
            event = league(rounds := [*rounds, added], more)
            assert (missions(event)[:-1], event.source.findings) == (before, [])
            before = missions(event)
        assert before[5] not in before[:5]


def test_a_final_that_changes_a_draw_is_told_with_both_ways_to_settle_it():
    weeks = missions(league(WEEKS, ""))
    rounds = [*WEEKS, weeks[0], "{draw: scenario}"]
    redrawn = league(rounds, "")
    (finding,) = redrawn.source.findings
    assert (finding.severity, finding.message.partition(" from ")[0]) == (
        "warning",
        "Round 4 changes the draw of round 1",
    )
    back, keep = (league(rounds, line) for line in re.findall(r"`(announced_rounds: \d)`", finding.help))
    assert (missions(back)[:3], missions(keep)) == (weeks, missions(redrawn))
    assert back.source.findings == keep.source.findings == []


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    root = club_project(tmp_path_factory.mktemp("season"))
    move_on(root)
    missions = root / "content/club/missions"
    (missions / "siege.yaml").rename(missions / "blockade.yaml")
    (missions / "blockade.yaml").write_text("name: Blockade\nformerly: [siege]\ngoal: Wait.\n", encoding="utf-8")
    pack = root / "content/club/pack.yaml"
    pack.write_text(pack.read_text(encoding="utf-8").replace("Siege", "Blockade"), encoding="utf-8")
    release(root, "3.0")
    return load_project(root)


def test_a_round_has_its_own_version(released):
    event = loaded(["raid", "siege", "parley", '{mission: siege, packs: {club: "2.0"}}'], packs=released)
    assert ([each.pin.version for each in event.plan.rounds], event.source.findings) == (["1.0"] * 3 + ["2.0"], [])
    assert EventText(event.plan).rules() == "Club Pack 1.0 in rounds 1 to 3 and Club Pack 2.0 in round 4"


def test_a_mission_is_not_drawn_again_under_its_new_name(released):
    for seed in range(6):
        event = loaded(["siege", '{draw: pick, packs: {club: "3.0"}}'], f"seed: {seed}", released)
        assert missions(event) == ["siege", "parley"]


@pytest.mark.parametrize(
    ("rounds", "more", "severity", "said"),
    [
        (['{mission: raid, packs: {club: "2.0"}}'], "", "error", 'Version 2.0 of "club" has no mission "raid"'),
        (['{mission: raid, packs: {club: "2.1"}}'], "", "error", 'has no version "2.1"'),
        (['{mission: club/raid, packs: {clob: "2.0"}}'], "", "error", 'There is no pack "clob"'),
        (['{mission: siege, packs: {club: "2.0"}}', "raid"], "", "warning", "Round 2 goes back to version 1.0"),
        (["raid"], "announced_rounds: 2", "warning", "has 1 round, not 2"),
    ],
)
def test_a_seasons_mistake_is_named_at_its_line(released, rounds, more, severity, said):
    (finding,) = loaded(rounds, more, released).source.findings
    assert (finding.severity, finding.location.line, said in finding.message) == (severity, 6 if more else 5, True)


def test_a_round_may_go_back_on_purpose(released):
    rounds = ['{mission: siege, packs: {club: "2.0"}}', '{mission: raid, packs: {club: "1.0"}}']
    assert loaded(rounds, packs=released).source.findings == []


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("6000", (6000, "")),
        ("6,000 BV, in three to six units.", (6000, "BV")),
        ("10 000 BV2. At most 8 units", (10000, "BV2")),
        ("500pts", (500, "pts")),
        ("700, in ducats", (700, "")),
        ("3 units", None),
        ("3 to 6 units", None),
        ("3,000 BV for each lance", None),
        ("3,000 BV, or 4,000 for the attacker", None),
        ("1.5 points", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_force_limit_is_a_number_only_if_it_plainly_is(written, number):
    plan = loaded(["raid"], f"force_limit: {written}").plan
    assert plan.force_limit_of(plan.rounds[0]) == number


def test_a_force_limit_may_be_in_the_measure_of_its_mission():
    raid = "name: Raid\nscoring: {facts: {lost: {ask: Units lost, unit_values: Cost, each: side}}}\n"
    plan = loaded(
        ["raid", "siege"], "force_limit: 1,000 cost", [pack_of({**PACK, "missions/raid.yaml": raid}, "club")]
    ).plan
    assert list(map(plan.force_limit_of, plan.rounds)) == [(1000, "cost"), None]


def test_the_manuals_season_is_sound(released):
    text = re.findall(r"```yaml\n(.*?)```", (REPOSITORY / "docs/events.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    event = load_event("content/events/season.yaml", text.encode(), released)
    assert event.source.findings == []
    assert [(each.pin.version, event.plan.force_limit_of(each)[0]) for each in event.plan.rounds] == [
        ("1.0", 500),
        ("1.0", 500),
        ("2.0", 750),
    ]


def test_a_round_has_one_force_limit():
    raid = "name: Raid\nforces: 100 points.\nchoices: {Size: {options: {Big: {forces: 900 points.}, Small: {}}}}\n"
    rounds = ["raid", "{mission: raid, force_limit: 750}", "{mission: raid, force_limit: none}"]
    plan = loaded(rounds, "force_limit: 500", [pack_of({**PACK, "missions/raid.yaml": raid}, "club")]).plan
    assert [(plan.force_limit_of(r), r.shown.forces, r.shown.choices[0].options[0].forces) for r in plan.rounds] == [
        ((500, ""), "", ""),
        ((750, ""), "", ""),
        (None, "100 points.", "900 points."),
    ]


def test_a_mission_that_deals_secondaries_takes_none_from_its_round():
    ember = load_project(REPOSITORY / "examples/ember-circuit")
    first, *_ = loaded(["{mission: ash-run, secondaries: rolled}"], packs=ember, pins='ember: "1.0"').source.findings
    assert first.message == 'Ash Run deals its own secondaries, as "Orders".'


def test_the_ranking_says_what_a_bye_is_worth():
    standings = "standings: {bye: {points: 2, figures: {Haul: 6}}, tie_breakers: [{name: Haul, value: us.total}]}"
    assert "A bye is worth 2 points and 6 for Haul. Ties" in EventText(loaded(["raid"], standings).plan).ranking()
