"""Run the checks on a pack, and give each fault the severity that the pack sets."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from missiondeck.check.base import Check, CheckContext, Fault
from missiondeck.check.locate import GradedFault
from missiondeck.model import Mission, is_within, slug
from missiondeck.support import Severity

# These find what would stop a mission from being scored, which no pack can switch off.
_ALWAYS_RUN = ("bad-formula", "unresolved-reference", "wrong-category")
# An award for a turn after the last is never earned, and the turn is the cause. A copied mission has copied text.
_CAUSES = {"unreachable-result": "turn-mismatch", "pasted-text": "duplicate-content"}


def severities(context: CheckContext) -> dict[str, Severity | Literal["off"]]:
    """Those that the pack sets, by the check's name."""
    return {slug(name): severity for name, severity in context.pack.checks.items()}


def run_checks(checks: Iterable[Check], context: CheckContext) -> list[GradedFault]:
    wanted = [check for check in checks if severities(context).get(check.name) != "off" or check.name in _ALWAYS_RUN]
    found = [
        each
        for mission in context.pack.missions
        for check, faults in _in_mission(wanted, context, mission)
        for each in _graded(check, context, faults, mission.id)
    ]
    found += [each for check in wanted if check.find for each in _graded(check, context, check.find(context))]
    return [each for each in found if each.check not in _CAUSES or not any(_is_cause(one, each) for one in found)]


def _in_mission(checks: list[Check], context: CheckContext, mission: Mission) -> Iterator[tuple[Check, list[Fault]]]:
    def run(some: Iterable[Check]) -> dict[str, list[Fault]]:
        return {check.name: list(check.in_mission(context, mission)) for check in some if check.in_mission}

    cached = [check for check in checks if check.self_contained and mission.id in context.digests]
    found = run(check for check in checks if check not in cached)
    if cached:
        names, unresolved = " ".join(check.name for check in cached), context.unresolved_in(mission.id)
        key = ["faults", names, context.digests[mission.id], *unresolved]
        found |= context.cache.get_or_make(dict[str, list[Fault]], key, lambda: run(cached))
    return ((check, found[check.name]) for check in checks if found.get(check.name))


def _graded(check: Check, context: CheckContext, faults: Iterable[Fault], mission: str = "") -> Iterator[GradedFault]:
    severity = severities(context).get(check.name, check.severity)
    for fault in _unintended(context, faults) if check.reads_english else faults:
        if fault.fatal:
            yield GradedFault(check.name, "error", fault, mission)
        elif severity != "off":
            yield GradedFault(check.name, max(severity, fault.severity or severity, key=_mildness), fault, mission)


def _unintended(context: CheckContext, faults: Iterable[Fault]) -> Iterator[Fault]:
    """Those whose words the author has not listed as meant, each with help that says how to."""
    for fault in faults:
        missions = [context.pack.mission_at(place.path) for place in (fault.at, *fault.others)]
        intended = [words for owner in (context.pack, *missions) if owner for words in owner.intended]
        if not any(f"-{slug(fault.detail)}-" in f"-{slug(words)}-" for words in intended):
            where = "the mission" if missions[0] else "pack.yaml"
            words = (
                fault.detail
                if re.fullmatch(r"\w[\w %'-]*", fault.detail)
                else json.dumps(fault.detail, ensure_ascii=False)
            )
            yield replace(fault, help=f"{fault.help} If it is right as it is, add `intended: [{words}]` to {where}.")


def _mildness(severity: str) -> int:
    return ("error", "warning", "note").index(severity)


def _is_cause(cause: GradedFault, effect: GradedFault) -> bool:
    if _CAUSES[effect.check] != cause.check:
        return False
    places = (effect.fault.at, *effect.fault.others)
    return is_within(cause.fault.path, effect.fault.path) or any(
        is_within(each.path, cause.fault.path) for each in places
    )
