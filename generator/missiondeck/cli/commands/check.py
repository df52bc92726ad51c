"""The `missiondeck check` command."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import UsageError

Format = Literal["text", "json", "github"]


def check(
    packs: Annotated[list[str] | None, typer.Argument(help="Packs to check. By default all.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also show the findings that errata answer.")] = False,
    form: Annotated[Format, typer.Option("--format", help="For a person, a program or GitHub Actions.")] = "text",
    explain: Annotated[str | None, typer.Option(metavar="NAME", help="Print a check's manual page.")] = None,
    draft_errata: Annotated[
        bool, typer.Option("--draft-errata", help="Print an erratum to finish for each open finding.")
    ] = False,
) -> None:
    """Find mistakes in the content."""
    if explain is not None:
        return _explain(explain)
    if draft_errata and form != "text":
        raise UsageError("--draft-errata prints YAML, so it takes no --format.")

    from missiondeck.check import check_project
    from missiondeck.cli.output.findings_formats import as_annotation, as_draft_errata, as_json, as_run_summary
    from missiondeck.cli.output.findings_text import print_findings, summary
    from missiondeck.pipeline import DiskCache, read_project

    checked = check_project(read_project(Path(), packs or ()), DiskCache(Path()))
    findings = checked.findings
    shown = [finding for finding in findings if everything or finding.erratum is None]
    totals = summary(findings, len(checked.packs))
    if draft_errata:
        print_findings(progress, (each for each in findings if each.blocks and not each.key), (), checked.texts)
        results.out(*(f"{line}\n" for pack in checked.packs for line in as_draft_errata(pack)), sep="", end="")
    elif form == "json":
        results.out(as_json(checked.reports, everything))
    elif form == "github":
        results.out(*(f"{as_annotation(finding)}\n" for finding in shown), sep="", end="")
        if file := os.environ.get("GITHUB_STEP_SUMMARY"):
            with Path(file).open("a", encoding="utf-8") as run_summary:
                run_summary.write(as_run_summary(shown, str(totals)))
    else:
        print_findings(results, shown, (), checked.texts)
    (results if form == "text" and not draft_errata else progress).print(totals)
    raise typer.Exit(int(any(finding.blocks for finding in findings)))


def _explain(name: str) -> None:
    from rich.markdown import Markdown

    from missiondeck.check import manual_page

    text = manual_page(name)
    results.print(Markdown(text) if results.is_terminal else text, soft_wrap=not results.is_terminal)
