"""The example packs check clean, and each option that needs a card has one."""

import pytest

from missiondeck.check import check_pack
from missiondeck.pipeline import DiskCache, load_project
from missiondeck.releases import card_subjects
from tests.projects import REPOSITORY


def example(name):
    return load_project(REPOSITORY / "examples" / name, cache=DiskCache(REPOSITORY))[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ember-circuit", "thornwater-rising"])
def test_there_is_no_finding_and_nothing_undecided(name):
    assert [each.message for each in check_pack(example(name))] == []


def test_missions_share_one_card_for_an_option_unless_one_changes_it():
    cards = [
        (card.name, card.page) for card in card_subjects(example("ember-circuit")).values() if card.kind == "option"
    ]
    assert cards.count(("Broad Front", "setup/")) == 1
    assert [page for name, page in cards if name == "Far Corners"] == ["setup/", "the-last-reservoir/"]
    assert "West Vent" not in dict(cards)
