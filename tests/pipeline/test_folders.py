"""A project's folder as people have it: with a Mac's names, editors' backups, links and other people's files."""

import html
import json
import os
import re
import sys
import tracemalloc
import unicodedata
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from missiondeck.pipeline import load_project, read_project
from missiondeck.pipeline.site_build.up_to_date import BuildStamp
from missiondeck.releases import releases_of
from missiondeck.site import site_files
from tests.projects import PACK, missiondeck, write_project

QUIET = PACK + "checks: {missing-element: off}\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a file")


def project(root, files=()):
    return write_project(
        root, {"content/club/pack.yaml": QUIET, "content/club/missions/raid.yaml": "name: Raid", **dict(files)}
    )


def findings(root):
    done = missiondeck("check", "--format", "json", cwd=root)
    return json.loads(done.stdout)["findings"]


def reported(root):
    return [(each["severity"], each["check"], each["file"]) for each in findings(root)]


def decomposed(name):
    return unicodedata.normalize("NFD", name)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_release_opens_whichever_form_its_names_come_back_in(tmp_path, form):
    root = project(tmp_path, {decomposed("content/club/missions/défense.yaml"): "turns: 4"})
    assert missiondeck("release", "club", "1.0", cwd=root).returncode == 0
    manifest = root / "content/club/versions/1.0/release.json"
    manifest.write_text(decomposed(manifest.read_text(encoding="utf-8")), encoding="utf-8")
    for path in list(root.glob("content/**/d*.yaml")):
        path.rename(path.with_name(unicodedata.normalize(form, path.name)))
    (loaded,) = load_project(root)
    assert reported(root) == []
    assert loaded.printed.pack.mission("défense").name == "défense"
    assert releases_of(loaded)[0].is_working_copy


@pytest.mark.parametrize(
    ("saved", "typed"),
    [
        ("Screenshot at 9.41.07\u202fAM.svg", "Screenshot at 9.41.07 AM.svg"),
        (decomposed("café.svg"), "café.svg"),
        ("map #2 (100%).svg", "map #2 (100%).svg"),
        ("Ada\u2019s \u201cmap\u201d.svg", 'Ada\'s "map".svg'),
    ],
)
def test_a_picture_is_found_by_its_name_as_typed_and_its_link_leads_to_it(tmp_path, saved, typed):
    files = {
        f"content/club/{saved}": SVG,
        "content/club/pack.yaml": f"{QUIET}theme: {{logo: {json.dumps(typed)}}}",
        "content/club/missions/raid.yaml": f"image: {{file: {json.dumps(typed)}, text: A map.}}",
    }
    root = project(tmp_path, files)
    assert missiondeck("release", "club", "1.0", cwd=root).returncode == 0
    assert reported(root) == []
    site = site_files(load_project(root), "Site", "", False).files
    for page in ("club/index.md", "club/raid/index.md"):
        (source,) = re.findall(r'<img [^>]*src="([^"]*)"', site[page].decode())
        assert site[unquote(urlsplit(urljoin(page, html.unescape(source))).path)] == SVG.encode()


def test_backups_and_a_systems_own_files_are_ignored_everywhere(tmp_path):
    root = project(tmp_path)
    assert missiondeck("release", "club", "1.old", cwd=root).returncode == 0
    clutter = [
        "raid.yaml~",
        "#raid.yaml#",
        "~$raid.yaml",
        "raid.yaml.bak",
        "._raid.yaml",
        "__MACOSX/raid.yaml",
        "Thumbs.db",
    ]
    folders = ["", "events/", "club/", "club/missions/", "club/versions/", "club/versions/1.old/missions/"]
    write_project(root, {f"content/{folder}{name}": "{" for folder in folders for name in clutter})
    write_project(root, {"content/README.md": "Ours.", "content/club/fonts/OFL.txt": "A licence."})
    assert reported(root) == []
    assert [release.version for release in releases_of(*load_project(root))] == ["1.old"]


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("club/missions/siege.docx", "start its name with a dot"),
        ("club/missions/new.ymal", "Rename it to end in `.yaml`"),
        ("club/map.png", "start its name with a dot"),
        ("club/versions/notes.txt", "start its name with a dot"),
        ("other/pack.yaml.txt", "Rename it to end in `.yaml`"),
        ("siege.yaml", "content/PACK/missions/"),
        ("events/night.ymal", "Rename it to end in `.yaml`"),
    ],
)
def test_a_file_that_is_not_read_gets_a_warning(tmp_path, file, advice):
    (finding,) = findings(project(tmp_path, {f"content/{file}": "name: Siege"}))
    assert (finding["severity"], finding["check"], finding["file"]) == ("warning", "unread-file", f"content/{file}")
    assert advice in finding["help"]


def test_a_folder_of_unread_files_gives_one_warning_which_a_pack_can_switch_off(tmp_path):
    root = project(tmp_path, {f"content/{folder}/{n}.jpg": "" for n in range(9) for folder in ("club/scans", "photos")})
    assert [(each["file"], "8 others" in each["message"]) for each in findings(root)] == [
        ("content/club/scans/0.jpg", True),
        ("content/photos", False),
    ]
    write_project(root, {"content/club/pack.yaml": QUIET.replace("}", ", unread-file: off}")})
    assert reported(root) == [("warning", "unread-file", "content/photos")]


@pytest.mark.parametrize("link", ["link", "club/link", "club/missions/link.yaml", "events/link.yaml"])
@pytest.mark.parametrize("leads_to", ["itself", "nothing", "the project", "a folder"])
def test_a_link_that_is_not_followed_gets_a_warning(tmp_path, link, leads_to):
    root = project(tmp_path, {"shared/notes.txt": "", "content/events/.keep": ""})
    path = root / "content" / link
    path.symlink_to(
        {"itself": path, "nothing": root / "gone", "the project": root, "a folder": root / "shared"}[leads_to]
    )
    assert reported(root) == [("warning", "unread-file", f"content/{link}")]
    before = BuildStamp.of(root).inputs
    (root / "elsewhere.txt").touch()
    assert BuildStamp.of(root).inputs == before


def test_an_edit_to_a_linked_pack_is_built(tmp_path):
    root = project(tmp_path, {"shared/pack.yaml": PACK})
    (root / "content/linked").symlink_to(root / "shared")
    before = BuildStamp.of(root).inputs
    write_project(root, {"shared/missions/duel.yaml": "name: Duel"})
    assert BuildStamp.of(root).inputs != before
    assert [loaded.id for loaded in load_project(root)] == ["club", "linked"]


@only_linux
def test_a_name_that_is_not_utf_8_and_a_pipe_get_a_warning(tmp_path):
    latin = os.fsdecode(b"d\xe9fense")
    root = project(tmp_path, {f"content/club/missions/{latin}.yaml": "turns: 4", f"content/{latin}/pack.yaml": PACK})
    os.mkfifo(root / "content/club/pipe.yaml")
    names = ["club/missions/d\ufffdfense.yaml", "club/pipe.yaml", "d\ufffdfense"]
    assert reported(root) == [("warning", "unread-file", f"content/{name}") for name in names]


def test_a_huge_file_is_not_read(tmp_path):
    root = project(tmp_path, {"content/club/film.png": "", "content/club/rules.yaml": ""})
    for name in ("film.png", "rules.yaml"):
        os.truncate(root / "content/club" / name, 600_000_000)
    tracemalloc.start()
    read_project(root), BuildStamp.of(root)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000_000
    assert reported(root) == [
        ("warning", "unread-file", "content/club/film.png"),
        ("error", "too-large", "content/club/rules.yaml"),
    ]
