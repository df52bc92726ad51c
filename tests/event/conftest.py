import pytest

from tests.browser import Server, build_into
from tests.event.club import club_project, move_on


@pytest.fixture(scope="session")
def night_site(tmp_path_factory):
    """The club's site, after its pack has moved on from the version that the event pins."""
    folder = tmp_path_factory.mktemp("night")
    move_on(club_project(folder / "project"))
    with Server(build_into(folder / "project", folder)) as server:
        yield server
