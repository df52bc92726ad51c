"""Keep a copy of the editor's project in a folder, so that it is read exactly as the commands read one."""

from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from missiondeck.load import LoadedPack, PackFolder, Project
from missiondeck.pipeline import read_project
from missiondeck.support import Cache, CacheKey, UsageError, digest, stays_inside

Value = TypeVar("Value")
_MOST_ENTRIES = 2000


class MemoryCache(Cache):
    """Forgets the entry that was used longest ago, since every pause in typing adds some."""

    def __init__(self) -> None:
        self._values: OrderedDict[str, Any] = OrderedDict()

    def get(self, kind: type[Value], key: CacheKey) -> Value | None:
        if (name := digest(key)) not in self._values:
            return None
        self._values.move_to_end(name)
        return cast(Value, self._values[name])

    def put(self, kind: type[Value], key: CacheKey, value: Value) -> None:
        self._values[digest(key)] = value
        if len(self._values) > _MOST_ENTRIES:
            self._values.popitem(last=False)


class Workspace:
    """In the browser, `root` is a folder in memory. Only `content/` is kept there."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.cache = MemoryCache()
        self._project: Project | None = None
        self._loaded: dict[str, tuple[str, LoadedPack]] = {}
        (root / "content").mkdir(parents=True, exist_ok=True)

    @property
    def project(self) -> Project:
        self._project = self._project or read_project(self.root)
        return self._project

    def folder(self, pack_id: str) -> PackFolder:
        for folder in self.project.packs:
            if folder.id == pack_id:
                return folder
        if not self.project.packs:
            raise UsageError("The project has no pack. Press Import to make one, or start afresh under Projects.")
        raise UsageError(f'There is no pack "{pack_id}". Open a file of another.')

    def pack(self, pack_id: str) -> LoadedPack:
        """Loaded once for each state of its files."""
        folder = self.folder(pack_id)
        if pack_id not in self._loaded or self._loaded[pack_id][0] != folder.digest:
            self._loaded[pack_id] = folder.digest, folder.load(self.cache)
        return self._loaded[pack_id][1]

    def forget_files(self) -> None:
        self._project = None


def write_files(workspace: Workspace, files: Mapping[str, bytes | None]) -> None:
    """None removes a file, and any folder that this leaves empty."""
    workspace.forget_files()
    wanted = {name: data for name, data in files.items() if name.startswith("content/") and stays_inside(name)}
    for name, data in sorted(wanted.items(), key=lambda each: each[1] is not None):
        file = workspace.root / name
        if data is not None:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
            continue
        file.unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(name).parents[:-2]:
                (workspace.root / folder).rmdir()
