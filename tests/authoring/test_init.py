import json
from pathlib import Path, PurePosixPath

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from missiondeck.pipeline import write_new
from missiondeck.support import UsageError
from tests.projects import missiondeck


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_refuses_to_replace_a_file_and_then_writes_nothing(tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    done = missiondeck("init", ".", cwd=tmp_path)
    assert (done.returncode, contents(tmp_path)) == (2, {Path("README.md"): b"Mine"})
    assert "README.md is already there" in done.stderr


def test_other_files_in_the_folder_stay(tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    write_new(tmp_path, {"content/a.yaml": b"a"})
    assert contents(tmp_path) == {Path("notes.txt"): b"Mine", Path("content/a.yaml"): b"a"}


@pytest.mark.parametrize("make", [Path.touch, lambda path: path.symlink_to("nowhere")], ids=["file", "broken link"])
@pytest.mark.parametrize("name", ["club", "club/content", "club/content/b.yaml"])
def test_whatever_stands_in_the_way_is_named(tmp_path, make, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    make(tmp_path / name)
    before = set(tmp_path.rglob("*"))
    with pytest.raises(UsageError, match=f"{name} is already there"):
        write_new(tmp_path / "club", {"a.yaml": b"a", "content/b.yaml": b"b"})
    assert set(tmp_path.rglob("*")) == before


def test_a_failure_part_way_leaves_no_file(tmp_path):
    with pytest.raises(OSError, match="exists"):
        write_new(tmp_path, {"a": b"a", "a/b": b"b"})
    assert contents(tmp_path) == {}


def test_an_unknown_pack_is_refused_with_the_nearest(tmp_path):
    done = missiondeck("init", "club", "--from", "leage", cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert 'Did you mean "league"?' in done.stderr


def test_an_editor_is_told_of_the_tag_that_mkdocs_uses(pristine):
    assert "!ENV [" in (pristine / "mkdocs.yml").read_text()
    assert "!ENV sequence" in json.loads((pristine / ".vscode/settings.json").read_text())["yaml.customTags"]


def test_an_editor_has_one_schema_for_each_file_and_it_accepts_the_file(pristine):
    schemas = json.loads((pristine / ".vscode/settings.json").read_text())["yaml.schemas"]
    files = sorted(pristine.glob("content/**/*.yaml"))
    assert len(files) == 5
    for file in files:
        (schema,) = (name for name, globs in schemas.items() if any(map(PurePosixPath(file).match, globs)))
        validator = Draft7Validator(json.loads((pristine / schema).read_text()))
        data = json.loads(json.dumps(YAML(typ="safe").load(file)))
        assert validator.is_valid(data)
        assert not validator.is_valid(data | {"trns": 3})
