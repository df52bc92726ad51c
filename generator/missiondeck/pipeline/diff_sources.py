"""Read the two versions that `diff` compares, each from a folder, a git revision or `PACK@VERSION`."""

import io
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from missiondeck.diff import as_corrected, as_printed
from missiondeck.load import LoadedPack
from missiondeck.model import slug
from missiondeck.pipeline.disk_cache import DiskCache
from missiondeck.pipeline.folders import write_files
from missiondeck.pipeline.project_folder import load_project
from missiondeck.releases import MANIFEST, VERSIONS_FOLDER, Release, release_named, release_problems, releases_of
from missiondeck.support import NO_CACHE, Cache, Finding, UsageError, is_clutter, limits, listed

_EDITIONS = {"printed": as_printed, "corrected": as_corrected}


@dataclass(frozen=True)
class DiffSource:
    """`only` is a pack's id, where the source is that pack alone. `damage` is what was done to a frozen version.

    `releases` are those of a pack that is named with a version, since a frozen copy holds none.
    """

    name: str
    packs: tuple[LoadedPack, ...]
    only: str | None = None
    damage: tuple[Finding, ...] = ()
    releases: tuple[Release, ...] = ()


def read_diff_sources(root: Path, old: str, new: str | None) -> tuple[DiffSource, DiffSource]:
    """If one names a single pack, the other is cut down to that pack."""
    if new is None and old.endswith("@printed"):
        new = f"{old.removesuffix('@printed')}@corrected"
    before = _source(root, old)
    if new is None:
        return before, DiffSource("the working copy", load_project(root, filter(None, [before.only]), _cache(root)))
    after = _source(root, new)
    return _narrowed(before, after.only), _narrowed(after, before.only)


def _narrowed(source: DiffSource, only: str | None) -> DiffSource:
    if source.only or not only:
        return source
    return DiffSource(source.name, tuple(loaded for loaded in source.packs if loaded.id == only), only)


def _cache(root: Path) -> Cache:
    """Only where the project has one already, so that a comparison leaves no new folder behind."""
    return cache if (cache := DiskCache(root)).folder.is_dir() else NO_CACHE


def _source(root: Path, name: str) -> DiffSource:
    if (root / name / "content").is_dir():
        return DiffSource(name, load_project(root / name, cache=_cache(root)))
    if tree := _git_tree(root, name):
        return DiffSource(name, _revision(root, tree))
    pack, _, version = name.partition("@")
    if pack and version and not version.startswith("{"):
        (loaded,) = load_project(root, [pack], _cache(root))
        chosen = _EDITIONS[version](loaded) if version in _EDITIONS else release_named(loaded, version).loaded
        damage = (each for each in release_problems(loaded) if each.location.file.startswith(f"{chosen.folder}/"))
        return DiffSource(
            name, (chosen,), loaded.id, () if version in _EDITIONS else tuple(damage), releases_of(loaded)
        )
    if (root / name).is_dir():
        raise UsageError(f'The folder "{name}" has no content/ in it. Give the folder of a whole project.')
    fault = f'"{name}" is not a project\'s folder, a git revision or a release, written PACK@VERSION.'
    raise UsageError(f"{fault} {_releases_meant(root, name)}".strip())


def _releases_meant(root: Path, name: str) -> str:
    """For a pack without its version, or a version without its pack."""
    folders = sorted(manifest.parent for manifest in root.glob(f"content/*/{VERSIONS_FOLDER}/[!.]*/{MANIFEST}"))
    known = ((slug(folder.parent.parent.name), folder.name) for folder in folders)
    meant = ["@".join(release) for release in known if name in release]
    return f"Did you mean {listed(meant, 'or')}?" if meant else ""


def _git(root: Path, *arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", *arguments], cwd=root, input=feed, capture_output=True, check=False)


def _git_tree(root: Path, name: str) -> str | None:
    if not shutil.which("git"):
        return None
    found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{tree}}")
    return found.stdout.decode().strip() if found.returncode == 0 else None


def _revision(root: Path, tree: str) -> tuple[LoadedPack, ...]:
    """It is read from git's own store into a temporary folder, so the working tree and the index are left alone."""
    listing = _git(root, "ls-tree", "-r", "-z", "--long", tree, "--", "content").stdout
    entries = re.findall(r"(\d+)\t([^\0]*)", os.fsdecode(listing))
    names = [name for size, name in entries if int(size) <= limits.PICTURE_BYTES and _is_wanted(name)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "content").mkdir()
        write_files(Path(folder), dict(_blobs(root, tree, names)))
        return load_project(Path(folder), cache=_cache(root))


def _is_wanted(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return len(parts) > 2 and parts[2] != VERSIONS_FOLDER and "\n" not in name and not is_clutter(name)


def _blobs(root: Path, tree: str, names: list[str]) -> Iterator[tuple[str, bytes]]:
    prefix = os.fsdecode(_git(root, "rev-parse", "--show-prefix").stdout.rstrip(b"\n"))
    asked = os.fsencode("".join(f"{tree}:{prefix}{name}\n" for name in names))
    answers = io.BytesIO(_git(root, "cat-file", "--batch", "--follow-symlinks", feed=asked).stdout)
    for name in names:
        *head, size = answers.readline().split() or [b""]
        if not size.isdigit():
            raise UsageError(f"Git does not have {name} at that revision. Fetch it, and try again.")
        data = answers.read(int(size) + 1)[:-1]
        if head[-1] == b"blob":
            yield name, data
