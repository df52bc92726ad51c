"""Some checks and a pack come in; their faults go out, each with the severity that the pack gives it."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Literal

from missiondeck.cache import digest
from missiondeck.check.base import Check, Fault, Subject
from missiondeck.check.kept import kept
from missiondeck.check.locate import Found
from missiondeck.findings import Severity
from missiondeck.model.base import is_within
from missiondeck.model.mission import Mission
from missiondeck.model.names import pick
from missiondeck.model.text import slug

# These find what would stop a mission from being scored, which no pack can switch off.
_ALWAYS_RUN = ("bad-formula", "unresolved-reference", "wrong-category")
# An award for a turn after the last is never earned, and the turn is the cause.
_CAUSES = {"unreachable-result": "turn-mismatch"}


def severities(subject: Subject) -> dict[str, Severity | Literal["off"]]:
    """Those that the pack sets, by the check's name."""
    return {slug(name): severity for name, severity in subject.pack.checks.items()}


def run_checks(checks: Iterable[Check], subject: Subject) -> list[Found]:
    wanted = [check for check in checks if severities(subject).get(check.name) != "off" or check.name in _ALWAYS_RUN]
    found = [
        *_in_missions([check for check in wanted if check.in_mission], subject),
        *(each for check in wanted if check.find for each in _graded(check, subject, check.find(subject))),
    ]
    return [each for each in found if each.check not in _CAUSES or not any(_is_cause(one, each) for one in found)]


def _in_missions(checks: Collection[Check], subject: Subject) -> Iterator[Found]:
    shared = subject.pack.model_dump_json(exclude={"missions", "errata"})
    context = digest([shared, *(check.name for check in checks), repr(sorted(subject.broken))])
    for mission in subject.pack.missions if checks else ():
        key = ["mission", context, *_read_by(subject, mission)]
        yield from kept(subject.cache, key, partial(_in_mission, checks, subject, mission))


def _read_by(subject: Subject, mission: Mission) -> Iterator[str]:
    """All that the judgement of a mission reads, beside the pack's own keys."""
    earlier = (pick(subject.pack.missions, fact.result_of) for fact in mission.scoring.facts if fact.result_of)
    yield from (each.model_dump_json() if each else "" for each in (mission, *earlier))
    yield repr(subject.unresolved_in(mission.id))


def _in_mission(checks: Iterable[Check], subject: Subject, mission: Mission) -> list[Found]:
    judged = ((check, check.in_mission(subject, mission)) for check in checks if check.in_mission)
    return [found for check, faults in judged for found in _graded(check, subject, faults, mission.id)]


def _graded(check: Check, subject: Subject, faults: Iterable[Fault], mission: str = "") -> Iterator[Found]:
    severity = severities(subject).get(check.name, check.severity)
    for fault in faults:
        if fault.fatal:
            yield Found(check.name, "error", fault, mission)
        elif severity != "off":
            yield Found(check.name, max(severity, fault.severity or severity, key=_mildness), fault, mission)


def _mildness(severity: str) -> int:
    return ("error", "warning", "note").index(severity)


def _is_cause(cause: Found, effect: Found) -> bool:
    return _CAUSES[effect.check] == cause.check and is_within(cause.fault.path, effect.fault.path)
