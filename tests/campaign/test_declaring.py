"""A campaign's file: its paths, its checks, and what it leaves as it was."""

import pytest

from missiondeck.check import check_pack
from missiondeck.diff import compare
from missiondeck.load import load_pack
from missiondeck.model import appearances, pick, walk
from missiondeck.releases import card_subjects
from missiondeck.scoring import compile_scoring, plan_campaign
from missiondeck.site import site_files
from tests.campaign.river import FILES, KEEP, WAR, edited
from tests.check.packs import findings_of
from tests.projects import PACK, pack_of, shipped


def northwind():
    return shipped()["northwind-highlanders"]


def test_the_manuals_campaigns_have_no_findings():
    assert [each.message for each in findings_of(FILES)] == []


@pytest.mark.parametrize(
    ("outcome", "winner", "to", "ending", "gains"),
    [
        ("raiders.rout", "raiders", "the-keep", None, {"silver": 6}),
        ("raiders.victory", "raiders", "the-mill", None, {"silver": 3}),
        ("wardens.rout", "wardens", None, "driven-off", {}),
        ("stand-off", "", "the-ford", None, {"silver": -5}),
    ],
)
def test_each_result_takes_its_route(outcome, winner, to, ending, gains):
    pack = pack_of(FILES).corrected.pack
    plan = plan_campaign(pack, pick(pack.campaigns, "river-war"), lambda mission: compile_scoring(pack, mission))
    route = plan.stops["the-ford"].route_for(outcome, winner)
    assert (route.to, route.ending, route.gains) == (to, ending, gains)


@pytest.mark.parametrize(
    ("name", "old", "new", "check", "words"),
    [
        (WAR, "Raiders Rout:", "Raiders Root:", "campaign-name", 'no result or side called "Raiders Root"'),
        (WAR, "to: The Mill", "to: The Mil", "campaign-name", 'no mission or ending called "The Mil"'),
        (WAR, "{Silver: 6}", "{Sliver: 6}", "campaign-name", 'no stock called "Sliver"'),
        (WAR, "keeps: [Raiders]", "keeps: [Riders]", "campaign-name", 'side called "Riders"'),
        (WAR, "captured]", "caught]", "campaign-name", 'fate called "caught"'),
        (WAR, "  The Mill: {}", "  The Mill: {}\n  The Moat: {}", "unresolved-reference", '"The Moat"'),
        (WAR, "to: The Mill", "to: The Keep", "campaign-path", "leads to The Mill"),
        (WAR, "{Raiders: The Keep Falls,", "{Raiders: end,", "campaign-path", 'the ending "The Keep Falls"'),
        (
            WAR,
            "The Mill: {}",
            "The Mill: {next: The Mill}",
            "campaign-path",
            "reaches The Mill, The River War can never",
        ),
        (WAR, "      draw:", "      Wardens Rout: end\n      draw:", "campaign-path", "No game of The Ford takes"),
        (WAR, "      draw:", "      # draw:", "campaign-path", "what follows Stand-off in The Ford"),
        (KEEP, "survivors_of: The Ford", "survivors_of: The Mill", "campaign-path", "leaves out: The Ford, The Keep."),
        (WAR, "Silver: 4", "Silver: -4", "bad-value", "cannot start at -4"),
    ],
)
def test_a_fault_gives_one_located_finding(name, old, new, check, words):
    (finding,) = findings_of(edited(name, old, new))
    assert (finding.check, finding.location.file) == (check, f"content/test/{WAR}")
    assert words in finding.message
    assert finding.location.line > 1


def test_a_mission_that_needs_a_later_one_is_found():
    (finding,) = findings_of(FILES | {"campaigns/two-raids.yaml": "name: Two Raids\nmissions: [The Keep, The Ford]"})[
        :1
    ]
    assert finding.message == "The Keep depends on The Ford, which Two Raids never plays before it."


def test_a_lost_pilot_who_is_fielded_again_is_found():
    found = [each.message for each in findings_of(edited(KEEP, "survivors_of: The Ford", ""))]
    assert found == [f"{name} may be lost in The Ford, but is always fielded in The Keep." for name in ("Asa", "Brand")]


def test_a_survivor_under_another_spelling_is_found():
    found = findings_of(edited(KEEP, "pilot: Brand", "pilot: Brandt"))
    assert any("takes them for two pilots" in each.message for each in found)


def test_a_team_wins_for_its_sides_and_a_mission_may_be_listed_twice():
    files = {
        "missions/raid.yaml": "name: Raid\nsides: {Red: {team: Pact}, Blue: {team: Pact}, Green: {}}",
        "campaigns/war.yaml": "name: War\nmissions: [{name: Raid, next: {Blue: end}}, {id: again, name: Raid}]",
    }
    pack = pack_of(files).corrected.pack
    first = plan_campaign(pack, pack.campaigns[0], lambda mission: compile_scoring(pack, mission)).stops["raid"]
    assert [first.route_for(None, side).to for side in ("red", "blue", "green", "")] == [None, None, "again", "again"]
    assert findings_of(files) == []


def test_northwinds_survivors_are_followed_as_its_rulings_say():
    pack = northwind().corrected.pack
    first, second, third = (
        {each.entry.unit.id: each for each in appearances(pack, pack.mission(name))}
        for name in ("the-cats-eye", "system-ec-ey-4189", "the-final-hook")
    )
    assert third["killfries"].unit == first["loren-jaffray"].unit
    assert third["killfries"].pilot != first["loren-jaffray"].pilot == third["loren-jaffray"].pilot
    assert third["loren-jaffray"].unit == second["loren-jaffray"].unit != first["greg-hector"].unit


def test_northwinds_stocks_are_those_of_its_supplies_table():
    edition = northwind().printed
    table = edition.names.find("Fusiliers Supplies Table", ("table",)).item
    stocks = [(each.name, each.starts) for each in edition.pack.campaigns[0].stocks]
    assert stocks == [(row.name, int(row.cells[0])) for row in table.rows]


def test_a_campaign_changes_no_card():
    loaded = northwind()
    without = load_pack(loaded.id, {name: data for name, data in loaded.files.items() if "campaigns/" not in name})
    assert loaded.printed.pack.campaigns
    assert card_subjects(without) == card_subjects(loaded)


def test_a_changed_stock_is_a_change_to_play():
    (change,) = compare(pack_of(edited(WAR, "", "")), pack_of(edited(WAR, "Silver: 4", "Silver: 9"))).changes
    assert (change.path, change.weight) == ("campaigns.river-war.stocks.silver.starts", "play")


OLD_PACK = {
    "missions/campaigns.yaml": "name: Campaigns\nturns: 4\nrules: {Night: 'It is dark. See [[Campaigns]].'}",
    "errata.yaml": "- {name: Turns, editorial: [campaigns.turns], note: Too few., correct: {campaigns.turns: 5}}",
}


def test_a_mission_called_campaigns_keeps_its_address_and_its_errata():
    loaded = pack_of(OLD_PACK)
    assert [each.message for each in check_pack(loaded) if each.blocks] == []
    assert dict(walk(loaded.corrected.pack))["campaigns"].turns == 5
    assert loaded.printed.origins.locate("campaigns").file.endswith("missions/campaigns.yaml")
    page = site_files([loaded], "Site", "", False).files["test/campaigns/index.md"].decode()
    assert 'id="rules.night"' in page
    assert "Too few." in page


def test_it_cannot_stand_beside_a_campaign():
    (problem,) = pack_of(OLD_PACK | {"pack.yaml": PACK + "campaigns: {War: {missions: [Campaigns]}}"}).problems
    assert "formerly: campaigns" in problem.help
