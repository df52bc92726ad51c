"""Findings come in; diagnostics are printed."""

from collections.abc import Iterable

from rich.console import Console

from missiondeck.findings import Finding
from missiondeck.load.pack import LoadedPack


def print_findings(console: Console, findings: Iterable[Finding], packs: Iterable[LoadedPack]) -> None:
    """The packs give the source lines."""
    for finding in findings:
        at = finding.location
        console.print(f"{at.file}:{at.line}:{at.column}: {finding.severity}[{finding.check}] {finding.message}")
        console.print(f"  help: {finding.help}\n  key: {finding.key}")
