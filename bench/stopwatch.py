"""Time a command, and measure the most memory that it and its workers held."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil
import typer

_SAMPLE_SECONDS = 0.25
# With an address, every card has its QR code.
SITE_URL = "https://example.org/missions/"


@dataclass(frozen=True, order=True)
class Reading:
    seconds: float
    megabytes: float
    cpu_seconds: float


def run(folder: Path, module: str, *arguments: str, may_fail: bool = False) -> Reading:
    """Runs `python -m MODULE`, so that starting Python and importing count too."""
    command, environment = [sys.executable, "-m", module, *arguments], {**os.environ, "SITE_URL": SITE_URL}
    with ThreadPoolExecutor(1) as aside:
        before = _cpu_seconds()
        start, ended = time.perf_counter(), threading.Event()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        peak = aside.submit(_peak_memory, process.pid, ended)
        try:
            output = b"".join(process.communicate())
        finally:
            seconds = time.perf_counter() - start
            ended.set()
    if process.returncode and not may_fail:
        raise SystemExit(f"{' '.join(command)} failed:\n{output.decode()}")
    typer.echo(f"{seconds:7.2f} s  {module} {' '.join(arguments)}", err=True)
    return Reading(seconds, peak.result() / 1e6, _cpu_seconds() - before)


def _cpu_seconds() -> float:
    """Of the commands that have ended. Other work on the machine changes it less than it does the clock."""
    times = os.times()
    return times.children_user + times.children_system


def _peak_memory(pid: int, ended: threading.Event) -> int:
    peak = 0
    while not ended.wait(_SAMPLE_SECONDS):
        try:
            parent = psutil.Process(pid)
            peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))))
        except psutil.Error:  # one of them has just ended
            continue
    return peak


def median(measure: Callable[[], Reading], runs: int) -> Reading:
    return sorted(measure() for _ in range(runs))[runs // 2]
