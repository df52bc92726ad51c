"""Turn the options of `cards` into what to print, or stop and say why not."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import typer

from missiondeck.check import check_pack
from missiondeck.cli.arguments.names import readable_pack
from missiondeck.cli.output.console import progress
from missiondeck.cli.output.findings_text import print_findings
from missiondeck.diff import reprint
from missiondeck.load import LoadedPack
from missiondeck.model import is_within, join, parse_bleed, parse_offset, pick, slug
from missiondeck.pipeline import site_url
from missiondeck.printing import (
    CardDimensions,
    CardOrder,
    Deck,
    Flip,
    PrintResult,
    SheetLayout,
    calibration,
    file_findings,
)
from missiondeck.support import Finding, UsageError, advise

Value = TypeVar("Value")
# Warnings that the PDF may not say what the files say.
_MISPRINTS = ("dash-or-minus", "lost-text", "right-to-left", "unprinted-label")


def deck_of(pack: str, size: str | None, as_printed: bool = False) -> Deck:
    loaded = readable_pack(pack)
    dimensions = _read(lambda text: CardDimensions.of(loaded.printed.pack.theme.cards, text), size or "")
    findings = check_pack(loaded)
    stop_at([finding for finding in findings if finding.blocks] or file_findings(loaded), loaded)
    if doubts := [each for each in findings if each.check in _MISPRINTS and not each.erratum]:
        print_findings(progress, doubts, [loaded])
    return Deck(loaded, dimensions, site_url(Path()), as_printed)


def stop_at(findings: Sequence[Finding], loaded: LoadedPack) -> None:
    if findings:
        print_findings(progress, findings, [loaded])
        progress.print("Nothing was printed.")
        raise typer.Exit(1)


def layout_of(deck: Deck, sheet: str, flip: Flip, bleed: str | None, offset: str | None) -> SheetLayout:
    """The pack's own bleed is for a print shop. On sheets there is none unless it is asked for."""
    card = (deck.dimensions.width, deck.dimensions.height)
    layout = SheetLayout(sheet, card, _read(parse_bleed, bleed or "0"), flip, _read(parse_offset, offset or "0,0"))
    if not layout.places:
        what = "Two faces side by side" if flip == "fold" else "The card"
        fix = "Choose a smaller --size or --bleed, or leave out --sheet."
        raise UsageError(f"{what} and the crop marks do not fit on {sheet.capitalize()} at {deck.dimensions}. {fix}")
    return layout


def calibration_of(deck: Deck, sheet: str, flip: Flip, offset: str | None) -> PrintResult:
    return PrintResult(calibration(sheet, flip, _read(parse_offset, offset or "0,0"), deck.theme), pages=2)


def order_of(
    deck: Deck, names: Sequence[str], bleed: str | None, layout: SheetLayout | None, since: str | None
) -> CardOrder:
    keys = tuple(dict.fromkeys(key for name in names for key in _keys(deck, name))) or tuple(deck.subjects)
    margin = layout.bleed if layout else _read(parse_bleed, bleed or deck.pack.theme.cards.bleed)
    if since is None:
        if not keys:
            raise UsageError(f'The pack "{deck.loaded.id}" has nothing to put on a card. Add a mission with `new`.')
        return CardOrder(keys, margin, layout)
    everything = reprint(deck.loaded, since)
    changed = replace(everything, cards=tuple(each for each in everything.cards if each.card.key in keys))
    return CardOrder(tuple(each.card.key for each in changed.cards), margin, layout, changed)


def _keys(deck: Deck, name: str) -> list[str]:
    mission, secondary = pick(deck.pack.missions, name), pick(deck.pack.secondaries, name)
    path = mission.id if mission else join("secondaries", secondary.id) if secondary else slug(name)
    if keys := [key for key in deck.subjects if path and is_within(key, "setup" if path == "set-up" else path)]:
        return keys
    known = (key.rpartition(".")[2] for key in deck.subjects)
    raise UsageError(f'There is no card "{name}" in {deck.loaded.id}. {advise(name, known, "cards")}')


def _read(reader: Callable[[str], Value], text: str) -> Value:
    try:
        return reader(text)
    except ValueError as error:
        raise UsageError(str(error)) from None
