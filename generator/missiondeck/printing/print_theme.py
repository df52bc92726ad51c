"""Prepare a pack's colours, typeface and pictures for the print templates."""

import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import fontpkg_fira_sans_condensed as fira  # type: ignore[import-untyped]

from missiondeck.load import LoadedPack

# The only addresses that a document may load. Nothing is ever looked up on a disk or a network by these names.
SCHEME = "asset:"
_OURS = {"Regular": 400, "Italic": 400, "SemiBold": 600, "Bold": 700, "ExtraBold": 800}
_OWN = (("regular", 400, "normal"), ("italic", 400, "italic"), ("bold", 700, "normal"))
_READABLE_ON_WHITE = 4.5


@dataclass(frozen=True)
class Asset:
    """A font or a picture. Its `url` is made from its content, so it stands for that content in a cache key."""

    url: str
    data: bytes = field(repr=False, compare=False)

    @classmethod
    def of(cls, data: bytes) -> "Asset":
        return cls(SCHEME + hashlib.sha256(data).hexdigest()[:24], data)


@dataclass(frozen=True)
class FontFile:
    family: str
    weight: int
    style: str
    asset: Asset


@dataclass(frozen=True)
class PrintTheme:
    """`colour` is for shapes, `ink` is the same dark enough for text, and `tint` the same pale enough behind it."""

    colour: str
    ink: str
    tint: str
    side_inks: tuple[str, ...]
    own_fonts: tuple[FontFile, ...]
    logo: Asset | None

    @property
    def fonts(self) -> tuple[FontFile, ...]:
        return (*self.own_fonts, *our_fonts())

    @property
    def families(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(font.family for font in self.fonts))

    def has_glyph(self, character: str) -> bool:
        return any(character in widths(font.asset) for font in self._regular)

    def width_of(self, text: str, size: float) -> float:
        """About how wide a line is in regular type. It is good enough to start from, and layouts are measured."""
        known = widths(self._regular[0].asset)
        return size * sum(known.get(character, 1.0) for character in text)

    @property
    def _regular(self) -> list[FontFile]:
        return [font for font in self.fonts if (font.weight, font.style) == (400, "normal")]


def print_theme_of(loaded: LoadedPack) -> PrintTheme:
    theme = loaded.printed.pack.theme
    files = [(weight, style, asset_in(loaded, getattr(theme.font, key, ""))) for key, weight, style in _OWN]
    family = "Pack " + Asset.of(repr(files).encode()).url.removeprefix(SCHEME)
    return PrintTheme(
        colour=theme.colour,
        ink=_readable(theme.colour),
        tint=_mixed(_readable(theme.colour), 255, 0.92),
        side_inks=tuple(map(_readable, theme.side_colours)),
        own_fonts=tuple(FontFile(family, weight, style, asset) for weight, style, asset in files if asset),
        logo=asset_in(loaded, theme.logo),
    )


def asset_in(loaded: LoadedPack, name: str) -> Asset | None:
    data = loaded.files.get(name)
    return None if data is None else Asset.of(data)


@cache
def our_fonts() -> tuple[FontFile, ...]:
    files = {name: (fira.ROOT / "files" / f"FiraSansCondensed-{name}.ttf").read_bytes() for name in _OURS}
    return tuple(
        FontFile(fira.FAMILY, weight, "italic" if name == "Italic" else "normal", Asset.of(files[name]))
        for name, weight in _OURS.items()
    )


@cache
def widths(font: Asset) -> Mapping[str, float]:
    """Each character that a font has, with its width in ems."""
    from fontTools.ttLib import TTFont

    parsed = TTFont(io.BytesIO(font.data), lazy=True)
    advances, em = parsed["hmtx"].metrics, parsed["head"].unitsPerEm
    return {chr(code): advances[glyph][0] / em for code, glyph in parsed.getBestCmap().items()}


def _mixed(colour: str, towards: int, share: float) -> str:
    return "#" + bytes(round(part + (towards - part) * share) for part in bytes.fromhex(colour[1:])).hex()


def _readable(colour: str) -> str:
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(colour[1:]))
    contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    return colour if contrast >= _READABLE_ON_WHITE else _readable(_mixed(colour, 0, 0.08))
