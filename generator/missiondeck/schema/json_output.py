"""Write the JSON Schema for a kind of file.

It describes files as they are written, short forms and all. No key is required, since any may be inherited.
"""

from typing import Any

from missiondeck.load import ExpectedType, noun_for
from missiondeck.model import Model
from missiondeck.schema.model_keys import FILES, choices, description, keys, kind, models_under

Schema = dict[str, Any]
_ANY_VALUE: Schema = {"type": ["string", "number", "boolean", "null"]}
_REMOVED: Schema = {"enum": ["none", None]}


def json_schema(file: str | None = None) -> Schema:
    """`file` is a key of `FILES`. Without one, the schema accepts a file of any kind."""
    roots = [FILES[file]] if file else list(FILES.values())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"missiondeck {file or 'content'}",
        "anyOf": [_schema(root) for root in roots],
        "definitions": {_name(model): _definition(model) for model in models_under(roots)},
    }


def _name(model: type[Model]) -> str:
    return noun_for(model).replace(" ", "-")


def _definition(model: type[Model]) -> Schema:
    by_key = {key.name: key for key in keys(model)}
    properties = {
        name: {"description": key.description, "markdownDescription": key.description, **_schema(key.expected)}
        for key in by_key.values()
        for name in (key.name, *key.spellings)
    }
    # A pack's stats are keys too, and only the pack knows their names.
    has_stats = "stats" in by_key and by_key["stats"].expected.form == "entries"
    full = {"type": "object", "properties": properties, "additionalProperties": has_stats and _ANY_VALUE}
    short = by_key[model.SHORT].expected if model.SHORT else None
    forms = [full, *([_schema(short)] if short else []), _REMOVED]
    return {"title": noun_for(model).capitalize(), "description": description(model), "anyOf": forms}


def _schema(expected: ExpectedType) -> Schema:
    if expected.form == "fields":
        return {"allOf": [{"$ref": f"#/definitions/{_name(expected.model)}"}]}
    if expected.form in ("text", "value", "any"):
        words = ("yes", "no") if kind(expected) == "yes or no" else choices(expected)
        # Set words are offered, but not insisted on: any letter case will do.
        return {} if expected.form == "any" else {"anyOf": [{"enum": list(words)}, _ANY_VALUE]} if words else _ANY_VALUE
    entry = _schema(expected.inner)
    by_name = {"type": "object", "additionalProperties": entry}
    if expected.form == "entries":
        return {"anyOf": [by_name, _REMOVED]}
    is_keyed = expected.form == "items" and not getattr(expected.model, "WRITTEN_ALONE", False)
    return {"anyOf": [{"type": "array", "items": entry}, *([by_name] if is_keyed else []), entry]}
