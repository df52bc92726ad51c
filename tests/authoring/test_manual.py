import re
from textwrap import dedent

import pytest
from typer.testing import CliRunner

from missiondeck.check.run import check_pack
from missiondeck.cli.main import COMMANDS, app
from missiondeck.load.project import pack_folders
from tests.projects import REPOSITORY, pack_of


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def section(command):
    return page("commands.md").split(f"\n## {command}\n")[1].split("\n## ")[0]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_page_of_commands_has_every_option_and_no_other(command):
    shown = re.sub(r"\x1b\[[\d;]*m", "", CliRunner().invoke(app, [command, "--help"]).stdout)
    options = set(re.findall(r"^\W{1,8}?(--[a-z][a-z-]*)", shown, re.M))
    assert {"--help", *re.findall(r"^\| `(--[a-z-]+)", section(command), re.M)} == options


def test_it_names_every_pack_to_start_from():
    assert [name for name in pack_folders(REPOSITORY) if f"`{name}`" not in section("init")] == []


def test_the_pack_to_paste_into_a_fork_checks_clean_with_the_tutorials_mission():
    pack, mission = (re.search(r"```yaml\n(.*?)```", page(name), re.S)[1] for name in ("publishing.md", "tutorial.md"))
    loaded = pack_of({"pack.yaml": dedent(pack), "missions/grain-raid.yaml": mission})
    assert (loaded.printed.pack.name, check_pack(loaded)) == ("Our Club", [])
