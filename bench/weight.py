"""Weigh what Chromium fetches on a first visit to each mission's page, gzipped."""

import gzip
import shutil
from collections.abc import Iterator
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from bench.figure import Figure
from bench.projects import Bench
from tests.browser import SUB_PATH, Server, launch

_OUR_SCRIPTS = "assets/js/"


def weights(bench: Bench) -> Iterator[Figure]:
    folder = bench.scratch / "served"
    shutil.copytree(bench.built / "site", folder / SUB_PATH)
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        missions = [file.parent.relative_to(server.root).as_posix() for file in server.root.glob("*/*/card.png")]
        loads = {mission: _first_load(browser, server, mission) for mission in sorted(missions)}
    scripts = {mission: _kilobytes(files, _OUR_SCRIPTS) for mission, files in loads.items()}
    pages = {mission: _kilobytes(files) for mission, files in loads.items()}
    for what, sizes, most in (
        ("Our script on a mission page", scripts, 32),
        ("A mission page's first load", pages, 135),
    ):
        heaviest = max(sizes, key=sizes.__getitem__)
        yield Figure(
            f"{what}, gzipped", sizes[heaviest], most, "{:.1f} KB", f"the heaviest of {len(sizes)}: {heaviest}"
        )


def _first_load(browser: Browser, server: Server, mission: str) -> dict[str, bytes]:
    """With the calculator open. The offline copy comes later, in the background."""
    with browser.new_context(service_workers="block") as context:
        urls: list[str] = []
        context.on("request", lambda request: urls.append(request.url))
        context.new_page().goto(f"{server.url}{mission}/#play", wait_until="networkidle")
    names = {urlsplit(url.removeprefix(server.url)).path for url in urls if url.startswith(server.url)}
    files = (f"{name}index.html" if name.endswith("/") else name for name in names)
    return {file: (server.root / file).read_bytes() for file in files}


def _kilobytes(files: dict[str, bytes], under: str = "") -> float:
    return sum(len(gzip.compress(data)) for name, data in files.items() if name.startswith(under)) / 1000
