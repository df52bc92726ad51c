"""`missiondeck score`."""

from typing import Annotated, Literal

import typer


def score(
    mission: Annotated[str, typer.Argument(metavar="PACK/MISSION")],
    values: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=VALUE", help="What happened. By turn: held.attacker=0,1,1")
    ] = None,
    as_printed: Annotated[bool, typer.Option("--as-printed", help="Ignore the corrections in the errata.")] = False,
    output: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Score a game. With no values, list what the mission asks for."""
    from missiondeck.cli.scoresheet import print_score

    print_score(mission, values or [], as_printed, as_json=output == "json")
