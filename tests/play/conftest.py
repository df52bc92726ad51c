import pytest

from tests.browser import Server, build_into
from tests.play import club
from tests.play.player import Player
from tests.projects import write_project


@pytest.fixture(scope="session")
def club_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    project = write_project(folder / "project", {f"content/club/{name}": text for name, text in club.FILES.items()})
    with Server(build_into(project, folder / "served")) as server:
        yield server


@pytest.fixture
def at(site, page):
    return lambda address: Player(page, site.url + address)


@pytest.fixture
def raid(club_site, page):
    return Player(page, club_site.url + "club/raid/")
