"""Load event files into plans, or into the findings that stop them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from missiondeck.events.checks import check_bye, check_formulas, check_links, check_times, with_asked_figures
from missiondeck.events.event_file import EventFile
from missiondeck.events.pinned_versions import Pins, warn_of_going_back
from missiondeck.events.plan import COUNTED, EventPlan, PlannedRound, PlannedTieBreaker
from missiondeck.events.results import read_results
from missiondeck.events.rounds import plan_rounds
from missiondeck.load import EVENTS_FOLDER, LoadedPack, Project, is_yaml, results_name
from missiondeck.model import Event, Value, name_from_key, slug
from missiondeck.support import Finding, Location


@dataclass(frozen=True)
class LoadedEvent:
    """An event with an error has no `plan`."""

    plan: EventPlan | None
    source: EventFile


@dataclass(frozen=True)
class Events:
    all: tuple[LoadedEvent, ...] = ()

    @property
    def plans(self) -> list[EventPlan]:
        return [each.plan for each in self.all if each.plan]

    def plans_on(self, packs: Sequence[LoadedPack]) -> list[EventPlan]:
        """A site of releases has no pack that was never released, and so no event that uses one."""
        published = {loaded.id for loaded in packs}
        return [plan for plan in self.plans if all(pin.loaded.id in published for pin in plan.pins)]

    @property
    def findings(self) -> list[Finding]:
        return [finding for each in self.all for finding in each.source.findings]

    @property
    def texts(self) -> dict[str, str]:
        return {file: text for each in self.all for file, text in each.source.texts.items()}


def load_events(project: Project, packs: Sequence[LoadedPack]) -> Events:
    files = project.events
    names = [name for name in files if is_yaml(name.lower().removesuffix(".txt"))]
    events = [
        _misnamed(name, names[:place]) or load_event(f"{EVENTS_FOLDER}/{name}", files[name], packs)
        for place, name in enumerate(names)
    ]
    return Events(tuple(_with_results(each, files) for each in events))


def _with_results(loaded: LoadedEvent, files: Mapping[str, bytes]) -> LoadedEvent:
    if loaded.plan is None or (name := results_name(loaded.plan.id)) not in files:
        return loaded
    results = read_results(f"{EVENTS_FOLDER}/{name}", files[name], loaded.plan, loaded.source)
    return replace(loaded, plan=replace(loaded.plan, results=results))


def _id(file: str) -> str:
    return slug(PurePosixPath(file).stem)


def _misnamed(name: str, earlier: list[str]) -> LoadedEvent | None:
    file = f"{EVENTS_FOLDER}/{name}"
    if twin := next((other for other in earlier if _id(other) == _id(name)), None):
        return _refused(file, f'This and {twin} both give an event the id "{_id(name)}".', "Rename one of them.")
    if not is_yaml(name) or not _id(name):
        return _refused(file, "This is not a name for an event's file.", "Name it like `spring-open.yaml`.")
    return None


def _refused(file: str, message: str, help: str) -> LoadedEvent:
    source = EventFile()
    source.report("bad-file", Location(file), message, help)
    return LoadedEvent(None, source)


def load_event(file: str, data: bytes, packs: Sequence[LoadedPack]) -> LoadedEvent:
    """Never raises for bad content. `file` is the name that findings show, and gives the event its id."""
    source = EventFile()
    if (event := source.read(file, data)) is None:
        return LoadedEvent(None, source)
    pins = Pins(packs, source)
    rounds = plan_rounds(event, event.seed or _id(file), pins, source)
    pinned = tuple(filter(None, pins.found.values()))
    plan = EventPlan(_id(file), event, pinned, rounds, tuple(_criteria(event, rounds)))
    warn_of_going_back(rounds, pins)
    plan = with_asked_figures(plan)
    check_times(event, source)
    check_bye(plan, source)
    check_formulas(plan, source)
    if all(pins.found.values()):
        check_links(plan, source)
    source.findings.sort(key=lambda finding: finding.location)
    return LoadedEvent(None if source.failed else plan, source)


def _criteria(event: Event, rounds: Sequence[PlannedRound]) -> Iterator[PlannedTieBreaker]:
    figures = [figure for round in rounds if round.overall for figure in round.overall.compare]
    for each in event.standings.tie_breakers:
        if slug(each.value) in COUNTED:
            yield PlannedTieBreaker(each.name or COUNTED[slug(each.value)], counted=slug(each.value))
        else:
            figure = next((figure for figure in figures if figure.id == slug(each.value)), None)
            name = each.name or (figure.name if figure else name_from_key(each.value))
            yield PlannedTieBreaker(
                name, figure=Value(id=each.id, name=name, value=figure.value if figure else each.value)
            )
