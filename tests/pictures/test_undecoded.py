"""The editor, which has no Pillow, says of a bitmap what the command says."""

import pytest
from PIL import Image

from missiondeck.present.pictures.bitmaps import decoded, undecoded
from missiondeck.present.pictures.errors import PictureError
from tests.pictures.samples import photograph, saved

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")


def verdicts(data):
    found = []
    for reader in (decoded, undecoded):
        try:
            found.append(reader.bitmap_size(data))
        except PictureError as error:
            found.append(error.problem)
    return found


@pytest.mark.parametrize("format", FORMATS)
def test_a_whole_picture_has_the_same_size(format):
    assert verdicts(saved(photograph(90, 60), format)) == [(90, 60)] * 2


@pytest.mark.parametrize("format", [each for each in FORMATS if each != "TIFF"])
def test_one_that_is_cut_short_is_refused(format):
    data = saved(photograph(90, 60), format)
    for length in (5, 30, len(data) // 2, len(data) * 9 // 10):
        assert verdicts(data[:length]) == ["cannot be read as a picture"] * 2


def test_a_phones_photograph_is_turned_and_may_have_a_film_after_it():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert verdicts(saved(photograph(90, 60), "JPEG", exif=exif, progressive=True) + b"\xff\xda film") == [(60, 90)] * 2


def test_other_formats_and_damaged_or_huge_pictures_are_refused():
    png = saved(photograph(90, 60), "PNG")
    for data in (b"", b"BMX bikes", saved(photograph(9, 6), "PPM"), png[:100] + bytes(200) + png[300:]):
        assert verdicts(data) == ["cannot be read as a picture"] * 2
    assert verdicts(saved(Image.new("1", (9000, 9000)), "PNG")) == ["has more than 65,000,000 pixels"] * 2
