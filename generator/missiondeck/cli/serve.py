"""`missiondeck serve`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from missiondeck.cli.console import progress, results


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any port that is free.")] = 8000,
    open_browser: Annotated[bool, typer.Option("--open", help="Open the site in your browser.")] = False,
    no_cards: Annotated[bool, typer.Option("--no-cards", help="Leave out the PDFs.")] = False,
) -> None:
    """Show the site on this computer, and follow each edit that you save."""
    import threading
    import webbrowser

    from missiondeck.cli.notices import tell
    from missiondeck.load.project import pack_folders
    from missiondeck.preview.draft import Draft
    from missiondeck.preview.server import PreviewServer

    def on_listening(address: str) -> None:
        results.print(address)
        progress.print("Your site is at that address, and follows each save. Press Ctrl+C to stop.")
        if open_browser:  # some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    root = Path.cwd()
    pack_folders(root)  # refuses a folder that is no project
    draft = Draft(root, root / "build" / "preview" / str(port), not no_cards, tell)
    server = PreviewServer(draft, port, on_listening)
    try:
        with suppress(KeyboardInterrupt):
            server.serve()  # type: ignore[no-untyped-call]
    finally:
        server.shutdown()
        draft.close()
