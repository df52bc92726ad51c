"""`missiondeck event`, on real PDFs."""

import pypdfium2
import pytest

from tests.event.club import EVENT, club_project, move_on
from tests.event.organiser import code_on, texts_of
from tests.projects import assert_wrong_call

FILE = "content/events/night.yaml"
ONE_ROUND = EVENT.replace("  - {time: 19:15 to 20:15, draw: pick}\n", "")


def test_sheets_and_cards_on_letter_paper_show_the_pinned_rules(tmp_path, run):
    site = "site_name: Club\nsite_url: https://example.org/club\n"
    move_on(club_project(tmp_path, **{"mkdocs.yml": site, FILE: ONE_ROUND + "paper: Letter\nspares: 2\n"}))
    ran = run("--cards", "--size", "poker")
    assert (ran.returncode, "warning" in ran.stderr) == (0, False)
    assert [line.split(maxsplit=1) for line in ran.stdout.splitlines()[1:]] == [
        ["1", "Schedule"],
        ["2-6", "Round 1, Raid"],
        ["7", "Cards to cut and fold for Round 1"],
    ]
    pdf, pages = tmp_path / "night.pdf", texts_of(tmp_path / "night.pdf")
    assert {page.get_size() for page in pypdfium2.PdfDocument(pdf)} == {(612, 792)}
    assert [page.split()[-1] for page in pages[1:6]] == ["1", "2", "3", "Spare", "Spare"]
    for words in ("+2 Each crate", "Hands. Follow Carrying.", "Thirds", "Red home edge", "Club Pack 1.0"):
        assert words in pages[1]
    assert code_on(pdf, 4) == "https://example.org/club/events/night/round-1/?table=3#play"
    assert " ".join(pages[6:]).count("+2 Each crate") == 3


def test_a_long_mission_continues_and_no_address_means_no_code(tmp_path, run):
    rules = "".join(f"  Rule {n}: Clause {n} holds. {'It goes on and on. ' * 12}\n" for n in range(24))
    raid = f"name: Raid\ngoal: Read it all.\nrules:\n{rules}"
    club_project(tmp_path, **{"content/club/missions/raid.yaml": raid, FILE: ONE_ROUND + "spares: 0\n"})
    ran = run()
    assert "warning[unreleased]" in ran.stderr
    assert "no QR code" in ran.stderr
    _, first, second, *others = texts_of(tmp_path / "night.pdf")
    assert [n for n in range(24) if f"Clause {n} holds" not in f"{first} {second}"] == []
    assert ("Page 1 of 2" in first, "Signature" in first, "Page 2 of 2" in second, len(others)) == (True, True, True, 4)
    assert ("Scan" in first, code_on(tmp_path / "night.pdf", 2)) == (False, "")


def test_a_score_grid_too_tall_for_the_foot_has_a_page_of_its_own(tmp_path, run):
    awards = "".join(f"    - {{name: Prize {n}, points: 1, when: us.crates > 1}}\n" for n in range(44))
    raid = f"name: Raid\ngoal: Win prizes.\nscoring:\n  awards:\n{awards}"
    club_project(tmp_path, **{"content/club/missions/raid.yaml": raid, FILE: ONE_ROUND})
    assert run().returncode == 0
    first, second = texts_of(tmp_path / "night.pdf")[1:3]
    assert ("Signature" in first, "Signature" in second, "Prize 43" in second) == (False, True, True)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("mission: raid", "mission: riad", f"{FILE}:8:"),
        ("Follow", "Follow 棋", f"{FILE}:6:17"),
        ("Club Night", "W" * 60, f"{FILE}:1:7"),
    ],
)
def test_nothing_is_printed_of_an_event_that_cannot_be(tmp_path, run, old, new, said):
    club_project(tmp_path, **{FILE: ONE_ROUND.replace(old, new)})
    ran = run()
    assert (ran.returncode, said in ran.stderr, (tmp_path / "night.pdf").exists()) == (1, True, False)


def test_a_wrong_call_says_what_to_do(tmp_path, run):
    club_project(tmp_path)
    assert_wrong_call(run(file="night"), f'Did you mean "{FILE}"')
    assert_wrong_call(run("--size", "a6"), "Add --cards")
    assert_wrong_call(run("--cards", "--size", "a5"), "Choose a smaller --size")
    (tmp_path / "night.pdf").write_text("my notes", encoding="utf-8")
    assert_wrong_call(run(), "did not write")
