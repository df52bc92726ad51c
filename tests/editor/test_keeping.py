"""Opening a project, and keeping every edit through reloads, crashes and other tabs."""

import zipfile

import pytest
from playwright.sync_api import Error, expect

from tests.editor.author import MISSION_FILE, PACK_FILE, Author
from tests.projects import write_project

PACK = "format: 1\nname: Club\n"
# The browser's private folder stands in for one that the author picks.
PICK_A_FOLDER = """() => {
  window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("club");
  window.pack = async text => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle("club", { create: true });
    const file = await root.getFileHandle("pack.yaml", { create: true });
    if (text) await new Blob([text]).stream().pipeTo(await file.createWritable());
    return (await file.getFile()).text();
  };
}"""


@pytest.fixture
def author(open_editor):
    return Author(open_editor(python=False))


def test_an_edit_survives_a_reload_at_once(author):
    author.start().open(PACK_FILE)
    author.replace("Frontier", "Border")
    author.page.reload()
    expect(author.page.locator(".cm-content")).to_contain_text("Border Skirmishes")
    expect(author.saving).to_have_text("Edits only in this browser")


def test_an_edit_survives_a_crash(author):
    other = author.start().in_another_tab()
    author.replace("Water Rights", "Dry Wells")
    expect(author.saving).to_have_text("Edits only in this browser")
    with pytest.raises(Error):
        author.page.goto("chrome://crash")
    other.start("Last edited")
    assert "name: Dry Wells" in other.text


def test_two_tabs_follow_each_other(author):
    other = author.start().in_another_tab().start("Last edited")
    author.replace("Water Rights", "Dry Wells")
    expect(other.page.locator(".cm-content")).to_contain_text("Dry Wells")
    other.replace("since spring", "since May")
    expect(author.page.locator(".cm-content")).to_contain_text("since May")
    assert author.text == other.text


def test_two_tabs_that_edit_unknown_to_each_other_keep_both_texts(author):
    author.page.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    author.page.reload()
    other = author.start().in_another_tab().start("Last edited")
    author.replace("Water Rights", "Dry Wells")
    expect(author.saving).to_have_text("Edits only in this browser")
    other.replace("Water Rights", "Deep Wells")
    expect(other.page.locator(".project-messages")).to_contain_text("Two tabs changed")
    assert "Dry Wells" in other.text
    [copy] = set(other.names) - set(author.names)
    other.open(copy)
    assert "Deep Wells" in other.text


def test_an_author_is_told_when_the_browser_keeps_nothing(author):
    author.start()
    author.page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }; 0")
    author.replace("Water Rights", "Dry Wells")
    expect(author.page.locator(".project-messages")).to_contain_text("Download them now")


@pytest.mark.parametrize(
    "folder", ["club/", "content/club/", "missions-main/content/club/"], ids=["a pack", "content", "from GitHub"]
)
def test_a_zip_opens_however_it_was_made(author, folder):
    clutter = {f"__MACOSX/{folder}._pack.yaml": "", f"{folder}.DS_Store": ""}
    assert author.start_with({f"{folder}pack.yaml": PACK, **clutter}).names == ["content/club/pack.yaml"]


def test_a_folder_opens_without_its_built_site(author, tmp_path):
    project = write_project(tmp_path / "ours", {"content/club/pack.yaml": PACK, "site/index.html": "", ".git/HEAD": ""})
    author.page.locator("input[webkitdirectory]").set_input_files(project)
    author.page.locator(".workbench").wait_for()
    assert author.names == ["content/club/pack.yaml", "mkdocs.yml"]


def test_no_entry_of_a_zip_leaves_the_project(author):
    for name in ("../out.yaml", "club/../../out.yaml", "/etc/out", "club\\..\\..\\out.yaml", "C:/out.yaml"):
        author.page.reload()
        author.choose_zip({"club/pack.yaml": PACK, name: ""})
        expect(author.page.locator(".start-message.is-error")).to_contain_text("out")
    link = zipfile.ZipInfo("club/secret.yaml")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    assert author.start_with([("club/pack.yaml", PACK), (link, "../../x")]).names == ["content/club/pack.yaml"]


def test_a_folder_is_saved_to_and_nothing_in_it_is_replaced_unasked(author):
    author.page.evaluate(PICK_A_FOLDER)
    author.page.evaluate("text => pack(text)", PACK)
    author.start("Open a folder").replace("Club", "Guild")
    author.press("Save to folder")
    expect(author.saving).to_contain_text("Saved in")
    assert "Guild" in author.page.evaluate("pack()")
    author.page.evaluate("text => pack(text)", PACK + "summary: From Notepad.\n")
    author.replace("Guild", "Lodge")
    author.press("Save to folder")
    author.dialog.get_by_label("Keep the folder’s version").check()
    author.press("Save")
    expect(author.page.locator(".cm-content")).to_contain_text("From Notepad")


def test_a_returning_author_finds_the_project_and_is_warned_before_deleting_it(author):
    author.start().replace("Water Rights", "Dry Wells")
    author.press("Projects")
    author.start("Last edited")
    assert MISSION_FILE in author.page.url
    assert "Dry Wells" in author.text
    author.press("Projects")
    author.press("Delete Frontier", exact=False)
    expect(author.dialog).to_contain_text("only in this browser")
