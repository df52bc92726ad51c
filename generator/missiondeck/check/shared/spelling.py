"""Tell whether one name looks like a misspelling of another."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from missiondeck.model import slug


def is_slip(one: str, other: str) -> bool:
    """Whether they differ by one letter of one word, in a way that two real names seldom do."""
    if OSA.distance(slug(one), slug(other), score_cutoff=1) != 1:
        return False
    words, other_words = slug(one).split("-"), slug(other).split("-")
    if len(words) != len(other_words):
        return False
    differing = [pair for pair in zip(words, other_words, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and _is_misspelt(*differing[0], alone=len(words) == 1)


def _is_misspelt(word: str, other: str, alone: bool) -> bool:
    if any(re.search(r"\d|^[ivx]+$", each) for each in (word, other)):
        return False
    # Short names lie close together: Tim and Tom, Mark and Mary, Cara and Tara.
    is_swapped_letter = len(word) == len(other) and sorted(word) != sorted(other)
    return max(len(word), len(other)) >= (6 if alone else 5 if is_swapped_letter else 4)


def is_plural(one: str, other: str) -> bool:
    """Whether they differ only by an s at the end of a word."""
    return re.sub(r"s\b", "", slug(one)) == re.sub(r"s\b", "", slug(other))


def same_people(name: str, others: Iterable[str]) -> list[str]:
    """Those that are this name, but for a slip or a shortened first name such as Greg for Gregory."""
    # A slip leaves either the start of a name or its end as it was. That test is far quicker, and few pass it.
    start, end = slug(name)[:2], slug(name)[-2:]
    near = (other for other in others if (each := slug(other)).startswith(start) or each.endswith(end))
    return [other for other in near if _is_same_person(name, other)]


def _is_same_person(one: str, other: str) -> bool:
    (first, _, surname), (other_first, _, other_surname) = sorted(slug(name).partition("-") for name in (one, other))
    is_shortened = bool(surname) and surname == other_surname and len(first) >= 3 and other_first.startswith(first)
    return slug(one) == slug(other) or is_shortened or is_slip(one, other)


def usual_spellings(names: Iterable[str], alike: Callable[[str, str], bool]) -> dict[str, str]:
    """For each name that is like a commoner one, that one. Of two as common, the longer is taken to be right."""
    counts = Counter(names)
    ranked = sorted(counts, key=lambda name: (-counts[name], -len(name), name))
    usual: dict[str, str] = {}
    for rank, name in enumerate(ranked):
        # The first test is far quicker, and few pairs pass it.
        near = (each[0] for each in process.extract_iter(name, ranked[:rank], scorer=OSA.distance, score_cutoff=3))
        if better := next((each for each in near if each not in usual and alike(each, name)), None):
            usual[name] = better
    return usual
