"""`missiondeck schema`."""

import json
from typing import Annotated

import typer

from missiondeck.errors import WrongCallError


def schema(
    file: Annotated[str | None, typer.Argument(help="One kind of file, such as mission, pack or errata.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the format reference instead.")] = False,
) -> None:
    """Print the JSON Schema, which gives editors completion and hover help."""
    from missiondeck.schema.json_schema import json_schema
    from missiondeck.schema.keys import FILES
    from missiondeck.schema.reference import format_reference
    from missiondeck.suggest import advise

    if file is not None and file not in FILES:
        raise WrongCallError(f'There is no kind of file "{file}". {advise(file, FILES, "kinds")}')
    typer.echo(format_reference().rstrip() if markdown else json.dumps(json_schema(file), indent=1))
