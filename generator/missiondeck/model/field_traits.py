"""What `diff` and card fingerprints need to know about a field. It is written in the field's annotation."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

# play: the game goes differently. wording: it reads differently. upkeep: only authors would notice.
Weight = Literal["play", "wording", "upkeep"]


@dataclass(frozen=True)
class Traits:
    """A field with no traits goes by its key, changes play and is part of the fingerprint.

    `label` is what players call the field, and `noun` what they call one of its items. `when_yes` and `when_no` say
    what it means for a yes-or-no value to change. By default a list of items is a set, and any other list is `ordered`.
    Fields that are `is_place` are put into one sentence with the area that holds them.
    """

    label: str | None = None
    noun: str | None = None
    when_yes: str | None = None
    when_no: str | None = None
    weight: Weight | None = None
    ordered: bool | None = None
    in_fingerprint: bool | None = None
    is_place: bool | None = None


@cache
def traits_of(model: type[BaseModel], field: str) -> Traits:
    """A field that a subclass declares again keeps the traits that it does not replace."""
    given: dict[str, Any] = {}
    for each in reversed(model.__mro__):
        if issubclass(each, BaseModel) and field in each.model_fields:
            if not each.__pydantic_fields_complete__:  # it names a type that is defined after it
                each.model_rebuild()
            for traits in (note for note in each.model_fields[field].metadata if isinstance(note, Traits)):
                given |= {name: value for name, value in vars(traits).items() if value is not None}
    return Traits(**given)
