"""A project's files, held in memory."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from missiondeck.load.pack import LoadedPack, load_pack
from missiondeck.load.pack_files import Files
from missiondeck.support import NO_CACHE, Cache, Finding, Location, digest, digest_of_files

EVENTS = "events"
EVENTS_FOLDER = f"content/{EVENTS}"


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

    def load(self, cache: Cache = NO_CACHE) -> LoadedPack:
        loaded = load_pack(self.id, self.files, self.folder, cache)
        message, help = "This links to something outside the project, so it is not read.", "Put a copy of it here."
        refused = (Finding("bad-file", Location(link), message, help, pack=self.id) for link in self.outside)
        return replace(loaded, problems=(*loaded.problems, *refused))


@dataclass(frozen=True)
class Project:
    """`events` are the files in `content/events/`, and `outside` the links there that lead out of the project."""

    packs: tuple[PackFolder, ...]
    events: Files = field(default_factory=dict)
    outside: tuple[str, ...] = ()
