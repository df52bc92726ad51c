"""Checking with the cache gives what checking without it gives, and does only the work that an edit calls for."""

import pickle
import shutil
from functools import cache
from unittest.mock import patch

import pytest

from missiondeck.cache import Cache
from missiondeck.check import judge, proved
from missiondeck.check.kept import kept
from missiondeck.check.project import check_project
from missiondeck.load.project import PackFolder
from missiondeck.scoring.prove import proof
from tests.check.packs import CLEAN
from tests.cli.running import run
from tests.projects import PACK, write_project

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
        return check_project(root, cache=Cache.of(root))


def edit(root, file, old, new):
    path = root / "content" / file
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def work_of(root, monkeypatch):
    """The packs that a cached check loads, the missions that it judges, and those that it proves."""
    loaded, judged, asked = [], [], []

    def watch(owner, name, seen, named):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: seen.append(named(*given)) or real(*given))

    watch(PackFolder, "load", loaded, lambda folder, _: folder.id)
    watch(judge, "_in_mission", judged, lambda *given: given[-1].id)
    watch(proof, "prove", asked, lambda program: program.mission)
    cached(root)
    return set(loaded), judged, asked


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
    fresh = check_project(project)
    assert found in {finding.check for finding in fresh.findings if finding.pack != "other"}
    assert cached(project) == cached(project) == fresh
    edit(project, file, new, old)
    assert cached(project) == before


def test_with_nothing_changed_nothing_is_loaded(project, monkeypatch):
    assert work_of(project, monkeypatch) == (set(), [], [])


def test_an_edit_to_prose_loads_one_pack_and_proves_nothing(project, monkeypatch):
    edit(project, LANDING, "name: The Landing", "name: The Landing\naliases: [Landfall]")
    assert work_of(project, monkeypatch) == ({"brinewatch"}, ["the-landing", "the-reckoning"], [])


def test_a_kept_proof_is_told_as_a_fresh_one_is(project, monkeypatch):
    edit(project, LANDING, "band: 3 to 8", "band: 4 to 8")
    assert work_of(project, monkeypatch)[2] == ["the-landing"]
    edit(project, LANDING, "name: The Landing", "name: The Landing\naliases: [Landfall]")
    assert work_of(project, monkeypatch)[2] == []
    assert cached(project) == check_project(project)


def test_an_event_follows_its_pack_until_that_is_frozen(project):
    def of_the_event():
        return [finding.check for finding in cached(project).findings if finding.pack == "events"]

    mission = project / "content/brinewatch/missions/three-cornered-fight.yaml"
    edit(project, "events/club.yaml", "salt-pans", "three-cornered-fight")
    assert of_the_event() == []
    mission.rename(project / "aside")
    assert of_the_event() == ["unresolved-reference"]
    (project / "aside").rename(mission)
    assert run("release", "brinewatch", "1.0", cwd=project).exit_code == 0
    mission.unlink()
    assert of_the_event() == []
    edit(project, "brinewatch/versions/1.0/pack.yaml", "turns: 6", "turns: 7")
    assert of_the_event() == ["edited-version"]


def test_a_damaged_cache_only_costs_time(project):
    for number, file in enumerate(Cache.of(project).folder.iterdir()):
        file.write_bytes(file.read_bytes()[: number % 3 * 30])
    assert cached(project) == check_project(project)


def test_the_cache_holds_only_records(tmp_path):
    class Call:
        def __reduce__(self):
            return shutil.rmtree, (str(tmp_path / "kept"),)

    (tmp_path / "kept").mkdir()
    Cache.of(tmp_path).put(["key"], pickle.dumps(Call()))
    assert kept(Cache.of(tmp_path), ["key"], lambda: "made") == "made"
    assert (tmp_path / "kept").exists()
