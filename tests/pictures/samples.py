"""Pictures, and a pack that shows them."""

import io
import random

from PIL import Image

from missiondeck.check import check_pack
from missiondeck.site import site_files
from tests.projects import pack_of


def saved(image, format, **options):
    image.save(out := io.BytesIO(), format, **options)
    return out.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def photograph(across, down):
    """It compresses about as badly as a real one."""
    size = across // 8, down // 8
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    return noise.resize((across, down), Image.Resampling.BILINEAR)


def svg(inside="", attributes='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'.encode()


def showing(name, data):
    return pack_of({"missions/raid.yaml": f"name: Raid\nimage: {{file: {name}, text: The depot}}", name: data})


def published(loaded):
    return site_files([loaded], "Site", "", False).files


def messages(loaded, check="bad-picture"):
    return [each.message for each in check_pack(loaded) if each.check == check]
