"""Read a folder's files into memory, and write files into a folder."""

import os
import secrets
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from missiondeck.support import UsageError


def files_under(folder: Path, root: Path) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """Every file but hidden ones; and, named from `root`, the links that lead out of it, which are not followed."""
    home = root.resolve()
    if not folder.resolve().is_relative_to(home):
        return {}, (folder.relative_to(root).as_posix(),)
    files, outside = {}, []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if "/." in f"/{name}":
            continue
        if path.is_symlink() and not path.resolve().is_relative_to(home):
            outside.append(path.relative_to(root).as_posix())
        elif path.is_file():
            files[name] = path.read_bytes()
    return files, tuple(outside)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of the files or none. Whatever else the folder holds is left alone."""
    if taken := sorted({str(path) for name in files if (path := _in_the_way(folder / name))}):
        raise UsageError(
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


def replace_file(file: Path, data: bytes) -> None:
    """Write beside the file and then rename, so that it is never seen half written."""
    aside = file.with_name(f".{file.name}.{secrets.token_hex(4)}")
    try:
        aside.write_bytes(data)
        if file.is_file():
            shutil.copymode(file, aside)
        aside.replace(file)
    finally:
        aside.unlink(missing_ok=True)
