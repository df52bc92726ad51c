import re

import pytest
from typer.testing import CliRunner

from missiondeck.cli.main import COMMANDS, app
from missiondeck.pipeline import pack_folders
from tests.check.packs import shipped_findings
from tests.projects import REPOSITORY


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


def anchors(file):
    headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.M)
    return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}


@pytest.mark.parametrize(
    "file", [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))], ids=lambda f: f.name
)
def test_every_link_leads_somewhere(file):
    prose = re.sub(r"```.*?```|`.*?`", "", file.read_text(encoding="utf-8"), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = file.parent / name if name else file
        assert target.exists() and (not anchor or anchor in anchors(target)), (name, anchor)


def test_the_readme_lists_every_page_and_quotes_the_checker_truly():
    readme, findings = " ".join(page("../README.md").split()), shipped_findings()
    assert [file.name for file in REPOSITORY.glob("docs/*.md") if f"(docs/{file.name})" not in readme] == []
    assert any(f"error[{finding.check}]: {finding.message} --> {finding.location}" in readme for finding in findings)
    assert f"checker's {sum(finding.check != 'editorial' for finding in findings)} findings" in readme
