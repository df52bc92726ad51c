"""List and describe the keys of each model, as an author needs to know them."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Literal, get_args, get_origin

from missiondeck.load import LISTS, ExpectedType, keys_of
from missiondeck.model import Band, Dice, Event, Formula, Hexes, Hours, Landmark, Model, PackFile, Pair, Prose, Ref

# What a file may hold, by the name that `missiondeck schema` takes.
FILES = {
    "pack": ExpectedType("fields", PackFile),
    "mission": LISTS["missions"].inner,
    "rule": LISTS["rules"].inner,
    "table": LISTS["tables"].inner,
    "campaign": LISTS["campaigns"].inner,
    **{key.replace("_", "-"): expected for key, expected in LISTS.items() if key != "missions"},
    "event": ExpectedType("fields", Event),
}
_KINDS: dict[type, str] = {
    Prose: "prose", Formula: "formula", Landmark: "landmark", Ref: "reference", str: "text", bool: "yes or no",
    int: "whole number", Fraction: "number", Band: "range", Dice: "dice", Pair: "across x down", Hexes: "hexes",
    date: "date", Hours: "time",
}  # fmt: skip


@dataclass(frozen=True)
class KeyDescription:
    name: str
    spellings: tuple[str, ...]
    expected: ExpectedType
    description: str
    required: bool


def keys(model: type[Model]) -> Iterator[KeyDescription]:
    expected = keys_of(model)
    described = {name: text for base in reversed(model.__mro__) for name, text in _docstrings(base).items()}
    for name, field in model.model_fields.items():
        key = field.alias or name
        spellings = tuple(other for other, meant in model.SPELLINGS.items() if meant == key)
        yield KeyDescription(
            key, spellings, expected[key], " ".join(described.get(name, "").split()), field.is_required()
        )


@cache
def _docstrings(model: type) -> dict[str, str]:
    """The text under each field that a class declares. Pydantic can read these, but would on every command's start."""
    found = {}
    if issubclass(model, Model):
        (written,) = ast.parse(inspect.getsource(model)).body
        for pair in pairwise(ast.iter_child_nodes(written)):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[name] = text
    return found


def description(model: type[Model]) -> str:
    return " ".join((inspect.getdoc(model) or "").split())


def choices(expected: ExpectedType) -> tuple[str, ...]:
    """The set words that a value may be."""
    if get_origin(expected.annotation) is Literal:
        return get_args(expected.annotation)
    return tuple(getattr(expected.annotation, "WORDS", ()))


def kind(expected: ExpectedType) -> str:
    """What a single value is, in the manual's words. Empty if it can only be one of its `choices`."""
    annotation = expected.annotation
    known = (name for each, name in _KINDS.items() if isinstance(annotation, type) and issubclass(annotation, each))
    return next(known, "" if choices(expected) else "any value")


def models_under(roots: Iterable[ExpectedType]) -> list[type[Model]]:
    """Each model once, a whole before its parts."""
    found: list[type[Model]] = []

    def visit(expected: ExpectedType) -> None:
        if expected.model is not Model and expected.model not in found:
            found.append(expected.model)
            for inner in keys_of(expected.model).values():
                visit(inner)

    for root in roots:
        visit(root)
    return found
