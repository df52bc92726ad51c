"""Release a pack by writing a frozen copy of its files under `versions/`."""

import datetime
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from missiondeck.load import Files, LoadedPack, load_pack
from missiondeck.pipeline.folders import replace_file, write_files
from missiondeck.releases import (
    MANIFEST,
    VERSIONS_FOLDER,
    Manifest,
    digests,
    fault_in_name,
    frozen_folders,
    released_files,
    releases_of,
)
from missiondeck.support import UsageError

_VERSION_LINE = re.compile(rb"""^version *:[ \t]*("[^"\r\n]*"|'[^'\r\n]*'|[^\s#]+(?: +[^\s#]+)*)?""", re.MULTILINE)
_FORMAT_LINE = re.compile(rb"^format *:[^\r\n]*(\r?\n)", re.MULTILINE)


def refuse_bad_name(version: str) -> None:
    if fault := fault_in_name(version):
        raise UsageError(f'"{version}" cannot name a version. {fault}')


def is_taken(loaded: LoadedPack, version: str) -> bool:
    """Some file systems do not tell letter cases apart."""
    return version.lower() in map(str.lower, frozen_folders(loaded))


def freeze(
    root: Path, loaded: LoadedPack, version: str, date: datetime.date, note: str = "", wording: Iterable[str] = ()
) -> Path:
    """Also sets `version` in pack.yaml, so that the pack and its release agree. Gives the new folder."""
    refuse_bad_name(version)
    files = dict(released_files(loaded))
    edits = _with_version(loaded, files, version)
    files |= edits
    order = max((release.order for release in releases_of(loaded)), default=0) + 1
    manifest = Manifest(
        format=1,
        version=version,
        date=date,
        note=note.strip(),
        order=order,
        files=digests(files),
        wording=tuple(wording),
    )
    folder = root / loaded.folder / VERSIONS_FOLDER / version
    _write_folder(
        folder, {**files, MANIFEST: f"{manifest.model_dump_json(indent=2, exclude_defaults=True)}\n".encode()}
    )
    for name, data in edits.items():
        replace_file((root / loaded.folder / name).resolve(), data)
    return folder


def _with_version(loaded: LoadedPack, files: Files, version: str) -> Files:
    """pack.yaml with one line changed or added. Nothing, if that line alone would not do it."""
    pack = loaded.printed.pack
    if pack.version == version:
        return {}
    name = loaded.printed.origins.locate("format").file.removeprefix(f"{loaded.folder}/")
    line = f'version: "{version}"'.encode()
    data, found = _VERSION_LINE.subn(line, files[name], count=1)
    edits = {name: data if found else _FORMAT_LINE.sub(lambda match: match[0] + line + match[1], data, count=1)}
    edited = load_pack(loaded.id, {**files, **edits}, cache=loaded.cache)
    return edits if not edited.problems and edited.printed.pack == pack.model_copy(update={"version": version}) else {}


def _write_folder(folder: Path, files: Files) -> None:
    """The name that it is written under starts with a dot, so a release that is cut short is never read."""
    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as aside:
        write_files(Path(aside, folder.name), files)
        Path(aside, folder.name).rename(folder)
