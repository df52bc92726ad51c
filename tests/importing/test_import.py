"""A document becomes missions: data where it is plain, prose elsewhere, and no word lost."""

import random
import re
from collections import Counter

import pytest

from missiondeck.check import check_pack
from missiondeck.importing import plan_import
from missiondeck.load import load_pack
from tests.importing.documents import MARKDOWN, TEXT, WORD_TEXT, word
from tests.projects import assert_wrong_call, missiondeck, write_project


def files_from(data, name="rules.txt"):
    files = plan_import(name, data if isinstance(data, bytes) else data.encode(), "new").files
    return {file.removeprefix("content/new/"): data for file, data in files.items()}


def loaded_from(data, name="rules.txt"):
    loaded = load_pack("new", files_from(data, name))
    assert not loaded.problems
    return loaded


def pack_from(data, name="rules.txt"):
    return loaded_from(data, name).printed.pack


def words_lost(text, files):
    """A heading that became a key is kept as a comment. Only the x of "2x" may go."""

    def words(text):
        return Counter(re.findall(r"[^\W\d_]{2,}|\d+", text.lower()))

    return words(text) - words(" ".join(data.decode() for name, data in files.items() if name.endswith(".yaml")))


def units(side):
    return [(unit.unit, unit.count) for group in side.groups for unit in group.units]


@pytest.mark.parametrize(
    ("name", "data", "text"),
    [("a.md", MARKDOWN, MARKDOWN.decode()), ("a.txt", TEXT, TEXT.decode()), ("a.docx", word(), WORD_TEXT)],
    ids=["markdown", "text", "word"],
)
def test_no_word_is_lost(name, data, text):
    assert words_lost(text, files_from(data, name)) == {}


@pytest.mark.parametrize("seed", range(12))
def test_a_jumbled_document_still_loads_and_keeps_its_words(seed):
    lines = (MARKDOWN + TEXT).decode().replace("](https", "] (https").splitlines()
    draw = random.Random(seed)
    starts = draw.sample(range(len(lines)), 14)
    text = "\n".join(line for start in starts for line in lines[start : start + draw.randint(1, 7)])
    text = re.sub(r"(?m)^(.+\n)\n*\1", r"\1", text)  # a heading that is given twice running is kept once
    name = draw.choice(["a.txt", "a.md"])
    loaded_from(text, name)
    assert set(words_lost(text, files_from(text, name))) == set()


def test_markdown_is_split_and_its_plain_parts_become_data():
    pack = pack_from(MARKDOWN, "a.md")
    causeway = pack.mission("the-causeway")
    assert (pack.name, [each.name for each in pack.missions]) == (
        "The Salt Marsh War",
        ["The Causeway", "Night Raid", "The Last Hall"],
    )
    assert (causeway.goal, causeway.last_turn) == ("Get the salt cart across the causeway before the sea does.", 6)
    assert units(causeway.sides[0]) == [("Thegn", 1), ("Spearmen", 8), ("Archers", 4)]
    assert [each.name for each in causeway.scoring.results][2:] == ["Draw", "Norse Victory"]
    assert [each.name for each in causeway.setup] == ["Table", "Cart"]


def test_the_checker_finds_the_faults_of_the_documents_themselves():
    errors = [
        (each.check, each.mission)
        for name, data in (("a.md", MARKDOWN), ("a.txt", TEXT))
        for each in check_pack(loaded_from(data, name))
        if each.blocks
    ]
    assert errors == [("band-gap", "the-causeway"), ("roll-overlap", "cold-start")]


def test_what_is_not_plain_stays_prose_with_a_to_do():
    gate = pack_from(TEXT).mission("the-toll-gate")
    assert (gate.turns, gate.scoring.results) == (None, ())
    assert b"# To do" in files_from(TEXT)["missions/the-toll-gate.yaml"]


@pytest.mark.parametrize("has_styles", [True, False])
def test_word_is_read_with_or_without_heading_styles(has_styles):
    pack = pack_from(word(has_styles), "a.docx")
    ford = pack.missions[0]
    assert [(each.number, each.name) for each in pack.missions] == [(1, "The Frozen Ford"), (2, "Smoke on the Hill")]
    assert (ford.goal, ford.last_turn) == ("Carry the relic over the ice.", 7)
    assert [units(side) for side in ford.sides] == [[("Raider", 6), ("Wolf", 2)], [("Monk", 9)]]
    assert len(ford.rules[0].tables[0].rows) == 3


def test_signs_in_a_word_document_stay_text(tmp_path):
    project = write_project(tmp_path, {"raids.docx": word(has_extras=True), "content/.keep": ""})
    assert missiondeck("import", "raids.docx", "winter", cwd=project).returncode == 0
    assert missiondeck("build", "--no-cards", cwd=project).returncode == 0
    site = project / "site" / "winter"
    assert "costs {5} *stamina* &amp; &lt;luck&gt; # always" in (site / "the-frozen-ford/index.html").read_text("utf-8")
    assert 'class="picture' in (site / "smoke-on-the-hill/index.html").read_text("utf-8")
    assert "Playtest copy" in (site / "rules/other-text/index.html").read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_gives_the_same_pack(encoding):
    assert pack_from(TEXT.decode().replace("\n", "\r\n").encode(encoding)) == pack_from(TEXT)


def test_two_lists_under_captions_are_two_tables():
    lists = "".join(
        f"Result: {rolls}\n\n" + "".join(f"{n}. {kind} {'ABCDEF'[n - 1]}\n" for n in range(1, 7)) + "\n"
        for rolls, kind in (("1-3", "Hill"), ("4-6", "Marsh"))
    )
    rule = pack_from(f"Scenario 1: Lost\n\nSPECIAL RULES\n\nGround: Roll a D6 twice:\n\n{lists}").missions[0].rules[0]
    assert [(each.name, len(each.rows)) for each in rule.tables] == [
        ("Ground (Result: 1-3)", 6),
        ("Ground (Result: 4-6)", 6),
    ]


def test_a_numbered_title_just_after_a_numbered_list_starts_a_mission():
    body = "VICTORY CONDITIONS\nA side wins if either is true:\n1. It holds the hill.\n2. The enemy flees.\n\n"
    text = "".join(f"{title}\n\n{body}" for title in ("1. First Light", "2. High Noon", "4. Last Stand"))
    assert [each.name for each in pack_from(text).missions] == ["First Light", "High Noon", "Last Stand"]


def test_nothing_is_replaced_or_imported_twice(tmp_path):
    own = {"content/club/pack.yaml": "format: 1\nname: Club\n", "content/club/missions/cold-start.yaml": "name: Ours\n"}
    project = write_project(tmp_path, {**own, "lanes.txt": TEXT})
    assert "Would draft" in missiondeck("import", "lanes.txt", "club", "--dry-run", cwd=project).stdout
    assert len(list(project.glob("content/club/missions/*"))) == 1
    assert missiondeck("import", "lanes.txt", "club", cwd=project).returncode == 0
    assert {name: (project / name).read_text("utf-8") for name in own} == own
    assert len(list(project.glob("content/club/missions/*"))) == 3
    assert_wrong_call(missiondeck("import", "lanes.txt", "club", cwd=project), "imported into club already")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.docx", b"%PDF-1.7", "is a PDF"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "old Word file"),
        ("a.docx", word()[:900], "a.docx"),
        ("a.txt", "Caf\xe9\n".encode("cp1252"), "not UTF-8 text: line 1"),
        ("a.md", b" \n", "no text"),
    ],
    ids=["pdf", "doc", "cut short", "windows", "empty"],
)
def test_a_file_that_cannot_be_read_says_why_and_writes_nothing(tmp_path, name, data, message):
    project = write_project(tmp_path, {name: data, "content/.keep": ""})
    assert_wrong_call(missiondeck("import", name, "club", cwd=project), message)
    assert not (project / "content/club").exists()
