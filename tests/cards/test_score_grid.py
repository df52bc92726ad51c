"""The boxes that a card has for the score."""

import pytest

from missiondeck.printing.score_grid import card_grid
from missiondeck.scoring import compile_scoring
from tests.projects import pack_of

AWARD = "awards: [{name: Hold, points: 1, when: us.held}]"


@pytest.mark.parametrize(
    ("each", "awards", "headings"),
    [("[side, turn]", AWARD, ["1", "2", "Total"]), ("side", AWARD, ["Tally", "Total"]), ("side", "", None)],
)
def test_a_grid_has_turns_only_if_something_scores_by_turn(each, awards, headings):
    facts = f"facts: {{held: {{ask: Held, each: {each}}}}}"
    text = f"name: Hill\nturns: 2\nsides: [Red, Blue]\nscoring:\n  {facts}\n  {awards}\n"
    pack = pack_of({"pack.yaml": "format: 1\nname: Club\n", "missions/hill.yaml": text}, "club").corrected.pack
    grid = card_grid(pack.missions[0], compile_scoring(pack, pack.missions[0]), 250)
    assert (grid and [column.heading for run in grid.runs for column in run]) == headings
