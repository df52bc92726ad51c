"""The record that is kept beside each frozen version, and which of a pack's files a version holds."""

import datetime
import hashlib
import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, field_validator

from missiondeck.load import Files, LoadedPack
from missiondeck.support import is_clutter, plain_file_name

VERSIONS_FOLDER = "versions"
MANIFEST = "release.json"
# `PACK@printed` and `PACK@corrected` mean the working copy, and the site labels unreleased edits as the draft.
_OUR_WORDS = ("printed", "corrected", "draft")
_WINDOWS_DEVICES = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?"


class Manifest(BaseModel):
    """`order` counts releases from 1, since neither names nor dates need sort. `files` holds a digest by name.

    `wording` holds the id paths of the edits to rules that the author said do not change play.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1]
    version: str
    date: datetime.date
    note: str
    order: int
    files: dict[str, str]
    wording: tuple[str, ...] = ()

    @field_validator("files")
    @classmethod
    def _by_plain_name(cls, files: dict[str, str]) -> dict[str, str]:
        return {plain_file_name(name): digest for name, digest in files.items() if not is_clutter(name)}


def fault_in_name(version: str) -> str | None:
    """A version names a folder on any system, and an address on the site."""
    if not re.fullmatch(r"[A-Za-z0-9]([A-Za-z0-9._-]{0,38}[A-Za-z0-9])?", version) or ".." in version:
        return "Use up to 40 letters and digits, with . - or _ between them, like 1.2 or 2025-spring."
    if version.lower() in _OUR_WORDS or re.fullmatch(_WINDOWS_DEVICES, version.lower()):
        return "That word is reserved. Choose another, like 1.2 or 2025-spring."
    return None


def file_digest(data: bytes) -> str:
    """Git may check a file out with either kind of line end."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def digests(files: Files) -> dict[str, str]:
    return {name: file_digest(data) for name, data in sorted(files.items())}


def released_files(loaded: LoadedPack) -> Files:
    """A pack's YAML, and the files that it names, such as pictures and fonts. Its old versions are left out."""
    return {name: data for name, data in loaded.files.items() if name in loaded.used_files and name != MANIFEST}
