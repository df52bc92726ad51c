from dataclasses import replace
from textwrap import dedent

import pytest

from missiondeck.check import check_pack
from missiondeck.load import load_pack
from missiondeck.pipeline import load_project, pack_folders, project_from, write_new
from missiondeck.pipeline.starter.copy_pack import copy_pack
from tests.projects import REPOSITORY, as_bytes, shipped


def rules_of(pack):
    missions = {"__all__": {"scoring": {"examples"}}}
    return pack.model_dump(exclude={"errata": True, "checks": True, "version": True, "missions": missions})


def examples_of(pack):
    return {(mission.id, example.id) for mission in pack.missions for example in mission.scoring.examples}


@pytest.mark.parametrize("name", pack_folders(REPOSITORY))
def test_a_project_has_the_corrected_pack_alone_and_checks_clean(name, tmp_path):
    write_new(tmp_path, project_from(name))
    (own,), source = load_project(tmp_path), shipped()[name]
    assert [path.name for path in (tmp_path / "content").iterdir()] == [name]
    assert rules_of(own.printed.pack) == rules_of(source.corrected.pack)
    assert own.corrected is own.printed
    assert [finding for finding in check_pack(replace(own, cache=source.cache)) if not finding.erratum] == []
    assert len(examples_of(own.printed.pack)) >= len(examples_of(source.printed.pack)) * 2 / 3
    assert not any(file.startswith("versions/") for file in own.files)
    readme = (tmp_path / "README.md").read_text(encoding="utf-8")
    assert source.printed.pack.credits.source in readme
    questions, corrections = readme.partition("## Open questions")[2].split("## Corrections")
    for erratum in source.printed.pack.errata:
        assert (corrections if erratum.correct else questions).count(f"- **{erratum.name}**") == 1
    assert "[[" not in readme
    assert all(each.answers and not each.editorial and "[[" not in each.note for each in own.printed.pack.errata)


def test_a_club_that_deletes_missions_is_told_only_of_its_own_summary_and_tables(tmp_path):
    write_new(tmp_path, project_from("league"))
    pack = tmp_path / "content/league"
    assert not (pack / "errata.yaml").exists()
    for mission in ("map-control", "road-block"):
        (pack / f"missions/{mission}.yaml").unlink()
    findings = check_pack(replace(load_project(tmp_path)[0], cache=shipped()["league"].cache))
    assert [finding.location.file.split("/")[-1] for finding in findings] == ["pack.yaml", "tables.yaml", "tables.yaml"]


RAID = """
    # The first mission.
    name: Raid
    turns: 5 # or so

    weather:
      - Fog
      - Rain

    # Who fights.
    sides:
      red: {home: north, deploy: {within: 3, of: home}}
      blue:
        home: south

    rules:
      Night: >
        It is
        dark.

      Mud: Slow.
"""
PACK = "format: 1\nname: Test\nconditions: {Fog: {kind: weather}, Rain: {kind: weather}}\n"


@pytest.mark.parametrize(
    ("correction", "was", "now"),
    [
        ("raid.sides.blue.home: east", "home: south", "home: east"),
        ("raid.sides.red.deploy.1.within: 4", "red: {home: north, deploy: {within: 3, of: home}}",
         "red:\n    home: north\n    deploy: {within: 4, of: home}"),
        ("raid.sides.blue.deploy: {hex: 0303}", "home: south\n", "home: south\n    deploy: {hexes: 0303}\n"),
        ("raid.sides.red.home: none", " {home: north, deploy: {within: 3, of: home}}",
         "\n    deploy: {within: 3, of: home}"),
        ("raid.weather.fog: none", "  - Fog\n", ""),
        ("raid.rules.night: none", "  Night: >\n    It is\n    dark.\n", ""),
        ("raid.rules.night: 'Use Hills #1: all of it.'", ">\n    It is\n    dark.", '"Use Hills #1: all of it."'),
        (f"raid.rules.mud: {'Very ' * 30}slow.", "Mud: Slow.", f"Mud: >\n   {' Very' * 23}\n   {' Very' * 7} slow."),
        ("raid.rules.dawn: {name: Dawn, text: Light.}", "Slow.\n", "Slow.\n  Dawn: Light.\n"),
    ],
)  # fmt: skip
def test_a_correction_changes_only_its_own_lines(correction, was, now):
    erratum = f"- editorial: raid\n  note: Wrong.\n  correct:\n    {correction}\n"
    texts = {"pack.yaml": PACK, "missions/raid.yaml": RAID, "errata.yaml": erratum, "versions/1/pack.yaml": PACK}
    files = copy_pack("test", {name: as_bytes(text) for name, text in texts.items()}).files
    assert sorted(files) == ["missions/raid.yaml", "pack.yaml"]
    raid = dedent(RAID).lstrip()
    assert was in raid
    assert files["missions/raid.yaml"].decode() == raid.replace(was, now)
    assert load_pack("test", files).printed.pack.version == "0.1"
