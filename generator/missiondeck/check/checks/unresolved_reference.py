"""A name that points at nothing."""

from collections.abc import Iterator

from missiondeck.check.base import Check, Fault, Place, Subject
from missiondeck.model.names import references
from missiondeck.suggest import advise


def find(subject: Subject) -> Iterator[Fault]:
    for reference in references(subject.pack):
        if subject.names.find(reference.name, reference.kinds, reference.path) is None:
            known = (target.name for target in subject.names.visible(reference.kinds, reference.path))
            yield Fault(
                Place(reference.path, reference.name),
                f'There is no {reference.kinds[0]} called "{reference.name}".',
                advise(reference.name, known, "names"),
                detail=reference.name if reference.in_prose else "",
            )


CHECK = Check("unresolved-reference", "error", find)
