"""New files come in and are written into a folder. Nothing that is already there is ever replaced."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from missiondeck.errors import WrongCallError


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of the files or none. Whatever else the folder holds is left alone."""
    if taken := sorted({str(path) for name in files if (path := _in_the_way(folder / name))}):
        raise WrongCallError(
            f"{taken[0]} is already there, so nothing was written. Move it away, or choose a new or empty folder."
        )
    written: list[Path] = []
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(data)
    except BaseException:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise


def _in_the_way(path: Path) -> Path | None:
    """What has this name already, or is a file where a folder is needed."""
    there = next(each for each in (path, *path.parents) if os.path.lexists(each))
    return there if there == path or not there.is_dir() else None
