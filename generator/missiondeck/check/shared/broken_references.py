"""Find the references that point at nothing, and anything else that has their name."""

from collections.abc import Iterator
from dataclasses import dataclass

from missiondeck.check.base import CheckContext, Fault, Place
from missiondeck.model import ALL_KINDS, Reference, Target, is_within
from missiondeck.scoring import ScoringError

# The pack's lists that hold each kind of thing. While one cannot be read, a missing name may well be in it.
_KEPT_IN = {
    "mission": {"missions"},
    "rule": {"rules", "setup", "missions"},
    "table": {"tables", "rules", "conditions", "missions"},
    "secondary": {"secondaries"},
    "weather": {"conditions"},
    "terrain": {"conditions"},
    "catalogue sheet": {"sheets"},
    "unit type": {"unit_types"},
}


@dataclass(frozen=True)
class BrokenReference:
    """`namesake` has the name, and is the wrong kind of thing. A `fatal` reference stops its mission being scored."""

    reference: Reference
    namesake: Target | None
    fatal: bool

    def fault(self, message: str, help: str, others: tuple[Place, ...] = ()) -> Fault:
        path, name = self.reference.path, self.reference.name
        detail = name if self.reference.in_prose else ""
        return Fault(Place(path, name), message, help, others, detail, fatal=self.fatal)


def broken_references(context: CheckContext) -> Iterator[BrokenReference]:
    for reference, target in context.references:
        if target is None and not any(context.broken & _KEPT_IN.get(kind, set()) for kind in reference.kinds):
            # A sheet that is in the catalogue and not on this board is the right kind of thing, and still missing.
            others = tuple(kind for kind in ALL_KINDS if noun(kind) not in map(noun, reference.kinds))
            namesake = context.names.find(reference.name, others, reference.path)
            yield BrokenReference(reference, namesake, _stops_scoring(context, reference.path))


def noun(kind: str) -> str:
    """What an author calls a kind of target."""
    return {"catalogue sheet": "sheet", "secondary": "secondary objective"}.get(kind, kind)


def _stops_scoring(context: CheckContext, path: str) -> bool:
    mission = context.pack.mission_at(path)
    compiled = mission and context.scoring(mission)
    return isinstance(compiled, ScoringError) and any(is_within(path, fault.path) for fault in compiled.faults)
