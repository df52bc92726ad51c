"""Check the editor's project, and say which page shows each of its files."""

from typing import Any

from missiondeck.check import check_project, findings_as_data
from missiondeck.editor.workspace import Workspace
from missiondeck.model import join
from missiondeck.present import page_of

_WITH_PAGES = ("rules", "campaigns", "tables", "setup", "secondaries", "conditions", "errata")


def check(workspace: Workspace) -> dict[str, Any]:
    """What `check --all --format json` prints."""
    checked = check_project(workspace.project, workspace.cache, lambda folder: workspace.pack(folder.id))
    return findings_as_data(checked.reports, everything=True)


def outline(workspace: Workspace) -> dict[str, dict[str, Any]]:
    """Each pack's id by its folder, and the address of the page that shows each file."""
    pages: dict[str, str] = {}
    for folder in workspace.project.packs:
        edition = workspace.pack(folder.id).printed
        pack, locate = edition.pack, edition.origins.locate
        pages[locate("format").file] = f"{pack.id}/"
        others = (join(key, item.id) for key in _WITH_PAGES for item in getattr(pack, key))
        for path in (*(mission.id for mission in pack.missions), *others):
            pages.setdefault(locate(path).file, page_of(pack, path))
    return {"packs": {folder.folder: folder.id for folder in workspace.project.packs}, "pages": pages}
