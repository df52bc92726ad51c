"""Find what a correction changes for a reader, by comparing the words of the views as printed and as corrected."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup, escape

from missiondeck.load import LoadedPack
from missiondeck.model import Condition, Item, Mission, Prose, Rule, Secondary, Step, Table, children, is_within, join
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Correction, Note, Notes, View
from missiondeck.present.views.mission import mission_view
from missiondeck.present.views.rules import condition_entry, rule_entry, secondary_entry
from missiondeck.present.views.tables import table_view

# Fields of views that nobody reads, or that are worked out from the others.
_NOT_WORDS = frozenset({"id", "path", "anchor", "href", "odds", "onward", "missing"})
_TITLES = ("name", "title", "pilot", "unit", "label", "side")
# A page shows only some of these, and each of those is a place of its own.
_WORKINGS = re.compile(r"\.scoring\.(facts|values)\b")
_BLOCK_END = re.compile(r"</(?:p|li|td|th)>")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z\d])")


class Corrections:
    """Compares only the missions and other parts of a pack that it is asked about, and each just once."""

    def __init__(self, loaded: LoadedPack) -> None:
        self._printed, self._corrected = _Reading(loaded, as_printed=True), _Reading(loaded)
        self._kept = {path for path, _ in loaded.corrected.names.values}

    def narrowed(self, path: str) -> list[str]:
        """For a list that a correction only adds to or changes, the paths of those entries. Else the path itself."""
        was, now = (dict(children(each.values.get(path))) for each in (self._printed, self._corrected))
        if was.keys() <= now.keys() and all(isinstance(entry, Item) for entry in now.values()):
            return [join(path, step) for step, entry in now.items() if entry != was.get(step)] or [path]
        return [path]

    def at(self, path: str) -> Correction | None:
        """None if the value is the same in both, as where a mission overrides a default that was corrected."""
        printed, corrected = self._printed, self._corrected
        known = _narrowest(path, printed.values, corrected.values)
        was, now = printed.values.get(known), corrected.values.get(known)
        # What is removed whole is still shown, so it reads the same.
        is_withdrawn = known not in self._kept
        if was == now and not is_withdrawn:
            return None
        old, new = printed.places(path), corrected.places(path)
        outer = _narrowest(path, old, new)
        before, after = _words_at(old, outer, path), _words_at(new, outer, path)
        # Where a value is itself words, they are exact: its place may hold other corrections too.
        is_written_out = isinstance(was, Prose) and bool(was) and bool(now)
        if is_written_out or (before == after and isinstance(was or now, Prose)):
            before, after = (
                _sentences(each.prose(str(each.values.get(known, "")), path)) for each in (printed, corrected)
            )
        elif path.rpartition(".")[2] == "name" and (before == after or printed.pack.mission(outer)):
            before, after = (_sentences(escape(name or "")) for name in (was, now))
        lost = (at for at in old if at not in new and is_within(at, path) and isinstance(printed.values.get(at), Item))
        return Correction(
            place=outer,
            title=(new.get(outer) or old.get(outer) or _Place()).title,
            printed=_without(before, after),
            corrected=_without(after, before),
            removed=tuple(lost),
            is_for_players=not _WORKINGS.search(path) or bool(_WORKINGS.search(outer)),
        )


@dataclass
class _Place:
    """A part of a page that can be marked."""

    title: str = ""
    words: list[str] = field(default_factory=list)


class _Reading(RenderContext):
    """A context that gives every view a blank note, from which we learn what path the view stands for."""

    @cached_property
    def values(self) -> dict[str, object]:
        return dict(self.names.values)

    @cached_property
    def _places(self) -> dict[str, dict[str, _Place]]:
        return {}

    def notes(self, *paths: str) -> Notes:
        return tuple(Note("", "", Markup(), Markup(), path=path, shown_at=path) for path in paths)

    def places(self, path: str) -> dict[str, _Place]:
        """By path, all the places of the mission, rule or table that holds this one."""
        steps = path.split(".")
        root = steps[0] if self.pack.mission(steps[0]) else ".".join(steps[:2])
        if root not in self._places:
            found: dict[str, _Place] = {}
            _gather(self._view(self.values.get(root), root), _Place(), found)
            self._places[root] = found  # only once it is whole: a preview's threads share this
        return self._places[root]

    def _view(self, item: object, path: str) -> View | None:
        match item:
            case Mission():
                return mission_view(self, item)
            case Secondary():
                return secondary_entry(self, item)
            case Condition():
                return condition_entry(self, item)
            case Rule() | Step():
                return rule_entry(self, item, path)
            case Table():
                return table_view(self, item, path)
        return None


def _gather(value: object, place: _Place, places: dict[str, _Place]) -> None:
    """Give each of a view's words to the innermost place around it."""
    if isinstance(value, View):
        fields = {key: part for key, part in vars(value).items() if key not in _NOT_WORDS}
        if paths := [note.shown_at for note in fields.get("notes") or fields.get("own_notes", ())]:
            title = next((fields[key] for key in _TITLES if fields.get(key)), "")
            place = places.get(paths[0]) or _Place(title)
            places.update({path: places.get(path, place) for path in paths})
        _gather(tuple(fields.values()), place, places)
    elif isinstance(value, tuple):
        for part in value:
            _gather(part, place, places)
    elif isinstance(value, str):
        place.words += _sentences(escape(value))


def _sentences(html: Markup) -> list[str]:
    blocks = (Markup(block).striptags() for block in _BLOCK_END.split(html))
    return [sentence for block in blocks if block for sentence in _SENTENCE_END.split(block)]


def _narrowest(path: str, *known: Container[str]) -> str:
    """The path, or else the nearest one around it that is known."""
    while path and not any(path in each for each in known):
        path = path.rpartition(".")[0]
    return path


def _words_at(places: dict[str, _Place], outer: str, path: str) -> list[str]:
    """Those of the place that holds the path, and of every place inside the path."""
    return [words for at, place in places.items() if at == outer or is_within(at, path) for words in place.words]


def _without(these: list[str], others: list[str]) -> str:
    """The sentences and figures that only `these` have, as one line. If they have all the same, their order counts."""
    own = [words for words in these if words not in others]
    if not own and these != others and sorted(these) == sorted(others):
        own = these
    return "".join(_separated(list(dict.fromkeys(own))))


def _separated(pieces: list[str]) -> Iterator[str]:
    for before, piece in zip(["", *pieces], pieces, strict=False):
        yield piece if not before else f" {piece}" if before[-1] in ".!?:" else f" \u00b7 {piece}"
