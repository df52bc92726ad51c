"""Results kept under `build/` by the content that they were made from. Deleting or damaging it only costs time."""

import hashlib
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from missiondeck.resources import SITE_OVERRIDES, TEMPLATES

_DIGEST_BYTES = hashlib.sha256().digest_size
# The libraries whose output we keep.
_LIBRARIES = ("weasyprint", "pikepdf", "fonttools", "ruamel.yaml", "z3-solver", "mkdocs-material", "markdown-it-py")

Key = Iterable[str | bytes]


def digest(parts: Key) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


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

    def _file(self, key: Key) -> Path:
        return self.folder / digest([_our_own_digest(), *key])

    def get(self, key: Key) -> bytes | None:
        try:
            stored = self._file(key).read_bytes()
        except OSError:
            return None
        data = stored[_DIGEST_BYTES:]
        return data if hashlib.sha256(data).digest() == stored[:_DIGEST_BYTES] else None

    def put(self, key: Key, data: bytes) -> None:
        file = self._file(key)
        file.parent.mkdir(parents=True, exist_ok=True)
        aside = file.with_suffix(f".{os.getpid()}")
        aside.write_bytes(hashlib.sha256(data).digest() + data)
        aside.replace(file)

    def keep(self, key: Key, make: Callable[[], bytes]) -> bytes:
        """What was kept under this key, or else what `make` gives."""
        parts = tuple(key)
        if (data := self.get(parts)) is None:
            self.put(parts, data := make())
        return data
