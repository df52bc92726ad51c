"""Read a project from its folder."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from missiondeck.load import (
    EVENTS,
    EVENTS_FOLDER,
    LoadedPack,
    PackFolder,
    Project,
    is_yaml,
    looks_like_yaml,
    results_name,
)
from missiondeck.model import slug
from missiondeck.pipeline.folders import (
    entries_in,
    entries_under,
    files_under,
    leads_back,
    not_read,
    reason_not_to_read,
)
from missiondeck.support import NO_CACHE, Cache, Unread, UsageError, advise


def pack_folders(root: Path) -> dict[str, Path]:
    """Each pack's folder, by the pack's id."""
    content = root / "content"
    if not content.is_dir():
        raise UsageError("There is no content/ folder here. Run this in a project, or make one with `init`.")
    folders: dict[str, Path] = {}
    for folder in entries_in(content):
        if folder.name != EVENTS and _is_pack(folder, root):
            if slug(folder.name) in ("", "assets", "search", EVENTS, *folders):
                raise UsageError(f"The site already uses the address of content/{folder.name}. Rename that folder.")
            folders[slug(folder.name)] = folder
    return folders


def _is_pack(folder: Path, root: Path) -> bool:
    """A linked folder may be one. If it lies outside the project, reading it says so."""
    if not folder.is_dir() or reason_not_to_read(folder, root) == "bad name" or leads_back(folder):
        return False
    return any(is_yaml(path.name) for path, _ in entries_under(folder, folder))


def read_project(root: Path, only: Iterable[str] = ()) -> Project:
    """The project's packs and events, or just the packs named in `only`."""
    folders = pack_folders(root)
    wanted = [slug(name) for name in only]
    for name in wanted:
        if name not in folders:
            raise UsageError(f'There is no pack "{name}". {advise(name, folders, "packs")}')
    packs = tuple(_read(key, folder, root) for key, folder in folders.items() if not wanted or key in wanted)
    if wanted:
        return Project(packs)
    files, unread = files_under(root / EVENTS_FOLDER, root)
    events = {name: data for name, data in files.items() if is_yaml(name.lower().removesuffix(".txt"))}
    results = {results_name(slug(Path(name).stem)) for name in events}
    events |= {name: data for name, data in files.items() if name in results}
    others = (Unread(f"{EVENTS_FOLDER}/{name}", "unused") for name in files if name not in events)
    return Project(packs, events, (*_outside_packs(root, folders.values()), *unread, *others))


def _read(pack_id: str, folder: Path, root: Path) -> PackFolder:
    return PackFolder(pack_id, f"content/{folder.name}", *files_under(folder, root))


def _outside_packs(root: Path, packs: Collection[Path]) -> Iterator[Unread]:
    for path in entries_in(root / "content"):
        if path in packs or (path.name == EVENTS and path.is_dir()):
            continue
        reason = reason_not_to_read(path, root)
        if not path.is_dir():
            yield not_read(path, root, reason if reason in ("bad name", "broken link") else "loose")
        elif reason:
            yield not_read(path, root, "linked folder" if reason == "outside" else reason)
        elif inside := [each for each, _ in entries_under(path, root)]:
            misnamed = [not_read(each, root, "unused") for each in inside if looks_like_yaml(each.name)]
            yield from misnamed or [not_read(path, root, "no pack")]


def load_project(root: Path, only: Iterable[str] = (), cache: Cache = NO_CACHE) -> tuple[LoadedPack, ...]:
    return tuple(folder.load(cache) for folder in read_project(root, only).packs)
