"""Parse card sizes, bleeds and offsets into points."""

import re

INCH = 72.0
MM = INCH / 25.4
MOST_BLEED = _MOST_OFFSET = 10 * MM

CARD_SIZES = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
    "4x6": (4 * INCH, 6 * INCH),
    "5x7": (5 * INCH, 7 * INCH),
    "a6": (105 * MM, 148 * MM),
    "a5": (148 * MM, 210 * MM),
}
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH)}

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"(\d{1,4}(?:\.\d*)?|\.\d+)"
_UNIT = f"({'|'.join(_UNITS)})"
_NARROWEST, _SHORTEST, _LONGEST = 55 * MM, 75 * MM, 300 * MM


def _squeezed(text: str) -> str:
    return "".join(text.lower().replace("\u00d7", "x").split())


def parse_card_size(text: str) -> tuple[float, float]:
    """The width and height for `poker`, `90x140mm` or `3.5x5in`. Small numbers without a unit are inches."""
    written = _squeezed(text)
    if written in CARD_SIZES:
        return CARD_SIZES[written]
    match = re.fullmatch(f"{_NUMBER}{_UNIT}?x{_NUMBER}{_UNIT}?", written)
    if not match or (not match[4] and float(match[1]) * INCH > _LONGEST):
        names = ", ".join(CARD_SIZES)
        raise ValueError(f'"{text}" is not a card size. Use one of {names}, or write it like 90x140mm or 3.5x5in.')
    unit = match[4] or "in"
    width, height = float(match[1]) * _UNITS[match[2] or unit], float(match[3]) * _UNITS[unit]
    if width < _NARROWEST or height < _SHORTEST or max(width, height) > _LONGEST:
        raise ValueError(f'A card cannot be "{text}". It must be from 55 to 300 mm wide, and from 75 to 300 mm high.')
    return width, height


def parse_bleed(text: str) -> float:
    """The length for `3mm`, `0.125in`, `1/8in` or `0`."""
    match = re.fullmatch(f"{_NUMBER}(?:/([1-9]\\d?))?{_UNIT}?", _squeezed(text))
    if not match or (not match[3] and float(match[1])):
        raise ValueError(f'"{text}" is not a bleed. Write it with its unit, like 3mm or 1/8in.')
    length = float(match[1]) / int(match[2] or 1) * _UNITS[match[3] or "pt"]
    if length > MOST_BLEED:
        raise ValueError(f'A bleed of "{text}" is too wide. The most is 10mm.')
    return length


def parse_offset(text: str) -> tuple[float, float]:
    """The shift to the right and down for `1.5,-2`, which are millimetres."""
    shift = f"([-+]?){_NUMBER}(?:mm)?"
    match = re.fullmatch(f"{shift},{shift}", _squeezed(text).replace("\u2212", "-"))
    if not match:
        raise ValueError(f'"{text}" is not an offset. Write the millimetres to the right and down, like 1.5,-2.')
    right, down = float(match[1] + match[2]) * MM, float(match[3] + match[4]) * MM
    if max(abs(right), abs(down)) > _MOST_OFFSET:
        raise ValueError(f'An offset of "{text}" is too far. The most is 10 mm each way.')
    return right, down
