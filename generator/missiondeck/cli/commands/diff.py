"""The `missiondeck diff` command."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import UsageError

if TYPE_CHECKING:
    from missiondeck.diff import Change, Report
    from missiondeck.pipeline import DiffSource
    from missiondeck.releases import Release

_KINDS = "A project's folder, a git revision, PACK@VERSION, PACK@printed or PACK@corrected."


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_KINDS)],
    new: Annotated[str | None, typer.Argument(metavar="NEW", help="The same. By default the working copy.")] = None,
    output: Annotated[Literal["text", "markdown", "json"], typer.Option("--format")] = "text",
    message: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="With --format markdown, print only the post's Nth message.")
    ] = None,
) -> None:
    """Say what changed between two versions, in a player's terms."""
    from missiondeck.cli.output.findings_text import print_findings
    from missiondeck.diff import changes_as_json, changes_as_lines, compare_projects, marked_edits
    from missiondeck.pipeline import read_diff_sources

    if message and output != "markdown":
        raise UsageError("--message picks one message of a post. Add --format markdown.")
    before, after = read_diff_sources(Path(), old, new)
    for source in (before, after):
        for finding in source.damage:
            progress.print(f"{finding.message} It is compared as it now stands.")
        if problems := [problem for loaded in source.packs for problem in loaded.problems]:
            progress.print(f"Part of {source.name} cannot be read, and is left out of the comparison:")
            print_findings(progress, problems, source.packs)
    releases = _releases(before, after)
    report = list(
        compare_projects(before.packs, after.packs, {key: marked_edits(each) for key, each in releases.items()})
    )
    if output == "text":
        for line in changes_as_lines(report, coloured=bool(results.color_system) and not results.no_color):
            results.print(line)
        if not report:
            results.print("No changes.")
    else:
        results.print(changes_as_json(report) if output == "json" else _post(report, before, after, message))
    for pack, changes in report if new is None and output != "json" else ():
        is_draft = any(not last.is_working_copy for last in releases.get(pack.id, ())[-1:])
        for advice in _advice(changes, is_draft):
            progress.print(advice)
    raise typer.Exit(int(any(loaded.problems for loaded in after.packs)))


def _releases(before: "DiffSource", after: "DiffSource") -> dict[str, Sequence["Release"]]:
    """Each pack's releases, from whichever version knows more of them."""
    from missiondeck.releases import releases_of

    known = [(each.id, source.releases or releases_of(each)) for source in (before, after) for each in source.packs]
    return dict(sorted(known, key=lambda each: len(each[1])))


def _post(report: "Report", before: "DiffSource", after: "DiffSource", message: int | None) -> str:
    from missiondeck.diff import changes_as_messages, joined_messages, span_of

    olds, releases = {loaded.id: loaded for loaded in before.packs}, _releases(before, after)
    spans = {each.id: span_of(olds[each.id], each, releases[each.id]) for each in after.packs if each.id in olds}
    messages = changes_as_messages(report, spans, _site_url())
    if message is None:
        if messages[1:]:
            progress.print(f"This is {len(messages)} messages. To print one alone, add --message 1, and so on.")
        return joined_messages(messages)
    if message > len(messages):
        raise UsageError(f"There is no message {message}. The last is {len(messages)}.")
    return messages[message - 1]


def _site_url() -> str:
    """Two folders can be compared from anywhere, so there may be no mkdocs.yml to read."""
    from missiondeck.pipeline import site_url

    with suppress(UsageError):
        if url := site_url(Path()):
            return url
    progress.print("The post has no link, because no mkdocs.yml here gives a site_url.")
    return ""


def _advice(changes: Sequence["Change"], is_draft: bool) -> Iterator[str]:
    """What only the author can settle."""
    from missiondeck.diff import markable

    if any(change.guess for change in changes):
        yield "\nTo confirm a rename that is a guess, give the item `formerly:` with its old id."
    if is_draft and (edits := markable(changes)):
        yield "\nA reworded rule counts as a change to play. For each that is not, add this when you release:"
        yield from (f"  --wording {change.path}" for change in edits)
