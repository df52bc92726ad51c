"""A project's files, held in memory."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from missiondeck.load.pack import LoadedPack, load_pack
from missiondeck.load.pack_files import Files
from missiondeck.load.unread import unread_findings
from missiondeck.support import NO_CACHE, Cache, Finding, Unread, digest, digest_of_files

EVENTS = "events"
EVENTS_FOLDER = f"content/{EVENTS}"


@dataclass(frozen=True)
class PackFolder:
    """A pack's files, read but not yet loaded. `unread` is what else its folder holds."""

    id: str
    folder: str
    files: Files
    unread: tuple[Unread, ...]

    @cached_property
    def digest(self) -> str:
        return digest([self.folder, repr(self.unread), digest_of_files(self.files)])

    def load(self, cache: Cache = NO_CACHE) -> LoadedPack:
        loaded = load_pack(self.id, self.files, self.folder, cache)
        found = unread_findings(self.unread, self.id)
        return replace(
            loaded,
            problems=(*loaded.problems, *(each for each in found if each.blocks)),
            warnings=(*loaded.warnings, *(each for each in found if not each.blocks)),
        )


@dataclass(frozen=True)
class Project:
    """`events` are the files in `content/events/`. `unread` is what `content/` holds besides packs and events."""

    packs: tuple[PackFolder, ...]
    events: Files = field(default_factory=dict)
    unread: tuple[Unread, ...] = ()

    @property
    def findings(self) -> list[Finding]:
        """Those that are about no pack and no event's file."""
        found = unread_findings(self.unread)
        return [replace(each, pack=EVENTS) if _is_in_events(each.location.file) else each for each in found]


def _is_in_events(file: str) -> bool:
    return f"{file}/".startswith(f"{EVENTS_FOLDER}/")


def results_name(event_id: str) -> str:
    """The name that an event's desk gives its saved file, which may lie beside the event's."""
    return f"{event_id}-desk.json"
