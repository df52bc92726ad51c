"""A project's folder comes in; a report on each pack and on its events goes out.

Whatever has not changed since it was last checked is not loaded: its report comes from the cache.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from missiondeck.cache import Cache, digest, digest_of_files
from missiondeck.check.kept import kept
from missiondeck.check.run import check_pack
from missiondeck.findings import Finding
from missiondeck.folders import files_under
from missiondeck.load.pack import LoadedPack
from missiondeck.load.project import EVENTS, PackFolder, read_project
from missiondeck.versions.manifest import FOLDER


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
    folders = read_project(root, only)
    packs = tuple(report_on(folder, cache) for folder in folders)
    return Checked(packs, () if only else _event_reports(root, folders, cache))


def report_on(folder: PackFolder, cache: Cache | None, loaded: LoadedPack | None = None) -> Report:
    """`loaded` is the same pack, from a caller that has it already."""
    return kept(cache, ["report", folder.digest], lambda: _report(loaded or folder.load(cache)))


def _report(loaded: LoadedPack) -> Report:
    answers = {each.id: Answer(each.id, each.note, each.ruling or None) for each in loaded.printed.pack.errata}
    return Report(loaded.folder, tuple(check_pack(loaded)), loaded.printed.origins.texts, answers)


@dataclass(frozen=True)
class _EventsChecked:
    """`read` has, for each pack that the events read, whether only its frozen versions were, and a digest of that."""

    report: Report
    read: Mapping[str, tuple[bool, str]]


def _event_reports(root: Path, folders: Sequence[PackFolder], cache: Cache | None) -> tuple[Report, ...]:
    files, outside = files_under(root / "content" / EVENTS, root)
    if not files and not outside:
        return ()
    by_id = {folder.id: folder for folder in folders}

    def holds(checked: _EventsChecked) -> bool:
        return all(_digest(by_id[pack], frozen) == was for pack, (frozen, was) in checked.read.items())

    key = ["events", digest_of_files(files), repr((outside, list(by_id)))]
    return (kept(cache, key, lambda: _check_events(root, folders, cache), holds).report,)


def _check_events(root: Path, folders: Sequence[PackFolder], cache: Cache | None) -> _EventsChecked:
    from missiondeck.event import load  # slow to load, and an edit to a mission seldom needs it

    events = load.load_events(root, [folder.load(cache) for folder in folders])
    pins = [pin for plan in events.plans for pin in plan.pins]
    # An event with an error does not say which packs it read.
    is_known = len(events.plans) == len(events.all)
    read = {}
    for folder in folders:
        own = [pin for pin in pins if pin.loaded.id == folder.id]
        if own or not is_known:
            frozen = is_known and all(pin.frozen for pin in own)
            read[folder.id] = frozen, _digest(folder, frozen)
    return _EventsChecked(Report(load.FOLDER, tuple(events.findings), events.texts), read)


def _digest(folder: PackFolder, frozen: bool) -> str:
    versions = {name: data for name, data in folder.files.items() if name.startswith(f"{FOLDER}/")}
    return digest([folder.folder, digest_of_files(versions)]) if frozen else folder.digest
