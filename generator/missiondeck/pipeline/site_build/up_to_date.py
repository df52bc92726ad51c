"""Tell whether a site is already what a build would make. It imports little, to answer quickly."""

from dataclasses import dataclass
from pathlib import Path

from missiondeck.pipeline.disk_cache import DiskCache
from missiondeck.pipeline.folders import entries_in, files_under, leads_back
from missiondeck.pipeline.site_build.mkdocs_config import own_files, read_config
from missiondeck.pipeline.site_build.output_folder import has_editor, our_files
from missiondeck.support import Cache, digest, digest_of_files


@dataclass(frozen=True)
class BuildStamp:
    """`inputs` is a digest of everything that a build reads, taken before it starts."""

    cache: Cache
    inputs: str

    @classmethod
    def of(cls, root: Path, *settings: object) -> "BuildStamp":
        config, content = read_config(root), root / "content"
        linked_packs = (
            path for path in entries_in(content) if path.is_symlink() and path.is_dir() and not leads_back(path)
        )
        read = [files_under(folder, root) for folder in (content, *linked_packs)]
        files = *(digest_of_files(files) for files, _ in read), digest_of_files(own_files(root, config))
        return cls(DiskCache(root), digest([*files, repr((config, [unread for _, unread in read], settings))]))

    def is_on(self, out: Path) -> bool:
        return self.cache.get(str, self._key(out)) == digest_of_files(our_files(out))

    def put_on(self, out: Path, files: dict[str, bytes]) -> None:
        self.cache.put(str, self._key(out), digest_of_files(files))

    def _key(self, out: Path) -> list[str]:
        return ["site with the editor" if has_editor(out) else "site", self.inputs]
