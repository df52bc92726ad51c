"""Decide where on a page or a card each erratum is marked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from markupsafe import Markup

AnyValue = TypeVar("AnyValue")


@dataclass(frozen=True)
class Note:
    """An erratum about the value at `path`, offered to the view of `shown_at`.

    `beside` is a ruling short enough to stand by the printed value. A note that is `spare` is dropped if its erratum
    is marked anywhere earlier.
    """

    id: str
    title: str
    note: Markup
    ruling: Markup
    matters: bool
    corrects: bool
    editorial: bool
    beside: str = field(compare=False)
    path: str = field(compare=False)
    shown_at: str = field(default="", compare=False)
    spare: bool = field(default=False, compare=False)


Notes = tuple[Note, ...]


class View:
    """A frozen dataclass that a template lays out. Any of its fields may hold `Notes`, or more views."""


def place_notes(views: AnyValue) -> AnyValue:
    """Keep each note only in the narrowest view that holds its path, and spell a ruling out only the first time."""
    narrowest: dict[tuple[str, str], str] = {}
    for note in _all_notes(views):
        narrowest[note.id, note.path] = max(narrowest.get((note.id, note.path), ""), note.shown_at, key=len)
    marked: dict[str, Note] = {}

    def placed(notes: Notes) -> Notes:
        own = [note for note in notes if narrowest.get((note.id, note.path)) == note.shown_at]
        for note in own:
            narrowest.pop((note.id, note.path), None)
        kept = {note.id: note for note in own if not (note.spare and note.id in marked)}
        return tuple(
            replace(marked[key], beside="") if key in marked else marked.setdefault(key, kept[key]) for key in kept
        )

    return cast(AnyValue, _with_notes(views, placed))


def notes_in(views: object) -> Notes:
    """One note for each erratum in these views, in the order of the page."""
    first: dict[str, Note] = {}
    for note in _all_notes(views):
        first.setdefault(note.id, note)
    return tuple(first.values())


def _all_notes(value: object) -> Iterator[Note]:
    if isinstance(value, Note):
        yield value
    elif isinstance(value, View | dict):
        yield from _all_notes(list((value if isinstance(value, dict) else vars(value)).values()))
    elif isinstance(value, tuple | list):
        yield from (note for part in value for note in _all_notes(part))


def _with_notes(value: Any, change: Callable[[Notes], Notes]) -> Any:
    if isinstance(value, View):
        return type(value)(**_with_notes(vars(value), change))
    if isinstance(value, dict):
        return {key: _with_notes(part, change) for key, part in value.items()}
    if type(value) is tuple and value and isinstance(value[0], Note):
        return change(value)
    return type(value)(_with_notes(part, change) for part in value) if type(value) in (tuple, list) else value
