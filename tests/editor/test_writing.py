"""Typing, completion and files, all of which work before Python has loaded."""

import random

import pytest
from playwright.sync_api import expect

from tests.editor.author import MISSION_FILE, PACK_FILE, Author
from tests.pictures.samples import photograph, saved

PACK = {"club/pack.yaml": "format: 1\nname: Club\n"}
RAID = "content/club/missions/raid.yaml"


@pytest.fixture
def author(open_editor):
    return Author(open_editor(python=False))


def test_an_author_can_type_while_progress_shows(author):
    author.start().replace("Water Rights", "Dry Wells")
    expect(author.page.get_by_role("progressbar")).to_be_visible()
    expect(author.problems).to_contain_text("Not checked yet")
    assert "name: Dry Wells" in author.text


def test_completion_offers_what_the_place_allows(author):
    offered = {
        "goa": ["goal"],
        "sides:\n  red:\n    ho": ["home"],
        "sides:\n  red:\n    home: so": ["south"],
        "sides:\n- name: Red\n  dep": ["deploy"],
        "board:\n  markers:\n    - {name: A, at: 1 x 2, rad": ["radius"],
        "sides:\n  red: {deploy: {of: home, wit": ["within"],
        "sides:\n  ho": [],
        "story: >\n  A long\n  goa": [],
        "# goa": [],
    }
    author.start_with({**PACK, "club/missions/raid.yaml": "x"})
    for text, words in offered.items():
        author.replace(author.text, text[:-1])
        author.page.keyboard.type(text[-1])
        labels = author.page.locator(".cm-completionLabel")
        if words:
            expect(labels.first).to_have_text(words[0])
        else:
            author.page.wait_for_timeout(250)
            assert labels.count() == 0, text


def test_enter_indents_under_a_key_but_not_under_a_colon_in_prose(author):
    author.start_with({**PACK, "club/missions/raid.yaml": "x"}).select("x")
    author.page.keyboard.type("sides:\n- name: Red\ndeploy:\ntext: >\nAs follows:\nthus")
    assert author.text == "sides:\n  - name: Red\n    deploy:\n      text: >\n        As follows:\n        thus"


@pytest.mark.parametrize(("new", "is_composed"), [("é", True), ("one\ntwo", False), ("\n  three\n\n", False)])
def test_dictated_words_replace_the_selection_and_nothing_else(author, new, is_composed):
    """They come with no key and no paste, as from a phone's keyboard too. Most of the file is out of sight."""
    chance, devtools = random.Random(new), author.page.context.new_cdp_session(author.page)
    text = "".join(f"{'  ' * (n % 3)}key{n}: value {n}\n" + "\n" * (n % 7 == 0) for n in range(300))
    author.start_with({**PACK, "club/missions/raid.yaml": text})
    for _ in range(12):
        start = chance.randrange(len(text) - 60)
        old = text[start : start + chance.choice([12, 60])]
        author.select(old)
        author.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if is_composed:
            devtools.send("Input.imeSetComposition", {"text": "e", "selectionStart": 1, "selectionEnd": 1})
        author.page.keyboard.insert_text(new)
        text = text.replace(old, new, 1)
        assert author.text == text


def test_a_key_is_completed_and_explained(author):
    author.start().select("")
    author.page.keyboard.type("tur")
    expect(author.page.locator(".cm-completionInfo")).to_contain_text("The turn limit")
    author.page.wait_for_timeout(100)  # CodeMirror ignores a key that comes as the list opens
    author.page.keyboard.press("Tab")
    assert author.line_at_cursor == "turns: "
    author.select("radius")
    author.page.locator(".cm-line span", has_text="radius").first.hover()
    expect(author.page.locator(".key-help")).to_contain_text("drawn as a ring")


def test_another_kind_of_file_can_be_opened_straight_after_a_key(author):
    author.start().select("")
    author.page.evaluate("""() => {
      const open = () => document.querySelector('[title="README.md"]').click();
      document.addEventListener("input", () => setTimeout(open, 20), { once: true });
    }""")
    author.page.keyboard.type("t")
    author.page.wait_for_timeout(300)
    assert author.text.startswith("# Frontier")


def test_each_file_has_its_own_undo_and_back_returns_to_the_last(author):
    author.start().replace("Water Rights", "Dry Wells")
    author.open(PACK_FILE)
    author.replace("Frontier", "Border")
    author.page.go_back()
    author.select("")
    for _ in range(3):
        author.page.keyboard.press("Control+z")
    assert "name: Water Rights" in author.text
    author.page.go_forward()
    assert "Border" in author.text


def test_a_file_is_added_renamed_and_deleted(author):
    before = author.start().names
    author.press("New file")
    author.page.keyboard.type("night\n")
    expect(author.page.locator(".text-part h2").first).to_have_text("frontier/rules/night.yaml")
    author.replace("text: >\n  Write the rule here.\n", "name: Night")
    author.press("Rename")
    for name, refusal in ((MISSION_FILE, "already a file"), ("../out.yaml", "cannot be"), (PACK_FILE.upper(), "same")):
        author.dialog.get_by_label("New name").fill(name)
        author.press("Rename")
        expect(author.dialog.get_by_role("alert")).to_contain_text(refusal)
    author.dialog.get_by_label("New name").fill("content/frontier/rules/dusk.yaml")
    author.press("Rename")
    expect(author.page.locator(".text-part h2").first).to_have_text("frontier/rules/dusk.yaml")
    assert (author.text, len(author.names)) == ("name: Night", len(before) + 1)
    author.press("Delete")
    author.press("Delete")
    expect(author.dialog).to_have_count(0)
    assert author.names == before


def test_a_pack_is_renamed_and_deleted_whole(author):
    before = author.start().names
    author.open(PACK_FILE)
    author.press("Rename pack")
    author.dialog.get_by_label("New name").fill("Our Club")
    author.press("Rename")
    expect(author.page.locator(".text-part h2").first).to_have_text("our-club/pack.yaml")
    assert author.names == [name.replace("/frontier/", "/our-club/") for name in before]
    author.press("Delete pack")
    author.press("Delete")
    expect(author.dialog).to_have_count(0)
    assert author.names == [name for name in before if not name.startswith("content/")]


def test_only_edited_files_change_and_they_keep_their_line_ends(author):
    files = {
        "club/pack.yaml": "format: 1\r\nname: Café\r\n".encode("utf-16"),
        "club/missions/raid.yaml": b"name: Raid\r\nturns: 4\r\n",
        "club/rules/old.yaml": "name: Café".encode("cp1252"),
        "club/versions/1/pack.yaml": b"\xef\xbb\xbfformat: 1\n",
        "club/art/a.png": saved(photograph(8, 8), "PNG"),
    }
    author.start_with(files).replace("4", "5\ngoal: Win.")
    author.open("content/club/pack.yaml")
    assert author.text == "format: 1\nname: Café\n"
    author.open("content/club/rules/old.yaml")
    expect(author.page.locator(".text")).to_contain_text("not UTF-8")
    author.open("content/club/versions/1/pack.yaml")
    author.replace("1", "2")
    with author.page.expect_download() as started:
        author.press("Download zip")
        author.press("Download without waiting for them")
    wanted = {f"content/{name}": data for name, data in files.items()}
    assert author.unzipped(started.value) == wanted | {RAID: b"name: Raid\r\nturns: 5\r\ngoal: Win.\r\n"}


def test_it_works_by_keyboard_and_passes_axe(author):
    author.page.locator(".start").wait_for()
    assert author.faults_in_looks() == []
    author.start()
    author.page.get_by_role("button", name="New mission").focus()
    reached = []
    for _ in range(40):
        author.page.keyboard.press("Escape")
        author.page.keyboard.press("Tab")
        reached.append(author.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent"))
    in_text = next(place for place, name in enumerate(reached) if "press Escape" in name)
    assert reached[in_text + 1 : in_text + 3] == ["Page", "Card"]
    assert author.faults_in_looks() == []
    for name in ("Import", "New file", "Delete"):
        author.press(name)
        assert author.faults_in_looks() == []
        author.page.keyboard.press("Escape")
