import shutil

import pytest

from tests.projects import missiondeck


@pytest.fixture(scope="session")
def pristine(tmp_path_factory):
    """A project as `init` makes it. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("starter") / "Zoë's club"
    done = missiondeck("init", folder, cwd=folder.parent)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def project(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / pristine.name)
