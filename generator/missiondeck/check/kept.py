"""A way to make a value comes in; the value goes out, from the cache if it was made before."""

import io
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from importlib import import_module
from typing import Any, TypeVar, cast

from missiondeck.cache import Cache, Key

Value = TypeVar("Value")

# Modules of plain records. A cache may arrive with somebody else's project, so reading it must run nothing else.
_RECORDS = (
    "findings", "check.base", "check.locate", "check.project", "model.numbers",
    "scoring.game", "scoring.program", "scoring.prove.faults", "scoring.prove.holes",
)  # fmt: skip


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        is_ours = module in (f"missiondeck.{each}" for each in _RECORDS)
        kind = getattr(import_module(module), name, None) if is_ours else None
        if (is_dataclass(kind) and kind.__module__ == module) or (module, name) == ("fractions", "Fraction"):
            return super().find_class(module, name)
        if module == "missiondeck.model.text":  # each of its kinds of text reads back as plain text
            return str
        raise pickle.UnpicklingError(name)


def kept(cache: Cache | None, key: Key, make: Callable[[], Value]) -> Value:
    if cache is None:
        return make()
    parts = tuple(key)
    with suppress(pickle.UnpicklingError, EOFError):
        return cast(Value, _Reader(io.BytesIO(cache.get(parts) or b"")).load())
    cache.put(parts, pickle.dumps(value := make()))
    return value
