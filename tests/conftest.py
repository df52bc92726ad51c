"""The shipped packs as a served site, and pages in Chromium that fail their test on any script error."""

import gc
import os

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.browser import SUB_PATH, Profile, Server, build_into, launch
from tests.projects import REPOSITORY

# Those that print, build or install, and then the long sweeps over every field or over random games.
SLOW = (
    "authoring/", "install/", "cards/", "pipeline/", "event/test_printing.py", "event/test_shared_matter.py",
    "present/test_every_field.py", "present/test_places.py", "diff/test_every_field.py", "diff/test_renames.py",
    "scoring/test_against_brute_force.py", "scoring/test_shipped.py", "balance/", "event/test_pairing.py",
    "check/test_project.py", "check/test_manual.py",
)  # fmt: skip

expect.set_options(timeout=20_000)  # a busy machine can take longer than the usual five seconds
gc.set_threshold(500_000)  # as the command does: we make many small objects and few cycles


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
    """Opens a page in a fresh `Profile`."""
    profiles = []

    def open_page(**options):
        profiles.append(Profile(browser, **options))
        return profiles[-1].page

    yield open_page
    for profile in profiles:
        profile.context.close()
    assert [error for profile in profiles for error in profile.errors] == []


@pytest.fixture(scope="session")
def shared_profile(browser):
    return Profile(browser)


@pytest.fixture
def page(shared_profile):
    """One phone's tab, wiped after each test, since opening another costs more than most tests do.

    Wiping leaves init scripts, `on` listeners and the clock, so a test that sets one takes a `new_page`.
    """
    yield shared_profile.page
    shared_profile.wipe()
    errors, shared_profile.errors = shared_profile.errors, []
    assert errors == []


def pytest_collection_modifyitems(items):
    """A test is slow if it opens a browser, or is in one of the files named above."""
    for item in items:
        name = item.path.relative_to(REPOSITORY / "tests").as_posix()
        if {"browser", "visitor", "site_folder"} & set(item.fixturenames) or name.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
