"""A pack's own colours, font and pictures, and what cannot be printed."""

import io
import json

import pikepdf
import pytest
from fontpkg_fira_sans_condensed import ROOT
from PIL import Image

from tests.cards.club import MISSION
from tests.projects import PACK


def png(colour):
    Image.new("RGB", (40, 40), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def test_a_pack_sets_its_colour_font_and_logo(club):
    theme = 'theme: {colour: "#004000", logo: art/logo.png, font: art/Own.ttf}\n'
    font = (ROOT / "files/FiraSansCondensed-Light.ttf").read_bytes()
    club.write({"pack.yaml": PACK + theme, "art/logo.png": png("#ff00ff"), "art/Own.ttf": font})
    front, _ = club.pages("alder")
    assert {(0, 0x40, 0), (255, 0, 255)} <= {colour for _, colour in front.picture(2).convert("RGB").getcolors(2**24)}
    with pikepdf.open(club.out) as pdf:
        files = (each.DescendantFonts[0].FontDescriptor.FontFile2 for each in pdf.pages[0].Resources.Font.values())
        assert any(b"FiraSansCondensed-Light" in file.read_bytes().replace(b"\0", b"") for file in files)


def test_an_authors_text_stays_text(club):
    text = '<b>bold</b> {{ 7*7 }} <img src="file:///etc/hostname"> "}body{display:none}'
    mission = MISSION.format(name=json.dumps("<i>A</i> & {% b %}")).replace("Hold the grove.", json.dumps(text))
    club.write({"missions/alder.yaml": mission})
    front, back = club.pages("alder")
    assert text.replace(" ", "") in front.text.replace(" ", "")
    assert "<i>A</i> & {% b %}" in back.text


def test_other_scripts_print(club):
    club.add_to_alder("rules: [{name: Zoë’s Привал, text: Καλημέρα – ½ × 3}]\n")
    assert "Zoë's Привал. Καλημέρα – ½ × 3" in club.pages("alder")[1].text


def refusal(club, *arguments):
    done = club.cards("alder", *arguments)
    assert done.returncode == 1 and not club.out.exists()
    return done.stderr


def test_a_character_that_the_fonts_lack_is_named_where_it_stands(club):
    club.add_to_alder("rules:\n  - name: Luck\n    text: Roll 勝 twice.\n")
    said = refusal(club)
    assert (
        "missing-glyph" in said and "U+52DD cjk unified ideograph-52dd" in said and "missions/alder.yaml:18:16" in said
    )


def test_what_cannot_fit_is_named(club):
    club.write({"missions/alder.yaml": MISSION.format(name="The Very Long Name " * 12)})
    said = refusal(club, "--size", "poker")
    assert "does-not-fit" in said and "63 × 89 mm card" in said and "missions/alder.yaml:1:" in said


def test_a_long_word_is_broken_rather_than_lost(club):
    club.add_to_alder(f"rules: [{{name: Password, text: {'Abcdefghij' * 12}}}]\n")
    assert "Abcdefghij" * 12 in "".join(face.text for face in club.pages("alder")).replace(" ", "")


LINKING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{}" width="9" height="9"/></svg>'


@pytest.mark.parametrize(
    ("logo", "said"),
    [(None, 'no picture "logo.svg"'), (b"\x89PNG broken", "cannot be read as a picture"), (LINKING, "cannot be drawn")],
)
def test_a_picture_that_cannot_be_drawn_or_links_to_a_file_is_refused(club, logo, said):
    (secret := club.root / "secret.png").write_bytes(png("red"))
    files = {"logo.svg": logo.format(secret.as_uri()) if logo == LINKING else logo} if logo else {}
    club.write({"pack.yaml": PACK + "theme: {logo: logo.svg}\n", **files})
    assert said in refusal(club)
