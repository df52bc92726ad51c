"""A build leaves alone what is not its own, whatever it finds in `build/` and `site/`, and however it ends."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from missiondeck.pipeline import DiskCache
from missiondeck.pipeline.folders import files_under, write_files
from missiondeck.pipeline.site_build.output_folder import MANIFEST, update_site
from tests.projects import PACK, missiondeck, write_project

FILES = {"content/club/pack.yaml": PACK, "content/club/missions/raid.yaml": "name: Raid\nturns: 6"}


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "project", FILES)


def build(project, *options):
    done = missiondeck("build", "--no-cards", *options, cwd=project)
    assert done.returncode == 0, done.stderr


def start_build(project, *options):
    command = [sys.executable, "-m", "missiondeck", "build", *options]
    return subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, text=True)


def contents(folder):
    return files_under(folder, folder)[0]


@pytest.mark.parametrize("more", [0, 8], ids=["in one process", "in several"])
def test_drawing_cards_leaves_nothing_among_the_temporary_files(project, tmp_path, monkeypatch, more):
    write_project(project, {f"content/club/missions/raid-{n}.yaml": f"name: Raid {n}" for n in range(more)})
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    done = missiondeck("cards", "club", "--out", "cards.pdf", cwd=project, own_process=True)
    assert (done.returncode, list(temporary.iterdir())) == (0, []), done.stderr


def test_two_builds_at_once_both_make_the_whole_site(project):
    builds = [start_build(project, "--no-cards", "--out", out) for out in ("one", "two")]
    assert [(each.communicate(), each.returncode)[1] for each in builds] == [0, 0]
    build(project)
    assert contents(project / "one") == contents(project / "two") == contents(project / "site")


@pytest.mark.parametrize("link", ["build", "build/cache", "build/mkdocs", "build/new-site"])
def test_nothing_is_deleted_through_a_link(project, tmp_path, link):
    theirs = dict.fromkeys(("a" * 64, "notes.txt", "mkdocs/mkdocs.yml", f"cache/{'b' * 64}"), b"theirs")
    write_files(tmp_path / "other", theirs)
    (project / link).parent.mkdir(exist_ok=True)
    (project / link).symlink_to(tmp_path / "other")
    build(project)
    DiskCache(project).prune(most_bytes=0)
    assert {name: data for name, data in contents(tmp_path / "other").items() if "lock" not in name} == theirs


@pytest.mark.parametrize("name", ["../../../planted", "/tmp/planted", "..\\..\\planted", "C:planted", ".git/planted"])
def test_a_forged_cache_entry_that_names_a_file_elsewhere_is_not_used(project, tmp_path, name):
    build(project)
    site, forged = contents(project / "site"), 0
    for file in DiskCache(project).folder.iterdir():
        (value,) = json.loads(file.read_bytes()[32:])
        if isinstance(value, dict) and "old_roots" in value:
            value["texts"][name], value["pages"][0]["body"], forged = "planted", "Forged", forged + 1
            data = json.dumps([value]).encode()
            file.write_bytes(hashlib.sha256(data).digest() + data)
    shutil.rmtree(project / "site")
    build(project)
    assert (forged, contents(project / "site"), list(tmp_path.rglob("*planted"))) == (1, site, [])


def test_a_forged_list_of_the_sites_files_deletes_nothing(project):
    build(project)
    write_files(project / "site", {".git/config": b"theirs"})
    (project / "site/link").symlink_to(project / "content")
    with (project / "site" / MANIFEST).open("a") as listed:
        listed.write(f"\n../mkdocs.yml\n{project}/mkdocs.yml\nlink/club/pack.yaml\n.git/config")
    write_project(project, {"content/club/missions/raid.yaml": "name: Raid"})
    build(project)
    assert all((project / name).is_file() for name in ("mkdocs.yml", "content/club/pack.yaml", "site/.git/config"))


def test_the_folder_stays_in_place_with_its_repository_and_loses_only_old_pages(project):
    build(project)
    subprocess.run(["git", "init", "--quiet"], cwd=project / "site", check=True)
    folder = (project / "site").stat().st_ino
    (project / "content/club/missions/raid.yaml").rename(project / "content/club/missions/duel.yaml")
    build(project)
    subprocess.run(["git", "--git-dir=.git", "status"], cwd=project / "site", check=True, capture_output=True)
    assert (project / "site").stat().st_ino == folder
    assert [(project / "site/club" / name).exists() for name in ("raid", "duel")] == [False, True]


@pytest.mark.skipif(not os.path.ismount("/dev/shm"), reason="needs a second file system")
def test_the_site_can_be_on_another_file_system(project):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as out:
        build(project, "--out", out)
        assert "club/raid/index.html" in contents(Path(out))


@pytest.mark.parametrize(("owner", "step", "left"), [(Path, "write_bytes", b"old"), (shutil, "move", b"new")])
def test_an_interrupted_update_leaves_one_whole_site(tmp_path, monkeypatch, owner, step, left):
    update_site(tmp_path / "site", {"a": b"old", "b": b"old"}, tmp_path)
    real, calls = getattr(owner, step), []

    def interrupt_the_second(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(owner, step, interrupt_the_second)
    with pytest.raises(KeyboardInterrupt):
        update_site(tmp_path / "site", {"a": b"new", "b": b"new"}, tmp_path)
    assert contents(tmp_path) == {"site/a": left, "site/b": left}


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_build_leaves_no_worker_and_no_folder(project, how):
    building = psutil.Process((process := start_build(project)).pid)
    while len(workers := building.children()) < 2:  # the first only tracks the others' resources
        assert process.poll() is None
        time.sleep(0.05)
    building.send_signal(how)
    process.communicate(timeout=60)  # the workers hold its standard error open for as long as they live
    psutil.wait_procs(workers, timeout=5)
    assert [each for each in workers if each.is_running() and each.status() != psutil.STATUS_ZOMBIE] == []
    assert {each.name for each in project.iterdir()} == {"build", "content", "mkdocs.yml"}
    build(project)
