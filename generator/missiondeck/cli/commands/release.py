"""The `missiondeck release` command."""

import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import UsageError

if TYPE_CHECKING:
    from missiondeck.load import LoadedPack


def release(
    pack: Annotated[str, typer.Argument(metavar="PACK")],
    version: Annotated[str, typer.Argument(metavar="VERSION", help="Its name, such as 1.2 or 2025-spring.")],
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The day it takes effect. By default today.")
    ] = None,
    note: Annotated[str, typer.Option(help="A few words to players, for the What changed page.")] = "",
    wording: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH", help="A reworded rule that does not change play, or `all`. Repeat it as needed."),
    ] = None,
) -> None:
    """Freeze a pack as it stands, so that players can see what changes after it."""
    from missiondeck.check import check_pack
    from missiondeck.cli.output.findings_text import print_findings
    from missiondeck.diff import edits_to_mark
    from missiondeck.pipeline import DiskCache, freeze, is_taken, load_project, refuse_bad_name

    refuse_bad_name(version)
    day = datetime.date.today() if date is None else _day(date)
    cache = DiskCache(Path())
    (loaded,) = load_project(Path(), [pack], cache)
    if is_taken(loaded, version):
        progress.print(f"Not released: {loaded.id} already has a version {version}. Give this one a new name.")
        raise typer.Exit(1)
    findings = check_pack(loaded)
    if errors := [finding for finding in findings if finding.blocks]:
        print_findings(progress, errors, [loaded])
        progress.print(f"Not released: {loaded.id} has open errors. Fix them, or answer them in errata.yaml.")
        raise typer.Exit(1)
    marked = edits_to_mark(loaded, wording or ())
    folder = freeze(Path(), loaded, version, day, note, [change.path for change in marked])
    results.print(f"Released {loaded.id} {version}, in effect from {day}. It is frozen in {folder.as_posix()}/.")
    if stale := [finding for finding in findings if finding.check == "stale-erratum"]:
        print_findings(progress, stale, [loaded])
        progress.print(f"Players will see errata in {version} that answer no finding. Fix them, and release again.")
    for change in marked:
        results.print(f"Marked as wording: {change.summary}")
    if (was := loaded.printed.pack.version) != version:
        (now,) = load_project(Path(), [pack], cache)
        told = "now says" if now.printed.pack.version == version else f'still says "{was}". Make it say'
        progress.print(f'pack.yaml {told} `version: "{version}"`.')
    for line in _since_the_last_release(loaded):
        results.print(line)


def _day(written: str) -> datetime.date:
    from missiondeck.model import parse_date

    try:
        return parse_date(written)
    except ValueError as error:
        raise UsageError(f"--date: {error}") from None


def _since_the_last_release(loaded: "LoadedPack") -> Iterator[str]:
    from missiondeck.diff import reprint
    from missiondeck.releases import releases_of
    from missiondeck.support import counted

    for last in releases_of(loaded)[-1:]:
        found = reprint(loaded, last.version)
        if found.cards or found.withdrawn:
            cards = f"{counted(len(found.cards), 'card')} to print and {len(found.withdrawn)} to withdraw"
            yield f"Since {last.version}, there {'is' if len(found.cards) == 1 else 'are'} {cards}:"
            yield f"  missiondeck cards {loaded.id} --changed-since {last.version} --out reprint.pdf"
        else:
            yield f"No card has changed since {last.version}."
