"""Work comes in; it is done on other cores."""

import gc
import multiprocessing
import pickle
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")


def workers(count: int) -> ProcessPoolExecutor:
    # A forked worker would delete the folder of fonts that WeasyPrint shares with us.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin, (gc.get_threshold(),))


def _begin(threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*threshold)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker at once, and without a traceback


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Future[Result]]:
    """Does `work` in another process while the block runs."""
    with workers(1) as pool:
        # The pool would pickle it later, on a thread, when the block may be changing what it refers to.
        yield pool.submit(_unpickled, pickle.dumps(work))


def _unpickled(work: bytes) -> Any:
    return pickle.loads(work)()
