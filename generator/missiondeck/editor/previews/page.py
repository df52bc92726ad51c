"""Write one page of a pack as the site does, with its data and the place in the files of each of its parts."""

import re
import shlex
from dataclasses import replace
from typing import Any

from markdown import markdown
from markupsafe import Markup

from missiondeck.editor.previews.example_game import example_game
from missiondeck.editor.previews.preview import HeldBack, Preview, as_places, unless_broken
from missiondeck.editor.workspace import Workspace
from missiondeck.load import LoadedPack
from missiondeck.model import Mission, join
from missiondeck.present import anchor_of, page_of, published_pictures, render
from missiondeck.site import PackPageContext, Page, as_json, one_page, pages_beside_missions, play_data, roller_data
from missiondeck.support import Location, UsageError, digest_of_files

# The parts of a mission's page that have no anchor of their own, and the keys that they come from.
_MISSION_PARTS = {
    "h1": "name",
    ".lead": "goal",
    ".glance": "turns",
    ".glance__wins": "scoring.results",
    ".art": "art",
    ".story": "story",
    ".diagram": "board",
    "#setup": "board",
    "#conditions": "conditions",
    "#deployment": "sides",
    "#forces": "sides",
    "#scoring": "scoring",
    "#ends": "scoring.ends",
    "#results": "scoring.results",
    "#rules": "rules",
}


def page_preview(workspace: Workspace, address: str, replay: str = "") -> Preview | HeldBack:
    """`address` is from the site's root. `replay` is a `missiondeck score` command, whose game is to be opened."""
    loaded = workspace.pack(address.partition("/")[0])
    return unless_broken(loaded, lambda: _preview(loaded, address, shlex.split(replay)[3:] if replay else None))


def _preview(loaded: LoadedPack, address: str, words: list[str] | None) -> Preview:
    context = PackPageContext(loaded)
    page = one_page(context, address, _linked_pages(context))
    if page is None:
        raise UsageError("Only the built site has this page.")
    body = markdown(page.body, extensions=["attr_list"])
    mission = context.pack.mission(address.split("/")[1])
    pictures = published_pictures(loaded) if "<im" in body else {}
    files = {f"{context.root}tables.json": as_json(roller_data(loaded)).encode()}
    files |= {context.root + name: data for name, data in pictures.items()}
    preview: Preview = {
        "html": render("editor/page.html", page=page, body=Markup(body)),
        "address": address,
        "files": files,
        "places": as_places(_places(loaded, address, body, mission)),
    }
    if mission:
        is_printed = "--as-printed" in (words or ())
        scored = replace(loaded, corrected=loaded.printed) if is_printed else loaded
        data = play_data(scored, mission)
        files[f"{address}play.json"] = as_json(data).encode()
        preview["choices"] = _examples(loaded, mission)
        if words is not None:
            preview["game"] = example_game(scored, mission.id, [each for each in words if each != "--as-printed"])
    return preview


def _linked_pages(context: PackPageContext) -> list[Page]:
    """Only their titles and addresses are shown, and an edit to a mission changes neither."""
    loaded = context.loaded
    shared = {name: data for name, data in loaded.files.items() if not name.startswith(("missions/", "versions/"))}
    key = ["linked pages", loaded.folder, digest_of_files(shared)]
    return loaded.cache.get_or_make(
        list[Page], key, lambda: [page for page in pages_beside_missions(context) if page.in_menu]
    )


def _examples(loaded: LoadedPack, mission: Mission) -> list[tuple[str, str]]:
    """Each of its worked examples, as the command that scores it and its name."""

    def command(given: dict[str, Any]) -> str:
        words = (f"{name}={','.join(values)}" for name, values in given.items())
        return shlex.join(["missiondeck", "score", f"{loaded.id}/{mission.id}", *words, "--as-printed"])

    printed = loaded.printed.pack.mission(mission.id)
    return [(command(each.given), each.name) for each in (printed.scoring.examples if printed else ())]


def _places(loaded: LoadedPack, address: str, body: str, mission: Mission | None) -> dict[str, Location]:
    edition, anchors = loaded.to_play, set(re.findall(' id="([^"]+)"', body))
    own = mission.id if mission else ".".join(address.split("/")[1:-1])
    paths = {"h1": own} | {part: join(own, key) for part, key in (_MISSION_PARTS if mission else {}).items()}
    for path, _ in edition.names.values:
        is_here = (anchor := anchor_of(path)) in anchors and page_of(edition.pack, path) == address
        if is_here and f"#{anchor}" not in paths:
            paths.setdefault(f'[id="{anchor}"]', path)
    for erratum in edition.pack.errata:
        paths[f'[id="erratum.{erratum.id}"]'] = join("errata", erratum.id)
    for other in edition.pack.missions if not own else ():
        paths[f'tr:has(a[href="{other.id}/"])'] = other.id
    return {selector: edition.origins.locate(path) for selector, path in paths.items()}
