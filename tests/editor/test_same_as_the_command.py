"""Python in Chromium gives what it gives on a computer, and its client copes when it does not run."""

import inspect
import io
import json
import re

import pytest
import shapely
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from typer.testing import CliRunner

from editor.builder.folders import read_folder, under
from missiondeck.cli.main import app
from missiondeck.pipeline import DiskCache, load_project, starter_project
from missiondeck.pipeline.folders import write_files
from missiondeck.present import our_font
from tests.editor.runtime import Python
from tests.pictures.samples import photograph, saved
from tests.projects import REPOSITORY

PATH = re.compile(' d="([^"]*)"')
PROJECTS = [REPOSITORY, *sorted((REPOSITORY / "examples").iterdir())]


@pytest.fixture(scope="module")
def python(open_shared_editor):
    page = open_shared_editor(address="../blank/")
    page.evaluate("start()")
    return Python(page)


def findings_of_the_command(root, monkeypatch):
    monkeypatch.chdir(root)
    return json.loads(CliRunner().invoke(app, ["check", "--format", "json", "--all"]).stdout)


def diagrams_of(packs):
    """It is run on both sides. The widths are those of a page and of a small card."""
    from missiondeck.present import diagrams

    return {
        f"{each.id}/{mission.id} at {width}": repr(diagrams(each.to_play.pack, mission, width))
        for each in packs
        for mission in each.to_play.pack.missions
        for width in (330, 200)
    }


def lines_of(path):
    parse_path(path, pen := RecordingPen())
    lines = []
    for step, points in pen.value:
        lines += [[]] * (step == "moveTo")
        lines[-1] += lines[-1][:1] if step == "closePath" else points
    return shapely.MultiLineString(lines)


def assert_same_diagrams(python, root):
    in_workspace = "(work.pack(each.id) for each in work.project.packs)"
    source = f"import json\nfrom editor_bridge import workspace as work\n{inspect.getsource(diagrams_of)}"
    drawn = json.loads(python.run(f"{source}json.dumps(diagrams_of{in_workspace})"))
    assert any("<svg" in each for each in drawn.values())
    native = diagrams_of(load_project(root, cache=DiskCache(root)))
    assert {key: PATH.sub("", each) for key, each in drawn.items()} == {
        key: PATH.sub("", each) for key, each in native.items()
    }
    pairs = (
        (key, *pair) for key in drawn for pair in zip(PATH.findall(drawn[key]), PATH.findall(native[key]), strict=True)
    )
    # The two have different versions of GEOS, which grow and shrink a shape a little differently.
    assert [
        key for key, one, other in pairs if one != other and lines_of(one).hausdorff_distance(lines_of(other)) > 0.25
    ] == []


@pytest.mark.parametrize("root", PROJECTS, ids=["shipped", *(each.name for each in PROJECTS[1:])])
def test_findings_and_diagrams_of_every_project(python, root, monkeypatch):
    python.open(under("content", read_folder(root / "content")))
    assert python.call("check") == findings_of_the_command(root, monkeypatch)
    assert_same_diagrams(python, root)


def test_findings_of_the_starter_the_tests_packs_and_a_pack_with_pictures_and_a_font(python, tmp_path, monkeypatch):
    font = TTFont(io.BytesIO(our_font("Regular")))
    for table in font["cmap"].tables:
        table.cmap |= {ord("勝"): "A"} if table.format == 4 else {}
    for table in ("GPOS", "GSUB", "glyf", "loca"):  # only its characters matter, and it is packed far sooner
        del font[table]
    font.flavor = "woff2"
    font.save(woff2 := io.BytesIO())
    jpeg = saved(photograph(90, 60), "JPEG")
    own = {
        "pack.yaml": b"format: 1\nname: Own\ntheme: {font: {regular: own.woff2}}\n",
        "missions/raid.yaml": "name: Raid\ngoal: Take 勝 and 負 on a ⚅ 🙂.\nstory: '![A](cut.jpg)'\n".encode()
        + b"board: {measure: inches, size: 48 x 48, map: map.jpg}\n",
        "own.woff2": woff2.getvalue(),
        "map.jpg": jpeg,
        "cut.jpg": jpeg[:-200],
    }
    files = {name: data for name, data in starter_project().items() if name.startswith("content/")}
    files |= under("content", read_folder(REPOSITORY / "tests" / "packs")) | under("content/own", own)
    write_files(tmp_path, files)
    python.open(files)
    found = python.call("check")
    assert found == findings_of_the_command(tmp_path, monkeypatch)
    messages = json.dumps(found, ensure_ascii=False)
    assert all(each in messages for each in ("U+8CA0", "1.50 times as wide", "cannot be read as a picture"))
    assert "U+52DD" not in messages
    assert_same_diagrams(python, tmp_path)


def test_progress_only_rises_and_ends_at_one(python):
    fractions = [each["fraction"] for each in python.page.evaluate("progress")]
    assert len(fractions) > 10
    assert (fractions, fractions[-1]) == (sorted(fractions), 1)


def test_after_a_crash_the_next_call_finds_the_same_project(python):
    python.open({"content/own/pack.yaml": b"format: 1\nnome: Own\n"})
    before = python.call("check")
    python.run("import os\nfrom missiondeck import editor\neditor.crash = lambda workspace: os.abort()")
    assert "has been started again" in python.page.evaluate("python.call('crash').catch(error => error.message)")
    assert python.call("check") == before
    assert "nome" in json.dumps(before)


@pytest.mark.parametrize(
    "file", ["worker.js", "python/pyodide.mjs", "python/pyodide.asm.wasm", "python/libraries.pack"]
)
def test_a_failed_download_is_reported(open_editor, file):
    page = open_editor(address="../blank/")
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    assert "could not be downloaded" in page.evaluate("start().catch(error => error.message)")
    assert "could not be downloaded" in page.evaluate("python.call('check').catch(error => error.message)")


def test_a_browser_that_is_too_old_is_told_so_and_downloads_nothing(open_editor):
    page = open_editor(address="../blank/")
    page.evaluate("delete WebAssembly.Exception")
    assert "too old" in page.evaluate("start().catch(error => error.message)")
    assert page.workers == []
