"""The `missiondeck new` command."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.output.console import results


def new(
    address: Annotated[
        str, typer.Argument(metavar="PACK/MISSION", help='Such as frontier/night-raid, or "frontier/Night Raid".')
    ],
) -> None:
    """Add a small mission to a pack, ready to rewrite."""
    from missiondeck.cli.arguments.names import readable_pack, split_address
    from missiondeck.pipeline import new_mission, write_new

    pack, name = split_address(address.replace("\\", "/").removeprefix("content/"), "mission")
    file, data = new_mission(readable_pack(pack), name)
    write_new(Path(), {file: data})
    results.print(f"Wrote {file}.")
