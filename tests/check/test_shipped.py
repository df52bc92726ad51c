"""The faults that the sources are known to have are found in the packs that we ship, and their look-alikes are not."""

import re
import shlex

import pytest

from missiondeck.check import check_pack
from missiondeck.cli.arguments import score as scoresheet
from tests.check.packs import clean_pack, shipped_findings
from tests.projects import missiondeck, shipped

FOUND = [
    ("unresolved-reference", "a-deal-with-the-dragon", ["Heavy Rainfall"]),
    ("unresolved-reference", None, ["Rules Appendix"]),
    ("wrong-category", "a-deal-with-the-dragon", ["Mud", "weather", "terrain"]),
    ("designation-drift", "a-deal-with-the-dragon", ["F94", "F-92", "punctuation"]),
    ("designation-drift", "bid-for-freedom", ['SCB-9A Scarab"', "SCB-9A Scarabus"]),
    ("name-drift", "a-deal-with-the-dragon", ["Sarah Macallan", "Sara Macallan"]),
    ("designation-drift", None, ["NTK-2 Q"]),
    ("name-drift", "the-mistake", ["Lone Star Battallion", "Lone Star Battalion"]),
    ("name-drift", "assassination", ["Assasination", "Assassination"]),
    ("pilot-drift", "ascent-to-the-stratosphere", ["Chandler", "Piloting 5 and Gunnery 4", "Piloting 4 and Gunnery 3"]),
    ("roll-gap", None, ["'Mech", "7 to 12", "21 of 36"]),
    ("roll-gap", "intercept", ["5 or 6"]),
    ("ragged-table", None, ["'Mech", '"6"', "3 cells", "4 columns"]),
    ("band-overlap", "instant-fame", ["-8 to 31", "Draw"]),
    ("band-gap", "the-final-hook", ["637/9", "70", "71"]),
    ("unreachable-result", "system-ec-ey-4189", ["Draw"]),
    ("outcome-gap", "whatre-we-fightin-for", ["4 ", "escaped"]),
    ("outcome-gap", "breakthrough", ["no result"]),
    ("outcome-conflict", "a-developing-situation", ["Total Defeat", "Total Victory"]),
    ("outcome-conflict", "fall-from-glory", ["Black Watch", "Amaris Victory"]),
    ("reward-order", "the-final-hook", ["Substantial Fusiliers Victory carries 0", "carries 90"]),
    ("count-mismatch", "battle-lines", ["five", "3"]),
    ("count-mismatch", None, ["80", "63.5"]),
    ("turn-mismatch", "brother-against-brother", ["7, 8 or 9", "6, 7 or 8"]),
    ("exceeds-force", "a-deal-with-the-dragon", ["8", "4"]),
    ("campaign-reference", "the-final-hook", ["Killfries", "The Cat's Eye"]),
    ("missing-element", "forward-operating-base", ["towers", "no points"]),
    ("missing-element", "forward-operating-base", ["never ends"]),
    ("duplicate-content", "point-control", ["Map Control"]),
    ("placeholder", None, ["To-Do"]),
]

# Each word is in the packs, and in no finding of these checks.
SPARED = [
    ("designation-drift", "WHM-7S"),
    ("designation-drift", "TDR-5SS"),
    ("designation-drift", "CSR-V12M"),
    ("designation-drift", "Marauder"),
    ("name-drift pilot-drift", "Fullerton"),
    ("name-drift pilot-drift", "McBride"),
    ("name-drift pilot-drift campaign-reference", "Loren Jaffray"),
    ("unresolved-reference name-drift", "Moderate Wind"),
    ("roll-gap roll-overlap name-drift", "Standup Fight"),
]


def by_checks(names):
    return [finding for finding in shipped_findings() if finding.check in names.split()]


@pytest.mark.parametrize(("check", "mission", "words"), FOUND)
def test_a_known_fault_is_found(check, mission, words):
    messages = [finding.message for finding in by_checks(check) if finding.mission == mission]
    assert any(all(word in message for word in words) for message in messages), messages


@pytest.mark.parametrize(("checks", "word"), SPARED)
def test_a_look_alike_is_spared(checks, word):
    assert any(word in text for loaded in shipped().values() for text in loaded.printed.origins.texts.values())
    assert [finding.message for finding in by_checks(checks) if word in finding.message] == []


def test_sound_scoring_and_boards_are_spared():
    # Fractional awards with whole totals, and bands that only carried points reach.
    assert [finding.mission for finding in by_checks("band-gap")] == ["the-final-hook"]
    assert "ascent-to-the-stratosphere" not in [finding.mission for finding in by_checks("unreachable-result")]
    assert "dfa-mercs" not in [finding.pack for finding in by_checks("unreachable-result")]
    # Levels that nest are in order: every conflict in a ladder is with a defeat.
    assert all("Defeat" in each.message for each in by_checks("outcome-conflict") if each.pack == "lawyers-guns-money")
    # The same hex number is built on in two sheets.
    assert "northwind-highlanders" not in [finding.pack for finding in by_checks("off-board")]
    assert by_checks("roll-overlap wrong-example bad-formula undecided") == []


def test_each_printed_score_line_shows_its_fault(monkeypatch):
    monkeypatch.setattr(scoresheet, "readable_pack", shipped().get)
    findings = by_checks("band-gap outcome-gap band-overlap outcome-conflict")
    assert len(findings) > 20
    for finding in findings:
        result = missiondeck(*shlex.split(finding.replay)[1:])
        shown = "no result" if finding.check.endswith("gap") else "more than one|conflict"
        assert re.search(shown, result.stdout), finding.replay


def test_every_finding_is_answered():
    assert [f"{finding.location} {finding.message}" for finding in shipped_findings() if not finding.erratum] == []


def test_a_sound_pack_for_another_game_has_no_finding():
    assert clean_pack().printed.pack.missions
    assert check_pack(clean_pack()) == []
