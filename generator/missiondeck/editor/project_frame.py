"""Complete a project for saving, so that it builds and publishes as it is."""

from collections.abc import Mapping

from missiondeck.editor.workspace import Workspace
from missiondeck.pipeline import missing_frame
from missiondeck.support import UsageError


def complete_project(workspace: Workspace, files: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """`files` are those that the project has outside content/. A new site is named after the first pack."""
    if not workspace.project.packs:
        raise UsageError("The project has no pack to publish.")
    return {"files": missing_frame(files, workspace.pack(workspace.project.packs[0].id).printed.pack)}
