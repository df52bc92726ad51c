"""Draft missions from a document, for the editor to show and then add."""

from dataclasses import asdict
from typing import Any

from missiondeck.editor.workspace import Workspace
from missiondeck.importing import plan_import
from missiondeck.model import slug
from missiondeck.support import UsageError


def draft_import(workspace: Workspace, file_name: str, data: bytes, pack: str) -> dict[str, Any]:
    """`pack` names a pack of the project, or a new one. Nothing is written."""
    loaded = workspace.pack(slug(pack)) if any(each.id == slug(pack) for each in workspace.project.packs) else None
    if loaded and loaded.problems:
        file = loaded.problems[0].location.file
        raise UsageError(f"{file} cannot be read. Fix that first, or import into a new pack.")
    plan = plan_import(file_name, data, loaded or pack)
    drafted = [{**asdict(each), "data": list(each.data), "to_do": list(each.to_do)} for each in plan.drafted]
    return {"files": plan.files, "summary": plan.summary, "drafted": drafted, "notes": list(plan.notes)}
