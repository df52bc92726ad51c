"""What part of a formula stands for while it is compiled: one value, a side, or several of either."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from missiondeck.model import FormulaError


@dataclass(frozen=True)
class Term:
    """One value. A choice knows the ids of its `options`, and a side is a choice that knows which `side` it is."""

    step: int
    kind: Literal["number", "flag", "choice"] = "number"
    options: tuple[str, ...] = ()
    side: str | None = None


@dataclass(frozen=True)
class Many:
    """A value for each side, thing or entry of a list. `present` has a step for each entry that may not be there."""

    items: dict[str, "Term | Many"]
    present: dict[str, int] = field(default_factory=dict)
    is_list: bool = False


Meaning = Term | Many


def spread(operation: Callable[..., Term], *meanings: Meaning) -> Meaning:
    """Apply an operation to single values, or to each of several in turn."""
    several = [meaning for meaning in meanings if isinstance(meaning, Many)]
    if not several:
        return operation(*meanings)
    first = several[0]
    masks = [many.present for many in several if many.present]
    if any(many.items.keys() != first.items.keys() for many in several) or any(mask != masks[0] for mask in masks):
        raise FormulaError("This pairs values of different things.", "Put sum(), count(), any() or all() round each.")
    items = {
        key: spread(operation, *(each.items[key] if isinstance(each, Many) else each for each in meanings))
        for key in first.items
    }
    return replace(first, items=items, present=masks[0] if masks else {})


def entries(meaning: Meaning, present: int | None = None) -> list[tuple[Term, int | None]]:
    """Every single value, with the step that says whether it is there, if it may not be."""
    if isinstance(meaning, Term):
        return [(meaning, present)]
    return [entry for key, item in meaning.items.items() for entry in entries(item, meaning.present.get(key, present))]


def is_list(meaning: Meaning) -> bool:
    """Whether these are the entries of a list, or of a list for each side."""
    return isinstance(meaning, Many) and (meaning.is_list or all(map(is_list, meaning.items.values())))


def single(meaning: Meaning) -> Term:
    if isinstance(meaning, Many):
        raise FormulaError("This gives several values, where one is needed.", "Use sum(), count(), any() or all().")
    return meaning


def as_number(term: Term) -> int:
    if term.kind == "choice":
        raise FormulaError("A side or a choice is used here as a number.", "Compare it with ==, or write `us.total`.")
    return term.step
