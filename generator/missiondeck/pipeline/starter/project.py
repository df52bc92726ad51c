"""Make the files of a new project, from the starter pack or a shipped one."""

import json
import re
from collections.abc import Mapping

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

_WORKFLOW = PAGES_WORKFLOW.relative_to(HOME).as_posix()
_WHEEL = re.compile(rb"tools/missiondeck-[\w.+-]+\.whl")


def starter_project() -> dict[str, bytes]:
    return _project(STARTER_PACK, PackCopy(files_under(STARTER / "pack", STARTER)[0]))


def project_from(name: str) -> dict[str, bytes]:
    if not SHIPPED_PACKS.is_dir():
        raise UsageError("This copy of missiondeck came from a project's tools/, and has no packs to start from.")
    (shipped,) = read_project(HOME, [name]).packs
    return _project(shipped.id, copy_pack(shipped.id, shipped.files))


def missing_frame(files: Mapping[str, bytes], pack: Pack) -> dict[str, bytes]:
    """What `init` writes around a pack, where a project with these files needs it and has nothing of its own.

    Only one file is ever replaced: a requirements.txt that names a wheel which is not there.
    """
    frame = _frame(pack, PackCopy({}))
    taken = {name.lower() for name in files}
    if any(re.fullmatch(r"readme(\.\w+)?", name) for name in taken):
        taken.add("readme.md")
    if any(name.startswith(".github/workflows/") and b"missiondeck build" in data for name, data in files.items()):
        taken.add(_WORKFLOW)
    added = {name: data for name, data in frame.items() if name.lower() not in taken}
    wheel = _WHEEL.search(files.get("requirements.txt", b""))
    if wheel and wheel[0].decode() not in files:
        added["requirements.txt"] = files["requirements.txt"].replace(wheel[0], f"tools/{WHEEL_NAME}".encode())
    # A file in tools/ is of use only if one of these names it.
    settings = b"".join({**files, **added}.get(name, b"") for name in ("requirements.txt", ".vscode/settings.json"))
    used = (name for name in added if not name.startswith("tools/") or name.encode() in settings)
    return {name: added[name] for name in used if added[name] != files.get(name)}


def _project(pack_id: str, copy: PackCopy) -> dict[str, bytes]:
    frame = _frame(load_pack(pack_id, copy.files).printed.pack, copy)
    return frame | {f"content/{pack_id}/{name}": data for name, data in copy.files.items()}


def _frame(pack: Pack, copy: PackCopy) -> dict[str, bytes]:
    """Every file of a project but its content."""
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
        **{file: json.dumps(json_schema(kind), separators=(",", ":")).encode() for kind, file in schemas.items()},
        _WORKFLOW: PAGES_WORKFLOW.read_bytes(),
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
