"""Keep the results of slow work, by a digest of what they were made from."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import PureWindowsPath
from typing import Annotated, TypeVar

from pydantic import AfterValidator

CacheKey = Iterable[str | bytes]
Value = TypeVar("Value")


def digest(parts: CacheKey) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()


def digest_of_files(files: Mapping[str, bytes]) -> str:
    return digest(part for name in sorted(files) for part in (name, files[name]))


def stays_inside(name: str) -> bool:
    """Whether a relative name keeps to its folder on any system, and names nothing hidden such as `.git`."""
    path = PureWindowsPath(name)
    return not path.anchor and "\0" not in name and not any(part.startswith(".") for part in path.parts)


def _site_path(name: str) -> str:
    if not stays_inside(name):
        raise ValueError(f"{name} is outside the site")
    return name


# A name from the site's root. A cached value that gives files their names must use this type.
SitePath = Annotated[str, AfterValidator(_site_path)]


class Cache:
    """This one keeps nothing; `pipeline.DiskCache` does. `kind` is a value's type, which it is checked against."""

    def get(self, kind: type[Value], key: CacheKey) -> Value | None:
        return None

    def put(self, kind: type[Value], key: CacheKey, value: Value) -> None:
        return None

    def get_or_make(self, kind: type[Value], key: CacheKey, make: Callable[[], Value]) -> Value:
        parts = tuple(key)
        if (value := self.get(kind, parts)) is None:
            self.put(kind, parts, value := make())
        return value


NO_CACHE = Cache()
