"""Our Material overrides, styles, scripts and typeface come in; they go out as the site serves them."""

import io
from functools import partial
from importlib import resources

from rcssmin import cssmin
from rjsmin import jsmin

from missiondeck.cache import Cache
from missiondeck.resources import SITE_OVERRIDES

_WEIGHTS = ("Regular", "SemiBold")
_CHARACTERS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "\u2013\u2019\u2212\u2033"


def theme_files(cache: Cache) -> dict[str, bytes]:
    """Files for Material's `custom_dir`. The styles are joined into one, to spare a phone the requests."""
    files = {
        file.relative_to(SITE_OVERRIDES).as_posix(): file.read_bytes()
        for file in sorted(SITE_OVERRIDES.rglob("*"))
        if file.is_file()
    }
    del files["sw.js"]  # it is written last, once the site's files are known
    styles = b"".join(files.pop(name) for name in list(files) if name.endswith(".css"))
    files["assets/css/missiondeck.css"] = cssmin(styles)
    files |= {name: minified(data) for name, data in files.items() if name.endswith(".js")}
    for weight in _WEIGHTS:
        files[f"assets/fonts/{weight.lower()}.woff2"] = cache.keep(["web font", weight], partial(_web_font, weight))
    return files


def minified(script: bytes) -> bytes:
    return bytes(jsmin(script))


def _web_font(weight: str) -> bytes:
    """Only the commonest characters, to keep a first visit light. The browser's own fonts supply the rest."""
    from fontTools import subset, ttLib

    package = resources.files("fontpkg_fira_sans_condensed")
    font = ttLib.TTFont(
        io.BytesIO((package / "files" / f"FiraSansCondensed-{weight}.ttf").read_bytes()), recalcTimestamp=False
    )
    subsetter = subset.Subsetter(
        subset.Options(hinting=False, layout_features=["kern", "tnum"], name_IDs=[0, 1, 2, 13, 14])
    )
    subsetter.populate(text=_CHARACTERS)
    subsetter.subset(font)
    font.flavor, out = "woff2", io.BytesIO()
    font.save(out)
    return out.getvalue()
