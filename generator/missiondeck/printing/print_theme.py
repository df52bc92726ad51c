"""Prepare a pack's colours, typeface and pictures for the print templates."""

import hashlib
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from missiondeck.check import texts_beyond_ascii
from missiondeck.load import LoadedPack
from missiondeck.model import Font, PictureUse, named_pictures
from missiondeck.present import FALLBACK_FAMILIES, mixed, our_font, picture_url, printed_picture, readable
from missiondeck.printing.typeface import font_face

# The only addresses that a document may load. Nothing is ever looked up on a disk or a network by these names.
SCHEME = "asset:"
_OURS = {"Regular": 400, "Italic": 400, "SemiBold": 600, "Bold": 700, "ExtraBold": 800}
_OUR_FAMILY = "Fira Sans Condensed"
_OWN = (("regular", 400, "normal"), ("italic", 400, "italic"), ("bold", 700, "normal"))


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
    cover: Asset | None = None
    back: Asset | None = None
    pictures: tuple[tuple[str, Asset], ...] = ()  # those in prose, art and maps, by what documents call them

    @property
    def picture_files(self) -> dict[str, bytes]:
        """The pictures that any document may show, by their addresses."""
        own = {each.url: each.data for each in (self.logo, self.cover, self.back) if each}
        return own | {url: each.data for url, each in self.pictures}

    @property
    def fonts(self) -> tuple[FontFile, ...]:
        return (*self.own_fonts, *our_fonts())

    @property
    def families(self) -> tuple[str, ...]:
        return (*dict.fromkeys(font.family for font in self.fonts), *FALLBACK_FAMILIES)

    @property
    def own_regular(self) -> bytes:
        """The regular file of the pack's typeface, or nothing if it uses ours."""
        return self.own_fonts[0].asset.data if self.own_fonts else b""

    def width_of(self, text: str, size: float) -> float:
        """About how wide a line is in regular type. It is good enough to start from, and layouts are measured."""
        known = widths(self.fonts[0].asset)
        return size * sum(known.get(character, 1.0) for character in text)


def print_theme_of(loaded: LoadedPack) -> PrintTheme:
    theme = loaded.printed.pack.theme
    return PrintTheme(
        colour=theme.colour,
        ink=readable(theme.colour),
        tint=mixed(readable(theme.colour), 255, 0.92),
        side_inks=tuple(map(readable, theme.side_colours)),
        own_fonts=_own_fonts(loaded),
        logo=asset_in(loaded, theme.logo, "logo"),
        cover=asset_in(loaded, theme.cover, "cover"),
        back=asset_in(loaded, theme.card_back, "card back"),
        pictures=_pictures(loaded),
    )


def _pictures(loaded: LoadedPack) -> tuple[tuple[str, Asset], ...]:
    """A mission's `image` is left to its own jobs, so that a change to it redraws no others."""
    named = (each for edition in (loaded.printed, loaded.corrected) for each in named_pictures(edition.names))
    names = {each.file for each in named if each.use == "picture" and not each.path.endswith(".image.file")}
    return tuple((picture_url(name), asset) for name in sorted(names) if (asset := asset_in(loaded, name)))


def _own_fonts(loaded: LoadedPack) -> tuple[FontFile, ...]:
    """With a damaged file there are none, and `file_findings` reports it."""
    if not (font := loaded.printed.pack.theme.font):
        return ()
    try:
        faces = [(weight, style, _own_face(loaded, font, key)) for key, weight, style in _OWN]
    except Exception:  # Font parsers fail on a damaged file in many ways.
        return ()
    family = "Pack " + Asset.of(repr(faces).encode()).url.removeprefix(SCHEME)
    return tuple(FontFile(family, *face) for face in faces)


def own_faces(loaded: LoadedPack, name: str) -> list[Asset]:
    """The faces that are made from one of the pack's font files."""
    font = loaded.printed.pack.theme.font
    return [_own_face(loaded, font, key) for key, _, _ in _OWN if font and name == (getattr(font, key) or font.regular)]


def _own_face(loaded: LoadedPack, font: Font, key: str) -> Asset:
    """A face that the pack has no file for is made from the regular one."""
    name = getattr(font, key) or font.regular
    text = "".join(words for _, words in texts_beyond_ascii(loaded.printed.names.values))
    wanted = {"bold": key == "bold", "italic": key == "italic", "is_regular": name == font.regular}
    return Asset.of(font_face(loaded.files[name], frozenset(text + text.upper()), **wanted))


def asset_in(loaded: LoadedPack, name: str, use: PictureUse = "picture") -> Asset | None:
    """A picture, scaled for its use."""
    data = printed_picture(loaded, name, use)
    return None if data is None else Asset.of(data)


@cache
def our_fonts() -> tuple[FontFile, ...]:
    return tuple(
        FontFile(_OUR_FAMILY, weight, "italic" if name == "Italic" else "normal", Asset.of(our_font(name)))
        for name, weight in _OURS.items()
    )


@cache
def widths(font: Asset) -> Mapping[str, float]:
    """Each character that a font has, with its width in ems."""
    from fontTools.ttLib import TTFont

    parsed = TTFont(io.BytesIO(font.data), lazy=True)
    advances, em = parsed["hmtx"].metrics, parsed["head"].unitsPerEm
    return {chr(code): advances[glyph][0] / em for code, glyph in parsed.getBestCmap().items()}
