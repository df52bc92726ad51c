"""The finished site's files come in; they replace the last site in one step. What we did not write is never lost."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from missiondeck.build.stage import write_files
from missiondeck.errors import WrongCallError

# Lists the files that we wrote, so that the next build knows which are ours to replace.
MANIFEST = ".missiondeck-files"


def foreign_files(out: Path) -> set[str]:
    """Files that somebody else put in our site, such as `CNAME`. A folder that is not our site is refused."""
    if out.exists() and not (out / MANIFEST).is_file() and (not out.is_dir() or any(out.iterdir())):
        raise WrongCallError(f"{out} holds files that missiondeck did not write. Choose a new or empty folder.")
    if not (out / MANIFEST).is_file():
        return set()
    ours = {MANIFEST, *(out / MANIFEST).read_text("utf-8", "replace").splitlines()}
    return {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_symlink() or path.is_file()} - ours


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
