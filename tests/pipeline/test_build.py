"""`missiondeck build` on a small real project, in a folder whose name is not ASCII."""

import shutil

import pytest

from missiondeck.pipeline.folders import files_under
from tests.event.club import club_project, move_on
from tests.projects import missiondeck, write_project

MISSION = """\
name: Raid
turns: 6
board: {measure: inches, size: 48 x 36}
sides:
  red: {home: north, deploy: {within: 6, of: home}}
  blue: {home: south, deploy: {within: 6, of: home}}
scoring:
  facts: {flags: {ask: Flags taken, number: 0 to 3, each: side}}
  awards: [{name: Each flag, points: 1, for_each: us.flags}]
  results:
    Victory: {winner: us, when: us.total > them.total}
    Draw: {otherwise: yes}
"""
RAID = "content/club/missions/raid.yaml"


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "Größe 作戦", {"content/club/pack.yaml": "format: 1\nname: Club", RAID: MISSION})


def build(project, *options):
    return missiondeck("build", *options, cwd=project)


def site_of(project):
    return files_under(project / "site", project)[0]


def test_cached_damaged_and_clean_builds_give_the_same_bytes(project):
    done = build(project)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert {"club/raid/index.html", "club/cards.pdf", "club/pack.json"} <= site_of(project).keys()
    (project / RAID).write_text(MISSION.replace("turns: 6", "turns: 9"))
    build(project)
    cached = site_of(project)
    assert b"<dd>9</dd>" in cached["club/raid/index.html"]
    for file in (project / "build/cache").iterdir():
        file.write_bytes(file.read_bytes()[:-1] + b"?")
    shutil.rmtree(project / "site")
    assert (
        missiondeck("build", cwd=project, own_process=True).returncode == 0
    )  # another process, which remembers nothing
    assert site_of(project) == cached


def test_an_unchanged_project_is_not_built_again_unless_its_site_was_touched(project):
    build(project, "--no-cards")
    whole = site_of(project)
    assert "club/cards.pdf" not in whole
    assert b"cards.pdf" not in whole["club/raid/index.html"]
    assert "up to date" in build(project, "--no-cards").stderr
    (project / "site/club/raid/index.html").unlink()
    (project / "site/CNAME").write_text("example.org")
    build(project, "--no-cards")
    assert site_of(project) == whole | {"CNAME": b"example.org"}


def test_a_failed_build_leaves_the_last_site_whole(project):
    build(project, "--no-cards")
    before = site_of(project)
    (project / RAID).write_text(MISSION + "weather: [Hail]\n")
    done = build(project, "--no-cards")
    assert done.returncode == 1
    assert "Hail" in done.stderr
    assert site_of(project) == before


@pytest.mark.parametrize("out", [".", "content", "mkdocs.yml", "content/club/site", "build/mkdocs"])
def test_out_never_replaces_what_we_did_not_write(project, out):
    before = files_under(project, project)[0]
    done = build(project, "--no-cards", "--out", out)
    assert done.returncode == 2
    assert "Choose" in done.stderr
    assert files_under(project, project)[0] == before


@pytest.mark.parametrize(
    "config", ["site_name: [", "- a list", "theme: nonesuch", "plugins: [nonesuch]", "extra_css: 3"]
)
def test_a_bad_mkdocs_file_is_named_without_a_traceback(project, config):
    (project / "mkdocs.yml").write_text(config)
    done = build(project, "--no-cards")
    assert done.returncode == 2
    assert "mkdocs.yml" in done.stderr


def test_a_projects_own_css_is_served(project):
    write_project(project, {"mkdocs.yml": "site_name: Ours\nextra_css: [look/ours.css]", "look/ours.css": "h1 {}"})
    build(project, "--no-cards")
    assert site_of(project)["look/ours.css"] == b"h1 {}"
    assert b"look/ours.css" in site_of(project)["club/raid/index.html"]


def test_a_pack_with_a_history_and_an_event_is_built_with_its_cards(tmp_path):
    """Its pages are written by another process, which is handed everything that was loaded."""
    club_project(tmp_path)
    move_on(tmp_path)
    assert build(tmp_path).returncode == 0
    assert {"club/cards.pdf", "club/versions/1.0/raid/index.html", "events/index.html"} <= site_of(tmp_path).keys()
    assert b'href="sheets.pdf"' in site_of(tmp_path)["events/night/index.html"]
    assert site_of(tmp_path)["events/night/sheets.pdf"].startswith(b"%PDF")
