"""The projects that the editor offers to start from."""

import json

from editor.builder.folders import Files, zipped
from missiondeck.load import load_pack
from missiondeck.pipeline import project_from, read_project, starter_project
from missiondeck.support import HOME


def start_files() -> Files:
    """What `init` writes, less tools/, which the editor adds when it saves. The starter pack is listed first."""
    files: Files = {}
    index = []
    for project in (starter_project(), *(project_from(each.id) for each in read_project(HOME).packs)):
        (pack_id,) = {name.split("/")[1] for name in project if name.endswith("/pack.yaml")}
        folder = f"content/{pack_id}/"
        own = {name.removeprefix(folder): data for name, data in project.items() if name.startswith(folder)}
        pack = load_pack(pack_id, own).printed.pack
        index.append({"id": pack_id, "name": pack.name, "summary": pack.summary or "", "missions": len(pack.missions)})
        files[f"{pack_id}.zip"] = zipped(
            {name: data for name, data in project.items() if not name.startswith("tools/")}
        )
    return files | {"index.json": json.dumps(index).encode()}
