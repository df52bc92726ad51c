"""Whatever is edited, a build that starts from the cache makes the same bytes as one that starts from nothing."""

import shutil
import threading

import pytest

from missiondeck.cli.output.preview_notices import report_step
from missiondeck.pipeline import LiveSite, build_site
from missiondeck.pipeline.folders import files_under
from missiondeck.pipeline.preview import live_site
from missiondeck.pipeline.site_build import mkdocs_runner
from tests.event.club import club_project, release

SIEGE, PACK = "content/club/missions/siege.yaml", "content/club/pack.yaml"
# Each is made on top of the last: a file, its old words and its new ones. Without any, the file is removed.
EDITS = {
    "prose": [(SIEGE, "Starve them out.", "Starve them out, unlike a [[Raid]].")],
    "a name": [("content/club/missions/raid.yaml", "name: Raid", "name: Foray\naliases: [Raid]")],
    "a shared rule": [(PACK, "one crate", "two crates"), ("content/events/night.yaml", "19:15", "19:30")],
    "a removed mission": [("content/club/missions/parley.yaml", "", ""), (PACK, "4: Siege, 5-6: Parley", "6: Siege")],
}


def edit(root, changes):
    for name, was, now in changes:
        text = (root / name).read_text(encoding="utf-8")
        assert was in text
        (root / name).write_text(text.replace(was, now), encoding="utf-8") if was else (root / name).unlink()


def built(root, cards=False):
    assert not build_site(root, root / "site", cards, released=False, progress=lambda *_: None).failed
    return files_under(root / "site", root)[0]


def built_afresh(root, cards=False):
    shutil.rmtree(copy := root.with_name("clean"), ignore_errors=True)
    return built(shutil.copytree(root, copy, ignore=shutil.ignore_patterns("build", "site")), cards)


@pytest.fixture
def root(tmp_path):
    release(root := club_project(tmp_path / "project"), "1.0")
    return root


def test_pages_are_those_of_a_clean_build_after_each_kind_of_edit(root, monkeypatch):
    before = built(root)
    for kind, changes in EDITS.items():
        edit(root, changes)
        after = built(root)
        with monkeypatch.context() as patched:
            patched.setattr(mkdocs_runner.MkDocsProject, "is_plain", False)  # so that MkDocs reads every page
            assert before != after == built_afresh(root), kind
        before = after


def test_pages_that_are_rendered_in_batches_are_the_same(root, monkeypatch):
    whole = built(root)
    monkeypatch.setattr(mkdocs_runner, "_PAGES_AT_ONCE", 8)
    assert built_afresh(root) == whole


def test_a_preview_shows_an_edited_mission_first_and_again_only_if_its_menu_changed(root, monkeypatch):
    site, may_write, shown_again = LiveSite(root, False, report_step), threading.Event(), threading.Event()
    site.on_late_change = shown_again.set
    site.refresh()
    run = live_site.run_mkdocs
    monkeypatch.setattr(live_site, "run_mkdocs", lambda *given: may_write.wait(60) and run(*given))
    try:
        for kind, page, words in (("prose", "siege", b"unlike a"), ("a name", "raid", b"Foray")):
            may_write.clear()
            edit(root, EDITS[kind])
            site.refresh()
            early = site.file(f"club/{page}/index.html")
            assert words in early and site.file("assets/js/main.js")
            may_write.set()
            assert words in site.file("club/index.html")
            assert (site.file(f"club/{page}/index.html") == early) != shown_again.is_set()
            assert shown_again.is_set() == (kind == "a name")
    finally:
        may_write.set()
        site.close()
