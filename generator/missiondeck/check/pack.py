"""Check one pack, as printed and as corrected, and match each finding with its erratum."""

import importlib
import pkgutil
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from types import ModuleType

from missiondeck.check import checks
from missiondeck.check.base import Check, CheckContext
from missiondeck.check.errata import answered, erratum_findings
from missiondeck.check.locate import GradedFault, GroupedFinding, gather
from missiondeck.check.mission_digests import mission_digests
from missiondeck.check.pictures_and_fonts import missing_files
from missiondeck.check.runner import run_checks, severities
from missiondeck.load import Edition, LoadedPack, looks_like_yaml, unread_findings
from missiondeck.model import join, slug
from missiondeck.releases import VERSIONS_FOLDER, release_problems
from missiondeck.scoring import ScoringError
from missiondeck.support import Finding, Unread, advise

# Examples record how the printed rules score, so a correction is bound to upset them.
_ONLY_AS_PRINTED = "wrong-example"
# These are met in reading files, and a pack may set their severity as it does a check's.
_READING_WARNINGS = ("lost-line", "unread-file")


def check_modules() -> Iterator[ModuleType]:
    found = pkgutil.walk_packages(checks.__path__, f"{checks.__name__}.")
    return (importlib.import_module(each.name) for each in sorted(found, key=_file_name) if not each.ispkg)


def _file_name(module: pkgutil.ModuleInfo) -> str:
    return module.name.rpartition(".")[2]


@cache
def all_checks() -> dict[str, Check]:
    return {module.CHECK.name: module.CHECK for module in check_modules()}


def check_pack(loaded: LoadedPack) -> list[Finding]:
    """Includes the problems met in loading, the findings that errata answer, and editorial entries."""
    context = context_of(loaded, loaded.printed)
    printed = run_checks(all_checks().values(), context)
    corrected = printed if loaded.corrected is loaded.printed else _once_corrected(loaded)
    known, remaining = ({found.identity for found in edition} for edition in (printed, corrected))
    added = gather((found for found in corrected if found.identity not in known), loaded.corrected)
    cases = [*gather(printed, loaded.printed), *map(_as_corrected, added)]
    cases = [replace(case, remains=any(found.identity in remaining for found in case.found)) for case in cases]
    findings = [
        *loaded.problems,
        *_reading_warnings(loaded, context),
        *release_problems(loaded),
        *missing_files(loaded),
        *_unknown_checks(loaded),
        *(answered(case, context.pack) for case in cases),
        *erratum_findings(loaded, cases, partial(_is_judged, context)),
    ]
    return sorted(findings, key=lambda finding: (finding.location, finding.check, finding.subject, finding.message))


def context_of(loaded: LoadedPack, edition: Edition) -> CheckContext:
    digests = mission_digests(edition, loaded.broken)
    return CheckContext(
        edition.pack, edition.names, loaded.broken, edition.origins, loaded.cache, loaded.files, digests
    )


def _once_corrected(loaded: LoadedPack) -> list[GradedFault]:
    found = run_checks(all_checks().values(), context_of(loaded, loaded.corrected))
    return [each for each in found if each.check != _ONLY_AS_PRINTED]


def _as_corrected(case: GroupedFinding) -> GroupedFinding:
    message = f"Once the errata's corrections are made: {case.finding.message}"
    replay = case.finding.replay.removesuffix(" --as-printed")
    return replace(case, finding=replace(case.finding, message=message, replay=replay))


def _is_judged(context: CheckContext, key: str) -> bool:
    """Whether the finding with this key would have been found, if it were still there."""
    name, _, path = key.partition(" ")
    check, mission = all_checks().get(name), context.pack.mission_at(path.partition("/")[0])
    if context.broken or severities(context).get(name) == "off":
        return False
    return not (check and check.proof and mission and isinstance(context.scoring(mission), ScoringError))


def _reading_warnings(loaded: LoadedPack, context: CheckContext) -> Iterator[Finding]:
    for finding in (*loaded.warnings, *unread_findings(_unused_files(loaded), loaded.id)):
        if (severity := severities(context).get(finding.check, finding.severity)) != "off":
            yield replace(finding, severity=severity)


def _unused_files(loaded: LoadedPack) -> Iterator[Unread]:
    """A file with a problem may name any picture, and a frozen version's files have a check of their own."""
    reported = {problem.location.file for problem in loaded.problems}
    for name in loaded.files:
        file, is_frozen = f"{loaded.folder}/{name}", name.startswith(f"{VERSIONS_FOLDER}/") and name.count("/") > 1
        is_known = not loaded.problems or (looks_like_yaml(name) and file not in reported)
        if is_known and not is_frozen and name not in loaded.used_files:
            yield Unread(file, "unused")


def _unknown_checks(loaded: LoadedPack) -> Iterator[Finding]:
    known = (*all_checks(), *_READING_WARNINGS)
    for name in loaded.printed.pack.checks:
        if slug(name) not in known:
            at = loaded.printed.origins.locate(join("checks", slug(name)))
            message = f'There is no check called "{name}" whose severity a pack can set.'
            yield Finding("unknown-key", at, message, advise(name, known, "checks"), pack=loaded.id)
