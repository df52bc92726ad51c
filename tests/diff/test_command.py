import json
import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt

from missiondeck.diff import changes_as_json, changes_as_lines, changes_as_messages, compare_projects
from missiondeck.pipeline import read_diff_sources
from missiondeck.support import UsageError
from tests.diff.packs import loaded
from tests.projects import PACK, REPOSITORY, missiondeck, write_project

HARBOUR = REPOSITORY / "examples/harbour-league"


def project(root, turns):
    files = {"pack.yaml": PACK, "missions/coup d'état.yaml": f"name: Coup\nturns: {turns}"}
    return write_project(root, {f"content/club/{name}": text for name, text in files.items()})


def git(root, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run([*command, *arguments], cwd=root, check=True, capture_output=True, text=True).stdout


def summaries(root, old, new=None):
    before, after = read_diff_sources(root, old, new)
    return [change.summary for _, changes in compare_projects(before.packs, after.packs) for change in changes]


def test_two_folders_as_json(tmp_path):
    project(tmp_path / "old", 8), project(tmp_path / "new", 6)
    done = missiondeck("diff", "old", "new", "--format", "json", cwd=tmp_path, own_process=True)
    assert done.returncode == 0
    assert json.loads(done.stdout)["changes"] == [
        {
            "pack": "club",
            "mission": "coup-détat",
            "kind": "changed",
            "path": "coup-détat.turns",
            "old": 8,
            "new": 6,
            "summary": "Coup: turn limit 8 → 6",
            "weight": "play",
            "reaches": [],
            "replay": None,
            "guess": False,
        }
    ]


def test_git_revisions_of_a_project_in_a_subfolder_leave_the_working_tree_alone(tmp_path):
    root = tmp_path / "site"
    git(tmp_path, "init", "-q")
    git(tmp_path, "commit", "-qm", "Nothing yet", "--allow-empty")
    for turns in (8, 6):
        project(root, turns)
        git(root, "add", ".")
        git(root, "commit", "-qm", "Edit")
    project(root, 4)
    status = git(root, "status", "--porcelain")
    assert summaries(root, "HEAD~1", "HEAD") == ["Coup: turn limit 8 → 6"]
    assert summaries(root, "HEAD@{0}") == ["Coup: turn limit 6 → 4"]
    assert summaries(root, "HEAD~2") == ["Test Pack: new pack"]
    assert git(root, "status", "--porcelain") == status


def test_a_release_against_the_working_copy():
    done = missiondeck("diff", "harbour@2.0", cwd=HARBOUR)
    assert done.stdout.splitlines() == [
        "Harbour League (harbour)",
        "",
        "Changes to play",
        '  Ferry Crossing: The Current, 2" → 3"',
        '      At the end of each turn, every unit in the water drifts [-2"-] {+3"+} to the south.',
    ]
    assert done.stdout in (REPOSITORY / "docs/versions.md").read_text(encoding="utf-8")


def test_printed_alone_is_compared_with_corrected(tmp_path):
    erratum = "- {editorial: coup-détat.turns, note: Long., correct: {coup-détat.turns: 6}}"
    write_project(project(tmp_path, 8), {"content/club/errata.yaml": erratum, "content/other/pack.yaml": PACK})
    assert summaries(tmp_path, "club@printed") == ["Coup: turn limit 8 → 6"]
    assert summaries(tmp_path, "club@corrected", ".") == ["Coup: turn limit 6 → 8"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("harbour@3", "Its versions are: 1.0, 1.1, 2.0"),
        ("harbor@1.0", 'Did you mean "harbour"'),
        ("no-such-thing", "is not a project's folder, a git revision or a release"),
        ("2.0", "Did you mean harbour@2.0"),
        ("harbour", "Did you mean harbour@1.0, harbour@1.1 or harbour@2.0"),
        ("--all", "is not a project's folder"),
        ("content", "has no content/ in it"),
    ],
)
def test_a_version_that_does_not_exist(name, words):
    with pytest.raises(UsageError, match=words):
        read_diff_sources(HARBOUR, name, None)


def test_a_fault_in_the_old_version_is_told_and_one_in_the_new_fails(tmp_path):
    project(tmp_path / "bad", "many"), project(tmp_path / "good", 6)
    old, new = missiondeck("diff", "bad", "good", cwd=tmp_path), missiondeck("diff", "good", "bad", cwd=tmp_path)
    assert (old.returncode, new.returncode) == (0, 1)
    assert '"many" is not a number' in old.stderr
    assert "Coup: cannot be compared" in old.stdout


def test_an_edited_release_is_compared_with_a_warning(tmp_path):
    root = shutil.copytree(HARBOUR, tmp_path / "league", ignore=shutil.ignore_patterns("build"))
    (root / "content/harbour/versions/2.0/missions/salvage.yaml").unlink()
    done = missiondeck("diff", "harbour@2.0", cwd=root)
    assert "salvage.yaml, which is now missing" in done.stderr
    assert "Salvage: new mission" in done.stdout
    assert not (root / "build").exists()
    assert read_diff_sources(root, "harbour@1.1", None)[0].damage == ()


def test_an_authors_text_stays_text():
    name = "1. <b>|a|</b> *[x](y)* `z` ~~@all~~ &amp; \\e[31m"
    old, new = (loaded({"missions/raid.yaml": f'name: "{name}"\ngoal: Take {n} _flags.'}) for n in (1, 2))
    report = list(compare_projects([old], [new]))
    html = MarkdownIt().enable(["table", "strikethrough"]).render(changes_as_messages(report)[0])
    assert "<li>1. &lt;b&gt;|a|&lt;/b&gt; *[x](y)* `z` ~~@all~~ &amp;amp;  [31m: goal 1 → 2" in html
    assert "Take <s>1</s> <strong>2</strong> _flags." in html
    assert "\x1b" not in "".join(line.plain for line in changes_as_lines(report, coloured=True))


def test_no_changes_in_each_format():
    assert (*changes_as_messages([]), json.loads(changes_as_json([]))) == ("No changes.", {"changes": []})
