import shutil

import pytest

from tests.projects import REPOSITORY

SOURCES = ("generator", "templates", "site_overrides", "content", ".github")
FILES = ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore")


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "sources"
    for name in SOURCES:
        shutil.copytree(REPOSITORY / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(REPOSITORY / name, folder)
    return folder
