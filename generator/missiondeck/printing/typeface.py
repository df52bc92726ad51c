"""Make a regular, a bold and an italic face from the font files that a pack has.

WeasyPrint neither thickens nor slants a font, and sets a variable one at a single weight, so each face is a file.
"""

import io
from functools import lru_cache
from typing import Any

import uharfbuzz

from missiondeck.present import unpacked

_THICKER = 0.03  # ems on each side of a stroke
_SLANT = 0.2
_SPACE = 0.25  # ems
_BOLD, _REGULAR = 700, 400
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6
_OTHER_FAMILY_NAMES = (4, 16, 21)
# What we write ourselves, or an event's file is likely to hold. A face that we draw also has the pack's own characters.
_ALWAYS = frozenset(map(chr, (*range(0x20, 0x180), *range(0x2010, 0x2034), 0x2212)))


@lru_cache(maxsize=16)
def font_face(font: bytes, characters: frozenset[str], *, bold: bool, italic: bool, is_regular: bool) -> bytes:
    """One face from a file. If that `is_regular`, it is thickened or slanted where it has no axis for that."""
    data = unpacked(font)
    axes = {axis.tag: axis for axis in uharfbuzz.Face(data).axis_infos}
    wanted = {"wght": _BOLD if bold else _REGULAR} | ({"ital": 1, "slnt": -12} if italic and is_regular else {})
    if axes:
        within = {
            tag: min(max(wanted.get(tag, it.default_value), it.min_value), it.max_value) for tag, it in axes.items()
        }
        data = _instance(data, within)
    thicken = is_regular and bold and not ("wght" in axes and axes["wght"].max_value >= _BOLD - 100)
    slant = is_regular and italic and not axes.keys() & {"ital", "slnt"}
    return _redrawn(data, characters | _ALWAYS, thicken, slant) if thicken or slant else _saved(_parsed(data), "Own")


def fallback_face(font: bytes) -> bytes:
    """A space after a symbol is set in the symbol's font, so it is made as narrow as ours."""
    parsed = _parsed(font_face(font, frozenset(), bold=False, italic=False, is_regular=True))
    parsed["hmtx"][parsed.getBestCmap()[ord(" ")]] = round(_SPACE * parsed["head"].unitsPerEm), 0
    return _saved(parsed, "Fallback")


def _instance(font: bytes, place: dict[str, float]) -> bytes:
    """A variable font, fixed at one place on each of its axes."""
    face, wanted = uharfbuzz.Face(font), uharfbuzz.SubsetInput()
    wanted.keep_everything()
    for tag, value in place.items():
        wanted.pin_axis_location(face, tag, value)
    fixed = _parsed(bytes(uharfbuzz.subset(face, wanted).blob.data))
    return _saved(fixed, "".join(f"{tag}{value:.0f}" for tag, value in place.items()))


def _redrawn(font: bytes, characters: frozenset[str], thicken: bool, slant: bool) -> bytes:
    """Only these characters, since a font may have tens of thousands."""
    from fontTools.fontBuilder import FontBuilder

    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.unicode_set.set(set(map(ord, characters)))
    cut = bytes(uharfbuzz.subset(uharfbuzz.Face(font), wanted).blob.data)
    drawn = uharfbuzz.Font(uharfbuzz.Face(cut))
    drawn.synthetic_bold = (_THICKER * thicken, _THICKER * thicken / 2, False)
    drawn.synthetic_slant = _SLANT * slant
    builder = FontBuilder(font=_parsed(cut))
    names = builder.font.getGlyphOrder()
    glyphs = {name: _outline(drawn, number) for number, name in enumerate(names)}
    for table in {"CFF ", "CFF2", "VORG"} & set(builder.font.keys()):
        del builder.font[table]
    builder.isTTF, builder.font.sfntVersion = True, "\0\1\0\0"
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {
            name: (drawn.get_glyph_h_advance(number), getattr(glyphs[name], "xMin", 0))
            for number, name in enumerate(names)
        }
    )
    builder.setupMaxp()
    builder.font.recalcBBoxes = True
    return _saved(builder.font, "Thickened" if thicken else "Slanted")


def _outline(font: uharfbuzz.Font, number: int) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(number, Cu2QuPen(pen, max_err=1))
    return pen.glyph()


def _parsed(font: bytes) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(font), recalcTimestamp=False, recalcBBoxes=False)


def _saved(font: Any, suffix: str) -> bytes:
    """Under a name of its own. A PDF then tells it from the other faces, and it is never taken for our typeface."""
    name = f"{font['name'].getDebugName(_POSTSCRIPT_NAME) or 'Pack'}-{suffix}"
    for number in (_FAMILY_NAME, _POSTSCRIPT_NAME, *_OTHER_FAMILY_NAMES):
        font["name"].removeNames(nameID=number)
    for number in (_FAMILY_NAME, _POSTSCRIPT_NAME):
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(out := io.BytesIO())
    return out.getvalue()
