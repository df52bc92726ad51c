"""Findings, previews, cards and releases, with Python running in Chromium."""

import json
import re
import shlex
from collections import Counter

import pytest
from playwright.sync_api import expect

from editor.builder.folders import read_folder
from missiondeck.pipeline.folders import write_files
from tests.editor.author import MISSION_FILE, PACK_FILE, Author
from tests.importing.documents import MARKDOWN, word
from tests.pictures.samples import photograph, saved
from tests.projects import missiondeck

WAGONS_FILE = "content/frontier/missions/the-last-wagons.yaml"
SCRIPT = "top.ran = true"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def tab(open_shared_editor):
    """Python takes seconds to start, so these tests share one tab."""
    author = Author(open_shared_editor()).start().settled()
    author.original = author.text
    return author


@pytest.fixture
def author(tab):
    yield tab
    tab.page.keyboard.press("Escape")
    tab.open(MISSION_FILE)
    tab.look_at("Page")
    if tab.text != tab.original:
        tab.edit(tab.text, tab.original)


def test_a_finding_is_marked_at_its_words_with_its_help(author):
    author.edit("East Well, at: 27 x 18", "East Well, text: 🌵🌵, at: 57 x 18")
    expect(author.page.locator(".cm-lintRange-error")).to_have_text("57 x 18")
    expect(author.problems).to_contain_text("1 error")
    author.select("")
    author.press("water-rights.yaml, line 18")
    assert "57 x 18" in author.line_at_cursor
    author.page.keyboard.press("F8")
    expect(author.page.locator(".cm-tooltip-lint")).to_contain_text("Measure across, then down.")
    assert author.faults_in_looks() == []
    author.edit("57 x", "27 x")
    expect(author.problems).to_contain_text("None found")


def test_a_broken_file_keeps_the_last_good_preview(author):
    author.edit("name: Water Rights", "name: Dry Wells")
    author.edit("number: 1", "number: [1")
    expect(author.notice).to_contain_text("last good preview")
    expect(author.preview.locator("h1")).to_have_text("Dry Wells")
    author.edit("[1", "1")
    expect(author.notice).to_be_empty()


def test_a_click_in_the_preview_goes_to_its_line_and_a_link_to_its_file(author):
    for words, line in (("has not rained", "story:"), ("Holding both wells", "Holding both wells")):
        author.preview.get_by_text(words).locator("visible=true").first.click()
        assert line in author.line_at_cursor
    author.preview.get_by_role("link", name="Frontier Skirmishes").first.click()
    expect(author.preview.locator("h1")).to_have_text("Frontier Skirmishes")
    assert author.page.url.endswith(PACK_FILE)


def test_the_calculator_keeps_its_game_under_new_rules_and_leaves_the_keyboard(author):
    author.preview.get_by_role("link", name="Play").click()
    author.preview.get_by_role("button", name="Next turn").click()
    author.preview.get_by_role("button", name="Ranchers").first.click()
    points = author.preview.locator(".play-panels > *").first
    expect(points).to_contain_text("1")
    author.edit("points: 1", "points: 7")
    expect(points).to_contain_text("7")
    author.page.keyboard.type("0")
    expect(points).to_contain_text("70")


def test_an_example_game_opens_with_the_commands_result(author, tmp_path):
    author.open(WAGONS_FILE)
    command = author.settled().page.get_by_label("Example game").input_value()
    author.press("Open example")
    write_files(tmp_path, author.download())
    said = missiondeck(*shlex.split(command)[1:], cwd=tmp_path).stdout
    result = author.preview.locator(".play-verdict")
    expect(result).to_be_visible()
    assert result.inner_text().strip() in said


def test_a_findings_game_and_the_balance_reports_open_in_the_calculator(author):
    author.edit("us.total > them.total", "us.total > them.total - 2")
    author.press("Open this game in the calculator")
    expect(author.preview.locator("dialog[open]")).to_contain_text("Game over")
    author.edit(" - 2", " ")
    author.look_at("Balance")
    author.preview.get_by_role("button", name="Open in the calculator").first.click()
    expect(author.preview.locator("dialog[open]")).to_contain_text("Game over")


@pytest.mark.parametrize(("rules", "lines"), [(0, 0), (40, 3), (1, 400)], ids=["short", "many rules", "a long rule"])
def test_a_printed_card_loses_no_word(author, rules, lines):
    texts = [" ".join(f"rule{rule}line{line} holds." for line in range(lines)) for rule in range(rules)]
    author.edit("rules:\n", "rules:\n" + "".join(f"  Rule {n}: {text}\n" for n, text in enumerate(texts)) + "#\n")
    author.look_at("Card")
    expect(author.notice).to_contain_text("exactly fitted")
    faces = author.preview.locator(".card-face")
    heights = set(faces.evaluate_all("all => all.map(each => each.offsetHeight)"))
    assert (faces.count() == 2, heights == {7 * 96}) == (rules == 0, lines < 400)
    printed = Counter(re.findall(r"\w+", author.printed_card().lower()))
    assert Counter(re.findall(r"\w+", " ".join(texts) + " rising wind holding both wells")) - printed == {}


def test_a_dropped_picture_is_kept_and_shown(author):
    author.page.evaluate(DROP, ["My Map (1).PNG", list(saved(photograph(30, 20), "PNG"))])
    author.dialog.get_by_label("What does it show?").fill('The "old" wells: both')
    author.dialog.get_by_label("players need").check()
    author.press("Add")
    picture = author.preview.get_by_alt_text('The "old" wells: both')
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 30)
    author.look_at("Card")
    expect(picture).to_have_js_property("naturalWidth", 30)
    assert "content/frontier/art/my-map-1.png" in author.names


def test_a_picture_goes_into_the_text_at_the_cursor(author):
    author.select("give water.")
    author.page.evaluate(DROP, ["ruler.png", list(saved(photograph(30, 10), "PNG"))])
    author.dialog.get_by_label("What does it show?").fill('A 6" ruler (steel)')
    author.press("Add")
    expect(author.preview.get_by_alt_text("ruler (steel)")).to_have_count(1)


def test_a_page_that_a_tool_goes_to_by_script_is_shown(author):
    author.preview.locator("body").evaluate("() => location.assign('../the-last-wagons/#scoring')")
    expect(author.preview.locator("h1")).to_have_text("The Last Wagons")


def test_an_authors_text_and_pictures_run_no_script_and_reach_no_host(author):
    markup = f"<img src=x onerror='{SCRIPT}'><script>{SCRIPT}</script> [a](javascript:{SCRIPT})"
    drawing = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="{SCRIPT}">
        <script>{SCRIPT}</script><rect width="9" height="9"/></svg>"""
    author.page.evaluate(DROP, ["trap.svg", list(drawing.encode())])
    author.dialog.get_by_label("What does it show?").fill(markup)
    author.dialog.get_by_label("players need").check()
    author.press("Add")
    expect(author.preview.locator("img.picture")).to_have_count(1)
    author.edit("name: Water Rights", f"name: {json.dumps(markup)}")
    author.edit("It has not rained", f"{markup} [[{markup[:40]}]]")
    for tab in ("Page", "Card", "Balance"):
        author.look_at(tab)
        expect(author.preview.locator("body")).to_contain_text("<script>")
        assert author.preview.locator("body script, [onerror], [href^=javascript]").count() == 0
    author.open("content/frontier/art/trap.svg")
    assert author.page.locator(".text img").get_attribute("src").startswith("data:")
    assert author.page.evaluate("window.ran") is None


def test_from_the_form_to_a_release_to_a_zip_that_builds(open_editor, tmp_path):
    author = Author(open_editor()).start()
    author.press("New mission")
    author.dialog.get_by_label("Name", exact=True).fill("Night Raid: Part #2")
    author.dialog.get_by_role("checkbox", name="Destroy enemy units").check()
    assert author.faults_in_looks() == []
    author.press("Add mission")
    expect(author.preview.locator("h1")).to_have_text("Night Raid: Part #2")
    expect(author.problems).to_contain_text("None found")
    write_files(before := tmp_path / "before", author.download())

    author.press("Release")
    for label, value in (("Version", "1.0"), ("In force from", "2027-01-09"), ("Note", "First: “night” games.")):
        author.dialog.get_by_label(label).first.fill(value)
    author.press("Release")
    expect(author.dialog.get_by_label("Announcement to paste")).to_have_value(re.compile("“night” games"))
    assert author.faults_in_looks() == []
    author.press("Close")
    write_files(after := tmp_path / "after", author.download())
    missiondeck("release", "frontier", "1.0", "--date", "2027-01-09", "--note", "First: “night” games.", cwd=before)
    assert read_folder(after / "content") == read_folder(before / "content")
    assert missiondeck("build", "--no-cards", cwd=after).returncode == 0
    assert (after / "site/frontier/night-raid-part-2/index.html").exists()
    assert {".github/workflows/pages.yml", "requirements.txt"} <= set(read_folder(after))

    author.edit("points: 1", "points: 2")
    author.look_at("Changes")
    expect(author.preview.locator("main")).to_contain_text("Changes since version 1.0")
    author.preview.locator(".change-list").first.click()
    assert "points: 2" in author.line_at_cursor

    author.press("Import")
    author.dialog.get_by_label("A document").set_input_files({"name": "a.docx", "mimeType": "a/b", "buffer": word()})
    expect(author.dialog).to_contain_text("The Frozen Ford")
    author.dialog.get_by_label("Or paste its text").fill(MARKDOWN.decode())
    expect(author.dialog).to_contain_text("The Causeway")
    author.dialog.locator("button.primary").click()
    expect(author.problems).to_contain_text("total -1 has no result")
