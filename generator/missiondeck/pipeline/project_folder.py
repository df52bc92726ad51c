"""Read a project from its folder."""

from collections.abc import Iterable
from pathlib import Path

from missiondeck.load import EVENTS, EVENTS_FOLDER, LoadedPack, PackFolder, Project, is_yaml
from missiondeck.model import slug
from missiondeck.pipeline.folders import files_under
from missiondeck.support import NO_CACHE, Cache, UsageError, advise


def pack_folders(root: Path) -> dict[str, Path]:
    """Each pack's folder, by the pack's id."""
    content = root / "content"
    if not content.is_dir():
        raise UsageError("There is no content/ folder here. Run this in a project, or make one with `init`.")
    folders: dict[str, Path] = {}
    for folder in sorted(content.iterdir()):
        if (
            folder.name != EVENTS
            and not folder.name.startswith(".")
            and any(is_yaml(p.name) for p in folder.rglob("*"))
        ):
            if slug(folder.name) in ("", "assets", "search", EVENTS, *folders):
                raise UsageError(f"The site already uses the address of content/{folder.name}. Rename that folder.")
            folders[slug(folder.name)] = folder
    return folders


def read_project(root: Path, only: Iterable[str] = ()) -> Project:
    """The project's packs and events, or just the packs named in `only`."""
    folders = pack_folders(root)
    wanted = [slug(name) for name in only]
    for name in wanted:
        if name not in folders:
            raise UsageError(f'There is no pack "{name}". {advise(name, folders, "packs")}')
    packs = tuple(_read(key, folder, root) for key, folder in folders.items() if not wanted or key in wanted)
    return Project(packs) if wanted else Project(packs, *files_under(root / EVENTS_FOLDER, root))


def _read(pack_id: str, folder: Path, root: Path) -> PackFolder:
    files, outside = files_under(folder, root)
    return PackFolder(pack_id, f"content/{folder.name}", files, outside)


def load_project(root: Path, only: Iterable[str] = (), cache: Cache = NO_CACHE) -> tuple[LoadedPack, ...]:
    return tuple(folder.load(cache) for folder in read_project(root, only).packs)
