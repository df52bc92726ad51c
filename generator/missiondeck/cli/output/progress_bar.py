"""Progress on long work: a bar on a terminal, and a line for each stage anywhere else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn

from missiondeck.cli.output.console import progress


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn()
    with Progress(*columns, console=progress, transient=True, disable=not progress.is_terminal) as bar:
        task = bar.add_task("")

        def show(stage: str, done: int, parts: int) -> None:
            if not progress.is_terminal and stage != bar.tasks[0].description:
                progress.print(stage)
            bar.update(task, description=stage, completed=done, total=parts)

        yield show
