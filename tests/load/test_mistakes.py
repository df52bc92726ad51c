"""Bad input gets one located message that names its cause and its fix."""

import pytest
from hypothesis import given, settings, strategies as st

from missiondeck.pipeline import load_project
from missiondeck.support import limits
from tests.projects import PACK, REPOSITORY, pack_of, write_project

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)

# What follows `name: Raid`; then the check, the line, and words of the message and its help.
MISTAKES = [
    ("board:\n  sheets: Open Terrain #1", "bad-yaml", 3, '"#1" as a comment', '"Open Terrain #1" in double quotes'),
    ("board:\n  sheets:\n    - Open Terrain # 1", "bad-yaml", 4, "as a comment", "double quotes"),
    ("board:\n  sheets: [Open Terrain #1, Woods]\nturns: 3", "bad-yaml", 3, "`#` as a comment", "double quotes"),
    ("source: \u201cOpen Terrain #1\u201d", "bad-yaml", 2, "as a comment", "straight quotes"),
    ("board:\n  sheets: [Woods, \u201cOpen Terrain #1\u201d]", "bad-yaml", 3, "for a quote", "straight quotes"),
    ("source: \u201cScenario 1: Rebirth\u201d", "bad-yaml", 2, "for a quote", "straight quotes"),
    ("source: \u201cRebirth\u201d, part 1: Dawn", "bad-yaml", 2, "colon", "double quotes"),
    ("source: #4 of the series", "bad-yaml", 2, "as a comment", "double quotes"),
    ("source: 'Mechs lost\nturns: 3\ngoal: Win", "bad-yaml", 2, "apostrophe opens a quotation", "double quotes"),
    ("source: 'Mechs lost\ngoal: The 'Mech wins", "bad-yaml", 2, "apostrophe opens a quotation", "double quotes"),
    ("source: Scenario 1: Rebirth", "bad-yaml", 2, "colon", "double quotes"),
    ("source: [+1] Ground Control", "bad-yaml", 2, "starts with `[`", "double quotes"),
    ("rules:\n  - {name: 1st Company, Fire Lance}", "bad-yaml", 3, "comma starts a new key", "double quotes"),
    ("board: {size: 5,000}", "bad-yaml", 2, '"5,000" is read as two', "Drop the comma"),
    ("goal: [[Forced Withdrawal]] applies.", "bad-yaml", 2, "starts with `[[`", "`>` block"),
    ("goal: [[Forced Withdrawal]]", "bad-value", 2, "reads it as a list", "`>` block"),
    ("goal: {turns} turns to win.", "bad-yaml", 2, "starts with `{`", "`>` block"),
    ("goal: **Win** now", "bad-yaml", 2, "`*", "`>` block"),
    ('goal: "Win" they said', "bad-yaml", 2, "closing quote", "`>` block"),
    ("board:\n\tmeasure: inches", "bad-yaml", 3, "tab", "spaces"),
    ("```", "bad-yaml", 2, "marks an example", "Remove"),
    ("sides:\n  red:\n    name:", "bad-value", 4, "name is blank", "Write"),
    ("turns:8\ngoal: Win", "bad-yaml", 2, "no space after this colon", "Add one"),
    ("goal: !!python/object x", "bad-yaml", 2, "tag", "double quotes"),
    ("goal: &a [*a]", "bad-yaml", 2, "alias", "double quotes"),
    ("---\nname: Other", "bad-yaml", 3, "second document", "Remove"),
    ("turns: 3\nturns: 4", "duplicate-key", 3, '"turns" is written twice', "Remove one"),
    ("rules:\n  - {name: Night}\n  - {name: NIGHT}", "duplicate-key", 4, '"night" is written twice', "`id`"),
    ("trns: 3", "unknown-key", 2, '"trns" is not a key of a mission', '"turns"'),
    ("turns: eight", "bad-value", 2, '"eight" is not a number', "like 5"),
    ("turns: 0", "bad-value", 2, '"0" is not allowed', "from 1 to 200"),
    ("board: {measure: feet}", "bad-value", 2, '"feet" is not allowed', "`hexes`, `inches` or `cm`"),
    ("board:\n  markers:\n    - {name: A, hex: 303}", "bad-value", 4, "not a hex", "four digits"),
    ("board:\n  markers:\n    - {name: A, within: 3}", "bad-value", 4, "something to measure from", "`of`"),
    ("board: {size: 9000 x 2}", "bad-value", 2, "past the limit", str(limits.BOARD)),
    ("tables:\n  - {name: T, dice: 900D6, rows: {1: A}}", "bad-value", 3, "past the limit", str(limits.DICE)),
    ("tables:\n  - name: T\n    dice: D6\n    rows:\n      low: A", "bad-value", 6, "is not a roll", "1-3"),
    ("tables:\n  - name: T", "bad-value", 3, "`rows` is missing", "Add it"),
    ("scoring:\n  facts: {n: {ask: N, number: 0.5 to 3}}", "bad-value", 3, "has a fraction", "whole numbers"),
    ("scoring:\n  facts: {n: {ask: N, number: 0 to 3, starts: 1.5}}", "bad-value", 3, "not a whole number", "Round"),
    ("board:\n  sheets: Map # 1 of 3", "bad-yaml", 3, 'only "Map"', '"Map # 1 of 3" in'),
    (
        'sides: {red: {deploy: {of: home, within: 12"}}}',
        "bad-value",
        2,
        "a unit",
        "12, and give the board `measure: in",
    ),
    ("board: {markers: [{name: A, radius: 8 cm}]}", "bad-value", 2, "has a unit", "`measure: cm`"),
    ("board: {size: 6ft x 4ft}", "bad-value", 2, "not two plain", "72 x 48, and give the board `measure: inches`"),
    ("board: {markers: [{name: A, at: 18, 24}]}", "bad-yaml", 2, "comma starts a new key", "18 x 24"),
    ("board: {markers: [{name: A, at: [18, 24]}]}", "bad-value", 2, "as a list", "18 x 24"),
    ("board: {markers: [{name: 3 x Crates}]}", "bad-value", 2, "just one", "{name: Crates, count: 3}"),
    *(
        (
            f"sides: {{red: {{groups: {{A: {{units: [{unit}]}}}}}}}}",
            "bad-value",
            2,
            "just one",
            "{unit: Thegns, count: 2}",
        )
        for unit in ("2 x Thegns", "2x Thegns", "2 \u00d7 Thegns", "Thegns x2", "Thegns (x2)")
    ),
    ("sides: {red: {groups: {A: {units: {unit: B, points: 6}}}}}", "unknown-key", 2, "points", "`stats: [points]`"),
    ("scoring: {bands: 3}", "unknown-key", 2, "bands", "results"),
    ("scoring:\n  tracks: [Primary, Total]", "bad-value", 3, '"total" already means', "another name"),
    ("scoring:\n  facts: {held: Held}\n  values: {held: 3}", "bad-value", 4, '"held" already means', "another name"),
    ('scoring: {facts: {f: {ask: F, one_of: "A, B"}}}', "bad-value", 2, "just one choice", "[A, B]"),
    ("turns: 5 to 7", "bad-value", 2, "does not say what decides it", "from_turn: 5"),
    ("goal: >\nBurn the depot.\nturns: 3", "bad-yaml", 3, "not indented", "Indent"),
    ("goal: >\nBurn the\ndepot.", "bad-yaml", 3, "not indented", "Indent"),
    ("rules:\n  - name: A\n    text: >\n    Burn it.\nturns: 3", "bad-yaml", 5, "not indented", "Indent"),
    ("extends: Ambush", "bad-extends", 2, 'no mission "Ambush"', "raid"),
    ("extends: Raid", "bad-extends", 2, "raid extends raid", "Remove one"),
    ("goal: " + "[" * 100_000, "too-large", 2, "nested more than", "Flatten"),
    (BOMB, "too-large", 6, "aliases written out", "fewer aliases"),
    ("#" * limits.FILE_BYTES, "too-large", 1, "larger than the limit", "Split"),
]


@pytest.mark.parametrize(("text", "check", "line", "cause", "fix"), MISTAKES, ids=[row[0][:40] for row in MISTAKES])
def test_a_mistake_is_named_where_it_is(text, check, line, cause, fix):
    loaded = pack_of({"missions/raid.yaml": f"name: Raid\n{text}\n"})
    (problem,) = loaded.problems
    assert (problem.check, problem.location.file, problem.location.line) == (
        check,
        "content/test/missions/raid.yaml",
        line,
    )
    assert cause in problem.message
    assert fix in problem.help
    assert loaded.printed.pack.missions == ()


@pytest.mark.parametrize(
    ("files", "check", "words"),
    [
        ({"missions/a.yaml": "name: A\ngoal: Café\n".encode("cp1252")}, "bad-encoding", "Windows-1252"),
        ({"missions/a.yaml": "# nothing yet\n"}, "empty-file", "empty"),
        ({"missions/a.yaml": "name: A", "missions/a.yml": "name: A"}, "duplicate-key", "twice"),
        ({"missions/a.yaml": "extends: b", "missions/b.yaml": "extends: a"}, "bad-extends", "a extends b extends a"),
        ({"missions/errata.yaml": "name: A"}, "bad-file", 'cannot have the id "errata"'),
        ({"mission/a.yaml": "name: A"}, "bad-file", 'Did you mean "missions"'),
        ({"missions/a.yaml.txt": "name: A"}, "bad-file", "Rename it"),
        ({"stray.yaml": "name: A"}, "bad-file", "missions, pack"),
        ({"pack.yaml": "name: A"}, "bad-value", "Add `format: 1`."),
        ({"pack.yaml": "format: 2\nname: Later\n"}, "bad-value", "Upgrade missiondeck"),
        ({"errata.yaml": "- {editorial: x, note: N, correct: {raid.turns: 3}}"}, "bad-correction", "nothing at"),
    ],
)
def test_a_mistake_in_the_files(files, check, words):
    (problem,) = pack_of(files).problems
    assert problem.check == check
    assert words in f"{problem.message} {problem.help}"


def test_one_broken_file_hides_nothing_else():
    loaded = pack_of(
        {"missions/a.yaml": "name: [", "missions/b.yaml": "trns: 1\nnumber: x", "missions/c.yaml": "name: C"}
    )
    assert sorted((problem.mission, problem.check) for problem in loaded.problems) == [
        ("a", "bad-yaml"),
        ("b", "bad-value"),
        ("b", "unknown-key"),
    ]
    assert [mission.id for mission in loaded.printed.pack.missions] == ["c"]


def test_a_mistake_in_the_defaults_is_reported_once():
    missions = {f"missions/{name}.yaml": f"name: {name}" for name in "abc"}
    (problem,) = pack_of({"pack.yaml": PACK + "defaults: {turns: many}\n", **missions}).problems
    assert (problem.location.file, problem.location.line, problem.mission) == ("content/test/pack.yaml", 3, None)


def test_a_link_out_of_the_project_is_refused_unread(tmp_path):
    root = write_project(
        tmp_path / "project", {"content/club/pack.yaml": PACK, "content/club/missions/a.yaml": "name: A"}
    )
    (tmp_path / "private.yaml").write_text("name: Private")
    (root / "content/club/missions/b.yaml").symlink_to(tmp_path / "private.yaml")
    (loaded,) = load_project(root)
    assert [mission.name for mission in loaded.printed.pack.missions] == ["A"]
    assert [(problem.check, problem.location.file) for problem in loaded.problems] == [
        ("bad-file", "content/club/missions/b.yaml")
    ]


REAL = [
    (REPOSITORY / "content" / name).read_text(encoding="utf-8")
    for name in ("dfa-mercs/missions/intercept.yaml", "league/missions/map-control.yaml")
]
SCRAPS = st.sampled_from(
    [*"[]{}:,#'\"&*!|>%-\t\n\\ ?0", "none", "\n  ", "\x00", ": ", "- ", "name: ", "id: ", "~", "é"]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from(REAL), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), SCRAPS), min_size=1, max_size=3))
def test_a_damaged_file_loads_or_gets_a_located_finding(text, edits):
    for share, cut, scrap in edits:
        at = int(share * len(text))
        text = text[:at] + scrap + text[at + cut :]
    loaded = pack_of({"missions/m.yaml": text.encode()})
    assert bool(loaded.problems) != bool(loaded.printed.pack.missions)
    for problem in loaded.problems:
        assert problem.message.strip(". ") and problem.help
        assert 1 <= problem.location.line <= text.count("\n") + 2


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.sampled_from(["pack.yaml", "errata.yaml", "missions/m.yaml"]),
    st.binary(max_size=30) | st.lists(SCRAPS).map(lambda s: "".join(s).encode()),
)
def test_any_bytes_at_all_give_findings_in_their_own_file(name, data):
    assert {problem.location.file for problem in pack_of({name: data}).problems} <= {f"content/test/{name}"}
