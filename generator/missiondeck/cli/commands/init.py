"""The `missiondeck init` command."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.output.console import results


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or `.` for this one.")],
    pack: Annotated[
        str | None, typer.Option("--from", metavar="PACK", help="Start from a shipped pack, such as league.")
    ] = None,
) -> None:
    """Start a project, with a small pack to rewrite and a workflow that publishes it."""
    from missiondeck.pipeline import project_from, starter_project, write_new

    files = starter_project() if pack is None else project_from(pack)
    write_new(folder, files)
    missions = next(Path(name).parent for name in files if "/missions/" in name)
    go_there = "" if folder == Path() else f'  cd "{folder}"\n' if " " in str(folder) else f"  cd {folder}\n"
    results.print(f"Made a project. Its missions are in {folder / missions}. To see them as you edit:\n")
    results.print(f"{go_there}  missiondeck serve --open\n\nIts README.md says how to publish it.")
