"""Check the editor's project."""

from typing import Any

from missiondeck.check import check_project, findings_as_data
from missiondeck.editor.workspace import Workspace


def check(workspace: Workspace) -> dict[str, Any]:
    """What `check --all --format json` prints."""
    checked = check_project(workspace.project, workspace.cache, lambda folder: workspace.pack(folder.id))
    return findings_as_data(checked.reports, everything=True)
