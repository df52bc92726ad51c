"""A `visitor` in Firefox and in WebKit, and a `host` that serves the club's site."""

import pytest

from tests.other_browsers import club
from tests.other_browsers.drivers import HEIGHT, WIDTH, Chromium, start_firefox, start_webkit
from tests.other_browsers.visitor import Visitor


@pytest.fixture(scope="session")
def first_build(tmp_path_factory):
    return club.build(tmp_path_factory.mktemp("first"), points=2)


@pytest.fixture(scope="session")
def second_build(tmp_path_factory):
    return club.build(tmp_path_factory.mktemp("second"), points=5)


@pytest.fixture
def host(first_build, tmp_path):
    with club.Host(tmp_path, first_build) as host:
        yield host


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    with start_firefox(tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


@pytest.fixture(scope="package")
def webkit(tmp_path_factory):
    with start_webkit(tmp_path_factory.mktemp("webkit")) as driver:
        yield driver


@pytest.fixture
def chromium(new_page):
    return Chromium(new_page(service_workers="allow", viewport={"width": WIDTH, "height": HEIGHT}))


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request):
    """Fails its test on any script error. To add Chromium, parametrize this fixture with `indirect=True`."""
    driver = request.getfixturevalue(request.param)
    yield Visitor(driver)
    try:
        assert driver.run("() => sessionStorage.getItem('errors')") is None
    finally:
        driver.goto("about:blank")
