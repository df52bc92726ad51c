"""The words of an `event` command come in; a plan and an order go out, or the command stops and says why."""

from collections.abc import Sequence
from pathlib import Path

import typer

from missiondeck.build.config import site_url
from missiondeck.cache import Cache
from missiondeck.cards.card import Deck
from missiondeck.cards.faults import file_findings
from missiondeck.cards.sheets import Layout
from missiondeck.cards.stock import Stock
from missiondeck.check.run import check_pack
from missiondeck.cli.console import progress
from missiondeck.cli.report import print_findings
from missiondeck.errors import WrongCallError
from missiondeck.event.load import FOLDER, load_event
from missiondeck.event.pins import warn_of_unfrozen
from missiondeck.event.plan import Pin, Plan
from missiondeck.event.printing import Order
from missiondeck.event.source import Source
from missiondeck.findings import Finding
from missiondeck.load.project import load_project
from missiondeck.suggest import advise


def is_on_site(file: Path) -> bool:
    return file.resolve().is_relative_to(Path(FOLDER).resolve())


def plan_of(file: Path) -> tuple[Plan, Source]:
    packs = load_project(Path(), cache=Cache.of(Path()))
    if not file.is_file():
        known = (each.as_posix() for each in sorted(Path(FOLDER).glob("*.y*ml")))
        raise WrongCallError(f"There is no file {file}. {advise(f'{FOLDER}/{file.name}', known, 'events')}")
    loaded = load_event(file.as_posix(), file.read_bytes(), packs)
    pins = loaded.plan.pins if loaded.plan else ()
    warn_of_unfrozen(pins, loaded.source)
    errors = [each for pin in pins if not pin.frozen for each in check_pack(pin.loaded) if each.blocks]
    errors = errors or [each for pin in pins for each in file_findings(pin.loaded)]
    stop_at([*loaded.source.findings, *errors], pins, loaded.source)
    assert loaded.plan is not None
    return loaded.plan, loaded.source


def stop_at(findings: Sequence[Finding], pins: Sequence[Pin], source: Source) -> None:
    print_findings(progress, findings, [pin.loaded for pin in pins], source.texts)
    if any(finding.blocks for finding in findings):
        progress.print("Nothing was printed.")
        raise typer.Exit(1)


def order_of(plan: Plan, paper: str, cards: bool, size: str | None) -> Order:
    used = {round.pin.loaded.id: round.pin.loaded for round in plan.rounds}
    try:
        decks = {key: Deck(each, Stock.of(each.printed.pack.theme.cards, size), "") for key, each in used.items()}
    except ValueError as error:
        raise WrongCallError(str(error)) from None
    layouts = {key: _folded(deck.stock, paper) for key, deck in decks.items() if cards}
    return Order(paper, site_url(Path()), decks, layouts)


def _folded(stock: Stock, paper: str) -> Layout:
    layout = Layout(paper, (stock.width, stock.height), flip="fold")
    if not layout.places:
        raise WrongCallError(f"A folded card of {stock} does not fit on {paper.capitalize()}. Choose a smaller --size.")
    return layout
