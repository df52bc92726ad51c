"""Work something out once for a loaded pack, however many pages and cards ask for it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from missiondeck.load.pack import LoadedPack

Value = TypeVar("Value")


def once_per_pack(make: Callable[[LoadedPack], Value]) -> Callable[[LoadedPack], Value]:
    """The value is shared, and lasts as long as the pack. A copy of the pack starts without it."""

    @wraps(make)
    def remembered(loaded: LoadedPack) -> Value:
        if remembered not in loaded.worked_out:
            loaded.worked_out[remembered] = make(loaded)
        return cast(Value, loaded.worked_out[remembered])

    return remembered
