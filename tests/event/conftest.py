import pytest

from tests.browser import Server, build_into
from tests.event.club import club_project, move_on
from tests.event.organiser import Organiser, result_link
from tests.projects import missiondeck


@pytest.fixture(scope="session")
def night_site(tmp_path_factory):
    """The club's site, after its pack has moved on from the version that the event pins."""
    folder = tmp_path_factory.mktemp("night")
    move_on(club_project(folder / "project"))
    with Server(build_into(folder / "project", folder)) as server:
        yield server


@pytest.fixture
def link(night_site):
    def of(round, table, red, blue, crates=(1, 0), game=None, **changes):
        facts = {"crates.red": [crates[0]], "crates.blue": [crates[1]]}
        played = {"facts": facts, "players": {"red": red, "blue": blue}, **(game or {})}
        return result_link(night_site, "night", round, table, played, **changes)

    return of


@pytest.fixture
def organiser(night_site, page):
    return Organiser(page, f"{night_site.url}events/night/")


@pytest.fixture
def run(tmp_path):
    """`missiondeck event`, in the test's own folder."""

    def event(*more, file="content/events/night.yaml"):
        return missiondeck("event", file, "--out", "night.pdf", *more, cwd=tmp_path)

    return event
