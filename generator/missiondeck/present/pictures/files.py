"""Say whether a picture can be used, and make its copies for the site and for print."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from missiondeck.load import LoadedPack
from missiondeck.model import PictureUse, named_pictures
from missiondeck.present.pictures.errors import PictureError
from missiondeck.present.pictures.svg import is_svg, svg_size, without_script
from missiondeck.support import Cache, stays_inside

# Pixels along the longer side: twice what a page shows, and about 250 to the inch on paper.
_ON_THE_SITE: dict[PictureUse, int] = {"logo": 480, "picture": 1400, "cover": 1400}
_IN_PRINT: dict[PictureUse, int] = {"logo": 800, "picture": 1500, "card back": 1800, "cover": 2600}
_WEB_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF"}


@dataclass(frozen=True)
class PictureFacts:
    """Its size in pixels, or else the `problem` that follows its name in a sentence, and what to do."""

    across: float = 0
    down: float = 0
    problem: str = ""
    help: str = ""


@lru_cache(maxsize=64)
def picture_facts(data: bytes, cache: Cache) -> PictureFacts:
    return cache.get_or_make(PictureFacts, ["picture", data], lambda: _read(data))


def _read(data: bytes) -> PictureFacts:
    try:
        if is_svg(data):
            return PictureFacts(*svg_size(data))
        from missiondeck.present.pictures.bitmaps import bitmap_size

        return PictureFacts(*bitmap_size(data))
    except PictureError as error:
        return PictureFacts(problem=error.problem, help=error.help)


def usable_picture(loaded: LoadedPack, name: str) -> PictureFacts | None:
    """None for one that is missing or cannot be drawn. Checks report those."""
    if name not in loaded.used_files or not stays_inside(name):
        return None
    facts = picture_facts(loaded.files[name], loaded.cache)
    return None if facts.problem else facts


def published_name(loaded: LoadedPack, name: str) -> str:
    """Its own, unless that would not tell every browser how to show it: `map.tiff` gives `map.tiff.webp`."""
    ending = PurePosixPath(name).suffix.lower()
    if is_svg(loaded.files.get(name, b"")):
        return name if ending == ".svg" else f"{name}.svg"
    return name if ending in _WEB_FORMATS else f"{name}.webp"


def published_pictures(loaded: LoadedPack) -> dict[str, bytes]:
    """Each picture that the site shows, by its name from the pack's address."""
    longest: dict[str, int] = {}
    for each in (each for edition in (loaded.printed, loaded.corrected) for each in named_pictures(edition.names)):
        if each.use in _ON_THE_SITE and usable_picture(loaded, each.file):
            longest[each.file] = max(_ON_THE_SITE[each.use], longest.get(each.file, 0))
    published = {}
    for name, pixels in longest.items():
        data, address = loaded.files[name], published_name(loaded, name)
        format = _WEB_FORMATS.get(PurePosixPath(address).suffix.lower())
        published[address] = _scaled(data, pixels, format, loaded.cache) if format else without_script(data)
    return published


def printed_picture(loaded: LoadedPack, name: str, use: PictureUse = "picture") -> bytes | None:
    """An SVG stays one, so that it is sharp at any size."""
    if not usable_picture(loaded, name):
        return None
    data = loaded.files[name]
    return data if is_svg(data) else _scaled(data, _IN_PRINT[use], None, loaded.cache)


@lru_cache(maxsize=64)
def _scaled(data: bytes, longest: int, format: str | None, cache: Cache) -> bytes:
    from missiondeck.present.pictures.bitmaps import scaled

    key = ("scaled picture", data, str(longest), format or "")
    return cache.get_or_make(bytes, key, lambda: scaled(data, longest, format))
