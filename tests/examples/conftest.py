import pytest

from tests.browser import Server, build_into
from tests.projects import REPOSITORY


def served(name, tmp_path_factory):
    with Server(build_into(REPOSITORY / "examples" / name, tmp_path_factory.mktemp(name))) as server:
        yield server


@pytest.fixture(scope="session")
def ember(tmp_path_factory):
    yield from served("ember-circuit", tmp_path_factory)


@pytest.fixture(scope="session")
def thornwater(tmp_path_factory):
    yield from served("thornwater-rising", tmp_path_factory)
