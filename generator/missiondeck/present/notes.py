"""Decide where on a page or a card each erratum is marked."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from markupsafe import Markup

AnyValue = TypeVar("AnyValue")


@dataclass(frozen=True)
class Correction:
    """The words that differ at the `place` with this path and title. `removed` are the anchors that it took away.

    It `is_for_players` unless it only changes what the calculator asks or works out.
    """

    place: str
    title: str
    printed: str
    corrected: str
    removed: tuple[str, ...] = ()
    is_for_players: bool = True

    @property
    def is_visible(self) -> bool:
        """It is not if, say, a formula is corrected and the text that explains it is left alone."""
        return self.printed != self.corrected

    @property
    def label(self) -> str:
        """The title, unless the words have it."""
        return "" if self.title in self.printed or self.title in self.corrected else self.title


@dataclass(frozen=True)
class Note:
    """An erratum about the value at `path`, offered to the view of `shown_at`.

    `corrections` are what it changed in the rules shown, so there are none if those are `as_printed`. A note that is
    `spare` is dropped if its erratum is marked anywhere earlier, and one that is a `repeat` has been. Once it is
    placed, `changes_place` says whether the words of that place are among those that it changed.
    """

    id: str
    title: str
    note: Markup
    ruling: Markup
    matters: bool = False
    corrects: bool = False
    editorial: bool = False
    as_printed: bool = False
    corrections: tuple[Correction, ...] = field(default=(), compare=False)
    path: str = field(default="", compare=False)
    shown_at: str = field(default="", compare=False)
    spare: bool = field(default=False, compare=False)
    repeat: bool = field(default=False, compare=False)
    changes_place: bool = field(default=False, compare=False)

    @property
    def differences(self) -> list[tuple[str, str, str]]:
        """The label, printed words and corrected words of each correction that shows, once each.

        Words that only moved are left out. So is a cell that its row already tells of.
        """
        shown = {(each.label, each.printed, each.corrected): None for each in self.corrections if each.is_visible}
        rewritten = {printed for label, printed, corrected in shown if label and printed and corrected}
        return [
            (label, printed, corrected)
            for label, printed, corrected in shown
            if label or printed not in rewritten
            if (printed and corrected) or (label, corrected, printed) not in shown
        ]

    @property
    def asks_to_agree(self) -> bool:
        return bool(re.search(r"\bagree", self.ruling, re.IGNORECASE))

    @property
    def is_settled(self) -> bool:
        """Whether the corrected rules say all that a player needs, so that a mark is enough."""
        reworded = {each.place for each in self.corrections if each.is_visible and each.is_for_players}
        changed = {each.place for each in self.corrections if each.is_for_players}
        return bool(reworded) and changed <= reworded and not self.asks_to_agree

    @property
    def stays(self) -> bool:
        """Whether a player needs its words at the table. One that only says how we read the source is left out."""
        return not self.is_settled and (bool(self.ruling) or self.matters or self.corrects or not self.editorial)

    @property
    def needs_reason(self) -> bool:
        """Whether its ruling needs its note too: the rules still look wrong, or leave the choice to players."""
        return self.as_printed or not self.ruling or self.asks_to_agree or not (self.editorial or self.corrections)


Notes = tuple[Note, ...]


class View:
    """A frozen dataclass that a template lays out. Any of its fields may hold `Notes`, or more views."""


def place_notes(views: AnyValue) -> AnyValue:
    """Keep each note only in the narrowest view that holds its path, and a settled one only where it corrects."""
    narrowest: dict[tuple[str, str], str] = {}
    for note in _all_notes(views):
        narrowest[note.id, note.path] = max(narrowest.get((note.id, note.path), ""), note.shown_at, key=len)
    whole = {note.id: note for note in notes_in(views)}
    marked: set[str] = set()

    def is_wanted(note: Note) -> bool:
        return bool(note.corrections) or not (whole[note.id].is_settled or (note.spare and note.id in marked))

    def placed(notes: Notes) -> Notes:
        own = [note for note in notes if narrowest.get((note.id, note.path)) == note.shown_at]
        for note in own:
            narrowest.pop((note.id, note.path), None)
        kept = dict.fromkeys(note.id for note in own if is_wanted(note))
        changed = {note.id for note in own if _changes_place(note, whole[note.id])}
        found = tuple(replace(whole[key], repeat=key in marked, changes_place=key in changed) for key in kept)
        marked.update(kept)
        return found

    return cast(AnyValue, _with_notes(views, placed))


def _changes_place(note: Note, whole: Note) -> bool:
    """What was removed has no place left to mark, so its mark is spared if its erratum wrote something instead."""
    shown = [each for each in whole.corrections if each.is_visible and each.is_for_players]
    kept = [each for each in shown if not each.removed or each.corrected]
    return any(each in (kept or shown) for each in note.corrections)


def notes_in(views: object) -> Notes:
    """One note for each erratum in these views, in the order of the page, with all its corrections there."""
    whole: dict[str, Note] = {}
    for note in _all_notes(views):
        first = whole.get(note.id, note)
        whole[note.id] = replace(first, corrections=tuple(dict.fromkeys(first.corrections + note.corrections)))
    return tuple(whole.values())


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
