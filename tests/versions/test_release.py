import datetime
import json

import pytest

from missiondeck.pipeline import DiskCache, freeze, load_project
from missiondeck.releases import History, release_problems, releases_of
from missiondeck.releases.frozen import released
from missiondeck.support import UsageError
from tests.projects import PACK, missiondeck, write_project

RAID = "name: Raid\ngoal: Burn the depot.\nturns: 8\nimage: {file: maps/raid.svg, text: A map}\nuses: [Fog]\n"
FILES = {
    "pack.yaml": PACK,
    "missions/raid.yaml": RAID,
    "missions/siege.yaml": "name: Siege\nturns: 10\n",
    "rules/fog.yaml": "name: Fog\ntext: See 3 hexes.\n",
    "maps/raid.svg": '<svg xmlns="http://www.w3.org/2000/svg">\n</svg>\n',
    "scans/book.pdf": "Not part of the rules",
}


@pytest.fixture
def root(tmp_path):
    return write_project(tmp_path / "règles", {f"content/club/{name}": text for name, text in FILES.items()})


def load(root):
    return load_project(root)[0]


def release(root, version):
    return freeze(root, load(root), version, datetime.date(2026, 3, 1))


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_the_command_freezes_the_pack_and_refuses_to_do_so_twice(root):
    done = missiondeck("release", "club", "1.10", "--date", "2026-03-01", "--note", "First <b>", cwd=root)
    assert done.returncode == 0, done.stderr
    (first,) = releases_of(load(root))
    assert (first.version, str(first.date), first.note) == ("1.10", "2026-03-01", "First <b>")
    assert sorted(first.files) == sorted(FILES.keys() - {"scans/book.pdf"})
    assert first.loaded.printed.pack == load(root).printed.pack
    assert first.loaded.printed.pack.version == "1.10"
    assert [path.name for path in (root / "content/club/versions").iterdir()] == ["1.10"]

    again = missiondeck("release", "club", "1.10", cwd=root)
    assert (again.returncode, releases_of(load(root))[0].note) == (1, "First <b>")
    assert "already has a version 1.10" in again.stderr


def test_a_later_release_says_which_cards_to_print(root):
    release(root, "1")
    edit(root / "content/club/rules/fog.yaml", "3", "4")
    (root / "content/club/missions/siege.yaml").unlink()
    assert missiondeck("release", "club", "2", cwd=root).stdout.splitlines()[1:] == [
        "Since 1, there is 1 card to print and 1 to withdraw:",
        "  missiondeck cards club --changed-since 1 --out reprint.pdf",
    ]


def test_a_release_is_loaded_only_once_the_pack_differs_and_then_through_the_cache(root):
    release(root, "1")
    loaded = load(root)
    assert releases_of(loaded)[0].loaded.printed is loaded.printed
    edit(root / "content/club/missions/raid.yaml", "turns: 8", "turns: 6")
    (loaded,) = load_project(root, cache=DiskCache(root))
    kept = len(list(loaded.cache.folder.iterdir()))
    assert releases_of(loaded)[0].loaded.printed.pack.mission("raid").turns == 8
    assert len(list(loaded.cache.folder.iterdir())) > kept


def test_the_command_warns_of_a_stale_erratum(root):
    assert "stale-erratum" not in missiondeck("release", "club", "1", cwd=root).stderr
    (root / "content/club/errata.yaml").write_text("- {answers: missing-element raid/end, note: It never ends.}\n")
    done = missiondeck("release", "club", "2", cwd=root)
    assert (done.returncode, len(releases_of(load(root)))) == (0, 2)
    assert 'warning[stale-erratum]: No finding has the key "missing-element raid/end"' in done.stderr


def test_the_command_refuses_open_errors(root):
    edit(root / "content/club/missions/raid.yaml", "[Fog]", "[Smog]")
    done = missiondeck("release", "club", "1", cwd=root)
    assert done.returncode == 1
    assert "Smog" in done.stderr
    assert not (root / "content/club/versions").exists()


@pytest.mark.parametrize("version", ["../up", "a/b", "a\\b", "..", ".hidden", "1.", "", "one two", "printed", "NUL"])
def test_a_version_must_be_a_plain_name(root, version):
    with pytest.raises(UsageError):
        release(root, version)
    assert not (root / "content/club/versions").exists()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("format: 1\r\nname: Club\r\n", 'format: 1\r\nversion: "2.0"\r\nname: Club\r\n'),
        ("format: 1\nname: Club\nversion: old one  # keep\n", 'format: 1\nname: Club\nversion: "2.0"  # keep\n'),
        ("{format: 1, name: Club, version: 1}\n", "{format: 1, name: Club, version: 1}\n"),
    ],
)
def test_only_the_version_line_of_the_pack_is_touched(root, before, after):
    (root / "content/club/pack.yaml").write_bytes(before.encode())
    release(root, "2.0")
    assert (root / "content/club/pack.yaml").read_bytes() == after.encode()
    assert str(History(load(root)).label()) == "2.0"


def test_releases_keep_the_order_in_which_they_were_made(root):
    for version in ("1.9", "1.10", "0-autumn"):
        release(root, version)
    assert [each.version for each in releases_of(load(root))] == ["1.9", "1.10", "0-autumn"]
    assert not any(name.startswith("versions/") for name in releases_of(load(root))[-1].files)


@pytest.mark.parametrize("files", ["**/*.*", "**/versions/**/*.*", "content/club/m*/*.*"])
def test_a_checkout_with_other_line_ends_is_neither_edited_nor_a_draft(root, files):
    release(root, "1")
    cards = History(load(root)).cards
    for path in root.glob(files):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert release_problems(load(root)) == []
    assert not History(load(root)).label().draft
    assert History(load(root)).cards == cards


DAMAGE = {
    "edited": (lambda at: edit(at / "missions/raid.yaml", "8", "6"), "missions/raid.yaml has been edited"),
    "removed": (lambda at: (at / "maps/raid.svg").unlink(), "maps/raid.svg, which is now missing"),
    "added": (lambda at: (at / "errata.yaml").write_text("[]"), "errata.yaml, which has been added"),
    "picture added": (lambda at: (at / "logo.png").write_bytes(b""), "logo.png, which has been added"),
    "no manifest": (lambda at: (at / "release.json").unlink(), "has no release.json"),
    "bad manifest": (lambda at: (at / "release.json").write_bytes(b"\xff{"), "cannot be read"),
    "later format": (lambda at: edit(at / "release.json", '"format": 1', '"format": 2'), "format"),
    "renamed": (lambda at: at.rename(at.with_name("2")), 'was released as "1"'),
}


@pytest.mark.parametrize(("damage", "words"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_version_is_a_finding(root, damage, words):
    damage(release(root, "1"))
    (finding,) = release_problems(load(root))
    assert (finding.check, finding.blocks) == ("edited-version", True)
    assert words in finding.message
    assert finding.location.file.startswith("content/club/versions/")


def test_what_a_file_browser_leaves_is_no_damage(root):
    folder = release(root, "1")
    for name in ("maps/Thumbs.db", ".DS_Store"):
        (folder / name).write_bytes(b"")
    assert release_problems(load(root)) == []


def test_a_pack_whose_logo_is_missing_is_not_released(tmp_path):
    pack = "format: 1\nname: Club\ntheme: {logo: club logo.png}"
    root = write_project(tmp_path, {"content/club/pack.yaml": pack, "content/club/Club Logo.png": b""})
    done = missiondeck("release", "club", "1", cwd=root)
    assert (done.returncode, (root / "content/club/versions").exists()) == (1, False)
    assert 'Did you mean "Club Logo.png"?' in done.stderr


def test_check_reports_an_edited_version(root):
    edit(release(root, "1") / "missions/raid.yaml", "8", "6")
    done = missiondeck("check", "--format", "json", cwd=root)
    assert done.returncode == 1
    assert "edited-version" in [finding["check"] for finding in json.loads(done.stdout)["findings"]]


@pytest.mark.parametrize(
    ("file", "old", "new", "drafts"),
    [
        ("missions/raid.yaml", "turns: 8", "turns:   8  # or so", ""),
        ("pack.yaml", '"1"', '"2"', ""),
        ("missions/raid.yaml", "turns: 8", "turns: 6", "pack page card"),
        ("rules/fog.yaml", "3", "4", "pack page card"),
        ("maps/raid.svg", "\n</svg>", "<g/></svg>", "pack page card"),
        ("missions/raid.yaml", "turns: 8", "turns: 8\nstory: Long ago.", "pack page"),
        ("missions/siege.yaml", "10", "12", "pack"),
    ],
)
def test_what_is_labelled_a_draft(root, file, old, new, drafts):
    release(root, "1")
    edit(root / "content/club" / file, old, new)
    history = History(load(root))
    labels = {"pack": history.label(), "page": history.page_label("raid"), "card": history.card_label("raid")}
    assert {key: str(label) for key, label in labels.items()} == {
        key: "Draft after 1" if key in drafts else "1" for key in labels
    }


def test_the_released_pack_has_its_history_and_none_of_the_draft(root):
    assert released(load(root)) is None
    release(root, "1")
    edit(root / "content/club/missions/raid.yaml", "turns: 8", "turns: 6")
    pack = released(load(root))
    assert pack.printed.pack.mission("raid").turns == 8
    assert str(History(pack).label()) == "1"
    assert [each.folder for each in releases_of(pack)] == ["content/club/versions/1"]
