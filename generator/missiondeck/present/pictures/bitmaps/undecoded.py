"""Measure a bitmap from its header, and see from its structure whether it is whole. Pillow does not run in a browser.

Damage within the pixels goes unseen, except in a PNG, and so does a TIFF that is cut short after its header.
"""

import io
import re
import zlib
from collections.abc import Callable

import imagesize

from missiondeck.present.pictures.errors import TOO_LARGE, UNREADABLE, PictureError
from missiondeck.support import limits

_PIECE = 16_384  # bytes of a PNG's pixels to unpack at once


def pixels_in(data: bytes) -> int:
    across, down = _size(data)
    return across * down


def bitmap_size(data: bytes) -> tuple[float, float]:
    """Across and down, as it is seen."""
    size = _size(data)
    if not all(is_whole(data) for start, is_whole in _FORMATS if start.match(data)):
        raise PictureError(*UNREADABLE)
    return size


def scaled(data: bytes, longest: int, format: str | None = None) -> bytes:
    """The picture as it is, which the browser scales as it shows it."""
    return data


def _size(data: bytes) -> tuple[int, int]:
    across, down = imagesize.get(io.BytesIO(data)) if any(start.match(data) for start, _ in _FORMATS) else (0, 0)
    if min(across, down) <= 0:
        raise PictureError(*UNREADABLE)
    if across * down > limits.PICTURE_PIXELS:
        raise PictureError(*TOO_LARGE)
    return across, down


def _is_whole_png(data: bytes) -> bool:
    at, packed = 8, bytearray()
    while at < len(data):
        length = int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] == b"IDAT":
            packed += data[at + 8 : at + 8 + length]
        at += length + 12
    pixels, most = zlib.decompressobj(), 9 * pixels_in(data)  # bytes, at the greatest depth
    try:
        for start in range(0, len(packed), _PIECE):
            if (most := most - len(pixels.decompress(packed[start : start + _PIECE]))) < 0:
                return True
    except zlib.error:
        return False
    return pixels.eof


def _is_whole_jpeg(data: bytes) -> bool:
    """The segments before the pixels are stepped over, since one may hold a thumbnail with an end of its own."""
    at = 2
    while data[at : at + 1] == b"\xff" and data[at + 1 : at + 2] != b"\xda":
        at += 1 if data[at + 1 : at + 2] == b"\xff" else 2 + int.from_bytes(data[at + 2 : at + 4])
    return data.find(b"\xff\xd9", at) >= 0


def _is_whole_avif(data: bytes) -> bool:
    """A length of 0 means all the rest, and 1 a box too large for us."""
    at = 0
    while at < len(data) and (length := int.from_bytes(data[at : at + 4])) > 1:
        at += length
    return at <= len(data)


# How each format starts, and whether a file of it is whole.
_FORMATS: list[tuple[re.Pattern[bytes], Callable[[bytes], bool]]] = [
    (re.compile(rb"\x89PNG"), _is_whole_png),
    (re.compile(rb"\xff\xd8\xff"), _is_whole_jpeg),
    (re.compile(rb"RIFF....WEBP", re.DOTALL), lambda data: int.from_bytes(data[4:8], "little") + 8 <= len(data)),
    (re.compile(rb"GIF8[79]a"), lambda data: b"\0;" in data[-32:]),
    (re.compile(rb"....ftyp(?:....){0,12}avi[fs]", re.DOTALL), _is_whole_avif),
    (re.compile(rb"BM"), lambda data: int.from_bytes(data[2:6], "little") <= len(data)),
    (re.compile(rb"II[*+]\0|MM\0[*+]"), lambda data: True),
]
