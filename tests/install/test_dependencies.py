"""Real installs, from the package registry: the lowest and the newest versions run, and every system has wheels."""

import os
import shlex
import subprocess
import sys
import tomllib
from urllib.request import urlopen

import pypdfium2
import pytest
from uv import find_uv_bin

from missiondeck.cli.main import COMMANDS
from tests.importing.documents import word
from tests.pictures.samples import photograph, saved
from tests.projects import REPOSITORY, write_project

SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
    "Debian 12": "x86_64-manylinux_2_36",
    "Debian 12 on ARM": "aarch64-manylinux_2_36",
}
CALLS = """
    --version
    --help
    new frontier/night-raid
    import raids.docx winter
    release frontier 1.0
    check
    check --explain band-gap
    diff frontier@1.0
    score frontier/water-rights turn=5
    balance frontier/water-rights
    roll frontier/desert-weather
    schema mission
    cards frontier water-rights --out card.pdf
    event content/events/day.yaml --out day.pdf
    build
"""
OWN_FILES = {
    "raids.docx": word(has_extras=True),
    "content/events/day.yaml": """
        name: Day
        date: 2027-04-10
        tables: 2
        packs: {frontier: 1.0}
        rounds: [{mission: frontier/water-rights}]
    """,
    "content/frontier/dunes.avif": saved(photograph(60, 40), "AVIF"),
    "content/frontier/rules/dunes.yaml": "name: Dunes\ntext: '![Dunes ⚔](dunes.avif)'",
}


def run(*command, cwd=REPOSITORY, **options):
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    variables |= {"MACOSX_DEPLOYMENT_TARGET": "14.0", "SITE_URL": "https://example.org/club/"}
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def uv(*arguments, **options):
    return run(find_uv_bin(), "--no-python-downloads", *arguments, **options)


def as_wheel(sources):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=sources)
    return next(sources.glob("dist/*.whl"))


def as_git_url(sources):
    for command in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m A"):
        run("git", *command.split(), cwd=sources)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_what_pip_would_choose_has_wheels(system, python):
    """Like pip, this takes the newest version even if it must be compiled. It lists only the wheels that fit."""
    target = ("--python-platform", SYSTEMS[system], "--python-version", python)
    for pins in ((), ("--constraint", "constraints.txt")):
        chosen = tomllib.loads(uv("pip", "compile", "pyproject.toml", "--format", "pylock.toml", *pins, *target))
        assert [(each["name"], each["version"]) for each in chosen["packages"] if not each.get("wheels")] == []


@pytest.mark.parametrize(
    ("resolution", "packed"), [("lowest-direct", as_wheel), ("highest", as_git_url)], ids=["lowest", "newest"]
)
def test_every_command_works_outside_the_checkout(sources, tmp_path, resolution, packed):
    uv("venv", "--python", sys.executable, tmp_path / "python")
    install = ("pip", "install", "--python", tmp_path / "python")
    uv(*install, "--resolution", resolution, "--requirement", "pyproject.toml", cwd=sources)
    uv(*install, "--no-deps", packed(sources))
    sources.rename(tmp_path / "gone")
    program, club = tmp_path / "python/bin/missiondeck", tmp_path / "club"

    run(program, "init", "copy", "--from", "forward-operating-base", cwd=tmp_path)
    run(program, "check", cwd=tmp_path / "copy")
    run(program, "init", "club", cwd=tmp_path)
    write_project(club, {**OWN_FILES, "mkdocs.yml": (club / "mkdocs.yml").read_bytes()})
    calls = [shlex.split(line) for line in CALLS.strip().splitlines()]
    for call in calls:
        run(program, *call, cwd=club)
    with subprocess.Popen([program, "serve", "--port", "0"], cwd=club, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = urlopen(f"{server.stdout.readline().strip()}frontier/water-rights/", timeout=60).read()
        finally:
            server.terminate()

    assert b"Hold the two wells" in page
    assert {"init", "serve", *(call[0] for call in calls)} >= set(COMMANDS)
    for name in ("card.pdf", "day.pdf", "site/frontier/cards-a4.pdf", "site/frontier/rulebook.pdf"):
        assert "Water Rights" in "".join(
            each.get_textpage().get_text_bounded() for each in pypdfium2.PdfDocument(club / name)
        )
