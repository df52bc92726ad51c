"""Run work in other processes, to use every core."""

import atexit
import gc
import importlib
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Any


def usable_cores() -> int:
    """How many this process may use, which in a container can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(count: int) -> ProcessPoolExecutor:
    # A forked worker would delete the folder of fonts that WeasyPrint shares with us.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin, (gc.get_threshold(),))


def _begin(threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*threshold)
    atexit.register(gc.freeze)  # the parent would wait while it collected its garbage
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends a worker at once, and without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def second_process(modules: Sequence[str]) -> Iterator[Callable[[Callable[[], Any]], Future[Any]]]:
    """Gives a function that starts one piece of work in another process, which imports `modules` in the meantime.

    With only one core, it does the work there and then.
    """
    if usable_cores() == 1:
        yield _done_here
        return
    with process_pool(1) as pool:

        def start(work: Callable[[], Any]) -> Future[Any]:
            # The pool would pickle it later, on a thread, when the caller may be changing what it refers to.
            future = pool.submit(_unpickled, pickle.dumps(work))
            pool.shutdown(wait=False)  # so that its memory is given back as soon as it is done
            started.append(future)
            return future

        started: list[Future[Any]] = []
        pool.submit(_import, modules)
        try:
            yield start
        finally:
            wait(started)


def _done_here(work: Callable[[], Any]) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(work())
    return future


def _import(modules: Sequence[str]) -> None:
    for name in modules:
        importlib.import_module(name)


def _unpickled(work: bytes) -> Any:
    return pickle.loads(work)()
