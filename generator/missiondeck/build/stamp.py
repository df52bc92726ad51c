"""Whether a site is already what a build would make of the project. It imports little, to answer quickly."""

from dataclasses import dataclass
from pathlib import Path

from missiondeck.build.config import own_files, read_config
from missiondeck.build.output import our_files
from missiondeck.cache import Cache, digest, digest_of_files
from missiondeck.folders import files_under


@dataclass(frozen=True)
class Stamp:
    """`inputs` is a digest of everything that a build reads, taken before it starts."""

    cache: Cache
    inputs: str

    @classmethod
    def of(cls, root: Path, *settings: object) -> "Stamp":
        config, (content, outside) = read_config(root), files_under(root / "content", root)
        files = digest_of_files(content), digest_of_files(own_files(root, config))
        return cls(Cache.of(root), digest([*files, repr((config, outside, settings))]))

    def is_on(self, out: Path) -> bool:
        built = self.cache.get(["site", self.inputs])
        return built is not None and built.decode() == digest_of_files(our_files(out))

    def put_on(self, files: dict[str, bytes]) -> None:
        self.cache.put(["site", self.inputs], digest_of_files(files).encode())
