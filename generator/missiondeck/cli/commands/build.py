"""The `missiondeck build` command."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.output.console import progress


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the site goes.")] = Path("site"),
    no_cards: Annotated[bool, typer.Option("--no-cards", help="Leave out the PDFs.")] = False,
    released: Annotated[
        bool, typer.Option("--released", help="Leave out edits since each pack's last release.")
    ] = False,
) -> None:
    """Check the content, then build the site with its cards."""
    from missiondeck.pipeline import BuildStamp

    if BuildStamp.of(Path(), not no_cards, released).is_on(out):
        progress.print(f"The site in {out} is up to date.")
        return

    from missiondeck.cli.output.findings_text import print_findings
    from missiondeck.cli.output.progress_bar import progress_bar
    from missiondeck.pipeline import build_site

    with progress_bar() as show:
        built = build_site(Path(), out, cards=not no_cards, released=released, progress=show)
    print_findings(progress, built.findings, built.packs, built.events.texts)
    if built.failed:
        progress.print(f"Nothing was built, and {out} is as it was.")
        raise typer.Exit(1)
    progress.print(f"The site is in {out}.")
