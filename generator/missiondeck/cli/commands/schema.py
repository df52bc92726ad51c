"""The `missiondeck schema` command."""

import json
from typing import Annotated

import typer

from missiondeck.support import UsageError


def schema(
    file: Annotated[str | None, typer.Argument(help="One kind of file, such as mission, pack or errata.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the format reference instead.")] = False,
) -> None:
    """Print the JSON Schema, which gives editors completion and hover help."""
    from missiondeck.schema import FILES, format_reference, json_schema
    from missiondeck.support import advise

    if file is not None and file not in FILES:
        raise UsageError(f'There is no kind of file "{file}". {advise(file, FILES, "kinds")}')
    typer.echo(format_reference().rstrip() if markdown else json.dumps(json_schema(file), indent=1))
