"""The `missiondeck event` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import UsageError

_CARDS = "Add the mission's card for each table in each round, to cut and fold."


def event(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The event, such as content/events/spring-open.yaml.")],
    *,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")],
    sheet: Annotated[
        Literal["a4", "letter"] | None,
        typer.Option(case_sensitive=False, help="The paper. By default the event's own."),
    ] = None,
    cards: Annotated[bool, typer.Option("--cards", help=_CARDS)] = False,
    size: Annotated[str | None, typer.Option(metavar="S", help="The cards' size. By default the pack's own.")] = None,
) -> None:
    """Print an event to one PDF: its schedule, then a sheet for each table in each round."""
    from missiondeck.cli.arguments.event import is_on_site, order_of, plan_of, stop_at
    from missiondeck.cli.output.progress_bar import progress_bar
    from missiondeck.pipeline import DiskCache, check_file, write_pdf
    from missiondeck.printing import JobRunner, print_pack
    from missiondeck.support import counted

    if size and not cards:
        raise UsageError("--size is for cards. Add --cards.")
    check_file(out)
    plan, source = plan_of(file)
    order = order_of(plan, sheet or plan.event.paper, cards, size)
    with progress_bar() as show, JobRunner(DiskCache(Path()), lambda *parts: show("Drawing", *parts)) as runner:
        made = print_pack(plan, source, order, runner)
    stop_at(made.findings, plan.pins, source)
    write_pdf(out, made.pdf)
    results.print(f"Wrote {counted(made.parts[-1].last, 'page')} of {order.paper.capitalize()} to {out}.")
    for part in made.parts:
        results.print(f"{'-'.join(map(str, sorted({part.first, part.last}))):>9}  {part.title}")
    if not order.site_url:
        progress.print("The sheets have no QR code, because mkdocs.yml gives no site_url.")
    elif not is_on_site(file):
        progress.print(f"The QR codes will not open until {file.name} is in content/events/ and the site is published.")
