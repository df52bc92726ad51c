"""Turn findings into plain data, for `check --format json` and the editor."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from missiondeck.check.project import Report


def findings_as_data(reports: Iterable[Report], everything: bool) -> dict[str, Any]:
    """Findings that errata answer are left out, unless `everything` is wanted."""
    entries = [
        {
            "check": finding.check,
            "severity": finding.severity,
            "pack": finding.pack,
            "mission": finding.mission,
            **asdict(finding.location),
            "message": finding.message,
            "help": finding.help,
            "key": finding.key or None,
            "related": [{**asdict(other.location), "label": other.label} for other in finding.related],
            "replay": finding.replay or None,
            "erratum": asdict(report.answers[finding.erratum]) if finding.erratum else None,
        }
        for report in reports
        for finding in report.findings
        if everything or finding.erratum is None
    ]
    return {"findings": entries}
