"""The two figures that the manual gives for the checks that read English."""

import pytest

from tests.check.prose_mutation import folders, mission_count, outcomes, unplanted

# Model-labelled. Each is a fault that the pack's errata describe.
TRUE_FINDINGS = {
    "prose-mismatch battle-lines.rules.move-the-line.text/five-markers",
    "prose-mismatch rebirth.weather.moderate-wind.text/both-mapsheets",
    "term-drift forward-operating-base.board.markers.other-towers.text/outpost",
    "unknown-name assassination.scoring.text/combat-score",
}


@pytest.mark.slow
def test_four_in_five_wrong_figures_are_found():
    results = [each for folder in folders() for each in outcomes(folder, sorts=("claimed", "beside"))]
    missed = [(site.path, text) for site, text, is_found in results if not is_found]
    assert len(results) >= 140
    assert len(missed) <= 0.2 * len(results), missed


def test_there_is_at_most_one_false_alarm_in_ten_missions():
    keys = {finding.key for folder in folders() for finding in unplanted(folder)}
    assert keys >= TRUE_FINDINGS
    assert len(keys - TRUE_FINDINGS) <= sum(map(mission_count, folders())) / 10, keys - TRUE_FINDINGS
