"""Mark a built site's pages with its build, and add the service worker and the home-screen manifest."""

import re
from collections.abc import Iterable

from missiondeck.site.minify import minified_script
from missiondeck.site.page import as_json
from missiondeck.support import SITE_OVERRIDES, digest_of_files

# Old versions and downloads are kept only once they are opened.
_LATER = re.compile(r"^[^/]+/versions/|/pack(-corrected)?\.json$|/card\.png$|\.(pdf|xml|txt)$|^404\.html$")
# The compressed site map holds the day's date, and source maps and Material's search are of no use to a player.
_UNUSED = re.compile(r"\.map$|\.xml\.gz$|^assets/javascripts/(lunr|workers)/")


def with_offline_copy(files: dict[str, bytes], name: str, build: str = "") -> dict[str, bytes]:
    """`build.json` is never kept offline, so a page can ask it whether there is a later build.

    Unless `build` names it, a build is named by a digest of its files.
    """
    files = {file: data for file, data in files.items() if not _UNUSED.search(file)}
    files["manifest.webmanifest"] = as_json(_manifest(name)).encode()
    build = build or digest_of_files({file: data for file, data in files.items() if file != "sitemap.xml"})[:16]
    files |= {file: with_build_mark(data, build) for file, data in files.items() if file.endswith(".html")}
    later = set(filter(_LATER.search, files))
    site = {"build": build, "files": _addresses(files.keys() - later), "later": _addresses(later)}
    worker = minified_script((SITE_OVERRIDES / "sw.js").read_text("utf-8"))
    worker = worker.replace(b"JSON.parse(`SITE`)", as_json(site).encode())
    return files | {"sw.js": worker, "build.json": as_json({"build": build}).encode()}


def with_build_mark(page: bytes, build: str) -> bytes:
    return page.replace(b"</head>", f'<meta name="missiondeck-build" content="{build}"></head>'.encode(), 1)


def _addresses(files: Iterable[str]) -> list[str]:
    return [re.sub(r"(^|/)index\.html$", r"\1", file) for file in sorted(files)]


def _manifest(name: str) -> dict[str, object]:
    icons = [
        {"src": f"assets/images/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in (192, 512)
    ]
    return {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1b2733",
        "theme_color": "#1b2733",
        "icons": icons,
    }
