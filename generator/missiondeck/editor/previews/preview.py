"""What every preview gives, and when an author's mistake holds one back."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, NotRequired, TypedDict

from missiondeck.check import check_pack
from missiondeck.load import LoadedPack
from missiondeck.support import Finding, Location


class Preview(TypedDict):
    """`files` are what the document loads, by their addresses. `places` say where each CSS selector was written."""

    html: str
    address: NotRequired[str]
    files: NotRequired[dict[str, bytes]]
    places: NotRequired[dict[str, dict[str, Any]]]
    game: NotRequired[dict[str, Any]]
    choices: NotRequired[list[tuple[str, str]]]


class HeldBack(TypedDict):
    """The first error that stands in a preview's way."""

    error: dict[str, Any]


def unless_broken(loaded: LoadedPack, make: Callable[[], Preview]) -> Preview | HeldBack:
    """What cannot be read is left out of a pack, so a preview of the rest would mislead.

    Most other errors can be looked at. A build never meets them, though, so what draws a page may fail on one.
    """
    if held := _held_back(loaded.problems):
        return held
    try:
        return make()
    except Exception:
        if held := _held_back(check_pack(loaded)):
            return held
        raise


def _held_back(findings: Iterable[Finding]) -> HeldBack | None:
    first = next((each for each in findings if each.blocks), None)
    return {"error": {**asdict(first.location), "message": first.message}} if first else None


def as_places(locations: dict[str, Location]) -> dict[str, dict[str, Any]]:
    return {selector: asdict(location) for selector, location in locations.items()}
