import re

import pytest
from hypothesis import given, settings, strategies as st
from markdown_it import MarkdownIt

from missiondeck.diff.change import Change, WordRun
from missiondeck.diff.post import changes_as_messages
from missiondeck.diff.split_post import MESSAGE_LIMIT, length
from tests.diff.packs import loaded
from tests.projects import PACK, REPOSITORY, assert_wrong_call, missiondeck, write_project

HARBOUR = REPOSITORY / "examples/harbour-league"


def post(*versions, cwd=HARBOUR):
    done = missiondeck("diff", *versions, "--format", "markdown", cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_release_is_announced_as_the_manual_shows():
    text = post("harbour@1.0", "harbour@1.1")
    assert text in (REPOSITORY / "docs/versions.md").read_text(encoding="utf-8")
    assert "<https://example.org/harbour-league/harbour/changes/#since-1.0>" in text
    assert "Behind the scenes" not in text


def test_a_draft_and_a_step_backwards_are_not_said_to_be_in_force():
    assert "This is a draft, and is not in force." in post("harbour@2.0")
    assert "force" not in post("harbour@1.1", "harbour@1.0")


def test_the_working_copy_is_announced_as_the_release_that_it_matches(tmp_path):
    notes = {"1": "First.", "2": "Shorter.", "3": "*Vote* at https://example.org/a_b?c=1&d=2.\n# Thanks"}
    for version, note in notes.items():
        files = {"pack.yaml": PACK, "missions/raid.yaml": f"name: Raid\nturns: {version}"}
        write_project(tmp_path, {f"content/club/{name}": text for name, text in files.items()})
        missiondeck("release", "club", version, "--date", f"2027-0{version}-01", "--note", note, cwd=tmp_path)
    assert post("club@1", cwd=tmp_path).strip().split("\n\n") == [
        "## Test Pack, version 3",
        "**In force from 1 March 2027.** These are the changes since version 1.",
        "\\*Vote\\* at <https://example.org/a_b?c=1&d=2>.\n\\# Thanks",
        "Version 2: Shorter.",
        "### Changes to play",
        "- Raid: turn limit 1 → 3",
    ]


def test_a_long_post_is_split_between_changes(tmp_path):
    for age, word in (("old", "before"), ("new", "after")):
        rules = "".join(f"\n  Rule {n}: Roll for the weather {word} any unit moves." for n in range(40))
        write_project(
            tmp_path / age, {"content/a/pack.yaml": PACK, "content/a/missions/b.yaml": f"name: B\nrules:{rules}"}
        )
    messages = re.split(r"\n\n<!-- message \d of 3 -->\n\n", post("old", "new", cwd=tmp_path).strip())
    assert len(messages) == 3
    assert messages[1].startswith("## Test Pack (2/3)\n\n### Changes to play, continued\n\n- B: Rule")
    assert all(each.count("\n- B") == each.count("\n  > ") and len(each) <= 2000 for each in messages)
    assert sum(each.count("\n- B") for each in messages) == 40
    assert post("old", "new", "--message", "2", cwd=tmp_path).strip() == messages[1]
    assert_wrong_call(
        missiondeck("diff", "old", "new", "--format", "markdown", "--message", "4", cwd=tmp_path), "last is 3"
    )
    assert_wrong_call(missiondeck("diff", "old", "new", "--message", "1", cwd=tmp_path), "Add --format markdown")


texts = st.builds(
    lambda word, times: f"x{word * times}x",
    st.sampled_from(["x", "x ", "x*", "x\U0001f3b2", "x~~ ", "xxx\\ "]),
    st.sampled_from([1, 40, 300, 430, 800, 2500]),
)


@pytest.fixture(scope="module")
def pack():
    return loaded("").printed.pack


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=3))
def test_any_post_fits_and_loses_nothing(pack, edits):
    changes = [
        Change(
            "a",
            "b",
            "reworded",
            "play",
            "b",
            "",
            "",
            "B",
            says,
            (WordRun("cut", cut), WordRun("kept", " "), WordRun("new", new)),
        )
        for says, cut, new in edits
    ]
    messages = changes_as_messages([(pack, changes)])
    assert max(map(length, messages)) <= MESSAGE_LIMIT
    assert "".join(messages).count("x") == "".join(map("".join, edits)).count("x")
    if not any(re.search(r"[*~\\\U0001f3b2]", each) for edit in edits for each in edit):
        html = "".join(map(MarkdownIt().enable("strikethrough").render, messages))
        assert "".join(re.findall("<s>(.*?)</s>", html)).count("x") == sum(cut.count("x") for _, cut, _ in edits)
