"""A project's folder comes in; its packs go out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from missiondeck.cache import Cache, digest, digest_of_files
from missiondeck.errors import WrongCallError
from missiondeck.findings import Finding, Location
from missiondeck.folders import files_under
from missiondeck.load.files import Files, is_yaml
from missiondeck.load.pack import LoadedPack, load_pack
from missiondeck.model.text import slug
from missiondeck.suggest import advise

EVENTS = "events"


@dataclass(frozen=True)
class PackFolder:
    """A pack's files, read but not yet loaded. `outside` names the links in it that lead out of the project."""

    id: str
    folder: str
    files: Files
    outside: tuple[str, ...]

    @cached_property
    def digest(self) -> str:
        return digest([self.folder, *self.outside, digest_of_files(self.files)])

    def load(self, cache: Cache | None = None) -> LoadedPack:
        loaded = load_pack(self.id, self.files, self.folder, cache)
        message, help = "This links to something outside the project, so it is not read.", "Put a copy of it here."
        refused = (Finding("bad-file", Location(link), message, help, pack=self.id) for link in self.outside)
        return replace(loaded, problems=(*loaded.problems, *refused))


def pack_folders(root: Path) -> dict[str, Path]:
    """Each pack's folder, by the pack's id."""
    content = root / "content"
    if not content.is_dir():
        raise WrongCallError("There is no content/ folder here. Run this in a project, or make one with `init`.")
    folders: dict[str, Path] = {}
    for folder in sorted(content.iterdir()):
        if (
            folder.name != EVENTS
            and not folder.name.startswith(".")
            and any(is_yaml(p.name) for p in folder.rglob("*"))
        ):
            if slug(folder.name) in ("", "assets", "search", EVENTS, *folders):
                raise WrongCallError(f"The site already uses the address of content/{folder.name}. Rename that folder.")
            folders[slug(folder.name)] = folder
    return folders


def read_project(root: Path, only: Iterable[str] = ()) -> tuple[PackFolder, ...]:
    """The project's packs, or those named in `only`."""
    folders = pack_folders(root)
    wanted = [slug(name) for name in only]
    for name in wanted:
        if name not in folders:
            raise WrongCallError(f'There is no pack "{name}". {advise(name, folders, "packs")}')
    return tuple(_read(pack_id, folder, root) for pack_id, folder in folders.items() if not wanted or pack_id in wanted)


def _read(pack_id: str, folder: Path, root: Path) -> PackFolder:
    files, outside = files_under(folder, root)
    return PackFolder(pack_id, f"content/{folder.name}", files, outside)


def load_project(root: Path, only: Iterable[str] = (), cache: Cache | None = None) -> tuple[LoadedPack, ...]:
    return tuple(folder.load(cache) for folder in read_project(root, only))
