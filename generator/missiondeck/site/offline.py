"""The built site's files come in; they go out with a service worker that keeps them, and a home-screen manifest."""

import re

from missiondeck.cache import digest_of_files
from missiondeck.resources import SITE_OVERRIDES
from missiondeck.site.assets import minified
from missiondeck.site.page import as_json

# Old versions, downloads and the search's other languages are kept only once they are opened.
_ON_DEMAND = re.compile(r"^[^/]+/versions/|/lunr/|/pack(-corrected)?\.json$|\.(map|pdf|xml|gz|txt)$|^404\.html$")


def with_offline_copy(files: dict[str, bytes], name: str) -> dict[str, bytes]:
    # The compressed site map holds the day's date, and source maps are of no use to a player.
    files = {file: data for file, data in files.items() if not file.endswith((".map", ".xml.gz"))}
    files["manifest.webmanifest"] = as_json(_manifest(name)).encode()
    release = {
        "version": digest_of_files({file: data for file, data in files.items() if file != "sitemap.xml"})[:16],
        "files": [re.sub(r"(^|/)index\.html$", r"\1", file) for file in sorted(files) if not _ON_DEMAND.search(file)],
    }
    worker = minified((SITE_OVERRIDES / "sw.js").read_bytes())
    return files | {"sw.js": worker.replace(b'JSON.parse("RELEASE")', as_json(release).encode())}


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
