"""List a pack's changes since its last release."""

from missiondeck.diff import by_weight, compare, day_in_words, marked_edits
from missiondeck.editor.previews.preview import HeldBack, Preview, as_places, unless_broken
from missiondeck.editor.workspace import Workspace
from missiondeck.load import LoadedPack
from missiondeck.present import render
from missiondeck.releases import releases_of


def changes_preview(workspace: Workspace, address: str) -> Preview | HeldBack:
    loaded = workspace.pack(address.partition("/")[0])
    return unless_broken(loaded, lambda: _preview(loaded))


def _preview(loaded: LoadedPack) -> Preview:
    releases = releases_of(loaded)
    last = releases[-1] if releases else None
    changes = compare(last.loaded, loaded, marked=marked_edits(releases)).changes if last else []
    sections = by_weight(changes)
    listed = [change for section in sections.values() for change in section]
    return {
        "html": render("editor/changes.html", last=last, sections=sections, listed=listed, day=day_in_words),
        "places": as_places({f"#change-{n}": loaded.printed.origins.locate(c.path) for n, c in enumerate(listed)}),
    }
