"""A model comes in; its keys go out as an author needs to know them, with every model that lies under it."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Literal, get_args, get_origin

from missiondeck.load.files import LISTS
from missiondeck.load.wanted import Wanted, keys_of
from missiondeck.model.base import Model
from missiondeck.model.board import Hexes, Landmark
from missiondeck.model.event import Event, Hours
from missiondeck.model.numbers import Band, Dice, Pair
from missiondeck.model.pack import PackFile
from missiondeck.model.text import Formula, Prose, Ref

# What a file may hold, by the name that `missiondeck schema` takes.
FILES = {
    "pack": Wanted("fields", PackFile),
    "mission": LISTS["missions"].inner,
    "rule": LISTS["rules"].inner,
    "table": LISTS["tables"].inner,
    **{key.replace("_", "-"): wanted for key, wanted in LISTS.items() if key != "missions"},
    "event": Wanted("fields", Event),
}
_KINDS: dict[type, str] = {
    Prose: "prose", Formula: "formula", Landmark: "landmark", Ref: "reference", str: "text", bool: "yes or no",
    int: "whole number", Fraction: "number", Band: "range", Dice: "dice", Pair: "across x down", Hexes: "hexes",
    date: "date", Hours: "time",
}  # fmt: skip


@dataclass(frozen=True)
class Key:
    name: str
    spellings: tuple[str, ...]
    wanted: Wanted
    description: str
    required: bool


def keys(model: type[Model]) -> Iterator[Key]:
    wanted = keys_of(model)
    described = {name: text for base in reversed(model.__mro__) for name, text in _docstrings(base).items()}
    for name, field in model.model_fields.items():
        key = field.alias or name
        spellings = tuple(other for other, meant in model.SPELLINGS.items() if meant == key)
        yield Key(key, spellings, wanted[key], " ".join(described.get(name, "").split()), field.is_required())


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


def choices(wanted: Wanted) -> tuple[str, ...]:
    """The set words that a value may be."""
    if get_origin(wanted.annotation) is Literal:
        return get_args(wanted.annotation)
    return tuple(getattr(wanted.annotation, "WORDS", ()))


def kind(wanted: Wanted) -> str:
    """What a single value is, in the manual's words. Empty if it can only be one of its `choices`."""
    annotation = wanted.annotation
    known = (name for each, name in _KINDS.items() if isinstance(annotation, type) and issubclass(annotation, each))
    return next(known, "" if choices(wanted) else "any value")


def models_under(roots: Iterable[Wanted]) -> list[type[Model]]:
    """Each model once, a whole before its parts."""
    found: list[type[Model]] = []

    def visit(wanted: Wanted) -> None:
        if wanted.model is not Model and wanted.model not in found:
            found.append(wanted.model)
            for inner in keys_of(wanted.model).values():
                visit(inner)

    for root in roots:
        visit(root)
    return found
