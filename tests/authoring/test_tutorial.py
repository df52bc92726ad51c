"""Follows the tutorial as a reader would, and holds each command to the output that the page shows."""

import doctest
import re
import shlex

from typer.testing import CliRunner

from missiondeck.cli.main import app
from tests.projects import REPOSITORY

BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (REPOSITORY / "docs/tutorial.md").read_text("utf-8"), re.M | re.S)


def type_in(block, monkeypatch):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        program, *arguments = shlex.split(command)
        if program == "cd":
            monkeypatch.chdir(*arguments)
            continue
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert done.exit_code == ("error[" in shown), done.output
        assert not shown or doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout


def save(block, project):
    at_end, name = re.match(r"# (the end of )?(\S+)\n", block).groups()
    (project / name).write_text((project / name).read_text() + block if at_end else block)
    return project / name


def change(block, file):
    was, now = (line[1:] for line in block.splitlines())
    assert file.read_text().count(was) == 1
    file.write_text(file.read_text().replace(was, now))


def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project = tmp_path / "our-missions"
    for language, block in BLOCKS:
        if language == "console":
            type_in(block, monkeypatch)
        elif language == "yaml":
            file = save(block, project)
        elif language == "diff":
            change(block, file)
    assert (project / "grain-raid.pdf").read_bytes().startswith(b"%PDF")
    assert "burn the three barns" in (project / "site/frontier/grain-raid/index.html").read_text("utf-8")
