"""The prover on the packs that we ship: the faults that their sources are known to have, and no others of these."""

import shlex
from functools import cache

import pytest

from tests.check.packs import shipped_findings
from tests.projects import shipped
from tests.scoring.missions import play, proofs_among, version_in

STATUSES = {
    "band-gap": {"gap"},
    "outcome-gap": {"gap"},
    "band-overlap": {"overlap"},
    "outcome-conflict": {"overlap", "conflict"},
}


@cache
def findings():
    return proofs_among(shipped_findings())


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("band-overlap instant-fame.scoring.results.marginal-fusiliers-victory", "(-8 to 31) overlaps Draw (-4 to 7)"),
        ("band-gap the-final-hook.scoring.results/fractions", "total 637/9 (about 70.78) has no result"),
        ("unreachable-result system-ec-ey-4189.scoring.results.draw", '"Draw" (-11 to -5)'),
        ("outcome-gap whatre-we-fightin-for.scoring.ladders.each-side", "4 Lone Star Battalion units escaped"),
        ("outcome-gap breakthrough.scoring.results", "Points: Attacker 0, Defender 0."),
        ("outcome-conflict a-developing-situation.scoring.ladders.lone-star.defeats.total-defeat", "8 Lone Star"),
        ("outcome-conflict fall-from-glory.scoring.wins.the-black-watch-holds", "Amaris Victory"),
    ],
)
def test_a_known_fault_is_found(key, words):
    assert words in findings()[key].message


def checks_on(mission):
    return [finding.check for finding in findings().values() if finding.mission == mission]


def test_one_cause_is_one_finding():
    assert checks_on("instant-fame") == ["band-overlap", "wiped-out-wins"]
    assert checks_on("the-final-hook") == ["band-gap"]


def test_sound_scoring_is_left_alone():
    assert "band-gap" not in checks_on("system-ec-ey-4189")  # its awards are fractions, but never its total
    assert checks_on("ascent-to-the-stratosphere") == []  # its outer bands need the points carried over
    unreachable = {finding.pack for finding in findings().values() if finding.check == "unreachable-result"}
    assert not unreachable & {"dfa-mercs", "lawyers-guns-money"}  # thresholds within eight turns; levels that nest


def test_nothing_is_undecided():
    assert [key for key, finding in findings().items() if finding.check == "undecided"] == []


def test_every_game_that_is_offered_replays():
    offered = [finding for finding in findings().values() if finding.check in STATUSES and finding.severity != "note"]
    assert len(offered) > 20
    for finding in offered:
        _, _, address, *words = shlex.split(finding.replay)
        loaded = shipped()[finding.pack]
        edition = loaded.printed if "--as-printed" in words else loaded.corrected
        mission = version_in(edition.pack, address.partition("/")[2])
        score = play(mission, [word for word in words if "=" in word])
        assert not score.impossible and (score.ends or not mission.program.ends), finding.key
        assert STATUSES[finding.check] & {verdict.status for verdict in score.verdicts}, finding.key
