import json
import re
import shutil

import pytest

from missiondeck.diff import Timeline, reprint
from missiondeck.pipeline import load_project
from missiondeck.releases import History
from tests.projects import PACK, REPOSITORY, assert_wrong_call, missiondeck, write_project


def write(root, fog="Move 2 hexes.", rain="Roll before moving."):
    files = {"pack.yaml": PACK, "missions/raid.yaml": f"name: Raid\nrules:\n  Fog: {fog}\n  Heavy Rain: {rain}"}
    write_project(root, {f"content/club/{name}": text for name, text in files.items()})


def release(root, version, *paths):
    return missiondeck("release", "club", version, *(word for path in paths for word in ("--wording", path)), cwd=root)


def weights(root, *versions):
    changes = json.loads(missiondeck("diff", *versions, "--format", "json", cwd=root).stdout)["changes"]
    return {each["path"].split(".")[2]: each["weight"] for each in changes if each["kind"] == "reworded"}


@pytest.fixture
def root(tmp_path):
    write(tmp_path)
    assert release(tmp_path, "1").returncode == 0
    return tmp_path


def test_a_marked_edit_is_wording_in_the_diff_on_the_site_and_in_a_reprint(root):
    write(root, "Go 2 hexes.", "Roll after moving.")
    assert weights(root, "club@1") == {"fog": "play", "heavy-rain": "play"}
    assert "--wording raid.rules.fog.text" in missiondeck("diff", "club@1", cwd=root).stderr
    assert "Raid: Fog" in release(root, "2", "Raid.rules.Fog").stdout
    assert json.loads((root / "content/club/versions/2/release.json").read_bytes())["wording"] == [
        "raid.rules.fog.text"
    ]
    assert weights(root, "club@1") == weights(root, "club@1", "club@2") == {"fog": "wording", "heavy-rain": "play"}
    (loaded,) = load_project(root)
    for changes in (Timeline(History(loaded)).changes(0, 1), reprint(loaded, "1").cards[0].changes):
        assert [each.path for each in changes if each.weight == "wording"] == ["raid.rules.fog.text"]


def test_across_releases_an_edit_is_wording_only_if_every_step_was(root):
    write(root, "Go 2 hexes.", "Roll after moving.")
    release(root, "2", "raid.rules.fog")
    write(root, "Travel 2 hexes.", "Roll after you move.")
    release(root, "3", "all")
    assert weights(root, "club@2") == {"fog": "wording", "heavy-rain": "wording"}
    assert weights(root, "club@1") == {"fog": "wording", "heavy-rain": "play"}
    write(root, "Never travel 2 hexes.", "Roll after you move.")
    assert weights(root, "club@1")["fog"] == "play"


def test_a_changed_figure_is_marked_only_by_its_whole_path(root):
    write(root, "Go 3 hexes.", "Roll before you move.")
    release(root, "2", "all")
    assert weights(root, "club@1") == {"fog": "play", "heavy-rain": "wording"}
    write(root, "Go 3 hexes, as in figure 1.", "Roll before you move.")
    assert_wrong_call(release(root, "3", "raid"), r"needs its whole path\.\s+raid\.rules\.fog\.text")
    release(root, "3", "raid.rules.fog.text")
    assert weights(root, "club@2") == {"fog": "wording"}


def test_a_mark_that_names_no_edit_releases_nothing(root, tmp_path_factory):
    assert_wrong_call(release(root, "2", "raid.rules.fgo"), "names no reworded rule")
    assert not (root / "content/club/versions/2").exists()
    write(first := tmp_path_factory.mktemp("first"))
    assert_wrong_call(release(first, "1", "all"), "this is the first")


def test_the_manuals_command(tmp_path):
    root = shutil.copytree(REPOSITORY / "examples/harbour-league", tmp_path / "league")
    chapter = root / "content/harbour/rules/dock-rules.yaml"
    chapter.write_bytes(chapter.read_bytes().replace(b"You hold a marker if", b"A marker is yours if"))
    command = re.search(r"missiondeck (release .*--wording .*)", (REPOSITORY / "docs/versions.md").read_text("utf-8"))[
        1
    ]
    assert missiondeck(*command.split(), cwd=root).returncode == 0
    play, wording = missiondeck("diff", "harbour@2.0", cwd=root).stdout.split("\nWording\n")
    assert ("The Current" in play, "Holding Ground" in wording) == (True, True)
