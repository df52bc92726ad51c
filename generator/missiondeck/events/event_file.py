"""Parse one event's file, and collect the findings about it."""

from dataclasses import dataclass, field, replace

from missiondeck.load import (
    EVENTS,
    ExpectedType,
    Normaliser,
    Origins,
    decode,
    lost_line_warnings,
    parse,
    unpack,
    validate,
)
from missiondeck.model import Event
from missiondeck.support import ContentError, Finding, Location, Related, Severity


@dataclass
class EventFile:
    """`texts` has the file's text by the name that locations use. No erratum answers an event's finding."""

    texts: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.origins = Origins(self.texts)

    @property
    def failed(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    def read(self, file: str, data: bytes) -> Event | None:
        normaliser = Normaliser()
        try:
            self.texts[file] = decode(file, data)
            node = parse(file, self.texts[file])
        except ContentError as error:
            self.findings.append(replace(error.finding, pack=EVENTS))
            return None
        tree = normaliser.shape(node, ExpectedType("fields", Event), "")
        self.origins.record(tree, "")
        event = validate(Event, tree, unpack(tree), normaliser.problems)
        self.findings += [
            replace(each, pack=EVENTS) for each in (*normaliser.problems, *lost_line_warnings(self.texts[file], node))
        ]
        return event

    def at(self, path: str, words: str = "") -> Location:
        return self.origins.locate(path, words)

    def report(
        self, check: str, at: Location, message: str, help: str, *related: Related, severity: Severity = "error"
    ) -> None:
        """One place is reported once, however many rounds it affects."""
        if all((each.check, each.location) != (check, at) for each in self.findings):
            self.findings.append(Finding(check, at, message, help, severity, EVENTS, related=related))
