"""Work out from the model's annotations what form the loader should expect at each key."""

import re
import types
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import JsonValue

from missiondeck.model import Item, Model


@dataclass(frozen=True)
class ExpectedType:
    """`value` is a number or a set word, where a `#` can only start a comment. `any` is kept as it was written."""

    form: Literal["text", "value", "fields", "items", "entries", "list", "any"]
    model: type[Model] = Model
    entry: "ExpectedType | None" = None
    annotation: Any = None

    @property
    def inner(self) -> "ExpectedType":
        """What each entry of a list or a mapping should be."""
        return self.entry or self


def expected_type_of(annotation: Any) -> ExpectedType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is JsonValue:
        return ExpectedType("any")
    if origin in (Annotated, Union, types.UnionType):
        return expected_type_of(arguments[0])
    if origin is dict:
        return ExpectedType("entries", entry=expected_type_of(arguments[1]))
    if origin is tuple:
        entry = expected_type_of(arguments[0])
        return ExpectedType("items" if issubclass(entry.model, Item) else "list", entry.model, entry)
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return ExpectedType("fields", annotation)
    is_text = isinstance(annotation, type) and issubclass(annotation, str)
    return ExpectedType("text" if is_text else "value", annotation=annotation)


def noun_for(model: type[Model]) -> str:
    """What authors call a model: `UnitType` is a "unit type"."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", model.__name__).lower()
    return words.removesuffix(" file").replace("sheet use", "board sheet")


@cache
def keys_of(model: type[Model]) -> dict[str, ExpectedType]:
    """The keys that a model takes, as authors write them."""
    if not model.__pydantic_fields_complete__:  # it names a type that is defined after it
        model.model_rebuild()
    return {field.alias or name: expected_type_of(field.annotation) for name, field in model.model_fields.items()}
