"""A project's folder comes in; a report on each pack and on its events goes out.

Whatever has not changed since it was last checked is not loaded: its report comes from the cache.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from missiondeck.cache import Cache, digest, digest_of_files
from missiondeck.check.kept import kept
from missiondeck.check.run import check_pack
from missiondeck.findings import Finding
from missiondeck.folders import files_under
from missiondeck.load.pack import LoadedPack
from missiondeck.load.project import EVENTS, PackFolder, read_project
from missiondeck.versions.manifest import FOLDER

if TYPE_CHECKING:
    from missiondeck.event.load import Events

_Load = Callable[[PackFolder], LoadedPack]


@dataclass(frozen=True)
class Answer:
    """What an erratum says."""

    id: str
    note: str
    ruling: str | None


@dataclass(frozen=True)
class Report:
    """All that is needed to print one folder's findings. `texts` has its files by the names that locations use."""

    folder: str
    findings: tuple[Finding, ...]
    texts: Mapping[str, str]
    answers: Mapping[str, Answer] = field(default_factory=dict)


@dataclass(frozen=True)
class Checked:
    packs: tuple[Report, ...]
    events: tuple[Report, ...]

    @property
    def reports(self) -> tuple[Report, ...]:
        return *self.packs, *self.events

    @property
    def findings(self) -> list[Finding]:
        return [finding for report in self.reports for finding in report.findings]

    @property
    def texts(self) -> dict[str, str]:
        return {file: text for report in self.reports for file, text in report.texts.items()}


def check_project(root: Path, only: Sequence[str] = (), cache: Cache | None = None) -> Checked:
    """Events are checked only along with every pack."""
    folders, load = read_project(root, only), _loading_once(cache)
    packs = tuple(_kept_report(folder, cache, load) for folder in folders)
    return Checked(packs, () if only else _event_reports(root, folders, cache, load))


def _loading_once(cache: Cache | None) -> _Load:
    """A pack that is loaded for its own report serves the events too."""
    known: dict[str, LoadedPack] = {}
    return lambda folder: known.get(folder.id) or known.setdefault(folder.id, folder.load(cache))


def report_on(folder: PackFolder, cache: Cache | None, loaded: LoadedPack) -> Report:
    """For a caller that has loaded the pack already."""
    return _kept_report(folder, cache, lambda _: loaded)


def _kept_report(folder: PackFolder, cache: Cache | None, load: _Load) -> Report:
    return kept(cache, ["report", folder.digest], lambda: _report(load(folder)))


def _report(loaded: LoadedPack) -> Report:
    answers = {each.id: Answer(each.id, each.note, each.ruling or None) for each in loaded.printed.pack.errata}
    return Report(loaded.folder, tuple(check_pack(loaded)), loaded.printed.origins.texts, answers)


def _event_reports(root: Path, folders: Sequence[PackFolder], cache: Cache | None, load: _Load) -> tuple[Report, ...]:
    """An edit to a pack has no bearing on an event that does not name it, or that names a frozen version."""
    files, outside = files_under(root / "content" / EVENTS, root)
    if not files and not outside:
        return ()
    fixed = digest([digest_of_files(files), repr(outside), *map(_frozen_digest, folders)])
    named, live = kept(cache, ["pins", fixed], lambda: _pins(_load_events(root, map(load, folders)), folders))

    def make() -> Report:
        events = _load_events(root, (load(folder) for folder in folders if folder.id in named))
        return Report(f"content/{EVENTS}", tuple(events.findings), events.texts)

    return (kept(cache, ["events", fixed, *(folder.digest for folder in folders if folder.id in live)], make),)


def _frozen_digest(folder: PackFolder) -> str:
    versions = {name: data for name, data in folder.files.items() if name.startswith(f"{FOLDER}/")}
    return digest([folder.folder, digest_of_files(versions)])


def _load_events(root: Path, packs: Iterable[LoadedPack]) -> "Events":
    from missiondeck.event.load import load_events  # slow to load, and an edit to a mission seldom needs it

    return load_events(root, list(packs))


def _pins(events: "Events", folders: Sequence[PackFolder]) -> tuple[set[str], set[str]]:
    """The ids of the packs that the events name, and of those among them that are read as they stand."""
    if len(events.plans) < len(events.all):  # an event with an error does not say which
        return {folder.id for folder in folders}, {folder.id for folder in folders}
    pins = [pin for plan in events.plans for pin in plan.pins]
    return {pin.loaded.id for pin in pins}, {pin.loaded.id for pin in pins if not pin.frozen}
