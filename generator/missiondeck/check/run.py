"""A loaded pack comes in; every finding goes out, located, in a stable order and matched with its erratum."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Literal

from missiondeck.check import checks
from missiondeck.check.base import Check, Subject
from missiondeck.check.errata import answered, erratum_findings
from missiondeck.check.locate import Case, Found, gather
from missiondeck.findings import Finding, Severity
from missiondeck.load.pack import Edition, LoadedPack
from missiondeck.model.base import is_within, join
from missiondeck.model.text import slug
from missiondeck.suggest import advise
from missiondeck.versions import frozen

# Examples record how the printed rules score, so a correction is bound to upset them.
_ONLY_AS_PRINTED = "wrong-example"
# These find what would stop a mission from being scored, which no pack can switch off.
_ALWAYS_RUN = ("bad-formula", "unresolved-reference", "wrong-category")
# An award for a turn after the last is never earned, and the turn is the cause.
_CAUSES = {"unreachable-result": "turn-mismatch"}


@cache
def all_checks() -> dict[str, Check]:
    modules = (
        importlib.import_module(f"{checks.__name__}.{each.name}") for each in pkgutil.iter_modules(checks.__path__)
    )
    return {module.CHECK.name: module.CHECK for module in modules}


def check_pack(loaded: LoadedPack) -> list[Finding]:
    """Includes the problems met in loading, the findings that errata answer, and editorial entries."""
    subject = subject_of(loaded, loaded.printed)
    printed = run_checks(all_checks().values(), subject)
    corrected = printed if loaded.corrected is loaded.printed else _once_corrected(loaded, subject, printed)
    known, remaining = ({found.identity for found in edition} for edition in (printed, corrected))
    added = gather((found for found in corrected if found.identity not in known), loaded.corrected)
    cases = [*gather(printed, loaded.printed), *map(_as_corrected, added)]
    cases = [replace(case, remains=any(found.identity in remaining for found in case.found)) for case in cases]
    findings = [
        *loaded.problems,
        *frozen.problems(loaded),
        *_unknown_checks(loaded),
        *(answered(case, subject.pack) for case in cases),
        *erratum_findings(loaded, cases, partial(_is_judged, subject)),
    ]
    return sorted(findings, key=lambda finding: (finding.location, finding.check, finding.subject, finding.message))


def subject_of(loaded: LoadedPack, edition: Edition) -> Subject:
    return Subject(edition.pack, edition.names, loaded.broken, origins=edition.origins, files=loaded.files.keys())


def run_checks(wanted: Iterable[Check], subject: Subject) -> list[Found]:
    found = [each for check in wanted for each in _run(check, subject)]
    return [each for each in found if each.check not in _CAUSES or not any(_is_cause(one, each) for one in found)]


def _run(check: Check, subject: Subject) -> Iterator[Found]:
    severity = _settings(subject).get(check.name, check.severity)
    for fault in check.find(subject) if severity != "off" or check.name in _ALWAYS_RUN else ():
        if fault.fatal:
            yield Found(check.name, "error", fault)
        elif severity != "off":
            yield Found(check.name, max(severity, fault.severity or severity, key=_mildness), fault)


def _mildness(severity: str) -> int:
    return ("error", "warning", "note").index(severity)


def _is_cause(cause: Found, effect: Found) -> bool:
    return _CAUSES[effect.check] == cause.check and is_within(cause.fault.path, effect.fault.path)


def _once_corrected(loaded: LoadedPack, before: Subject, printed: list[Found]) -> list[Found]:
    """What the checks find in the corrected pack. Proofs of scoring that no correction touches stand as they are."""
    after = subject_of(loaded, loaded.corrected)
    programs = before.programs
    same = {mission for mission, program in after.programs.items() if program == programs.get(mission)}
    wanted = (check for check in all_checks().values() if check.name != _ONLY_AS_PRINTED)
    proofs = (found for found in printed if all_checks()[found.check].proof)
    standing = (found for found in proofs if found.fault.path.partition(".")[0] in same)
    changed = frozenset(mission.id for mission in after.pack.missions) - same
    return [*run_checks(wanted, replace(after, only=changed)), *standing]


def _as_corrected(case: Case) -> Case:
    message = f"Once the errata's corrections are made: {case.finding.message}"
    replay = case.finding.replay.removesuffix(" --as-printed")
    return replace(case, finding=replace(case.finding, message=message, replay=replay))


def _is_judged(subject: Subject, key: str) -> bool:
    """Whether the finding with this key would have been found, if it were still there."""
    name, _, path = key.partition(" ")
    check, mission = all_checks().get(name), subject.pack.mission_at(path.partition("/")[0])
    if subject.broken or _settings(subject).get(name) == "off":
        return False
    return not (check and check.proof and mission and mission.id not in subject.programs)


def _settings(subject: Subject) -> dict[str, Severity | Literal["off"]]:
    return {slug(name): severity for name, severity in subject.pack.checks.items()}


def _unknown_checks(loaded: LoadedPack) -> Iterator[Finding]:
    for name in loaded.printed.pack.checks:
        if slug(name) not in all_checks():
            at = loaded.printed.origins.locate(join("checks", slug(name)))
            message = f'There is no check called "{name}" whose severity a pack can set.'
            yield Finding("unknown-key", at, message, advise(name, all_checks(), "checks"), pack=loaded.id)
