"""The shipped packs as a served site, and pages in Chromium that fail their test on any script error."""

import gc
import os

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser import PHONE, SUB_PATH, Server, build_into, launch
from tests.projects import REPOSITORY

gc.set_threshold(100_000)  # as the command does: we make many small objects and few cycles
expect.set_options(timeout=20_000)  # a busy machine can take longer than the usual five seconds


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built once, whichever worker asks first."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shipped-site"
    with FileLock(f"{folder}.lock"):
        return folder if (folder / SUB_PATH).exists() else build_into(REPOSITORY, folder)


@pytest.fixture(scope="session")
def site(site_folder):
    with Server(site_folder) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh profile: a phone, unless options say otherwise. Service workers are off by default."""
    contexts, errors = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**{**PHONE, "service_workers": "block", **options}))
        contexts[-1].set_default_timeout(20_000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error.stack))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
