"""A folder comes in and its files go out, as bytes by name; or the other way round."""

from collections.abc import Mapping
from pathlib import Path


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
