"""Measures everything in one run and prints a table. The exit status is 1 if a target is missed."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bench import projects, speed
from bench.figure import Figure, as_markdown
from bench.pairing import swiss_pairing
from bench.stopwatch import median
from bench.weight import weights
from tests.browser import SUB_PATH


def measure(scratch: Path, runs: int, large: bool) -> Iterator[Figure]:
    root = projects.shipped(scratch / "shipped")
    cold = median(lambda: speed.cold_build(root), runs)
    shutil.copytree(root / "site", scratch / "served" / SUB_PATH)
    yield speed.against_the_tools(root, cold, runs)
    yield from speed.rebuilds(root, cold, runs)
    yield speed.balance(root, runs)
    yield from speed.ten_times(scratch / "large", cold) if large else ()
    yield from weights(scratch / "served")
    yield swiss_pairing()


def main(
    runs: Annotated[int, typer.Option(min=1, help="Each time is the median of so many.")] = 3,
    large: Annotated[bool, typer.Option(help="Also build ten times the missions, once.")] = True,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        figures = list(measure(Path(scratch), runs, large))
    typer.echo(as_markdown(figures))
    raise typer.Exit(int(not all(figure.holds for figure in figures)))


if __name__ == "__main__":
    typer.run(main)
