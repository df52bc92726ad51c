"""A formula that cannot be worked out."""

from collections.abc import Iterator

from missiondeck.check.base import Check, Fault, Place, Subject
from missiondeck.scoring.lower import ScoringError


def find(subject: Subject) -> Iterator[Fault]:
    for lowered in subject.lowered.values():
        for fault in lowered.faults if isinstance(lowered, ScoringError) else ():
            if not fault.unresolved:
                yield Fault(Place(fault.path, fault.words), fault.message, fault.help)


CHECK = Check("bad-formula", "error", find)
