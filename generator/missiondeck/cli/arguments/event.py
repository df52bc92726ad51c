"""Turn the options of `event` into what to print, or stop and say why not."""

from collections.abc import Sequence
from pathlib import Path

import typer

from missiondeck.check import check_pack
from missiondeck.cli.output.console import progress
from missiondeck.cli.output.findings_text import print_findings
from missiondeck.events import EventFile, EventPlan, Pin, load_event, warn_of_unfrozen
from missiondeck.load import EVENTS_FOLDER
from missiondeck.pipeline import DiskCache, load_project, site_url
from missiondeck.printing import CardDimensions, Deck, EventOrder, SheetLayout, file_findings
from missiondeck.support import Finding, UsageError, advise


def is_on_site(file: Path) -> bool:
    return file.resolve().is_relative_to(Path(EVENTS_FOLDER).resolve())


def plan_of(file: Path) -> tuple[EventPlan, EventFile]:
    packs = load_project(Path(), cache=DiskCache(Path()))
    if not file.is_file():
        known = (each.as_posix() for each in sorted(Path(EVENTS_FOLDER).glob("*.y*ml")))
        raise UsageError(f"There is no file {file}. {advise(f'{EVENTS_FOLDER}/{file.name}', known, 'events')}")
    loaded = load_event(file.as_posix(), file.read_bytes(), packs)
    pins = loaded.plan.pins if loaded.plan else ()
    warn_of_unfrozen(pins, loaded.source)
    errors = [each for pin in pins if not pin.frozen for each in check_pack(pin.loaded) if each.blocks]
    errors = errors or [each for pin in pins for each in file_findings(pin.loaded)]
    stop_at([*loaded.source.findings, *errors], pins, loaded.source)
    assert loaded.plan is not None
    return loaded.plan, loaded.source


def stop_at(findings: Sequence[Finding], pins: Sequence[Pin], source: EventFile) -> None:
    print_findings(progress, findings, [pin.loaded for pin in pins], source.texts)
    if any(finding.blocks for finding in findings):
        progress.print("Nothing was printed.")
        raise typer.Exit(1)


def order_of(plan: EventPlan, paper: str, cards: bool, size: str | None) -> EventOrder:
    used = {round.pin.loaded.folder: round.pin.loaded for round in plan.rounds}
    try:
        decks = {
            key: Deck(each, CardDimensions.of(each.printed.pack.theme.cards, size), "") for key, each in used.items()
        }
    except ValueError as error:
        raise UsageError(str(error)) from None
    layouts = {key: _folded(deck.dimensions, paper) for key, deck in decks.items() if cards}
    return EventOrder(paper, site_url(Path()), decks, layouts)


def _folded(dimensions: CardDimensions, paper: str) -> SheetLayout:
    layout = SheetLayout(paper, (dimensions.width, dimensions.height), flip="fold")
    if not layout.places:
        raise UsageError(
            f"A folded card of {dimensions} does not fit on {paper.capitalize()}. Choose a smaller --size."
        )
    return layout
