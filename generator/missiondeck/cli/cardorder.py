"""The words of a `cards` command come in; a deck and an order go out, or the command stops and says why."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import typer

from missiondeck.build.config import site_url
from missiondeck.cards.card import Deck
from missiondeck.cards.faults import file_findings
from missiondeck.cards.order import Delivery, Order
from missiondeck.cards.sheets import Flip, Layout, calibration
from missiondeck.cards.stock import Stock
from missiondeck.check.run import check_pack
from missiondeck.cli.console import progress
from missiondeck.cli.lookup import readable_pack
from missiondeck.cli.report import print_findings
from missiondeck.errors import WrongCallError
from missiondeck.findings import Finding
from missiondeck.load.pack import LoadedPack
from missiondeck.model import paper
from missiondeck.model.base import is_within, join
from missiondeck.model.names import pick
from missiondeck.model.text import slug
from missiondeck.suggest import advise
from missiondeck.versions.reprint import reprint

Value = TypeVar("Value")


def deck_of(pack: str, size: str | None) -> Deck:
    loaded = readable_pack(pack)
    stock = _read(lambda text: Stock.of(loaded.printed.pack.theme.cards, text), size or "")
    stop_at([finding for finding in check_pack(loaded) if finding.blocks] or file_findings(loaded), loaded)
    return Deck(loaded, stock, site_url(Path()))


def stop_at(findings: Sequence[Finding], loaded: LoadedPack) -> None:
    if findings:
        print_findings(progress, findings, [loaded])
        progress.print("Nothing was printed.")
        raise typer.Exit(1)


def layout_of(deck: Deck, sheet: str, flip: Flip, bleed: str | None, offset: str | None) -> Layout:
    """The pack's own bleed is for a print shop. On sheets there is none unless it is asked for."""
    card = (deck.stock.width, deck.stock.height)
    layout = Layout(sheet, card, _read(paper.bleed, bleed or "0"), flip, _read(paper.offset, offset or "0,0"))
    if not layout.places:
        what = "Two faces side by side" if flip == "fold" else "The card"
        cure = "Choose a smaller --size or --bleed, or leave out --sheet."
        raise WrongCallError(f"{what} and the crop marks do not fit on {sheet.capitalize()} at {deck.stock}. {cure}")
    return layout


def calibration_of(deck: Deck, sheet: str, flip: Flip, offset: str | None) -> Delivery:
    return Delivery(calibration(sheet, flip, _read(paper.offset, offset or "0,0"), deck.look), pages=2)


def order_of(deck: Deck, names: Sequence[str], bleed: str | None, layout: Layout | None, since: str | None) -> Order:
    keys = tuple(dict.fromkeys(key for name in names for key in _keys(deck, name))) or tuple(deck.subjects)
    margin = layout.bleed if layout else _read(paper.bleed, bleed or deck.pack.theme.cards.bleed)
    if since is None:
        if not keys:
            raise WrongCallError(f'The pack "{deck.loaded.id}" has nothing to put on a card. Add a mission with `new`.')
        return Order(keys, margin, layout)
    everything = reprint(deck.loaded, since)
    changed = replace(everything, cards=tuple(each for each in everything.cards if each.card.key in keys))
    return Order(tuple(each.card.key for each in changed.cards), margin, layout, changed)


def _keys(deck: Deck, name: str) -> list[str]:
    mission, secondary = pick(deck.pack.missions, name), pick(deck.pack.secondaries, name)
    path = mission.id if mission else join("secondaries", secondary.id) if secondary else slug(name)
    if keys := [key for key in deck.subjects if path and is_within(key, "setup" if path == "set-up" else path)]:
        return keys
    known = (key.rpartition(".")[2] for key in deck.subjects)
    raise WrongCallError(f'There is no card "{name}" in {deck.loaded.id}. {advise(name, known, "cards")}')


def _read(reader: Callable[[str], Value], text: str) -> Value:
    try:
        return reader(text)
    except ValueError as error:
        raise WrongCallError(str(error)) from None
