"""Check a project's packs and events. What has not changed is not loaded: its report comes from the cache."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from missiondeck.check.event_glyphs import event_glyph_findings
from missiondeck.check.pack import check_pack
from missiondeck.load import EVENTS_FOLDER, LoadedPack, PackFolder, Project
from missiondeck.releases import VERSIONS_FOLDER
from missiondeck.support import NO_CACHE, Cache, Finding, digest, digest_of_files

if TYPE_CHECKING:
    from missiondeck.events import Events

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
class CheckResult:
    """`others` are on the events, and on what lies in no pack."""

    packs: tuple[Report, ...]
    others: tuple[Report, ...]

    @property
    def reports(self) -> tuple[Report, ...]:
        return *self.packs, *self.others

    @property
    def findings(self) -> list[Finding]:
        return [finding for report in self.reports for finding in report.findings]

    @property
    def texts(self) -> dict[str, str]:
        return {file: text for report in self.reports for file, text in report.texts.items()}


def check_project(project: Project, cache: Cache = NO_CACHE, load: _Load | None = None) -> CheckResult:
    """A caller that keeps loaded packs passes its own `load`."""
    load = load or _loading_once(cache)
    packs = tuple(_cached_report(folder, cache, load) for folder in project.packs)
    unread = (Report("content", tuple(found), {}),) if (found := project.findings) else ()
    return CheckResult(packs, (*_event_reports(project, cache, load), *unread))


def _loading_once(cache: Cache) -> _Load:
    """A pack that is loaded for its own report serves the events too."""
    known: dict[str, LoadedPack] = {}
    return lambda folder: known.get(folder.id) or known.setdefault(folder.id, folder.load(cache))


def report_on(folder: PackFolder, cache: Cache, loaded: LoadedPack) -> Report:
    """For a caller that has loaded the pack already."""
    return _cached_report(folder, cache, lambda _: loaded)


def _cached_report(folder: PackFolder, cache: Cache, load: _Load) -> Report:
    return cache.get_or_make(Report, ["report", folder.digest], lambda: _report(load(folder)))


def _report(loaded: LoadedPack) -> Report:
    answers = {each.id: Answer(each.id, each.note, each.ruling or None) for each in loaded.printed.pack.errata}
    return Report(loaded.folder, tuple(check_pack(loaded)), loaded.printed.origins.texts, answers)


def _event_reports(project: Project, cache: Cache, load: _Load) -> tuple[Report, ...]:
    """An edit to a pack has no bearing on an event that does not name it, or that names a frozen version."""
    if not project.events:
        return ()
    folders = project.packs
    fixed = digest([digest_of_files(project.events), *map(_frozen_digest, folders)])
    named, live = cache.get_or_make(
        tuple[set[str], set[str]], ["pins", fixed], lambda: _pins(_load_events(project, map(load, folders)), folders)
    )

    def make() -> Report:
        events = _load_events(project, (load(folder) for folder in folders if folder.id in named))
        return Report(EVENTS_FOLDER, (*events.findings, *event_glyph_findings(events)), events.texts)

    key = ["events", fixed, *(folder.digest for folder in folders if folder.id in live)]
    return (cache.get_or_make(Report, key, make),)


def _frozen_digest(folder: PackFolder) -> str:
    versions = {name: data for name, data in folder.files.items() if name.startswith(f"{VERSIONS_FOLDER}/")}
    return digest([folder.folder, digest_of_files(versions)])


def _load_events(project: Project, packs: Iterable[LoadedPack]) -> "Events":
    from missiondeck.events import load_events  # slow to load, and an edit to a mission seldom needs it

    return load_events(project, list(packs))


def _pins(events: "Events", folders: Sequence[PackFolder]) -> tuple[set[str], set[str]]:
    """The ids of the packs that the events name, and of those among them that are read as they stand."""
    if len(events.plans) < len(events.all):  # an event with an error does not say which
        return {folder.id for folder in folders}, {folder.id for folder in folders}
    pins = [pin for plan in events.plans for pin in plan.pins]
    return {pin.loaded.id for pin in pins}, {pin.loaded.id for pin in pins if not pin.frozen}
