"""The `missiondeck` command. Exit status: 0 done, 1 the content has a problem, 2 the call is wrong."""

import atexit
import gc
import importlib
import io
import keyword
import os
import signal
import sys
from typing import Annotated

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import SetUpError, UsageError

COMMANDS = (
    "build",
    "check",
    "serve",
    "cards",
    "score",
    "balance",
    "roll",
    "diff",
    "release",
    "event",
    "init",
    "new",
    "import",
    "schema",
)

app = typer.Typer(
    help="Check tabletop missions written in YAML, and publish them as a website and printable cards.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 110},
)
for _name in COMMANDS:
    _own = f"{_name}_" if keyword.iskeyword(_name) else _name
    app.command(_name)(getattr(importlib.import_module(f"missiondeck.cli.commands.{_own}"), _own))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        results.print(f"missiondeck {metadata.version('missiondeck')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Options that stand before any command."""


def main() -> None:
    # We make many small objects and few cycles, so looking for cycles as often as Python does costs a tenth of a run.
    gc.set_threshold(500_000)
    # Pydantic would read every installed package's metadata in search of plugins, which are no use to us.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # being told to stop tidies up, as Ctrl+C does
    # Windows writes to a file or a pipe in a code page, which has no arrows and few alphabets.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (UsageError, SetUpError, OSError) as error:
        progress.print(f"missiondeck: {error}")
        raise SystemExit(2) from None
