"""Real cards, rulebooks and event sheets give the corrected rules."""

from tests.cards.club import Club
from tests.event.club import EVENT, club_project
from tests.event.organiser import texts_of
from tests.projects import missiondeck

ERRATA = """
- {name: Title, editorial: MISSION.name, note: The heading is wrong., correct: {MISSION.name: Willow}}
- {name: Goal, editorial: MISSION.goal, note: It is a draft., correct: {MISSION.goal: Cross the river.}}
"""


def test_cards_and_the_rulebook_are_corrected_unless_asked_for_as_printed(tmp_path):
    club = Club(tmp_path)
    club.write({"errata.yaml": ERRATA.replace("MISSION", "alder")})
    card, printed, book, printed_book = (
        " ".join(page.text for page in club.pages(*arguments))
        for arguments in (["willow"], ["alder", "--as-printed"], ["--rulebook"], ["--rulebook", "--as-printed"])
    )
    assert "Cross the river." in card and card.count("†") == 3 and "Alder" not in card and "draft." not in card
    assert all(words in printed for words in ("Alder", "Hold the grove.", "It is a draft.")) and "†" not in printed
    assert "Printed: Alder Now: Willow" in book
    assert "rules to play by" in book and "Printed: Hold the grove. Now: Cross the river." in book
    assert all(words in printed_book for words in ("AS PRINTED", "Alder", "It is a draft.", "as their source prints"))
    assert "Willow" not in printed_book and "†" not in printed_book


def test_an_event_sheet_is_corrected(tmp_path):
    files = {
        "content/club/errata.yaml": ERRATA.replace("MISSION", "raid"),
        "content/events/night.yaml": EVENT.replace("  - {time: 19:15 to 20:15, draw: pick}\n", ""),
    }
    done = missiondeck("event", "content/events/night.yaml", "--out", "night.pdf", cwd=club_project(tmp_path, **files))
    assert done.returncode == 0, done.stderr
    schedule, sheet, *_ = texts_of(tmp_path / "night.pdf")
    assert "Willow" in schedule and "Raid" not in schedule + sheet
    assert "Willow†" in sheet.replace(" †", "†")
    assert "Cross the river.†" in sheet and "† Corrected." in sheet and "It is a draft" not in sheet
