"""Measures figures and prints each as a row of a table. The exit status is 1 if a target is missed."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from bench import speed
from bench.editor import editor_figures
from bench.figure import HEAD, Figure
from bench.pairing import swiss_pairing
from bench.preview import save_to_page
from bench.projects import Bench
from bench.weight import weights

MEASURES: dict[str, Callable[[Bench], Iterable[Figure]]] = {
    "cold": speed.against_the_tools,
    "weight": weights,
    "rebuild": speed.rebuilds,
    "serve": save_to_page,
    "check": speed.check,
    "large": speed.ten_times,
    "balance": speed.balance,
    "editor": editor_figures,
    "pairing": lambda _: [swiss_pairing()],
}


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Any of {', '.join(MEASURES)}. By default all.")] = None,
    runs: Annotated[int, typer.Option(min=1, help="The time of each cold command is the median of so many.")] = 1,
) -> None:
    if unknown := set(names or ()) - MEASURES.keys():
        raise typer.BadParameter(f"Nothing is called {', '.join(sorted(unknown))}. Choose from {', '.join(MEASURES)}.")
    typer.echo(HEAD)
    is_missed = False
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), runs)
        for figure in (figure for name in names or MEASURES for figure in MEASURES[name](bench)):
            typer.echo(figure.row)
            is_missed |= not figure.holds
    raise typer.Exit(int(is_missed))


if __name__ == "__main__":
    typer.run(main)
