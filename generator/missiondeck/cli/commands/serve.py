"""The `missiondeck serve` command."""

from contextlib import suppress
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

    def on_listening(address: str) -> None:
        results.print(address)
        progress.print("Your site is at that address, and follows each save. Press Ctrl+C to stop.")
        progress.print(f"Each pack's balance report is at {address}PACK/balance.html")
        if open_browser:  # some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    root = Path.cwd()
    pack_folders(root)  # refuses a folder that is no project
    site = LiveSite(root, not no_cards, report_step)
    server = PreviewServer(site, port, on_listening)
    try:
        with suppress(KeyboardInterrupt):
            server.serve()  # type: ignore[no-untyped-call]
    finally:
        server.shutdown()
        site.close()
