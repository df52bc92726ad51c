"""Find the name in the data that a term in prose is probably another form of."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from missiondeck.check.base import CheckContext
from missiondeck.check.english.terms import ProseTerm, unknown_terms
from missiondeck.check.english.words import head, stem, stems, words_in
from missiondeck.check.shared.spelling import is_plural, is_slip
from missiondeck.model import Target, Unit, join, slug, squash

PLACED_KINDS = ("marker", "zone", "building")
FORCE_KINDS = ("side", "group", "formation")
# A thing named with one of these words is easily called by another of its set.
_ALIKE = tuple(
    map(stems, (
        "marker token counter objective", "crate cache chest box container stash", "zone area sector region",
        "tower outpost watchtower post", "depot dump store", "beacon mast relay antenna transmitter",
        "squad team section", "guard militia garrison", "convoy caravan column", "table chart", "flag banner standard",
        "relic artefact artifact idol", "bridge crossing ford", "console terminal",
    ))
)  # fmt: skip


@dataclass(frozen=True)
class DataName:
    text: str
    path: str
    mission: str | None


@lru_cache(maxsize=1)
def near_names(context: CheckContext) -> dict[ProseTerm, DataName]:
    """For each term that names nothing, the name that it differs from only in spelling, order or a like word."""
    by_end: dict[str, list[DataName]] = defaultdict(list)
    for name in (name for target in context.names.targets for name in _names_of(target)):
        for end in _ends(name.text):
            by_end[end].append(name)
    unknown = unknown_terms(context)
    alike = {
        words: [name for end in _ends(words) for name in by_end[end] if is_other_form(words, name.text)]
        for words in {term.words for term in unknown}
    }
    found = {}
    for term in unknown:
        here = term.passage.mission.id if term.passage.mission else None
        if near := next((each for each in alike[term.words] if not here or each.mission in (None, here)), None):
            found[term] = near
    return found


def _names_of(target: Target) -> list[DataName]:
    if isinstance(target.item, Unit):
        keys = [key for key in ("pilot", "name", "unit") if getattr(target.item, key)]
        return [DataName(getattr(target.item, key), join(target.path, key), target.mission) for key in keys]
    key = "formation" if target.kind == "formation" else "name"
    return [DataName(target.name, join(target.path, key), None if target.kind == "mission" else target.mission)]


def _ends(name: str) -> tuple[str, str]:
    """Another form of a name keeps its start or its end. That test is quick, and few names pass it."""
    return f"{squash(name)[:3]}-", f"-{squash(name).removesuffix('s')[-3:]}"


@lru_cache(maxsize=8192)
def is_other_form(written: str, name: str) -> bool:
    one, other = squash(written), squash(name)
    if set(_ends(written)).isdisjoint(_ends(name)) or slug(written) == slug(name) or is_plural(written, name):
        return False
    if one.removesuffix("s") == other.removesuffix("s") or is_slip(written.removesuffix("s"), name.removesuffix("s")):
        return True
    words, others = ([stem(word) for word in words_in(each)] for each in (written, name))
    return len(words) == len(others) > 1 and words[:-1] == others[:-1] and are_alike(head(written), head(name))


def are_alike(noun: str, other: str) -> bool:
    return noun != other and any({noun, other} <= nouns for nouns in _ALIKE)
