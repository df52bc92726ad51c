"""The `missiondeck cards` command."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import typer

from missiondeck.cli.output.console import progress, results
from missiondeck.support import UsageError

_WHICH = "Missions or secondary objectives, or `secondaries`, `setup` or `conditions`. By default every card."
_SIZES = "poker, tarot, 4x6, 5x7, a6, a5, or such as 90x140mm. By default the pack's own."
_FLIPS = "The edge that the printer flips on, by default long; or fold, for a printer with one side."
_AS_PRINTED = "The source's values with the errata beside them, instead of the corrected rules."
_OFFSET = "Move the backs by so many millimetres, as read from the calibration sheet."


def cards(
    pack: Annotated[str, typer.Argument(metavar="PACK")],
    missions: Annotated[list[str] | None, typer.Argument(metavar="MISSION", help=_WHICH)] = None,
    *,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")],
    size: Annotated[str | None, typer.Option(metavar="S", help=_SIZES)] = None,
    bleed: Annotated[str | None, typer.Option(metavar="LENGTH", help="Art past the cut, such as 3mm or 1/8in.")] = None,
    sheet: Annotated[
        Literal["a4", "letter"] | None,
        typer.Option(case_sensitive=False, help="Lay the cards out on this paper. Without it, one face a page."),
    ] = None,
    flip: Annotated[Literal["long", "short", "fold"] | None, typer.Option(case_sensitive=False, help=_FLIPS)] = None,
    back_offset: Annotated[str | None, typer.Option(metavar="RIGHT,DOWN", help=_OFFSET)] = None,
    changed_since: Annotated[
        str | None, typer.Option(metavar="V", help="Only the cards that changed since this version, after a summary.")
    ] = None,
    calibration: Annotated[
        bool, typer.Option("--calibration", help="Instead of cards, a sheet that measures the printer's shift.")
    ] = False,
    rulebook: Annotated[bool, typer.Option("--rulebook", help="Instead of cards, the pack's rulebook.")] = False,
    as_printed: Annotated[bool, typer.Option("--as-printed", help=_AS_PRINTED)] = False,
) -> None:
    """Print a pack's cards to a PDF: one face a page, or laid out on sheets."""
    from missiondeck.cli.arguments.cards import calibration_of, deck_of, layout_of, order_of, stop_at
    from missiondeck.cli.output.progress_bar import progress_bar
    from missiondeck.pipeline import DiskCache, check_file, write_pdf
    from missiondeck.printing import JobRunner, print_cards, print_rulebook
    from missiondeck.support import counted, listed

    of_cards = {"MISSION": missions, "--size": size, "--bleed": bleed, "--changed-since": changed_since}
    of_sheets = {"--flip": flip, "--back-offset": back_offset}
    _refuse(rulebook, {**of_cards, **of_sheets, "--calibration": calibration}, "does not go with --rulebook")
    _refuse(calibration, {**of_cards, "--as-printed": as_printed}, "does not go with --calibration")
    _refuse(not sheet and not calibration, of_sheets, "is for sheets. Add --sheet a4 or --sheet letter")
    _refuse(flip == "fold", {"--back-offset": back_offset, "--calibration": calibration}, "is for two-sided printing")
    check_file(out)
    deck = deck_of(pack, size, as_printed)
    with progress_bar() as show, JobRunner(DiskCache(Path()), lambda *parts: show("Drawing", *parts)) as runner:
        if calibration:
            made = calibration_of(deck, sheet or "a4", flip or "long", back_offset)
        elif rulebook:
            made = print_rulebook(deck, sheet or "a4", runner)
        else:
            layout = layout_of(deck, sheet, flip or "long", bleed, back_offset) if sheet else None
            made = print_cards(deck, order_of(deck, missions or [], bleed, layout, changed_since), runner)
    stop_at(made.findings, deck.loaded)
    write_pdf(out, made.pdf)
    results.print(f"Wrote {counted(made.pages, 'page')} to {out}.")
    if made.long:
        progress.print(f"At {deck.dimensions}, it takes more than one card to hold {listed(made.long)}.")
    if not (deck.home or calibration or rulebook):
        progress.print("The cards have no QR code, because mkdocs.yml gives no site_url.")


def _refuse(applies: bool, options: Mapping[str, object], reason: str) -> None:
    if applies and (given := [name for name, value in options.items() if value]):
        raise UsageError(f"{given[0]} {reason}.")
