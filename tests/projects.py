"""Small real packs and projects for tests, and the command run on them."""

import contextlib
import io
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest

from missiondeck.cli.main import main
from missiondeck.load import load_pack
from missiondeck.pipeline import DiskCache, load_project

REPOSITORY = Path(__file__).resolve().parent.parent
SHIPPED = sorted(pack.parent.name for pack in REPOSITORY.glob("content/*/pack.yaml"))
PACK = "format: 1\nname: Test Pack\n"


def pack_of(files, pack_id="test"):
    """A pack from texts by file name. It gets a plain pack.yaml unless it has its own."""
    files = {"pack.yaml": PACK, **files}
    return load_pack(pack_id, {name: as_bytes(text) for name, text in files.items()})


def as_bytes(text):
    return text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()


@cache
def shipped():
    """The packs that we ship, by id."""
    return {loaded.id: loaded for loaded in load_project(REPOSITORY, cache=DiskCache(REPOSITORY))}


def write_project(root, files):
    """Write texts by their names from the project's folder, beside a plain mkdocs.yml."""
    for name, text in {"mkdocs.yml": "site_name: Test Site\n", **files}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(as_bytes(text))
    return root


def missiondeck(*arguments, cwd=REPOSITORY, own_process=False):
    """Run the command. In the test's own process, what would be a traceback is raised."""
    command = ["missiondeck", *map(str, arguments)]
    if own_process:
        return subprocess.run([sys.executable, "-m", *command], cwd=cwd, capture_output=True, encoding="utf-8")
    out, err = io.StringIO(), io.StringIO()
    with (
        contextlib.chdir(cwd),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        patch.object(sys, "argv", command),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return subprocess.CompletedProcess(command, ended.value.code, out.getvalue(), err.getvalue())


def assert_wrong_call(done, pattern):
    assert (done.returncode, bool(re.search(pattern, done.stderr))) == (2, True), done.stderr
