"""Give the page and anchor that show an id path. These addresses are printed on cards, so they never change."""

import posixpath
from urllib.parse import quote

from missiondeck.model import Pack

LIST_PAGES = ("conditions", "secondaries", "setup", "tables", "errata")
# Steps of a path that an anchor does without.
_SILENT = ("scoring", "board", "groups", "units", "carries", "victories", "defeats")


def page_of(pack: Pack, path: str) -> str:
    """The page's address from the site's root, such as `league/breakthrough/`."""
    first, *rest = path.split(".")
    if first in ("rules", "campaigns") and rest and not pack.mission(first):
        return f"{pack.id}/{first}/{rest[0]}/"
    return f"{pack.id}/{first}/" if first in LIST_PAGES or pack.mission(first) else f"{pack.id}/"


def anchor_of(path: str) -> str:
    """`instant-fame.rules.night` gives `rules.night`, `secondaries.capture` gives `capture`, and a whole page ``."""
    first, *rest = path.split(".")
    steps = rest[1:] if first == "rules" else rest
    return ".".join([*(step for step in steps[:-1] if step not in _SILENT), *steps[-1:]])


def address_of(pack: Pack, path: str) -> str:
    anchor = anchor_of(path)
    return page_of(pack, path) + (f"#{anchor}" if anchor else "")


def relative(address: str, page: str) -> str:
    """A link from one page to an address, both given from the site's root, so that it works under any sub-path."""
    target, mark, anchor = address.partition("#")
    if target == page and anchor:
        return f"#{anchor}"
    link = posixpath.relpath(f"/{target}", f"/{page}") + ("/" if not target or target.endswith("/") else "")
    return quote(link) + mark + anchor
