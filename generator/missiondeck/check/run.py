"""A loaded pack comes in; every finding goes out, located, in a stable order and matched with its erratum."""

import importlib
import pkgutil
import shlex
from dataclasses import replace
from functools import cache

from missiondeck.check import checks
from missiondeck.check.base import Check, Fault, Subject
from missiondeck.findings import Finding, Related
from missiondeck.load.pack import Edition, LoadedPack
from missiondeck.model.text import slug


@cache
def all_checks() -> dict[str, Check]:
    modules = (
        importlib.import_module(f"{checks.__name__}.{each.name}") for each in pkgutil.iter_modules(checks.__path__)
    )
    return {module.CHECK.name: module.CHECK for module in modules}


def check_pack(loaded: LoadedPack) -> list[Finding]:
    """Includes the problems met in loading, and the findings that errata answer."""
    answers = {key: erratum.id for erratum in loaded.printed.pack.errata for key in erratum.answers}
    subject = Subject(loaded.printed.pack, loaded.printed.names, loaded.broken)
    found = (_located(check, fault, loaded.printed) for check in all_checks().values() for fault in check.find(subject))
    findings = [*loaded.problems, *(replace(finding, erratum=answers.get(finding.key)) for finding in found)]
    return sorted(findings, key=lambda finding: (finding.location, finding.key))


def _located(check: Check, fault: Fault, edition: Edition) -> Finding:
    pack, locate = edition.pack, edition.origins.locate
    mission = pack.mission_at(fault.at.path)
    command = ["missiondeck", "score", f"{pack.id}/{mission and mission.id}", *(fault.replay or ()), "--as-printed"]
    return Finding(
        check=check.name,
        location=locate(fault.at.path, fault.at.words),
        message=fault.message,
        help=fault.help,
        severity=check.severity,
        pack=pack.id,
        mission=mission.id if mission else None,
        subject=f"{fault.at.path}/{slug(fault.detail)}" if fault.detail else fault.at.path,
        related=tuple(Related(locate(other.path, other.words), other.label) for other in fault.others),
        replay="" if fault.replay is None else shlex.join(command),
    )
