"""`missiondeck cards`: what it writes for a print shop, and what it refuses."""

import re
import shutil
from dataclasses import replace

import pikepdf
import pypdfium2
import pytest
import segno

from missiondeck.model import MM
from missiondeck.model.values.paper import CARD_SIZES, INCH
from missiondeck.printing import CardDimensions, Deck
from missiondeck.printing.cards.faces import Faces
from missiondeck.printing.rulebook_jobs import FrameJob
from missiondeck.printing.site_downloads import site_run
from tests.cards.club import MISSION, NAMES
from tests.cards.reading import pages_of
from tests.projects import REPOSITORY, missiondeck, pack_of, shipped


@pytest.mark.parametrize(
    ("arguments", "trim", "bleed"),
    [
        ([], (5 * INCH, 7 * INCH), 0),
        (["--bleed", "1/8in"], (5 * INCH, 7 * INCH), 9),
        (["--size", "90 × 140 MM", "--bleed", "3mm"], (90 * MM, 140 * MM), 3 * MM),
    ],
)
def test_a_print_shop_gets_its_boxes_and_fonts(club, arguments, trim, bleed):
    outer = pytest.approx((-bleed, -bleed, trim[0] + bleed, trim[1] + bleed), abs=0.01)
    for face in club.pages("alder", *arguments):
        assert face.page.get_trimbox() == pytest.approx((0, 0, *trim), abs=0.01)
        assert face.page.get_bleedbox() == outer and face.page.get_mediabox() == outer
    with pikepdf.open(club.out) as pdf:
        fonts = [font for page in pdf.pages for font in page.Resources.Font.values()]
        assert fonts and all("/FontFile2" in font.DescendantFonts[0].FontDescriptor for font in fonts)


def test_a_deck_looks_just_like_its_cards_though_they_share_their_fonts(club):
    deck = club.pages()
    alone = [face for name in NAMES for face in club.pages(name)]
    assert [face.picture().tobytes() for face in deck] == [face.picture().tobytes() for face in alone]


def test_another_process_with_no_cache_gives_the_same_bytes(club, tmp_path_factory):
    club.pages("alder", "birch", "--sheet", "a4")
    other = tmp_path_factory.mktemp("other")
    shutil.copytree(club.root / "content", other / "content")
    shutil.copy(club.root / "mkdocs.yml", other)
    missiondeck("cards", "club", "alder", "birch", "--sheet", "a4", "--out", "out.pdf", cwd=other, own_process=True)
    assert (other / "out.pdf").read_bytes() == club.out.read_bytes()


def test_a_long_mission_runs_on_between_rules_and_the_next_starts_on_a_front(club):
    rule = "  - name: Rule {0}\n    text: Start{0} " + "and so on, " * 25 + "End{0}\n"
    club.add_to_alder("rules:\n" + "".join(map(rule.format, range(24))))
    done = club.cards("alder", "birch")
    faces = pages_of(club.out)
    assert "more than one card to hold Alder." in done.stderr
    assert len(faces) > 4 and len(faces) % 2 == 0
    assert [re.search(r"Mission \d · \d+/\d+", face.text)[0] for face in faces] == [
        *(f"Mission 1 · {number}/{len(faces) - 2}" for number in range(1, len(faces) - 1)),
        *("Mission 2 · 1/2", "Mission 2 · 2/2"),
    ]
    starts, ends = ([re.findall(rf"{word}(\d+)", face.text) for face in faces] for word in ("Start", "End"))
    assert starts == ends and [number for face in starts for number in face] == list(map(str, range(24)))


def test_the_rulebook_has_contents_page_numbers_and_bookmarks(club):
    club.write({"rules/woodcraft.yaml": "name: Woodcraft\ntext: Trees block sight."})
    pages = club.pages("--rulebook", "--sheet", "letter")
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pypdfium2.PdfDocument(club.out).get_toc()}
    assert pages[1].page.get_size() == (8.5 * INCH, 11 * INCH)
    for name in ("Woodcraft", *NAMES):
        page = pages[marks[name]]
        assert re.search(rf"{name}[ .]*{marks[name] + 1}\b", pages[1].text)
        assert any(run.text == name and run.size > 20 for run in page.runs)
        assert str(marks[name] + 1) in [run.text.split()[-1] for run in page.runs if run.top < 60]
    for page in pages[2:-1]:
        assert min(run.bottom for run in page.runs if run.top > 60) < 5.5 * INCH


@pytest.mark.parametrize(("missions", "shows_goals"), [(16, True), (17, False)])
def test_the_contents_depend_on_a_goal_only_if_they_have_room_to_show_it(missions, shows_goals):
    def frame(goal):
        files = {f"missions/m{n}.yaml": f"name: M{n}\ngoal: {goal}" for n in range(missions)}
        return FrameJob.of(site_run(pack_of(files), "").book, ())

    assert (frame("Hold it.") != frame("Take it.")) == shows_goals


def test_a_short_rulebooks_contents_give_each_goal(club):
    assert club.pages("--rulebook")[1].text.count("Hold the grove.") == len(NAMES)


def test_the_rulebook_is_tagged_and_has_a_title_and_a_language(club):
    club.pages("--rulebook")
    with pikepdf.open(club.out) as pdf:
        tags = {
            str(each.S)
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/StructElem"
        }
        assert (pdf.Root.MarkInfo.Marked, str(pdf.Root.Lang)) == (True, "en")
        assert str(pdf.docinfo.Title).endswith(": rulebook")
        assert tags >= {"/H1", "/H2", "/P", "/Table"}
        described = [str(each.Alt) for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/Alt" in each]
        assert sum("24" in words and "Red" in words for words in described) == len(NAMES)


def test_a_rulebook_that_is_drawn_in_parts_is_one_document(club, monkeypatch):
    monkeypatch.setattr("missiondeck.printing.rulebook_jobs._ENOUGH", 1)
    monkeypatch.setattr("missiondeck.printing.pdf.job_runner.usable_cores", lambda: 1)
    table = "|\n  | Wood | Cover |\n  | --- | --- |\n  | Light | 1 |"
    club.write(
        {"rules/forest.yaml": f"name: Forest\ntext: {table}", "missions/grove.yaml": f"name: Grove\nstory: {table}"}
    )
    pages, names = club.pages("--rulebook"), ["Forest", "Grove", *NAMES]
    with pikepdf.open(club.out) as pdf:
        opened = [pdf.pages.index(pikepdf.Page(link.Dest[0])) for link in pdf.pages[1].Annots]
        titles = [next(run.text for run in pages[index].runs if run.text in names) for index in sorted(set(opened))]
        assert sorted(titles) == sorted(names)
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        elements = list(elements_under(pdf.Root.StructTreeRoot))
        marked = [(each, kid) for each in elements for kid in each.K if isinstance(kid, int)]
        assert {each.Pg.objgen for each, _ in marked} == {page.objgen for page in pdf.pages}
        assert all(parents[each.Pg.StructParents][kid].objgen == each.objgen for each, kid in marked)
        assert {str(parents[link.StructParent].S) for link in pdf.pages[1].Annots} == {"/Link"}
        headings = {str(each.ID): each.Pg.objgen for each in elements if "/ID" in each}
        cells = [(str(name), each.Pg.objgen) for each in elements if each.S == "/TD" for name in each.A.Headers]
        assert len(cells) >= 4 and all(headings[name] == page for name, page in cells)


def elements_under(parent):
    for kid in parent.K:
        if isinstance(kid, pikepdf.Dictionary) and kid.Type == "/StructElem":
            assert kid.P.objgen == parent.objgen
            yield kid
            yield from elements_under(kid)


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("length", [60, 130, 200])
def test_the_squares_of_a_code_are_large_enough_to_scan(size, length):
    deck = Deck(shipped()["league"], CardDimensions(*CARD_SIZES[size]), "")
    card = replace(deck.card("breakthrough"), link="https://example.org/".ljust(length, "a"))
    assert Faces(card).card.dimensions.code / len(segno.make_qr(card.link, error="l").matrix) >= 0.4 * MM


def test_a_reprint_has_a_summary_and_then_only_the_changed_cards(club):
    shutil.copytree(REPOSITORY / "examples/harbour-league/content/harbour", club.root / "content/harbour")
    assert club.run("cards", "harbour", "--changed-since", "1.1", "--out", "out.pdf").returncode == 0
    summary, *faces = pages_of(club.out)
    assert re.search("REPLACE .*Ferry Crossing.* ADD .*Salvage.* WITHDRAW THESE CARDS Contraband", summary.text)
    assert "Ferry Crossing" in faces[0].text and not any(
        "Lighthouse" in face.text.split("Card")[0] for face in faces[:4]
    )


def test_a_card_that_only_moved_or_was_released_again_is_not_reprinted(club):
    club.run("release", "club", "1")
    club.write({"missions/alder.yaml": MISSION.format(name="Alder") + "number: 9\n"})
    club.write({"missions/birch.yaml": MISSION.format(name="Birch").replace("turns: 4", "turns: 5")})
    summary, blank, fronts, _ = club.pages("--changed-since", "1", "--sheet", "a4")
    assert "urn limit 4 → 5" in summary.text and blank.text == ""
    assert [name for name in NAMES if name in summary.text + fronts.text] == ["Birch"]
    assert "Draft" in fronts.text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["aldre"], 'no card "aldre" in club. Did you mean "alder"?'),
        (["--size", "huge"], "Use one of poker, tarot"),
        (["--size", "10x10mm"], "from 55 to 300 mm wide"),
        (["--bleed", "3"], "with its unit"),
        (["--flip", "short"], "Add --sheet"),
        (["--sheet", "a4", "--back-offset", "30,0"], "The most is 10 mm"),
        (["--sheet", "a4", "--size", "a5", "--flip", "fold"], "do not fit on A4"),
        (["--rulebook", "--size", "a5"], "--size does not go with --rulebook"),
        (["--changed-since", "7"], "7"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(club, arguments, said):
    done = club.cards(*arguments)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert not club.out.exists()


def test_a_file_that_we_did_not_write_is_left_alone(club):
    club.out.write_text("mine")
    assert club.cards("alder").returncode == 2
    assert club.out.read_text() == "mine"
