"""Prepare our styles, scripts, typeface and Material overrides for the site."""

import io
from importlib import resources
from itertools import product

from missiondeck.site.minify import minified_scripts, minified_styles
from missiondeck.support import SITE_OVERRIDES

_WEIGHTS = ("Regular", "SemiBold")
_PLAIN = {*range(0x20, 0x7F), *map(ord, "\u00a0\u00b7\u00d7\u00f7\u2013\u2019\u2212\u2033")}
# By the ends of their files' names. The stylesheet has a page fetch the accents only if it has any.
_CHARACTERS = {"": _PLAIN, "-accents": set(range(0xA0, 0x100)) - _PLAIN}
_NAMES_AND_LICENCE = (0, 1, 2, 13, 14)


def theme_files() -> dict[str, bytes]:
    """Files for Material's `custom_dir`. The styles are joined into one, to spare a phone the requests."""
    files = {
        file.relative_to(SITE_OVERRIDES).as_posix(): file.read_bytes()
        for file in sorted(SITE_OVERRIDES.rglob("*"))
        if file.is_file()
    }
    del files["sw.js"]  # it is written last, once the site's files are known
    styles = b"".join(files.pop(name) for name in list(files) if name.startswith("assets/css/"))
    files["assets/css/missiondeck.css"] = minified_styles(styles.decode())
    files |= minified_scripts(files)
    for weight, part in product(_WEIGHTS, _CHARACTERS):
        files[f"assets/fonts/{weight.lower()}{part}.woff2"] = _web_font(weight, _CHARACTERS[part])
    return files


def _web_font(weight: str, characters: set[int]) -> bytes:
    """Only the commonest characters, to keep a first visit light. The browser's own fonts supply the rest."""
    import uharfbuzz  # it cuts a font hundreds of times sooner than fontTools
    from fontTools.ttLib import woff2

    whole = resources.files("fontpkg_fira_sans_condensed") / "files" / f"FiraSansCondensed-{weight}.ttf"
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.unicode_set.set(characters)
    wanted.layout_feature_tag_set.set(map(int.from_bytes, (b"kern", b"tnum")))
    wanted.name_id_set.set(_NAMES_AND_LICENCE)
    cut = uharfbuzz.subset(uharfbuzz.Face(whole.read_bytes()), wanted)
    woff2.compress(io.BytesIO(cut.blob.data), out := io.BytesIO())
    return out.getvalue()
