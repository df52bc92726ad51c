"""Lock a project for one build, and give that build a folder to work in."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

# What a build replaces in its work folder.
WORK = ("mkdocs", "new-site")


@contextmanager
def work_folder(root: Path, on_waiting: Callable[[], None]) -> Iterator[Path]:
    """It is `build/`, unless a link there leads elsewhere: a build deletes nothing through a link."""
    folder = root / "build"
    lock = FileLock(folder / "missiondeck.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_waiting()
        lock.acquire()
    try:
        if any(path.is_symlink() for path in (folder, *(folder / name for name in WORK))):
            with tempfile.TemporaryDirectory() as elsewhere:
                yield Path(elsewhere)
        else:
            yield folder
    finally:
        lock.release()
