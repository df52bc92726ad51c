"""`missiondeck new`."""

from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.console import results


def new(
    address: Annotated[
        str, typer.Argument(metavar="PACK/MISSION", help='Such as frontier/night-raid, or "frontier/Night Raid".')
    ],
) -> None:
    """Add a small mission to a pack, ready to rewrite."""
    from missiondeck.cli.lookup import readable_pack, split_address
    from missiondeck.starter.mission import new_mission
    from missiondeck.starter.place import write_new

    pack, name = split_address(address.replace("\\", "/").removeprefix("content/"), "mission")
    file, data = new_mission(readable_pack(pack), name)
    write_new(Path(), {file: data})
    results.print(f"Wrote {file}.")
