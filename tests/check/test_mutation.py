from collections import Counter

import pytest

from tests.check.mutation import PLANTED, outcomes


@pytest.mark.slow
def test_planted_faults_are_found_at_the_planted_line():
    results = {check: outcomes(check) for check in PLANTED}
    missed = [(check, plant) for check, each in results.items() for plant, outcome in each if outcome == "missed"]
    planted, misses = sum(map(len, results.values())), Counter(check for check, _ in missed)
    assert planted >= 200
    assert len(missed) <= 0.05 * planted, missed
    assert all(len(results[check]) >= 5 and misses[check] < len(results[check]) / 2 for check in PLANTED), missed
