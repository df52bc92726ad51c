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
# For whatever takes only seconds.
QUICK_RUNS = 5
# With an address, every card has its QR code.
SITE_URL = "https://example.org/missions/"


@dataclass(frozen=True, order=True)
class Reading:
    seconds: float
    megabytes: float
    cpu_seconds: float


def start(folder: Path, module: str, *arguments: str, one_core: bool = False) -> subprocess.Popen[bytes]:
    """Runs `python -m MODULE`, so that starting Python and importing count too. Its workers share its cores."""
    command, environment = [sys.executable, "-m", module, *arguments], {**os.environ, "SITE_URL": SITE_URL}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    if one_core:
        psutil.Process(process.pid).cpu_affinity(psutil.Process().cpu_affinity()[-1:])
    return process


def run(folder: Path, module: str, *arguments: str, may_fail: bool = False, one_core: bool = False) -> Reading:
    with ThreadPoolExecutor(1) as aside:
        before = _cpu_seconds()
        began, ended = time.perf_counter(), threading.Event()
        process = start(folder, module, *arguments, one_core=one_core)
        peak = aside.submit(_peak_memory, process.pid, ended)
        try:
            output = b"".join(process.communicate())
        finally:
            seconds = time.perf_counter() - began
            ended.set()
    command = " ".join([module, *arguments[:2]])
    if process.returncode and not may_fail:
        raise SystemExit(f"{command} failed:\n{output.decode()}")
    typer.echo(f"{seconds:7.2f} s  {command}", err=True)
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


def median(measure: Callable[[], Reading], runs: int = QUICK_RUNS) -> Reading:
    return sorted(measure() for _ in range(runs))[runs // 2]
