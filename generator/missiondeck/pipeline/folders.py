"""Read a folder's files into memory, and write files into a folder."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from missiondeck.support import Reason, Unread, UsageError, is_clutter, is_system_folder, limits


def files_under(folder: Path, root: Path) -> tuple[dict[str, bytes], tuple[Unread, ...]]:
    """Every file but clutter; and, named from `root`, what is there and cannot be read."""
    files, unread = {}, []
    for path, reason in entries_under(folder, root):
        if reason:
            unread.append(not_read(path, root, reason))
        else:
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files, tuple(unread)


def entries_under(folder: Path, root: Path) -> Iterator[tuple[Path, Reason | None]]:
    """Each file, and each folder that is not entered, with the reason if it is not to be read. Nothing is opened."""
    if _leads_outside(folder, root):
        yield folder, "outside"
        return
    for path in entries_in(folder):
        reason = reason_not_to_read(path, root)
        if reason or not path.is_dir():
            yield path, reason
        else:
            yield from entries_under(path, root)


def entries_in(folder: Path) -> list[Path]:
    """What a folder holds, less hidden things, editors' backups and the like."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if not (is_system_folder if path.is_dir() else is_clutter)(path.name)]


def reason_not_to_read(path: Path, root: Path) -> Reason | None:
    if path.name != _printable(path.name):
        return "bad name"
    if path.is_symlink() and _leads_outside(path, root):
        return "outside"
    if path.is_symlink() and not path.is_file():
        return "linked folder" if path.is_dir() else "broken link"
    if path.is_file():
        return "large" if path.stat().st_size > limits.PICTURE_BYTES else None
    return None if path.is_dir() else "special"


def leads_back(folder: Path) -> bool:
    """Whether it is a link to a folder that holds it."""
    return folder.parent.resolve().is_relative_to(folder.resolve())


def not_read(path: Path, root: Path, reason: Reason) -> Unread:
    return Unread(_printable(path.relative_to(root).as_posix()), reason)


def _printable(name: str) -> str:
    return re.sub("[\ud800-\udfff]", "\ufffd", name)


def _leads_outside(path: Path, root: Path) -> bool:
    """Unlike `Path.resolve`, `realpath` does not raise for a loop of links."""
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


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
