"""Run print jobs on every core, and cache each result by the job's content."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from typing import Protocol, Self

from missiondeck.printing.pdf.bookmarks import Bookmark
from missiondeck.printing.pdf.typeset import DrawingError
from missiondeck.support import Cache, digest, process_pool, usable_cores

Progress = Callable[[int, int], None]
# A new process takes about as long to start as this many jobs take to run.
_WORTH_A_PROCESS = 4


@dataclass(frozen=True)
class JobResult:
    """`spills` are words that did not fit, and `failure` is why there is no PDF at all.

    Only the pieces of a rulebook have `bookmarks`, `anchors` and `footers`, which is a second PDF.
    """

    pdf: bytes = b""
    png: bytes = b""
    pages: int = 0
    spills: tuple[str, ...] = ()
    failure: str = ""
    bookmarks: tuple[Bookmark, ...] = ()
    anchors: tuple[Bookmark, ...] = ()
    footers: bytes = b""


class Job(Protocol):
    """A frozen dataclass, whose `repr` holds all that its result depends on."""

    def run(self) -> JobResult: ...


class JobRunner:
    """Use it in a `with` block. `progress` is told how many jobs are done, and how many are known of."""

    def __init__(self, cache: Cache, progress: Progress = lambda done, total: None, cores: int | None = None) -> None:
        self._cache, self._progress, self._cores = cache, progress, cores or usable_cores()
        self._pool: ProcessPoolExecutor | None = None
        self._done = self._total = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def run(self, jobs: Sequence[Job], to_follow: int = 0) -> list[JobResult]:
        """`to_follow` is how many jobs will come after these, so that progress does not seem to end early."""
        keys = [digest([repr(job)]) for job in jobs]
        stored = {key: result for key in keys if (result := self._cache.get(JobResult, ["job", key]))}
        wanted = {key: job for key, job in zip(keys, jobs, strict=True) if key not in stored}
        self._total = self._done + len(jobs) + to_follow
        self._advance(len(jobs) - len(wanted))
        if pool := self._pool_for(len(wanted)):
            running = {pool.submit(_run, job): key for key, job in wanted.items()}
            results = ((running[future], future.result()) for future in as_completed(running))
        else:
            results = ((key, _run(job)) for key, job in wanted.items())
        for key, result in results:
            self._cache.put(JobResult, ["job", key], result)
            stored[key] = result
            self._advance(1)
        return [stored[key] for key in keys]

    def _advance(self, jobs: int) -> None:
        self._done += jobs
        self._progress(self._done, self._total)

    def _pool_for(self, jobs: int) -> ProcessPoolExecutor | None:
        count = min(self._cores, jobs // _WORTH_A_PROCESS, 16)
        if self._pool is None and count > 1:
            self._pool = process_pool(count)
        return self._pool


def _run(job: Job) -> JobResult:
    try:
        return job.run()
    except DrawingError as error:
        return JobResult(failure=str(error))
