"""Pictures on pages and in PDFs, and what they mean for releases."""

import re

import pikepdf
import pytest
from PIL import Image

from missiondeck.check import check_pack
from missiondeck.diff import compare_projects
from missiondeck.present import RenderContext
from missiondeck.printing.pdf.assemble import join_pdfs, open_pdf, pdf_bytes_of
from missiondeck.releases import card_subjects, released_files
from missiondeck.site import header_look
from tests.cards.club import MISSION, Club
from tests.pictures.samples import messages, published, saved, svg
from tests.projects import PACK, REPOSITORY, pack_of

BOARD = "board: {measure: inches, size: 24 x 24, map: map.svg}\n"


def plain(colour, format="PNG"):
    return saved(Image.new("RGB", (300, 300), colour), format)


def raid(text, **files):
    return pack_of({"missions/raid.yaml": f"name: Raid\n{text}", "map.svg": svg(), **files})


def test_the_manuals_recipes_show_their_pictures():
    manual = (REPOSITORY / "docs/pictures.md").read_text(encoding="utf-8")
    texts = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", manual, re.DOTALL))
    pictures = dict.fromkeys(re.findall(r"art/\w+\.svg", manual), svg("", 'viewBox="0 0 4 3"'))
    loaded = pack_of(texts | pictures)
    assert {each.check for each in check_pack(loaded)} <= {"missing-element"}
    assert pictures.keys() <= released_files(loaded).keys()
    files = published(loaded)
    page = files["test/ford/index.md"].decode()
    assert re.findall(r'(?:src|<image href)="(.*?)"', page) == ["../art/dawn.svg", "../art/post.svg", "../art/ford.svg"]
    assert 'alt="A striped post in shallow water"' in page and 'class="prose-caption">The old toll post.<' in page
    assert b'src="test/art/cover.svg"' in files["index.md"] and b'src="art/cover.svg"' in files["test/index.md"]
    assert {f"test/{name}" for name in pictures} - files.keys() == {"test/art/back.svg"}
    assert header_look([loaded]) == {"colour": "#7a1f2b", "logo": "test/art/badge.svg"}
    assert header_look([loaded, raid("")]) == header_look([raid("")]) == {}


@pytest.mark.parametrize("name", ["my map (1).png", "my%20map%20(1).png", "<./my map (1).png>"])
def test_a_picture_in_prose_is_found_however_it_is_typed_and_its_caption_stays_text(name):
    loaded = pack_of(
        {"missions/raid.yaml": f"name: Raid\nstory: '![A <b> *ford*]({name})'", "my map (1).png": plain("red")}
    )
    page = published(loaded)["test/raid/index.md"].decode()
    assert 'src="../my%20map%20%281%29.png"' in page and "A &lt;b&gt; <em>ford</em>" in page
    assert messages(loaded) == messages(loaded, "lost-text") == messages(loaded, "unread-file") == []


@pytest.mark.parametrize("text", ["Charge![3](melee)", "![A](https://example.org/a.png)", r"\![A](map.svg)"])
def test_other_text_is_no_picture(text):
    loaded = raid(f"story: '{text}'")
    assert "<img" not in RenderContext(loaded).prose(text, "raid") and messages(loaded) == []


def test_a_missing_picture_in_prose_leaves_its_caption_and_a_warning():
    loaded = raid("story: '![The ford](mop.svg)'")
    (finding,) = (each for each in check_pack(loaded) if each.check == "bad-picture")
    assert not finding.blocks and "map.svg" in finding.help
    assert RenderContext(loaded).prose("![The ford](mop.svg)", "raid") == "<p>The ford</p>"


@pytest.mark.parametrize(
    ("text", "is_rules"),
    [
        (BOARD, True),
        (f"stages: [{{name: Approach, {BOARD}  }}]", True),
        (f"choices: {{Ground: {{options: [Plain, {{name: Fen, {BOARD}  }}]}}}}", True),
        ("rules: {Ford: {rules: {Depth: 'See ![](map.svg)'}}}", True),
        ("story: At dawn. ![](map.svg)", False),
        ("art: {file: map.svg, text: Dawn}", False),
    ],
)
def test_a_new_map_changes_a_card_but_new_art_does_not(text, is_rules):
    old, new = raid(text), raid(text, **{"map.svg": svg("<g/>")})
    assert (card_subjects(old)["raid"].fingerprint != card_subjects(new)["raid"].fingerprint) == is_rules
    assert len(list(compare_projects([old], [new]))) == 1


def test_an_option_with_another_board_drops_the_missions_map():
    loaded = raid(
        BOARD
        + "choices: {Size: {options: [{name: Wide, board: {size: 48 x 24, markers: [{name: Flag, at: centre}]}}]}}"
    )
    assert loaded.problems == () and published(loaded)["test/raid/index.md"].count(b"<image ") == 1


def test_a_map_for_sheets_that_lie_apart_is_reported():
    board = "board: {map: map.svg, sheet_size: 16 x 17, sheets: [Hills, Lake]"
    assert messages(raid(board + "}"), "map-shape") == ['"map.svg" is not drawn, as nothing says how the sheets lie.']
    fitting = {"map.svg": svg("", 'viewBox="0 0 16 10"')}
    assert messages(raid(board + ", layout: 2 x 1}", **fitting), "map-shape") == []


def colours_in(pages):
    found = (page.picture().convert("RGB").getcolors(2**24) for page in pages)
    return {colour for colours in found for count, colour in colours if count > 500}


@pytest.mark.slow
def test_art_is_for_the_rulebook_while_a_map_and_a_picture_in_a_rule_are_on_the_card_too(tmp_path):
    club, mission = Club(tmp_path), MISSION.format(name="Alder").replace("24 x 24", "24 x 24, map: map.bmp")
    more = "art: {file: art.png, text: Dawn}\nrules: {Cover: 'Hide. ![Behind a wall](wall.tiff) ![](wall.tiff)'}"
    more += "\nimage: {file: dot.svg, text: A dot}"
    pictures = {"map.bmp": plain("black", "BMP"), "art.png": plain("#ff00ff"), "wall.tiff": plain("#00ffff", "TIFF")}
    club.write({"missions/alder.yaml": mission + more, **pictures})
    club.write({"pack.yaml": PACK + "theme: {logo: dot.svg, cover: dot.svg}", "dot.svg": svg()})
    card, book, paled = club.pages("alder"), club.pages("--rulebook"), (63, 63, 63)
    wanted = {paled, (0, 255, 255), (255, 0, 255)}
    assert wanted - colours_in(card) == {(255, 0, 255)} and wanted <= colours_in(book)
    assert "Behind a wall" in " ".join(face.text for face in card)


def test_a_picture_on_many_pages_is_stored_once():
    pdf = join_pdfs(plain(colour, "PDF") for colour in ("red", "blue", "red", "red"))
    with open_pdf(pdf_bytes_of(pdf, PACK)) as result:
        streams = (each for each in result.objects if isinstance(each, pikepdf.Stream))
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 2
        shown = [pikepdf.PdfImage(*page.Resources.XObject.values()).as_pil_image() for page in result.pages]
        assert [each.getpixel((1, 1))[0] > 200 for each in shown] == [True, False, True, True]
