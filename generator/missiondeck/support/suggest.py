"""Suggest the right name for one that is misspelt."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process, utils

_MOST_LISTED = 36
_SURE = 80


def nearest(name: str, known: Iterable[str], cutoff: int = 60) -> str | None:
    match = process.extractOne(name, sorted(known), scorer=fuzz.ratio, processor=utils.default_process)
    return match[0] if match and match[1] >= cutoff else None


def advise(name: str, known: Iterable[str], noun: str) -> str:
    """A line of help: the nearest of the known names and, unless it is very near, what they all are."""
    names = sorted(set(known))
    guess = f'Did you mean "{near}"?' if (near := nearest(name, names)) else ""
    if nearest(name, names, _SURE):
        return guess
    if len(names) > _MOST_LISTED:
        return guess or f'The nearest of the {len(names)} {noun} is "{nearest(name, names, cutoff=0)}".'
    separator = "; " if any("," in each for each in names) else ", "
    return f"{guess} The {noun} are: {separator.join(names)}.".lstrip() if names else f"There are no {noun}."
