"""The `missiondeck balance` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results

Form = Literal["text", "json", "html"]


def balance(
    address: Annotated[str, typer.Argument(metavar="PACK[/MISSION]")],
    form: Annotated[Form, typer.Option("--format", help="For a terminal, a program or a browser.")] = "text",
) -> None:
    """Show what the scoring allows each side, and what each award is worth."""
    from missiondeck.balance import balance_as_html, balance_as_json, balance_as_text, measure_mission
    from missiondeck.cli.arguments.names import one_of, readable_pack
    from missiondeck.pipeline import DiskCache
    from missiondeck.scoring import ScoringError

    pack_name, _, mission_name = address.partition("/")
    pack, cache = readable_pack(pack_name).corrected.pack, DiskCache(Path())
    missions = [one_of(pack.missions, mission_name, "mission")] if mission_name else pack.missions
    measured = []
    for mission in missions:
        try:
            measured.append(measure_mission(pack, mission, cache))
        except ScoringError as error:
            progress.print(f"{mission.name} is left out. {error} Run `missiondeck check {pack.id}` to see where.")
    if form == "html":
        results.out(balance_as_html(pack, measured))
    else:
        results.out(balance_as_json(measured) if form == "json" else balance_as_text(measured))
    raise typer.Exit(int(len(measured) < len(missions)))
