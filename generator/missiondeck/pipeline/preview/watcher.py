"""Wait for a save. Only what a build reads is watched: not what it writes, nor an editor's own files."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from missiondeck.pipeline.folders import leads_back
from missiondeck.pipeline.site_build.mkdocs_config import own_files, read_config
from missiondeck.support import is_clutter, is_system_folder

# Looking, unlike asking the system for events, works on every kind of drive, and for files behind links.
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_TO_SETTLE = 0.02
_MOST_OF_A_CORE = 0.1

_Files = dict[str, tuple[int, int, int]]


def saves(root: Path) -> Iterator[None]:
    """Yields at the start and after each save, also one that was made while the caller was busy."""
    own: list[str] = []
    while True:
        with suppress(Exception):  # the site says what is wrong with mkdocs.yml
            own = list(own_files(root, read_config(root)))
        seen = _look(root, own)
        yield
        spent = time.thread_time()
        while (now := _look(root, own)) == seen:
            time.sleep(max(_SECONDS_BETWEEN_LOOKS, (time.thread_time() - spent) / _MOST_OF_A_CORE))
            spent = time.thread_time()
        while now != seen:  # an editor may save in several steps
            time.sleep(_SECONDS_TO_SETTLE)
            seen, now = now, _look(root, own)


def _look(root: Path, own: list[str]) -> _Files:
    files = {}
    for path in (*(str(root / name) for name in ("mkdocs.yml", *own)), *_files_in(str(root / "content"), depth=2)):
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116  (paths as objects would double the cost of a look)
            files[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return files


def _files_in(folder: str, depth: int) -> Iterator[str]:
    """`content/` and a pack's folder may be links. No deeper link to a folder is followed."""
    with suppress(OSError):
        for entry in list(os.scandir(folder)):
            if not entry.is_dir():
                yield from () if is_clutter(entry.name) else [entry.path]
            elif not is_system_folder(entry.name) and (
                not entry.is_symlink() or (depth <= 2 and not leads_back(Path(entry.path)))
            ):
                yield from _files_in(entry.path, depth + 1)
