"""The `missiondeck diff` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results

_KINDS = "A project's folder, a git revision, PACK@VERSION, PACK@printed or PACK@corrected."


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_KINDS)],
    new: Annotated[str | None, typer.Argument(metavar="NEW", help="The same. By default the working copy.")] = None,
    output: Annotated[Literal["text", "markdown", "json"], typer.Option("--format")] = "text",
) -> None:
    """Say what changed between two versions, in a player's terms."""
    from missiondeck.cli.output.findings_text import print_findings
    from missiondeck.diff import changes_as_json, changes_as_lines, changes_as_markdown, compare_projects
    from missiondeck.pipeline import read_diff_sources

    before, after = read_diff_sources(Path(), old, new)
    for source in (before, after):
        for finding in source.damage:
            progress.print(f"{finding.message} It is compared as it now stands.")
        if problems := [problem for loaded in source.packs for problem in loaded.problems]:
            progress.print(f"Part of {source.name} cannot be read, and is left out of the comparison:")
            print_findings(progress, problems, source.packs)
    report = list(compare_projects(before.packs, after.packs))
    if output == "text":
        for line in changes_as_lines(report, coloured=bool(results.color_system) and not results.no_color):
            results.print(line)
        if not report:
            results.print("No changes.")
    else:
        results.print(changes_as_json(report) if output == "json" else changes_as_markdown(report))
    raise typer.Exit(int(any(loaded.problems for loaded in after.packs)))
