"""A command run in the test's own process, where starting another is not the point."""

from contextlib import chdir

from typer.testing import CliRunner

from missiondeck.cli.main import app
from tests.projects import REPOSITORY


def run(*arguments, cwd=REPOSITORY):
    """A wrong call is raised, where `main` would exit with 2."""
    with chdir(cwd):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
