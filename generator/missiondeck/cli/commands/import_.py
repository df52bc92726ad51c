"""The `missiondeck import` command."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.output.console import results
from missiondeck.support import UsageError, listed


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .docx, .md or .txt file.")],
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A pack to add to, or the name of a new one.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would be made, and write nothing.")] = False,
) -> None:
    """Draft missions from a Word, Markdown or plain text document."""
    from missiondeck.cli.arguments.names import readable_pack
    from missiondeck.importing import plan_import, refuse_large
    from missiondeck.model import slug
    from missiondeck.pipeline import pack_folders, write_new

    name = pack.replace("\\", "/").removeprefix("./").removeprefix("content/").rstrip("/")
    exists = slug(name) in pack_folders(Path())
    if not file.is_file():
        raise UsageError(f"{file} is {'a folder' if file.is_dir() else 'not there'}. Give a .docx, .md or .txt file.")
    refuse_large(file.name, file.stat().st_size)
    plan = plan_import(file.name, file.read_bytes(), readable_pack(name) if exists else name)
    if not dry_run:
        write_new(Path(), plan.files)
    for each in plan.drafted:
        results.print(each.file)
        if each.data:
            results.print(f"  Data: {listed(each.data)}.")
        for task in each.to_do:
            results.print(f"  To do: {task}")
    for note in plan.notes:
        results.print(f"Note: {note}")
    made = f"{plan.summary} in {'' if exists else 'the new pack '}{plan.pack}"
    next_step = f"Read them against your document, then run `missiondeck check {plan.pack}`."
    results.print(f"Would draft {made}." if dry_run else f"Drafted {made}. {next_step}")
