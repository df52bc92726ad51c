"""Results kept under `build/` by the content that they were made from. Deleting or damaging it only costs time."""

import hashlib
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from missiondeck.resources import SITE_OVERRIDES, TEMPLATES

_DIGEST_BYTES = hashlib.sha256().digest_size
_MOST_BYTES = 500_000_000
# The libraries whose output we keep.
_LIBRARIES = ("weasyprint", "pikepdf", "fonttools", "ruamel.yaml", "z3-solver", "mkdocs-material", "markdown-it-py",
              "uharfbuzz")  # fmt: skip

Key = Iterable[str | bytes]


def digest(parts: Key) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


def digest_of_files(files: Mapping[str, bytes]) -> str:
    return digest(part for name in sorted(files) for part in (name, files[name]))


@cache
def _our_own_digest() -> str:
    """Anything kept by another release, or before an edit to this one, is never found."""
    files = [*Path(__file__).parent.rglob("*.py"), *TEMPLATES.rglob("*.*"), *SITE_OVERRIDES.rglob("*.*")]
    return digest(
        [*(file.read_bytes() for file in sorted(files) if file.is_file()), *map(metadata.version, _LIBRARIES)]
    )


@dataclass(frozen=True)
class Cache:
    folder: Path

    @classmethod
    def of(cls, root: Path) -> "Cache":
        """A project's own."""
        return cls(root / "build" / "cache")

    def _file(self, key: Key) -> Path:
        return self.folder / digest([_our_own_digest(), *key])

    def get(self, key: Key) -> bytes | None:
        try:
            stored = (file := self._file(key)).read_bytes()
            file.touch()
        except OSError:
            return None
        data = stored[_DIGEST_BYTES:]
        return data if hashlib.sha256(data).digest() == stored[:_DIGEST_BYTES] else None

    def put(self, key: Key, data: bytes) -> None:
        file = self._file(key)
        aside = file.with_suffix(f".{os.getpid()}")
        with suppress(OSError):  # a project that cannot be written to can still be checked
            file.parent.mkdir(parents=True, exist_ok=True)
            aside.write_bytes(hashlib.sha256(data).digest() + data)
            aside.replace(file)

    def prune(self) -> None:
        """Drop what was used longest ago, until the rest is within the limit."""
        with suppress(OSError):
            size = 0
            for file in sorted(self.folder.iterdir(), key=lambda file: -file.stat().st_mtime):
                size += file.stat().st_size
                if size > _MOST_BYTES:
                    file.unlink()

    def keep(self, key: Key, make: Callable[[], bytes]) -> bytes:
        """What was kept under this key, or else what `make` gives."""
        parts = tuple(key)
        if (data := self.get(parts)) is None:
            self.put(parts, data := make())
        return data
