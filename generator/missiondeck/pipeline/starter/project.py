"""Make the files of a new project, from the starter pack or a shipped one."""

import json

from missiondeck.load import load_pack
from missiondeck.model import Erratum, Pack
from missiondeck.pipeline.folders import files_under
from missiondeck.pipeline.project_folder import read_project
from missiondeck.pipeline.starter.copy_pack import PackCopy, copy_pack, without_links
from missiondeck.pipeline.starter.templates import STARTER, fill_in, yaml_text
from missiondeck.pipeline.starter.wheel import WHEEL_NAME, own_wheel
from missiondeck.schema import FILES, json_schema
from missiondeck.support import CONSTRAINTS, HOME, PAGES_WORKFLOW, SHIPPED_PACKS, UsageError

STARTER_PACK = "frontier"
# Kinds of file that lie in a folder. Every other kind is one file, named as the kind is.
_FOLDERS = {
    "mission": "*/missions",
    "rule": "*/rules",
    "table": "*/tables",
    "campaign": "*/campaigns",
    "event": "events",
}


def starter_project() -> dict[str, bytes]:
    return _project(STARTER_PACK, PackCopy(files_under(STARTER / "pack", STARTER)[0]))


def project_from(name: str) -> dict[str, bytes]:
    if not SHIPPED_PACKS.is_dir():
        raise UsageError("This copy of missiondeck came from a project's tools/, and has no packs to start from.")
    (shipped,) = read_project(HOME, [name]).packs
    return _project(shipped.id, copy_pack(shipped.id, shipped.files))


def _project(pack_id: str, copy: PackCopy) -> dict[str, bytes]:
    pack = load_pack(pack_id, copy.files).printed.pack
    schemas = {kind: f"tools/schema/{kind}.json" for kind in FILES}
    values = {
        "pack": pack,
        "title": yaml_text(pack.name),
        "corrections": [_summary(pack, each) for each in copy.corrections],
        "questions": [_summary(pack, each) for each in copy.questions],
        "wheel": WHEEL_NAME,
        "schemas": {file: _files_of(kind) for kind, file in schemas.items()},
    }
    frame = [
        path.relative_to(STARTER / "project").as_posix() for path in STARTER.glob("project/**/*") if path.is_file()
    ]
    return {
        **{name: fill_in(f"project/{name}", **values) for name in sorted(frame)},
        **{f"content/{pack_id}/{name}": data for name, data in copy.files.items()},
        **{file: json.dumps(json_schema(kind), separators=(",", ":")).encode() for kind, file in schemas.items()},
        PAGES_WORKFLOW.relative_to(HOME).as_posix(): PAGES_WORKFLOW.read_bytes(),
        "tools/constraints.txt": CONSTRAINTS.read_bytes(),
        f"tools/{WHEEL_NAME}": own_wheel(),
    }


def _summary(pack: Pack, erratum: Erratum) -> dict[str, str]:
    """An erratum for a list in the README, with the missions that it is about."""
    missions = dict.fromkeys(mission.name for path in erratum.subjects if (mission := pack.mission_at(path)))
    return {
        "name": erratum.name or erratum.id,
        "missions": ", ".join(missions) if len(missions) <= len(pack.missions) * 3 / 4 else "",
        "text": " ".join(without_links(f"{erratum.note} {erratum.ruling}").split()),
    }


def _files_of(kind: str) -> list[str]:
    """Patterns for the files that an editor should hold to this kind's schema."""
    stems = [f"{_FOLDERS[kind]}/*"] if kind in _FOLDERS else sorted({f"*/{kind}", f"*/{kind.replace('-', '_')}"})
    return [f"content/{stem}.{ending}" for stem in stems for ending in ("yaml", "yml")]
