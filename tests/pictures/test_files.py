"""Formats, scaling and limits."""

import base64
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from missiondeck.present import printed_picture, published_pictures
from missiondeck.printing import file_findings
from tests.pictures.samples import messages, opened, photograph, saved, showing, svg
from tests.projects import PACK, REPOSITORY, pack_of

ADDRESSES = {
    "PNG": "a.png", "JPEG": "a.jpeg", "GIF": "a.gif", "WEBP": "a.webp",
    "AVIF": "a.avif.webp", "BMP": "a.bmp.webp", "TIFF": "a.tiff.webp",
}  # fmt: skip


@pytest.mark.parametrize("format", ADDRESSES)
def test_an_ordinary_format_is_published_and_printed(format):
    loaded = showing(name := f"a.{format.lower()}", saved(Image.new("RGB", (60, 40), (200, 30, 30)), format))
    copies = published_pictures(loaded)
    assert messages(loaded) == [] and list(copies) == [ADDRESSES[format]]
    on_site, in_print = opened(copies[ADDRESSES[format]]), opened(printed_picture(loaded, name))
    assert on_site.format == ADDRESSES[format].rpartition(".")[2].upper() and in_print.format in ("PNG", "JPEG")
    for copy in (on_site, in_print):
        assert copy.size == (60, 40) and copy.convert("RGB").getpixel((9, 9)) == pytest.approx((200, 30, 30), abs=6)


@pytest.mark.parametrize("format", ADDRESSES)
def test_a_file_that_was_cut_short_is_reported_and_not_published(format):
    whole = saved(photograph(160, 120), format)
    loaded = showing(name := f"a.{format.lower()}", whole[: len(whole) * 2 // 3])
    assert messages(loaded) == [each.message for each in file_findings(loaded)]
    assert messages(loaded) == [f'"{name}" cannot be read as a picture.'] and published_pictures(loaded) == {}


def test_a_photograph_is_turned_upright_scaled_for_each_use_and_loses_its_place():
    exif = Image.Exif()
    exif[0x0112], exif[0x8825] = 6, {1: "N"}
    photo = saved(photograph(3200, 2400), "JPEG", exif=exif, quality=95)
    theme = "theme: {logo: logo.jpg, cover: a.jpg}"
    loaded = pack_of({"pack.yaml": PACK + theme, "a.jpg": photo, "logo.jpg": photo})
    copies = [
        *published_pictures(loaded).values(),
        *(printed_picture(loaded, "a.jpg", use) for use in ("logo", "cover")),
    ]
    assert [opened(each).size for each in copies] == [(360, 480), (1050, 1400), (600, 800), (1950, 2600)]
    assert not any(opened(each).getexif() for each in copies) and len(copies[1]) < len(photo) / 4


@pytest.mark.parametrize(("mode", "colour"), [("RGBA", (9, 9, 9, 0)), ("LA", (9, 0))])
def test_clear_parts_stay_clear(mode, colour):
    loaded = showing("a.png", saved(Image.new(mode, (3000, 30), colour), "PNG"))
    for copy in map(opened, (published_pictures(loaded)["a.png"], printed_picture(loaded, "a.png"))):
        assert copy.width <= 1500 and copy.convert("RGBA").getpixel((5, 5))[3] == 0


def test_a_picture_in_printers_inks_keeps_its_colour():
    loaded = showing("a.jpg", saved(Image.new("CMYK", (20, 20), (0, 255, 255, 0)), "JPEG"))
    assert opened(published_pictures(loaded)["a.jpg"]).getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=6)


def png_that_claims(side):
    """It has only one pixel, so anything but its header would give another message."""
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def stored(data):
    return f'<image href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def doubling(step, css=""):
    return svg(css + '<g id="a0"/>' + "".join(step.format(n=n + 1, inner=n) for n in range(20)))


USES = doubling('<g id="a{n}"><use href="#a{inner}"/><use href="#a{inner}"/></g>')
STYLES = "<style>" + "".join(f".c{n} {{ fill: url(#a{n}) }}" for n in range(20)) + "</style>"
REFUSED = {
    "just too many pixels": (png_that_claims(8100), "more than 65,000,000 pixels"),
    "169 megapixels": (png_that_claims(13_000), "more than 65,000,000 pixels"),
    "far too many pixels": (png_that_claims(90_000), "more than 65,000,000 pixels"),
    "pixels in an SVG": (svg(stored(png_that_claims(6000)) * 2), "more than 65,000,000 pixels"),
    "nested uses": (USES, "50,000 parts"),
    "nested uses in an SVG": (svg(stored(USES)), "50,000 parts"),
    "nested masks": (doubling('<mask id="a{n}">' + '<g mask="url(#a{inner})"/>' * 2 + "</mask>"), "50,000 parts"),
    "styled patterns": (doubling('<pattern id="a{n}">' + '<g class="c{inner}"/>' * 2 + "</pattern>", STYLES), "parts"),
    "a loop": (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    "depth": (svg("<g>" * 2000 + "</g>" * 2000), "60 deep"),
    "bytes": (svg(" " * 10_000_000), "10,000,000 bytes"),
    "a link": (svg('<image href="other.png"/>'), "links to another file"),
    "a page": (b"<html></html>", "cannot be read"),
    "nothing": (b"", "cannot be read"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_picture_past_a_limit_is_refused(case):
    data, said = REFUSED[case]
    (message,) = messages(loaded := showing("a.svg", data))
    assert said in message and published_pictures(loaded) == {} and printed_picture(loaded, "a.svg") is None


def test_a_drawing_that_uses_one_part_many_times_is_published_as_it_is():
    drawing = svg('<path id="tree" d="M0 0h1v1z"/>' + '<use href="#tree"/>' * 5000)
    assert published_pictures(showing("a.svg", drawing)) == {"a.svg": drawing}


def test_checking_a_pack_without_pictures_does_not_load_pillow():
    code = """import sys
from missiondeck import check, load
files = {"pack.yaml": b"format: 1\\nname: A", "missions/raid.yaml": b"name: Raid\\ngoal: Hold it."}
print(len(check.check_pack(load.load_pack("a", files))) > 0, "PIL" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=REPOSITORY, text=True) == "True False\n"
