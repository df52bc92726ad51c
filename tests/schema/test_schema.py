import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from missiondeck.schema import FILES, json_schema
from missiondeck.schema.model_keys import keys, models_under
from tests.projects import REPOSITORY, missiondeck

CONTENT = [path for path in sorted((REPOSITORY / "content").rglob("*.yaml")) if "versions" not in path.parts]
FOLDERS = {"missions": "mission", "rules": "rule", "tables": "table", "campaigns": "campaign", "events": "event"}


def as_an_editor_reads(text):
    return json.loads(json.dumps(YAML(typ="safe").load(text), default=str))


def test_the_schema_accepts_all_of_our_content():
    validators = {kind: Draft7Validator(json_schema(kind)) for kind in (None, *FILES)}
    assert len(CONTENT) > 37
    for path in CONTENT:
        data = as_an_editor_reads(path.read_text(encoding="utf-8"))
        assert validators[FOLDERS.get(path.parent.name, path.stem)].is_valid(data), path
        assert validators[None].is_valid(data), path


@pytest.mark.parametrize(
    "text", ["trns: 3", "board: {sheet_sise: 2 x 2}", "turns: [1, 2]", "scoring: {awards: [{pts: 1}]}"]
)
def test_the_schema_refuses_a_misspelt_key_or_a_wrong_shape(text):
    assert not Draft7Validator(json_schema("mission")).is_valid(as_an_editor_reads(text))


def test_every_key_has_hover_help():
    assert [
        (m.__name__, key.name) for m in models_under(FILES.values()) for key in keys(m) if not key.description
    ] == []


def test_the_command_prints_a_valid_schema():
    schema = json.loads(missiondeck("schema").stdout)
    Draft7Validator.check_schema(schema)
    assert schema["definitions"]["mission"]["anyOf"][0]["properties"]["turns"]["description"].startswith(
        "The turn limit"
    )


def test_the_manuals_reference_is_the_generated_one():
    assert (REPOSITORY / "docs/reference.md").read_text(encoding="utf-8") == missiondeck("schema", "--markdown").stdout
