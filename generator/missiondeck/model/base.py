"""The base classes of the model, and functions to walk it by id path."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import plain
from missiondeck.model.values.text import slug

# For a `Literal`: any letter case, and either spelling of "centre".
Word = BeforeValidator(lambda value: plain(value).replace("center", "centre"))
Id = Annotated[str, BeforeValidator(slug)]


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("This name is blank. Write what players should see.")
    return name


Name = Annotated[str, AfterValidator(_not_blank)]


class FieldError(ValueError):
    """A validator's complaint about one of its model's fields, named by a relative id path."""

    def __init__(self, path: str, message: str) -> None:
        super().__init__(message)
        self.path = path


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    # The field that a bare value fills: `Snowfall` for `{name: Snowfall}`.
    SHORT: ClassVar[str | None] = None
    # Other spellings of keys: `sheet` for `sheets`.
    SPELLINGS: ClassVar[Mapping[str, str]] = {}

    if not TYPE_CHECKING:
        # Pydantic's looks for private and extra fields. We have none, and it makes `getattr` with a default slow.
        __getattr__ = object.__getattribute__


class Item(Model):
    """An entry in a list, which paths address by its id."""

    # Whether a mapping, where a list of these is wanted, is one item rather than items by name.
    WRITTEN_ALONE: ClassVar[bool] = False
    # What references call this kind of item, such as "option".
    KIND: ClassVar[str] = ""

    id: Annotated[Id, Traits(weight="upkeep", in_fingerprint=False)] = ""
    """How paths and formulas name this. By default its name, in lower case with hyphens."""
    name: Annotated[str, Traits(weight="wording")] = ""
    """What players see."""
    formerly: Annotated[
        tuple[Id, ...], Traits(label="former ids", weight="upkeep", ordered=False, in_fingerprint=False)
    ] = ()
    """Ids that this had before, so that links and printed codes live on."""

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        """The id for an item whose keys have these (first) values. If it is empty, the item's position serves."""
        return slug(written.get("name", ""))


class Named(Item):
    """An item that references may name."""

    name: Name
    """What players see."""
    aliases: Annotated[
        tuple[str, ...], Traits(label="other names", weight="upkeep", ordered=False, in_fingerprint=False)
    ] = ()
    """Other names that references may use, such as another word order. Never a misspelling."""


def refuse_count_in(item: Item, key: str) -> None:
    """`2 x Thegns` would be one thing of that name. With a `count` beside it, it is taken to be a name."""
    text = getattr(item, key)
    match = re.match(r"(\d+) ?(?:[xX] |\u00d7 ?)(?=[^\d ])", text) or re.search(r" \(?[x\u00d7] ?(\d+)\)?$", text)
    if match and "count" not in item.model_fields_set:
        fix = f"{{{key}: {text.replace(match[0], '', 1)}, count: {match[1]}}}"
        raise FieldError(key, f'"{text}" would be just one, with that name. Write `{fix}`.')


def join(*parts: str) -> str:
    return ".".join(filter(None, parts))


def is_within(path: str, outer: str) -> bool:
    return path == outer or path.startswith(outer + ".")


def children(value: object) -> Iterator[tuple[str, Any]]:
    """The parts of a value, each with its step in an id path."""
    if isinstance(value, Model):
        for step, name in _steps(type(value)):
            yield step, getattr(value, name)
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield slug(key), entry
    elif isinstance(value, tuple):
        for position, entry in enumerate(value, 1):
            yield step_of(entry, position), entry


@cache
def _steps(model: type[Model]) -> tuple[tuple[str, str], ...]:
    return tuple((field.alias or name, name) for name, field in model.model_fields.items())


def step_of(entry: object, position: int) -> str:
    """How a path names one entry of a list: an item by its id, text by its slug, anything else by its position."""
    if isinstance(entry, Item):
        return entry.id
    return (slug(entry) if isinstance(entry, str) else "") or str(position)


def walk(value: object, path: str = "") -> Iterator[tuple[str, Any]]:
    """Every value at or under this one, with its id path. A mission's path is its id alone."""
    found = [(path, value)]
    if path:
        _gather(value, path, found)
    else:
        for at, part in _top_parts(value):
            found.append((at, part))
            _gather(part, at, found)
    return iter(found)


def _top_parts(value: object) -> Iterator[tuple[str, Any]]:
    # A mission keeps its path if its id has since become a key of the pack.
    missions = {mission.id for mission in getattr(value, "missions", ())}
    for step, child in children(value):
        if step == "missions":
            yield from ((mission.id, mission) for mission in child)
        elif child is not None and step not in missions:
            yield step, child


def _gather(value: object, path: str, found: list[tuple[str, Any]]) -> None:
    for step, child in children(value):
        if child is not None:
            found.append((at := f"{path}.{step}" if path and step else path or step, child))
            if child and isinstance(child, (tuple, dict, Model)):
                _gather(child, at, found)
