"""A loaded pack comes in; every finding goes out, located, in a stable order and matched with its erratum."""

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from types import ModuleType

from missiondeck.check import checks
from missiondeck.check.base import Check, Subject
from missiondeck.check.errata import answered, erratum_findings
from missiondeck.check.files import missing_files
from missiondeck.check.judge import run_checks, severities
from missiondeck.check.locate import Case, Found, gather
from missiondeck.findings import Finding
from missiondeck.load.pack import Edition, LoadedPack
from missiondeck.model.base import join
from missiondeck.model.text import slug
from missiondeck.scoring.lower import ScoringError
from missiondeck.suggest import advise
from missiondeck.versions import frozen

# Examples record how the printed rules score, so a correction is bound to upset them.
_ONLY_AS_PRINTED = "wrong-example"


def check_modules() -> Iterator[ModuleType]:
    return (importlib.import_module(f"{checks.__name__}.{each.name}") for each in pkgutil.iter_modules(checks.__path__))


@cache
def all_checks() -> dict[str, Check]:
    return {module.CHECK.name: module.CHECK for module in check_modules()}


def check_pack(loaded: LoadedPack) -> list[Finding]:
    """Includes the problems met in loading, the findings that errata answer, and editorial entries."""
    subject = subject_of(loaded, loaded.printed)
    printed = run_checks(all_checks().values(), subject)
    corrected = printed if loaded.corrected is loaded.printed else _once_corrected(loaded)
    known, remaining = ({found.identity for found in edition} for edition in (printed, corrected))
    added = gather((found for found in corrected if found.identity not in known), loaded.corrected)
    cases = [*gather(printed, loaded.printed), *map(_as_corrected, added)]
    cases = [replace(case, remains=any(found.identity in remaining for found in case.found)) for case in cases]
    findings = [
        *loaded.problems,
        *frozen.problems(loaded),
        *missing_files(loaded),
        *_unknown_checks(loaded),
        *(answered(case, subject.pack) for case in cases),
        *erratum_findings(loaded, cases, partial(_is_judged, subject)),
    ]
    return sorted(findings, key=lambda finding: (finding.location, finding.check, finding.subject, finding.message))


def subject_of(loaded: LoadedPack, edition: Edition) -> Subject:
    return Subject(edition.pack, edition.names, loaded.broken, origins=edition.origins, cache=loaded.cache)


def _once_corrected(loaded: LoadedPack) -> list[Found]:
    """The same checks are run as before, so a mission that no correction touches has its faults in the cache."""
    found = run_checks(all_checks().values(), subject_of(loaded, loaded.corrected))
    return [each for each in found if each.check != _ONLY_AS_PRINTED]


def _as_corrected(case: Case) -> Case:
    message = f"Once the errata's corrections are made: {case.finding.message}"
    replay = case.finding.replay.removesuffix(" --as-printed")
    return replace(case, finding=replace(case.finding, message=message, replay=replay))


def _is_judged(subject: Subject, key: str) -> bool:
    """Whether the finding with this key would have been found, if it were still there."""
    name, _, path = key.partition(" ")
    check, mission = all_checks().get(name), subject.pack.mission_at(path.partition("/")[0])
    if subject.broken or severities(subject).get(name) == "off":
        return False
    return not (check and check.proof and mission and isinstance(subject.scoring(mission), ScoringError))


def _unknown_checks(loaded: LoadedPack) -> Iterator[Finding]:
    for name in loaded.printed.pack.checks:
        if slug(name) not in all_checks():
            at = loaded.printed.origins.locate(join("checks", slug(name)))
            message = f'There is no check called "{name}" whose severity a pack can set.'
            yield Finding("unknown-key", at, message, advise(name, all_checks(), "checks"), pack=loaded.id)
