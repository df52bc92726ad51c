"""Update the site's folder with a finished build, and leave alone whatever we did not write."""

import os
import shutil
from collections.abc import Mapping, Set
from contextlib import suppress
from pathlib import Path

from missiondeck.pipeline.folders import replace_file, write_files
from missiondeck.pipeline.site_build.work_folder import WORK
from missiondeck.support import UsageError, stays_inside

# Lists the files that we wrote, so that the next build knows which are ours to replace.
MANIFEST = ".missiondeck-files"


def _listed(out: Path) -> set[str]:
    """The list may have come with somebody else's project, so a name that leads anywhere else is not ours."""
    names = (out / MANIFEST).read_text("utf-8", "replace").splitlines() if (out / MANIFEST).is_file() else []
    home = out.resolve()
    return {name for name in names if name and stays_inside(name) and (home / name).resolve() == home / name}


def our_files(out: Path) -> dict[str, bytes]:
    """The files of the last build, as they are now."""
    return {name: (out / name).read_bytes() for name in _listed(out) if (out / name).is_file()}


def foreign_files(out: Path) -> set[str]:
    """Files that somebody else put in our site, such as `CNAME`. A folder that is not our site is refused."""
    if out.exists() and not (out / MANIFEST).is_file() and (not out.is_dir() or _holds_more_than_the_editor(out)):
        raise UsageError(f"{out} holds files that missiondeck did not write. Choose a new or empty folder.")
    ours = {MANIFEST, *_listed(out)}
    return {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_symlink() or path.is_file()} - ours


def has_editor(out: Path) -> bool:
    """Whether `make editor` has built the editor into this site. Its files are not ours, so they are left alone."""
    return (out / "editor" / "python" / "missiondeck.pack").is_file()


def _holds_more_than_the_editor(out: Path) -> bool:
    return any(path.name != "editor" or not has_editor(out) for path in out.iterdir())


def check_destination(root: Path, out: Path) -> None:
    """Refuse a wrong folder before the work, not after it."""
    for ours in ("content", "build/cache", *(f"build/{name}" for name in WORK)):
        if out.resolve().is_relative_to((root / ours).resolve()):
            raise UsageError(f"The site cannot go inside {ours}/. Choose another folder.")
    foreign_files(out)


def update_site(out: Path, files: Mapping[str, bytes], work: Path) -> None:
    """Write the changed files in `work` first, so that a failure there leaves the last site whole, then move them in.

    The folder itself stays where it is, since it may be a mount point or hold a git repository.
    """
    needed = {path.as_posix() for name in files for path in (Path(name), *Path(name).parents)}
    if clashes := sorted(foreign_files(out) & needed):
        raise UsageError(f"{out / clashes[0]} is not ours, and the site needs that name. Move it away.")
    old, new = our_files(out), work / "new-site"
    changed = {name: data for name, data in files.items() if old.get(name) != data}
    shutil.rmtree(new, ignore_errors=True)
    try:
        write_files(new, changed)
        try:
            _move_in(new, out, old.keys(), files.keys())
        except KeyboardInterrupt:  # stopping now would leave half of each site
            _move_in(new, out, old.keys(), files.keys())
            raise
    finally:
        shutil.rmtree(new, ignore_errors=True)


def _move_in(new: Path, out: Path, old: Set[str], names: Set[str]) -> None:
    """Both sites' files are listed first, so that the next build can finish for one that is killed here."""
    out.mkdir(parents=True, exist_ok=True)
    replace_file(out / MANIFEST, "\n".join(sorted(old | names)).encode())
    for name in old - names:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):  # up to the first folder that holds anything else
            os.removedirs((out / name).parent)
    for name in (name for name in names if (new / name).is_file()):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(new / name, out / name)
    replace_file(out / MANIFEST, "\n".join(sorted(names)).encode())
