"""Checking with the cache gives what checking without it gives, and does only the work that an edit calls for."""

import shutil
from functools import cache
from unittest.mock import patch

import pytest

from missiondeck import scoring
from missiondeck.check import check_project
from missiondeck.check.shared import proofs as proved
from missiondeck.load import PackFolder
from missiondeck.pipeline import DiskCache, read_project
from tests.check.packs import CLEAN
from tests.projects import PACK, missiondeck, write_project

EVENT = """
name: Club Night
date: 2027-03-13
tables: 2
packs: {brinewatch: 1.0}
rounds: [{mission: brinewatch/salt-pans}]
"""
OTHER = {"content/other/pack.yaml": PACK, "content/other/missions/raid.yaml": "name: Raid\nweather: [Hail]"}
LANDING = "brinewatch/missions/the-landing.yaml"


@pytest.fixture(scope="module")
def checked_once(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("checked"), {**OTHER, "content/events/club.yaml": EVENT})
    shutil.copytree(CLEAN, root / "content" / CLEAN.name)
    assert {finding.pack for finding in cached(root).findings} == {"other"}
    return root


@pytest.fixture
def project(checked_once, tmp_path):
    return shutil.copytree(checked_once, tmp_path / "project")


def cached(root):
    with patch.object(proved, "_proof", cache(proved._proof.__wrapped__)):  # as in a new process
        return check_project(read_project(root), cache=DiskCache(root))


def edit(root, file, old, new):
    path = root / "content" / file
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def work_of(root, monkeypatch):
    """The packs that a cached check loads, and the missions that it proves."""
    loaded, asked = [], []

    def watch(owner, name, seen, named):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: seen.append(named(*given)) or real(*given))

    watch(PackFolder, "load", loaded, lambda folder, _: folder.id)
    watch(scoring, "prove", asked, lambda program: program.mission)
    cached(root)
    return set(loaded), asked


@pytest.mark.parametrize(
    ("file", "old", "new", "found"),
    [
        (LANDING, "band: 3 to 8", "band: 4 to 8", "band-gap"),
        # Only a later mission, which adds these points, is upset by it.
        (LANDING, "Clean Run: 4", "Clean Run: 40", "wrong-example"),
        ("brinewatch/pack.yaml", "36 x 36", "3 x 3", "off-board"),
        ("brinewatch/missions/salt-pans.yaml", "name: Salt Pans", "name: [", "bad-yaml"),
        ("events/club.yaml", "salt-pans", "salt-pens", "unresolved-reference"),
        ("brinewatch/pack.yaml", 'version: "1.0"', 'version: "1.1"', "unresolved-reference"),
    ],
)
def test_after_an_edit_it_finds_what_a_fresh_check_finds(project, file, old, new, found):
    before = cached(project)
    edit(project, file, old, new)
    fresh = check_project(read_project(project))
    assert found in {finding.check for finding in fresh.findings if finding.pack != "other"}
    assert cached(project) == cached(project) == fresh
    edit(project, file, new, old)
    assert cached(project) == before


def test_with_nothing_changed_nothing_is_loaded(project, monkeypatch):
    assert work_of(project, monkeypatch) == (set(), [])


def test_an_edit_to_prose_loads_one_pack_and_proves_nothing(project, monkeypatch):
    edit(project, LANDING, "name: The Landing", "name: The Landing\naliases: [Landfall]")
    assert work_of(project, monkeypatch) == ({"brinewatch"}, [])


def test_a_kept_proof_is_told_as_a_fresh_one_is(project, monkeypatch):
    edit(project, LANDING, "band: 3 to 8", "band: 4 to 8")
    assert work_of(project, monkeypatch)[1] == ["the-landing"]
    edit(project, LANDING, "name: The Landing", "name: The Landing\naliases: [Landfall]")
    assert work_of(project, monkeypatch)[1] == []
    assert cached(project) == check_project(read_project(project))


def test_an_event_follows_its_pack_until_that_is_frozen(project):
    def of_the_event():
        return [finding.check for finding in cached(project).findings if finding.pack == "events"]

    mission = project / "content/brinewatch/missions/three-cornered-fight.yaml"
    edit(project, "events/club.yaml", "salt-pans", "three-cornered-fight")
    assert of_the_event() == []
    mission.rename(project / "aside")
    assert of_the_event() == ["unresolved-reference"]
    (project / "aside").rename(mission)
    assert missiondeck("release", "brinewatch", "1.0", cwd=project).returncode == 0
    mission.unlink()
    assert of_the_event() == []
    edit(project, "brinewatch/versions/1.0/pack.yaml", "turns: 6", "turns: 7")
    assert of_the_event() == ["edited-version"]


def test_a_damaged_cache_only_costs_time(project):
    for number, file in enumerate(DiskCache(project).folder.iterdir()):
        file.write_bytes(file.read_bytes()[: number % 3 * 30])
    assert cached(project) == check_project(read_project(project))
