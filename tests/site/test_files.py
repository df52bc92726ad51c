"""The files that MkDocs is given."""

import re

import pytest

from missiondeck.check import missing_files
from missiondeck.pipeline import DiskCache, load_project
from missiondeck.site import pack_site, site_files
from missiondeck.support import NO_CACHE
from tests.event.club import club_project, move_on
from tests.projects import PACK, pack_of, write_project


def test_only_an_edited_packs_pages_are_written_again_and_the_files_are_those_of_a_clean_build(tmp_path, monkeypatch):
    def site(cache=NO_CACHE, cards=False):
        return site_files(load_project(tmp_path, cache=cache), "Site", "", cards)

    def count_in(pack_context, versions):
        written.append(pack_context.pack.id)
        return real(pack_context, versions)

    club_project(tmp_path, **{"content/club/logo.svg": "<svg/>", "content/other/pack.yaml": PACK})
    pack = tmp_path / "content/club/pack.yaml"
    pack.write_text(pack.read_text(encoding="utf-8") + "theme: {logo: logo.svg}\n", encoding="utf-8")
    move_on(tmp_path)
    cache, real, written = DiskCache(tmp_path), pack_site.changes_page, []
    site(cache)
    write_project(tmp_path, {"content/other/missions/duel.yaml": "name: Duel"})
    monkeypatch.setattr(pack_site, "changes_page", count_in)
    cached = site(cache)
    assert written == ["other"]
    assert cached == site()
    assert {"other/duel/index.md", "club/versions/1.0/raid/index.md", "club/versions/1.0/logo.svg"} <= set(cached.files)
    assert b"card.pdf" in site(cache, cards=True).files["club/siege/index.md"]


def test_downloads_are_named_for_their_pack_and_mission():
    files = site_files([pack_of({"missions/raid.yaml": "name: Raid"})], "Site", "", cards=True).files
    assert re.findall(r'download="(.*?)"', files["test/raid/index.md"].decode()) == [
        "test-raid.pdf",
        "test-raid.png",
        "test-cards.pdf",
    ]
    assert b'download="test-rulebook.pdf"' in files["test/index.md"]


def test_a_unit_that_may_be_left_out_says_so_as_its_card_does():
    raid = "name: Raid\nsides: {red: {groups: {All: {units: [Tank, {unit: Jeep, optional: yes}]}}}}"
    page = site_files([pack_of({"missions/raid.yaml": raid})], "Site", "", False).files["test/raid/index.md"].decode()
    assert re.findall(r"<b>(Tank|Jeep)</b>|(\(optional\))", page) == [("Tank", ""), ("Jeep", ""), ("", "(optional)")]


@pytest.mark.parametrize("written", ["art/logo.svg", "./art/logo.svg", "art\\logo.svg"])
def test_a_picture_is_found_however_its_path_is_typed(written):
    loaded = pack_of({"pack.yaml": PACK + f"theme: {{logo: {written}}}", "art/logo.svg": "<svg/>"})
    assert missing_files(loaded) == []
    assert site_files([loaded], "Site", "", False).files["test/art/logo.svg"] == b"<svg/>"
