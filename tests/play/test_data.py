import pytest

from missiondeck.model import Overall
from missiondeck.releases import card_subjects
from missiondeck.scoring import compile_scoring
from missiondeck.site.browser_data.calculator import play_data
from tests.play import club
from tests.projects import pack_of, shipped


def raid(file="missions/raid.yaml", old="", new="", overall=None):
    assert old in club.FILES[file]
    loaded = pack_of(club.FILES | {file: club.FILES[file].replace(old, new)})
    assert loaded.problems == ()
    return play_data(loaded, loaded.printed.pack.mission("raid"), overall)


def test_reminders_are_plain_text_and_include_late_arrivals():
    arrival, night = raid()["reminders"]
    assert (arrival["name"], arrival["first"], arrival["last"]) == ("Blue", 2, 2)
    assert (night["name"], night["first"], night["last"]) == ("Night Falls", 3, None)
    assert night["text"] == ["It is dark:", "• add 1 to every shot", "• no <b> running"]


def test_a_band_that_either_side_can_get_is_mirrored_for_the_second():
    outcomes = raid()["contests"][0]["outcomes"]
    assert [(each["name"], each["span"]) for each in outcomes[:2]] == [
        ("Red: Rout", [5, None]),
        ("Blue: Rout", [None, -5]),
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "changes"),
    [
        ("missions/raid.yaml", "points: 2", "points: 3", True),
        ("missions/raid.yaml", "add 1", "add 2", True),
        ("pack.yaml", "points: 3", "points: 4", True),
        ("pack.yaml", "sum(us.secondaries)", "count(us.secondaries)", True),
        ("missions/raid.yaml", "turns: 5", "turns: 5\n        story: Long ago.", False),
        ("missions/brawl.yaml", "points: 1", "points: 2", False),
        ("pack.yaml", '"1.0"', '"1.1"', False),
    ],
)
def test_the_rules_hash_changes_only_with_the_rules(file, old, new, changes):
    assert (raid(file, old, new)["rules"] != raid()["rules"]) == changes


def test_an_events_overall_result_takes_the_place_of_the_packs():
    data = raid(overall=Overall.model_validate({"compare": [{"name": "Points", "value": "us.total"}]}))
    assert [figure.name for figure in data["overall"]] == ["Points"]
    assert data["rules"] != raid()["rules"]


@pytest.mark.parametrize("name", ["league", "dfa-mercs", "northwind-highlanders", "lawyers-guns-money"])
def test_wherever_a_correction_changes_the_scoring_the_calculator_has_the_ruling(name):
    loaded = shipped()[name]
    cards = card_subjects(loaded)
    for mission in loaded.printed.pack.missions:
        data = play_data(loaded, mission, cards=cards)
        corrected = compile_scoring(loaded.corrected.pack, loaded.corrected.pack.mission(mission.id))
        if corrected.steps != compile_scoring(loaded.printed.pack, mission).steps:
            assert any(erratum.followed for erratum in data["errata"]), mission.id
        assert data["primaryOnly"] == (name in ("league", "dfa-mercs"))
