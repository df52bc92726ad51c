"""Prepare a picture for WeasyPrint, which draws only those with eight bits to a channel."""

import io
from functools import lru_cache

from missiondeck.printing.print_theme import Asset

_DEEP_MODES = ("I", "I;16", "I;16B", "I;16L")  # Pillow itself reads deep colour as eight bits, but not deep grey


@lru_cache(maxsize=8)
def drawable(picture: Asset) -> bytes:
    from PIL import Image, UnidentifiedImageError

    try:
        image = Image.open(io.BytesIO(picture.data))
    except UnidentifiedImageError:  # an SVG
        return picture.data
    if image.mode not in _DEEP_MODES:
        return picture.data
    deep, clear = image.convert("I"), image.info.get("transparency")
    grey = deep.point(lambda level: level / 257).convert("L")
    grey.info = {}
    if isinstance(clear, int):
        grey.putalpha(deep.point([0 if level == clear else 255 for level in range(2**16)], "L"))
    grey.save(out := io.BytesIO(), "PNG")
    return out.getvalue()
