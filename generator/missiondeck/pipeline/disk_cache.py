"""Keep cached values as JSON files under `build/cache`. Deleting or damaging them only costs time.

A project from a stranger may come with a cache, so what is read from it is validated like any other input.
"""

import hashlib
import re
import sys
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError

from missiondeck.pipeline.folders import replace_file
from missiondeck.support import PACKAGE, SITE_OVERRIDES, TEMPLATES, Cache, CacheKey, digest

Value = TypeVar("Value")
_DIGEST_BYTES = hashlib.sha256().digest_size
_MOST_BYTES = 500_000_000
_BYTES_AS_TEXT = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


@dataclass(frozen=True)
class DiskCache(Cache):
    """`root` is the project's folder."""

    root: Path

    @property
    def folder(self) -> Path:
        return self.root / "build" / "cache"

    def _file(self, key: CacheKey) -> Path:
        return self.folder / digest([_installation_digest(), *key])

    def get(self, kind: type[Value], key: CacheKey) -> Value | None:
        with suppress(OSError, ValidationError):
            if data := _contents(file := self._file(key)):
                file.touch()
                return cast(Value, _adapter(cast(Hashable, kind)).validate_json(data)[0])
        return None

    def put(self, kind: type[Value], key: CacheKey, value: Value) -> None:
        data = _adapter(cast(Hashable, kind)).dump_json((value,))
        with suppress(OSError):  # a project that cannot be written to can still be checked
            self.folder.mkdir(parents=True, exist_ok=True)
            replace_file(self._file(key), hashlib.sha256(data).digest() + data)

    def prune(self, most_bytes: int = _MOST_BYTES) -> None:
        """Delete the entries that were used longest ago, until the rest fit. Other files are left alone."""
        with suppress(OSError):
            size, entries = 0, (file for file in self.folder.iterdir() if re.fullmatch("[0-9a-f]{64}", file.name))
            for file in sorted(entries, key=lambda file: -file.lstat().st_mtime):
                size += file.lstat().st_size
                if size > most_bytes and _contents(file):
                    file.unlink()


def _contents(file: Path) -> bytes | None:
    """An entry starts with the digest of the rest, which tells it from a damaged one and from any other file."""
    stored = file.read_bytes() if file.is_file() and not file.is_symlink() else b""
    data = stored[_DIGEST_BYTES:]
    return data if hashlib.sha256(data).digest() == stored[:_DIGEST_BYTES] else None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """The value goes in a tuple, because pydantic takes no settings for a bare dataclass."""
    return TypeAdapter(tuple[kind], config=_BYTES_AS_TEXT)


@cache
def _installation_digest() -> str:
    """Of Python, our own files and every installed library, whose folder of metadata is named for its version."""
    files = [*PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.*"), *SITE_OVERRIDES.rglob("*.*")]
    libraries = sorted({each.name for folder in sys.path for each in Path(folder).glob("*-info")})
    return digest([sys.version, *libraries, *(file.read_bytes() for file in sorted(files) if file.is_file())])
