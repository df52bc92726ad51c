"""Score how alike an old item and a new one are. What few items in their list have weighs more than what all share."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from missiondeck.diff.matching.cursor import Cursor
from missiondeck.model import (
    Canonical,
    Item,
    Mission,
    Model,
    Prose,
    Unit,
    as_read,
    canonical_json,
    is_within,
    join,
    slug,
    walk,
)

_IDENTITY = ("id", "name", "formerly", "aliases", "number", "pilot")
_SMALL_WORDS = frozenset(
    re.findall(r"\w+", "a an and are as at be by for from in is it its of on or that the their then to with you your")
)
# Shares, from 0 to 1, of what two items hold.
_RELATED, _ALIKE, _CLOSE, _NEARLY_SAME = 0.2, 0.5, 0.6, 0.85
_NEAR_NAME = 0.75
# What a feature that comes from prose starts with.
_PROSE = "~"
# Two items do not share by chance so many words of a goal, or so many words and word pairs of rules.
_FEW_WORDS, _MANY_WORDS = 4, 20


@dataclass(frozen=True)
class Features:
    """`about` has the words that describe an item, such as a mission's goal. `content` has all else but its name."""

    name: str
    about: frozenset[str]
    content: frozenset[str]


@dataclass(frozen=True)
class Likeness:
    """`is_plain` if the two are so alike that, with no rival, nobody would doubt that they are one item."""

    score: float
    is_plain: bool


def name_of(item: Item) -> str:
    return item.pilot or item.name or item.unit if isinstance(item, Unit) else item.name


def features_of(cursor: Cursor) -> Features:
    """A mission is not judged by what it inherits."""
    item, written_at = cursor.value, cursor.version.shown.origins.written_at
    about: set[str] = set()
    content: set[str] = set()
    for path, model in walk(item, cursor.path):
        for name, field in type(model).model_fields.items() if isinstance(model, Model) else ():
            value = getattr(model, name)
            if value == field.default or name == "id" or (model is item and name in _IDENTITY):
                continue
            if isinstance(item, Mission) and not is_within(written_at(join(path, field.alias or name)), cursor.path):
                continue
            if model is item and isinstance(value, Prose) and cursor.under(name).traits.weight == "wording":
                about |= set(_words(value)) - set(_words(item.name)) - _SMALL_WORDS
            else:
                # A value counts by itself, and again where it stands: two awards may have swapped their points.
                places = ("",) if isinstance(value, Prose) else ("", path.removeprefix(cursor.path))
                content |= {f"{part} {place} {name}" for part in _parts(value) for place in places}
    return Features(slug(name_of(item)), frozenset(about), frozenset(content))


def _words(prose: str) -> list[str]:
    return [re.sub(r"(?<=\w{3})s$", "", word) for word in re.findall(r"\w+", as_read(prose).casefold())]


def _parts(value: object) -> Iterator[str]:
    if isinstance(value, Prose) or (type(value) is str and " " in value):
        words, mark = _words(value), _PROSE if isinstance(value, Prose) else ""
        yield from (f"{mark}{word}" for word in words if word not in _SMALL_WORDS)
        yield from (f"{mark}{first} {second}" for first, second in pairwise(["", *words]))
    elif isinstance(value, tuple):
        yield from (part for entry in value for part in _parts(entry))
    elif isinstance(value, dict):
        yield from (f"{part} {key}" for key, entry in value.items() for part in _parts(entry))
    elif not isinstance(value, Model):
        yield canonical_json(Canonical().of(value))


class Scorer:
    """It is made from both whole lists, since items that are already paired also show what is common."""

    def __init__(self, olds: Sequence[Features], news: Sequence[Features]) -> None:
        before, after = (
            Counter(each for item in items for each in item.about | item.content) for items in (olds, news)
        )
        self._holders = before | after
        self._weights = {feature: holders**-1.5 for feature, holders in self._holders.items()}
        self._copies = Counter(item.content for item in olds) | Counter(item.content for item in news)
        self._size = max(len(olds), len(news))

    def likeness(self, old: Features, new: Features) -> Likeness | None:
        """None for two items that are too unlike to be one."""
        name = fuzz.ratio(old.name, new.name) / 100 if old.name else 0
        if not (old.content or new.content or old.about or new.about):
            return Likeness(name, False) if name >= _NEAR_NAME else None
        content, about = self._share(old.content, new.content), self._share(old.about, new.about)
        content = content if old.content or new.content else about
        is_described = bool(old.about and new.about)
        about = about if is_described else content
        score = 0.6 * content + 0.4 * about
        if name >= _NEAR_NAME and score >= _RELATED:
            return Likeness(score + name / 5, score >= _ALIKE)
        if not is_described:
            is_one = content >= _CLOSE
        elif about >= _ALIKE:
            is_one = content >= _RELATED or len(old.about & new.about) >= _FEW_WORDS
        else:
            is_one = content >= _ALIKE and (about >= _RELATED or self._share_something_particular(old, new))
        is_plain = min(content, about) >= _NEARLY_SAME and (is_described or not self._is_common(old, new))
        return Likeness(score + name / 1000, is_plain) if is_one else None

    def _share(self, old: frozenset[str], new: frozenset[str]) -> float:
        both, either = (sum(map(self._weights.__getitem__, sorted(each))) for each in (old & new, old | new))
        return 2 * both / (both + either) if either else 0

    def _share_something_particular(self, old: Features, new: Features) -> bool:
        """With one item in the list, nothing shows which of its values are the usual ones. Only its rules can tell."""
        both = old.content & new.content
        if self._size == 1:
            return sum(feature.startswith(_PROSE) for feature in both) >= _MANY_WORDS
        is_only_copy = old.content == new.content and self._copies[old.content] == 1
        return is_only_copy or any(self._holders[feature] == 1 for feature in both)

    def _is_common(self, old: Features, new: Features) -> bool:
        return self._size > 1 and all(self._holders[feature] > 1 for feature in old.content & new.content)
