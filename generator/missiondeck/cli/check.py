"""`missiondeck check`."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.console import results


def check(packs: Annotated[list[str] | None, typer.Argument(help="Packs to check. By default all.")] = None) -> None:
    """Find mistakes in the content."""
    from missiondeck.check.run import check_pack
    from missiondeck.cli.report import print_findings
    from missiondeck.load.project import load_project

    loaded = load_project(Path(), packs or ())
    findings = [finding for pack in loaded for finding in check_pack(pack) if finding.erratum is None]
    print_findings(results, findings, loaded)
    raise typer.Exit(int(any(finding.blocks for finding in findings)))
