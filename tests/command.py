"""The command run in this process, for tests in which starting another would be most of the work."""

import contextlib
import io
import subprocess
import sys
from unittest.mock import patch

import pytest

from missiondeck.cli.main import main


def run_here(*arguments, cwd):
    """It answers as `projects.missiondeck` does, but what would be a traceback is raised."""
    command, out, err = ["missiondeck", *map(str, arguments)], io.StringIO(), io.StringIO()
    with (
        contextlib.chdir(cwd),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        patch.object(sys, "argv", command),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return subprocess.CompletedProcess(command, ended.value.code, out.getvalue(), err.getvalue())
