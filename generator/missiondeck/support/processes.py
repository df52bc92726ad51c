"""Run work in other processes, to use every core."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")


def process_pool(count: int) -> ProcessPoolExecutor:
    # A forked worker would delete the folder of fonts that WeasyPrint shares with us.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin, (gc.get_threshold(),))


def _begin(threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*threshold)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker at once, and without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def run_in_process(work: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Does `work` in another process while the block runs."""
    with process_pool(1) as pool:
        # The pool would pickle it later, on a thread, when the block may be changing what it refers to.
        yield pool.submit(_unpickled, pickle.dumps(work))


def _unpickled(work: bytes) -> Any:
    return pickle.loads(work)()
