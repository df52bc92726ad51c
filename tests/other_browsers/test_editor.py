"""The editor starts, checks and previews in Firefox and WebKit."""

from tests.editor.author import VIEW
from tests.editor.conftest import editor_folder, editor_url  # noqa: F401

PREVIEW = "() => document.querySelector('iframe:not(.is-loading)')?.contentDocument.body.textContent ?? ''"


def test_it_finds_a_mistake_and_shows_the_page_and_the_card(visitor, editor_url):  # noqa: F811
    visitor.patience = 120
    visitor.open(editor_url)
    visitor.tap("Start from the starter pack")
    visitor.sees("None found")
    visitor.wait_for("the page", lambda: "Hold the two wells" in visitor.driver.run(PREVIEW))
    visitor.driver.run(f"() => {VIEW}.dispatch({{ changes: {{ from: 0, insert: 'turns: 1\\n' }} }})")
    visitor.sees("turn 2")
    visitor.tap("Preview")
    visitor.tap("Card")
    visitor.wait_for("the card", lambda: "Mission 1 · 2/2" in visitor.driver.run(PREVIEW))
