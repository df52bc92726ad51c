"""The editor, built once and served under a sub-path, and tabs that fail on a script error or a request elsewhere."""

import os
from pathlib import Path
from urllib.parse import urljoin

import pytest
from filelock import FileLock

from editor.builder.build import build_editor
from tests.browser import SUB_PATH, Server
from tests.editor.runtime import add_blank_page
from tests.editor.tabs import EditorProfile


@pytest.fixture(scope="session")
def editor_folder(tmp_path_factory):
    """For `Server`. Set EDITOR_BUILD to a folder to keep the build there. Later runs renew only our own code."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = Path(os.environ.get("EDITOR_BUILD") or shared / "editor-site")
    with FileLock(shared / "editor.lock"):
        if not (shared / "editor.built").exists():
            build_editor(folder / SUB_PATH / "editor", quick=True)
            add_blank_page(folder)
            (shared / "editor.built").touch()
    return folder


@pytest.fixture(scope="session")
def editor_url(editor_folder):
    with Server(editor_folder) as server:
        yield f"{server.url}editor/"


def _tabs(browser, editor_url):
    profiles = []

    def open_tab(address="", **options):
        profiles.append(EditorProfile(browser, **options))
        profiles[-1].page.goto(urljoin(editor_url, address))
        return profiles[-1].page

    yield open_tab
    for profile in profiles:
        profile.context.close()
    assert [error for profile in profiles for error in profile.errors] == []


@pytest.fixture
def open_editor(browser, editor_url):
    """Opens the editor in a fresh `EditorProfile`, and gives its page. With `python=False`, Python never loads."""
    yield from _tabs(browser, editor_url)


@pytest.fixture(scope="module")
def open_shared_editor(browser, editor_url):
    """The same, for a fixture that the tests of one file share."""
    yield from _tabs(browser, editor_url)
