"""Turn faults into findings: one for each cause, at its place in the files."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from missiondeck.check.base import Fault
from missiondeck.load import Edition
from missiondeck.model import slug
from missiondeck.support import Finding, Related, Severity, listed


@dataclass(frozen=True)
class GradedFault:
    """A fault, with the check that found it and its severity in this pack. `mission` is the one that was judged."""

    check: str
    severity: Severity
    fault: Fault
    mission: str = ""

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.check, self.fault.path, slug(self.fault.detail)


@dataclass(frozen=True)
class GroupedFinding:
    """A finding and the faults behind it. It `remains` if any is still there once the pack is corrected."""

    finding: Finding
    found: tuple[GradedFault, ...]
    remains: bool = True


def gather(faults: Iterable[GradedFault], edition: Edition) -> list[GroupedFinding]:
    """A value that several missions inherit is at fault once, where it is written."""
    by_cause: dict[tuple[str, str, str], list[GradedFault]] = defaultdict(list)
    for found in faults:
        check, path, detail = found.identity
        by_cause[check, edition.origins.written_at(path), detail].append(found)
    return [
        GroupedFinding(_finding(found, written, edition), tuple(found)) for (_, written, _), found in by_cause.items()
    ]


def _finding(found: list[GradedFault], written: str, edition: Edition) -> Finding:
    pack, locate = edition.pack, edition.origins.locate
    first = next((each for each in found if each.fault.path == written), found[0])
    fault, paths = first.fault, {each.fault.path for each in found}
    # What is sound in the other missions that share it is the fault of the one in which it is not.
    path = fault.path if len(paths) == 1 and len(edition.origins.reached_from(written)) > 1 else written
    missions = [mission for mission in pack.missions if mission.id in {each.partition(".")[0] for each in paths}]
    mission = pack.mission_at(path) or (missions[0] if len(missions) == 1 else None)
    at = locate(fault.at.path, fault.at.words)
    others = (Related(locate(other.path, other.words), other.label) for other in fault.others)
    is_inherited = missions and paths != {written}
    return Finding(
        check=first.check,
        location=at,
        message=f"{fault.message} It affects {listed(each.name for each in missions)}."
        if is_inherited
        else fault.message,
        help=fault.help,
        severity=first.severity,
        pack=pack.id,
        mission=mission.id if mission else None,
        subject=f"{path}/{slug(fault.detail)}" if slug(fault.detail) else path,
        related=tuple(other for other in others if other.location != at),
        replay=_replay(pack.id, first),
    )


def _replay(pack: str, found: GradedFault) -> str:
    if found.fault.replay is None:
        return ""
    return shlex.join(["missiondeck", "score", f"{pack}/{found.mission}", *found.fault.replay, "--as-printed"])
