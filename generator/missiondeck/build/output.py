"""The finished site's files come in; they replace the last site in one step. What we did not write is never lost."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from missiondeck.errors import WrongCallError
from missiondeck.folders import write_files

# Lists the files that we wrote, so that the next build knows which are ours to replace.
MANIFEST = ".missiondeck-files"


def _listed(out: Path) -> list[str]:
    return (out / MANIFEST).read_text("utf-8", "replace").splitlines() if (out / MANIFEST).is_file() else []


def our_files(out: Path) -> dict[str, bytes]:
    """The files of the last build, as they are now."""
    return {name: (out / name).read_bytes() for name in _listed(out) if (out / name).is_file()}


def foreign_files(out: Path) -> set[str]:
    """Files that somebody else put in our site, such as `CNAME`. A folder that is not our site is refused."""
    if out.exists() and not (out / MANIFEST).is_file() and (not out.is_dir() or any(out.iterdir())):
        raise WrongCallError(f"{out} holds files that missiondeck did not write. Choose a new or empty folder.")
    ours = {MANIFEST, *_listed(out)}
    return {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_symlink() or path.is_file()} - ours


def check_destination(root: Path, out: Path) -> None:
    """Refuse a wrong folder before the work, not after it."""
    for ours in ("content", "build/mkdocs", "build/cache"):
        if out.resolve().is_relative_to((root / ours).resolve()):
            raise WrongCallError(f"The site cannot go inside {ours}/. Choose another folder.")
    foreign_files(out)


def swap_in(out: Path, files: Mapping[str, bytes]) -> None:
    out = out.resolve()
    foreign = foreign_files(out)
    if clashes := sorted(foreign & files.keys()):
        raise WrongCallError(f"{out / clashes[0]} is not ours, and the site needs that name. Move it away.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as aside:
        new, old = Path(aside) / "new", Path(aside) / "old"
        write_files(new, {**files, MANIFEST: "\n".join(sorted(files)).encode()})
        for name in foreign:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(out / name, new / name, follow_symlinks=False)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
