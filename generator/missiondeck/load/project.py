"""A project's folder comes in; its packs go out."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from missiondeck.errors import WrongCallError
from missiondeck.findings import Finding, Location
from missiondeck.load.files import Files, is_yaml
from missiondeck.load.pack import LoadedPack, load_pack
from missiondeck.model.text import slug
from missiondeck.suggest import advise

EVENTS = "events"


def pack_folders(root: Path) -> dict[str, Path]:
    """Each pack's folder, by the pack's id."""
    content = root / "content"
    if not content.is_dir():
        raise WrongCallError("There is no content/ folder here. Run this in a project, or make one with `init`.")
    folders = (folder for folder in sorted(content.iterdir()) if folder.is_dir() and not folder.name.startswith("."))
    return {
        slug(folder.name): folder
        for folder in folders
        if folder.name != EVENTS and any(is_yaml(path.name) for path in folder.rglob("*"))
    }


def read_files(folder: Path, root: Path) -> Files:
    """Every file under a folder, but for hidden ones and links that lead out of the project."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path.resolve().is_relative_to(root.resolve())
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }


def load_project(root: Path, only: Iterable[str] = ()) -> tuple[LoadedPack, ...]:
    """The project's packs, or those named in `only`."""
    folders = pack_folders(root)
    wanted = [slug(name) for name in only]
    for name in wanted:
        if name not in folders:
            raise WrongCallError(f'There is no pack "{name}". {advise(name, folders, "packs")}')
    return tuple(_load(pack_id, folder, root) for pack_id, folder in folders.items() if not wanted or pack_id in wanted)


def _load(pack_id: str, folder: Path, root: Path) -> LoadedPack:
    loaded = load_pack(pack_id, read_files(folder, root), f"content/{folder.name}")
    links = (path for path in sorted(folder.rglob("*")) if not path.resolve().is_relative_to(root.resolve()))
    message, help = "This links to something outside the project, so it is not read.", "Put a copy of it here."
    refused = (
        Finding("bad-file", Location(p.relative_to(root).as_posix()), message, help, pack=pack_id) for p in links
    )
    return replace(loaded, problems=(*loaded.problems, *refused))
