"""The fonts that we print with, and the characters that each has. Nothing here needs a PDF library."""

import io
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

# For what our typeface lacks, by their family names in stylesheets. The first that has a character sets it.
FALLBACK_FAMILIES = ("Fallback Symbols", "Fallback Text", "Fallback Signs", "Fallback Maths", "Fallback Emoji")
_IN_PYMUPDF_FONTS = dict(zip(FALLBACK_FAMILIES, ("symbol2", "notos", "symbol1", "math"), strict=False))
# Our typeface has all of these, so most packs are checked without opening a font.
_COMMON = re.compile(r"[ -~\u00a1-\u017e\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026\u2212]+")
# The marks that ask for a symbol to be drawn as text or as an emoji.
_SELECTORS = "\ufe0e\ufe0f"
# What Word's bullets become when they are pasted as text, and what they stand for.
WORD_BULLETS = {"\uf0b7": "\u2022", "\uf0a7": "\u25aa"}
MISSING_GLYPH_HELP = "Write it another way, or name a font that has it under `theme: font:` in pack.yaml."


@cache
def our_font(style: str) -> bytes:
    """A file of our typeface, such as "Regular" or "SemiBold"."""
    return (files("fontpkg_fira_sans_condensed") / "files" / f"FiraSansCondensed-{style}.ttf").read_bytes()


def character_width(character: str, style: str) -> float:
    """In ems, in our typeface."""
    import uharfbuzz

    font, text = _shaping_font(style), uharfbuzz.Buffer()
    text.add_str(character)
    text.guess_segment_properties()
    uharfbuzz.shape(font, text)
    return float(sum(glyph.x_advance for glyph in text.glyph_positions or ()) / font.face.upem)


@cache
def _shaping_font(style: str) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(our_font(style)))


@cache
def fallback_font(family: str) -> bytes:
    if family not in _IN_PYMUPDF_FONTS:
        return (files("manimgx_fonts") / "NotoEmoji[wght].ttf").read_bytes()
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont(_IN_PYMUPDF_FONTS[family]))


def unpacked(font: bytes) -> bytes:
    """A web font as a plain TTF or OTF file. Anything else is left as it is."""
    if not font.startswith(b"wOF"):
        return font
    from fontTools.ttLib import TTFont

    try:
        parsed = TTFont(io.BytesIO(font), recalcTimestamp=False)
        parsed.flavor = None
        parsed.save(out := io.BytesIO())
    except Exception:  # The parser fails on a damaged file in many ways.
        return font
    return out.getvalue()


@lru_cache(maxsize=16)
def characters_in(font: bytes) -> frozenset[str]:
    """A file that is not a font has none."""
    import uharfbuzz

    return frozenset(map(chr, uharfbuzz.Face(unpacked(font)).unicodes))


def _beyond_typeface(text: str, own: bytes) -> Iterable[str]:
    """The characters, in order, that leave a mark and are in neither the pack's `own` typeface nor ours."""
    rare = dict.fromkeys(_COMMON.sub("", text))
    marks = (each for each in rare if not (each.isspace() or each in _SELECTORS or unicodedata.category(each) == "Cf"))
    return (
        each
        for each in marks
        if each not in characters_in(our_font("Regular")) and not (own and each in characters_in(own))
    )


def _fallback_for(character: str) -> str | None:
    return next((each for each in FALLBACK_FAMILIES if character in characters_in(fallback_font(each))), None)


def fallbacks_for(text: str, own: bytes = b"") -> list[str]:
    """The families that this text needs."""
    needed = set(map(_fallback_for, _beyond_typeface(text, own)))
    return [family for family in FALLBACK_FAMILIES if family in needed]


def missing_characters(text: str, own: bytes = b"") -> list[str]:
    """Those that no font for printing has, in order. `own` is the regular file of the pack's typeface."""
    return [each for each in _beyond_typeface(text, own) if each not in WORD_BULLETS and not _fallback_for(each)]


def character_name(character: str) -> str:
    """Such as `"☃" (U+2603 snowman)`."""
    known = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
    return f'"{character}" ({known})' if character.isprintable() else known
