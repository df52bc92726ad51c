"""After one visit, the editor needs no network."""

from playwright.sync_api import expect

from tests.browser import Server
from tests.editor.author import Author


def test_a_later_visit_checks_and_previews_with_the_server_stopped(open_editor, editor_folder):
    with Server(editor_folder) as server:
        page = open_editor(address=f"{server.url}editor/", service_workers="allow")
        page.evaluate("async () => { await navigator.serviceWorker.ready }")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    author = Author(page).start()
    author.edit("27 x 18", "57 x 18")
    expect(author.problems).to_contain_text("off the board")
    author.preview.get_by_role("link", name="Play").click()
    expect(author.preview.get_by_role("button", name="Next turn")).to_be_visible()
