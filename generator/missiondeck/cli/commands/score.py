"""The `missiondeck score` command."""

import json
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results


def score(
    mission: Annotated[str, typer.Argument(metavar="PACK/MISSION")],
    values: Annotated[
        list[str] | None, typer.Argument(metavar="NAME=VALUE", help="What happened. By turn: held.attacker=0,1,1")
    ] = None,
    as_printed: Annotated[bool, typer.Option("--as-printed", help="Ignore the corrections in the errata.")] = False,
    output: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Score a game. With no values, list what the mission asks for."""
    from missiondeck.cli.arguments.score import report_of, rules_of
    from missiondeck.cli.output.score import asks, asks_lines, report_as_json, report_lines

    rules = rules_of(mission, as_printed)
    if not values:
        compiled = rules.compiled
        results.print(
            json.dumps({"asks": asks(compiled)}, indent=2) if output == "json" else "\n".join(asks_lines(compiled))
        )
        return
    report, guesses = report_of(rules, values)
    if output == "json":
        for guess in guesses:
            progress.print(guess)
        results.print(json.dumps(report_as_json(report), indent=2))
    else:
        results.print("\n".join(report_lines(report, guesses)))
