"""The `missiondeck serve` command."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.output.console import progress, results


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any port that is free.")] = 8000,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the site in your browser.")] = False,
    no_cards: Annotated[bool, typer.Option("--no-cards", help="Leave out the PDFs.")] = False,
) -> None:
    """Show the site on this computer, and follow each edit that you save."""
    import threading
    import webbrowser

    from missiondeck.cli.output.preview_notices import report_step
    from missiondeck.pipeline import LiveSite, PreviewServer, pack_folders

    root = Path.cwd()
    pack_folders(root)  # refuses a folder that is no project
    with (
        closing(LiveSite(root, not no_cards, report_step)) as site,
        PreviewServer(site, port) as server,
        suppress(KeyboardInterrupt),
    ):
        results.print(server.address)
        progress.print("Your site is at that address, and follows each save. Press Ctrl+C to stop.")
        progress.print(f"Each pack's balance report is at {server.address}PACK/balance.html")
        if open_browser:  # some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.follow_saves()
