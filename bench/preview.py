"""Time how long `serve` takes to show a mission as it was just saved."""

import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import psutil
import typer

from bench.figure import Figure
from bench.projects import EDITED_PAGE, Bench, edit_one_mission
from bench.stopwatch import QUICK_RUNS, start

_SECONDS_BETWEEN_REQUESTS = 0.02
_MOST_SECONDS = 120
# Of a core. Watching for saves takes some.
_IDLE_SHARE = 0.25


def save_to_page(bench: Bench) -> Iterator[Figure]:
    mkdocs = bench.mkdocs.seconds
    with _serving(bench.built) as (server, address):
        waits = [_one_save(bench.built, server, address + EDITED_PAGE) for _ in range(QUICK_RUNS)]
    wait = statistics.median(waits)
    basis = f"{wait:.2f} s, and {waits[0]:.2f} s for the first save; MkDocs {mkdocs:.2f} s"
    yield Figure("From a save to its page in `serve`, to MkDocs", wait / mkdocs, 0.4, "{:.2f}×", basis)


@contextmanager
def _serving(root: Path) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    with start(root, "missiondeck", "serve", "--port", "0", one_core=True) as server:
        assert server.stdout and server.stderr
        try:
            if not (address := server.stdout.readline().decode().strip()):
                raise SystemExit(f"missiondeck serve failed:\n{server.stderr.read().decode()}")
            threading.Thread(target=server.stderr.read, daemon=True).start()  # a full pipe would stop it
            yield server, address
        finally:
            server.terminate()


def _one_save(root: Path, server: subprocess.Popen[bytes], page: str) -> float:
    """An author has the page open, and takes longer over an edit than the last one's cards take to draw."""
    _fetch(page)
    _wait_until_idle(psutil.Process(server.pid))
    words, saved = edit_one_mission(root), time.perf_counter()
    while words not in _fetch(page):
        if time.perf_counter() - saved > _MOST_SECONDS:
            raise SystemExit(f"{page} never showed the edit.")
        time.sleep(_SECONDS_BETWEEN_REQUESTS)
    typer.echo(f"{(seconds := time.perf_counter() - saved):7.2f} s  from a save to its page", err=True)
    return seconds


def _fetch(address: str) -> str:
    with urlopen(address, timeout=_MOST_SECONDS) as response:
        return str(response.read().decode())


def _wait_until_idle(server: psutil.Process) -> None:
    def cpu_seconds() -> float:
        """Workers that have ended count among their parent's children."""
        try:
            return float(sum(sum(each.cpu_times()[:4]) for each in (server, *server.children(recursive=True))))
        except psutil.NoSuchProcess:  # one of them has just ended
            return cpu_seconds()

    before = -1.0
    while (now := cpu_seconds()) - before > _IDLE_SHARE:
        before = now
        time.sleep(1)
