"""Symbols, one-file fonts and awkward pictures, as they come out in a PDF; and what `check` says beforehand."""

import io
import json
from importlib.resources import files

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from missiondeck.check import check_pack
from missiondeck.present import characters_in, fallback_font, our_font
from missiondeck.present.fonts import _COMMON
from tests.cards.club import MISSION
from tests.projects import PACK, pack_of, write_project

SYMBOLS = "′″⚀⚅★☆☠✓✗●■▲♠♥♦♣☐‣◦⇒①⚔⚡✅⭐🎲🏆"


def font_names(pdf_file):
    with pikepdf.open(pdf_file) as pdf:
        descriptors = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each)
        return {str(each.FontName).partition("+")[2] for each in descriptors}


def font_programs(pdf_file):
    with pikepdf.open(pdf_file) as pdf:
        described = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each)
        return [each.FontFile2.read_bytes() for each in described]


def warnings_of(texts, check):
    return [each for each in check_pack(pack_of(texts)) if each.check == check]


def test_symbols_print_from_our_fonts_in_text_headings_and_diagrams(club):
    text = f"{SYMBOLS} **{SYMBOLS}** *{SYMBOLS}* ❤\ufe0f 👍🏽 1\ufe0f\u20e3"
    mission = MISSION.format(name="Alder ♞").replace("24 x 24}", "24 x 24, markers: [{name: Loot ♜, at: centre}]}")
    club.write({"missions/alder.yaml": f'{mission}rules:\n  Luck: "{text}"\n  Pasted ⚑: "\uf0b7\\tArrive late."\n'})
    assert "missing-glyph" not in club.run("check").stdout
    printed = "".join(face.text for face in club.pages("alder"))
    assert all(printed.count(symbol) >= 3 for symbol in SYMBOLS) and set("♞♜⚑❤👍•") <= set(printed)
    assert [name for name in font_names(club.out) if not name.startswith(("Fira-Sans", "Fallback"))] == []


def test_our_typeface_has_every_character_that_is_passed_without_opening_it():
    passed = set("".join(_COMMON.findall("".join(map(chr, range(0x3000))))))
    assert "é" in passed and passed <= characters_in(our_font("Regular"))


@pytest.mark.parametrize(
    "written",
    [
        "rules: {Luck: Roll 勝.}", "rules: {Luck 勝: Roll.}", "rules: {Luck: Roll &#x52dd;.}",
        "tables: {Loot: {dice: D2, rows: {1: 勝, 2: Nothing}}}", "rules: {Luck: Roll \ue123.}",
    ],
)  # fmt: skip
def test_check_warns_of_a_character_that_stops_the_pdf(club, written):
    club.add_to_alder(written + "\n")
    checked, printed = club.run("check", "--format", "json"), club.cards("alder")
    (finding,) = (each for each in json.loads(checked.stdout)["findings"] if each["check"] == "missing-glyph")
    assert finding["severity"] == "warning" and checked.returncode == 0
    assert printed.returncode == 1 and "missing-glyph" in printed.stderr


def test_a_character_in_the_packs_own_font_is_not_missing():
    font = TTFont(io.BytesIO(our_font("Light")))
    for table in font["cmap"].tables:
        table.cmap |= {0xE123: table.cmap[ord("A")]} if table.isUnicode() else {}
    font.save(own := io.BytesIO())
    pack = {"missions/raid.yaml": "name: Raid\ngoal: Roll \ue123.", "own.ttf": own.getvalue()}
    assert len(warnings_of(pack, "missing-glyph")) == 1
    assert warnings_of({**pack, "pack.yaml": PACK + "theme: {font: own.ttf}"}, "missing-glyph") == []


def ink(face, words):
    """How much ink the words take, and how far their upper half leans to the right of their lower half."""
    (run,) = (each for each in face.runs if each.text == words)
    width, height = face.page.get_size()
    picture = face.picture(6, (run.left, run.bottom, width - run.right, height - run.top)).convert("L")
    dots = [(x, y) for x in range(picture.width) for y in range(picture.height) if picture.getpixel((x, y)) < 128]
    upper, lower = ([x for x, y in dots if (y < picture.height / 2) == half] for half in (True, False))
    return len(dots) / len(words), sum(upper) / len(upper) - sum(lower) / len(lower)


def one_file_fonts():
    return {"static": our_font("Light"), "variable": (files("manimgx_fonts") / "NotoSans[wght].ttf").read_bytes()}


@pytest.mark.parametrize("kind", ["static", "variable"])
def test_a_font_of_one_file_gives_bold_and_italic(club, kind):
    club.write({"pack.yaml": PACK + "theme: {font: own.ttf}\n", "own.ttf": one_file_fonts()[kind]})
    club.add_to_alder("rules:\n  Sample: |\n    Plain:\n\n    III\n\n    **IIII**\n\n    *IIIII*\n")
    back = club.pages("alder")[1]
    plain, bold, italic = (ink(back, "I" * count) for count in (3, 4, 5))
    assert bold[0] > 1.3 * plain[0] and italic[0] < 1.15 * plain[0]
    assert italic[1] > 2 > abs(plain[1])
    assert all(name.startswith(("Pack", "Fira-Sans")) for name in font_names(club.out))


def test_a_packs_font_is_never_taken_for_ours_in_the_next_pack(club):
    club.write({"pack.yaml": PACK + "theme: {font: own.ttf}\n", "own.ttf": our_font("Thin")})
    club.pages("alder")
    club.write({"pack.yaml": PACK})
    club.add_to_alder("rules: {Sample: Set in our own typeface.}\n")
    club.pages("alder")
    assert b"FiraSansCondensed-Thin" not in b"".join(font_programs(club.out)).replace(b"\0", b"")


def test_a_damaged_font_is_named(club):
    whole = our_font("Light")
    names = TTFont(io.BytesIO(whole), lazy=True).reader.tables["name"]
    club.write({"pack.yaml": PACK + "theme: {font: own.ttf}\n"})
    for damaged in (whole[:30_000], whole[: names.offset] + b"\xff" * 999 + whole[names.offset + 999 :]):
        club.write({"own.ttf": damaged})
        assert '"own.ttf" cannot be read as a font' in club.cards("alder").stderr


def test_check_warns_of_a_character_in_an_events_file(club):
    event = "name: Night 勝\ndate: 2027-01-01\ntables: 2\npacks: {club: 1}\nrounds: [alder]\n"
    club.write({"pack.yaml": PACK + "version: 1\n"})
    write_project(club.root, {"content/events/night.yaml": event})
    findings = json.loads(club.run("check", "--format", "json").stdout)["findings"]
    assert [each["file"] for each in findings if each["check"] == "missing-glyph"] == ["content/events/night.yaml"]


def test_an_otf_font_can_be_thickened(club):
    club.write({"pack.yaml": PACK + "theme: {font: own.otf}\n", "own.otf": fallback_font("Fallback Signs")})
    club.add_to_alder("rules:\n  Sample: |\n    Plain:\n\n    III\n\n    **IIII**\n")
    back = club.pages("alder")[1]
    assert ink(back, "IIII")[0] > 1.3 * ink(back, "III")[0]


def test_a_grey_picture_of_16_bits_keeps_its_shades(club):
    picture = Image.new("I;16", (200, 100), 0x4040)
    picture.paste(0xA0A0, (100, 0, 200, 100))
    picture.save(out := io.BytesIO(), "PNG")
    club.write({"map.png": out.getvalue()})
    club.add_to_alder("image: {file: map.png, text: The map}\n")
    shades = (pair for face in club.pages("alder") for pair in face.picture().convert("L").getcolors())
    assert {0x40, 0xA0} <= {shade for count, shade in shades if count > 1000}


@pytest.mark.parametrize(("copy", "warned"), [("Red deploys here", False), ("Red depl...", True)])
def test_a_label_that_only_a_browser_draws_prints_from_its_copy_or_is_reported(club, copy, warned):
    label = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Red deploys here</div></foreignObject>'
    text = f'<text y="20" font-family="Fira Sans Condensed">{copy}</text>'
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40">'
    club.write({"map.svg": f"{opening}<switch>{label}{text}</switch></svg>"})
    club.add_to_alder("image: {file: map.svg, text: The map}\n")
    assert (
        ("unprinted-label" in club.run("check").stdout) == ("unprinted-label" in club.cards("alder").stderr) == warned
    )
    assert ("Red deploys here" in " ".join(face.text for face in club.pages("alder"))) != warned


BARE = (
    "name: Alder\ngoal: Hold the grove.\nturns: 4\nsides: [red, blue]\nscoring:"
    + MISSION.format(name="").partition("scoring:")[2]
)


def test_a_mission_with_no_board_starts_its_play_on_the_front(club):
    club.write({"missions/alder.yaml": BARE})
    assert "WHO WINS" in club.pages("alder")[0].text


def test_a_long_rule_is_broken_rather_than_leave_the_front_bare(club):
    club.write({"missions/alder.yaml": BARE.partition("scoring:")[0] + f"rules: {{Long: {'word ' * 500}}}\n"})
    counts = [face.text.count("word") for face in club.pages("alder")]
    assert counts[0] > 100 and sum(counts) == 500


def test_the_rulebook_sets_a_table_and_a_quotation_in_a_story(club):
    club.add_to_alder("story: |\n  ## Dawn\n  > We held.\n\n  | Day | Lost |\n  | --- | --- |\n  | 1 | 40 |\n")
    assert "Dawn We held. Day Lost 1 40" in " ".join(page.text for page in club.pages("--rulebook"))
