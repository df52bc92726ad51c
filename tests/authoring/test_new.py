import pytest

from missiondeck.check import check_pack
from missiondeck.pipeline import new_mission, pack_folders
from missiondeck.support import UsageError
from tests.projects import REPOSITORY, missiondeck, pack_of

PACK_FILES = {name: (folder / "pack.yaml").read_bytes() for name, folder in pack_folders(REPOSITORY).items()}


def with_new(files, typed):
    file, data = new_mission(pack_of(files), typed)
    return pack_of(files | {file.removeprefix("content/test/"): data})


@pytest.mark.parametrize("name", ["no defaults", *PACK_FILES])
def test_it_checks_clean_whatever_the_packs_defaults(name):
    loaded = with_new({"pack.yaml": PACK_FILES[name]} if name in PACK_FILES else {}, "night-raid")
    assert [mission.id for mission in loaded.printed.pack.missions] == ["night-raid"]
    # Without its other files, the pack has faults of its own.
    its_own = ("setup.", "defaults.", "summary")
    assert [finding for finding in check_pack(loaded) if not finding.subject.startswith(its_own)] == []


@pytest.mark.parametrize(
    ("typed", "mission_id", "name"),
    [
        ("night-raid", "night-raid", "Night Raid"),
        ("missions/night_raid.yaml", "night-raid", "Night Raid"),
        ("'Mech Hunt #2: Rise of the Ace", "mech-hunt-2-rise-of-the-ace", "'Mech Hunt #2: Rise of the Ace"),
        ("Überfall", "überfall", "Überfall"),
        ("none", "none", "None"),
        ("{{ 7 * 7 }}", "7-7", "{{ 7 * 7 }}"),
    ],
)
def test_it_takes_an_id_or_a_name(typed, mission_id, name):
    (mission,) = with_new({}, typed).printed.pack.missions
    assert (mission.id, mission.name) == (mission_id, name)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("raid", "already names the mission in content/test/missions/raid.yml"),
        ("First Strike", "already names"),
        ("old-raid", "already names"),
        ("cards", "which the pack or its site uses"),
        ("../up", "cannot name a mission"),
        ("?!", "cannot name a mission"),
        ("x" * 300, "cannot name a mission"),
    ],
)
def test_it_refuses_a_name_that_is_taken_or_will_not_do(typed, message):
    with pytest.raises(UsageError, match=message):
        new_mission(pack_of({"missions/raid.yml": "name: First Strike\nformerly: old-raid"}), typed)


def test_the_command_names_the_packs_that_there_are(pristine):
    done = missiondeck("new", "fronteir/raid", cwd=pristine)
    assert done.returncode == 2
    assert 'Did you mean "frontier"?' in done.stderr
