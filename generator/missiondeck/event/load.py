"""Events' files and the project's packs come in; each event goes out as a plan, or as the findings that stop it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from missiondeck.event.checks import check_formulas, check_links, check_times
from missiondeck.event.pins import pin_packs
from missiondeck.event.plan import COUNTED, Criterion, Plan, PlannedRound
from missiondeck.event.rounds import Rounds
from missiondeck.event.source import Source
from missiondeck.findings import Finding, Location
from missiondeck.folders import files_under
from missiondeck.load.files import is_yaml
from missiondeck.load.pack import LoadedPack
from missiondeck.load.project import EVENTS
from missiondeck.model.event import Event
from missiondeck.model.scoring import Value
from missiondeck.model.text import name_from_key, slug

FOLDER = f"content/{EVENTS}"


@dataclass(frozen=True)
class LoadedEvent:
    """An event with an error has no `plan`."""

    plan: Plan | None
    source: Source


@dataclass(frozen=True)
class Events:
    all: tuple[LoadedEvent, ...] = ()

    @property
    def plans(self) -> list[Plan]:
        return [each.plan for each in self.all if each.plan]

    def plans_on(self, packs: Sequence[LoadedPack]) -> list[Plan]:
        """A site of releases has no pack that was never released, and so no event that uses one."""
        published = {loaded.id for loaded in packs}
        return [plan for plan in self.plans if all(pin.loaded.id in published for pin in plan.pins)]

    @property
    def findings(self) -> list[Finding]:
        return [finding for each in self.all for finding in each.source.findings]

    @property
    def texts(self) -> dict[str, str]:
        return {file: text for each in self.all for file, text in each.source.texts.items()}


def load_events(root: Path, packs: Sequence[LoadedPack]) -> Events:
    files, outside = files_under(root / FOLDER, root)
    names = [name for name in files if is_yaml(name.lower().removesuffix(".txt"))]
    events = [
        _misnamed(name, names[:place]) or load_event(f"{FOLDER}/{name}", files[name], packs)
        for place, name in enumerate(names)
    ]
    message, help = "This links to something outside the project, so it is not read.", "Put a copy of it here."
    return Events((*events, *(_refused(link, message, help) for link in outside)))


def _id(file: str) -> str:
    return slug(PurePosixPath(file).stem)


def _misnamed(name: str, earlier: list[str]) -> LoadedEvent | None:
    file = f"{FOLDER}/{name}"
    if twin := next((other for other in earlier if _id(other) == _id(name)), None):
        return _refused(file, f'This and {twin} both give an event the id "{_id(name)}".', "Rename one of them.")
    if not is_yaml(name) or not _id(name):
        return _refused(file, "This is not a name for an event's file.", "Name it like `spring-open.yaml`.")
    return None


def _refused(file: str, message: str, help: str) -> LoadedEvent:
    source = Source()
    source.report("bad-file", Location(file), message, help)
    return LoadedEvent(None, source)


def load_event(file: str, data: bytes, packs: Sequence[LoadedPack]) -> LoadedEvent:
    """Never raises for bad content. `file` is the name that findings show, and gives the event its id."""
    source = Source()
    if (event := source.read(file, data)) is None:
        return LoadedEvent(None, source)
    pins = pin_packs(event, packs, source)
    rounds = tuple(Rounds(event, event.seed or _id(file), pins, source).planned())
    plan = Plan(_id(file), event, tuple(filter(None, pins.values())), rounds, tuple(_criteria(event, rounds)))
    check_times(event, source)
    check_formulas(plan, source)
    if all(pins.values()):
        check_links(plan, source)
    source.findings.sort(key=lambda finding: finding.location)
    return LoadedEvent(None if source.failed else plan, source)


def _criteria(event: Event, rounds: Sequence[PlannedRound]) -> Iterator[Criterion]:
    figures = [figure for round in rounds if round.overall for figure in round.overall.compare]
    for each in event.standings.tie_breakers:
        if slug(each.value) in COUNTED:
            yield Criterion(each.name or COUNTED[slug(each.value)], counted=slug(each.value))
        else:
            figure = next((figure for figure in figures if figure.id == slug(each.value)), None)
            name = each.name or (figure.name if figure else name_from_key(each.value))
            yield Criterion(name, figure=Value(id=each.id, name=name, value=figure.value if figure else each.value))
