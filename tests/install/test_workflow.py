"""The Pages workflow's own steps, run on the starter far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pypdfium2
import yaml
import zxingcpp

# The libraries are borrowed from this environment, so nothing is fetched.
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_NO_COMPILE": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


class Computer:
    """A Python that has our libraries, but not the checkout."""

    def __init__(self, folder):
        venv.create(folder, symlinks=True)
        self.packages = next(folder.glob("lib/python*/site-packages"))
        # A folder named in a .pth file has its own .pth files ignored, and so the editable install is not seen.
        (self.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        own = {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}", "PIP_IGNORE_INSTALLED": "1"}
        self.environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | OFFLINE | own

    def run(self, command, cwd, status=0, **variables):
        options = {"cwd": cwd, "env": self.environment | variables, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run(["bash", "-e", "-c", command], check=False, **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def has_its_own_copy(self):
        found = self.run("python -c 'import missiondeck; print(missiondeck.__file__)'", self.packages.parent)
        return Path(found.strip()).is_relative_to(self.packages)


def test_from_a_wheel_it_starts_a_project_whose_workflow_publishes_it_elsewhere(sources, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=sources, check=True)
    author, runner, club = Computer(tmp_path / "author"), Computer(tmp_path / "runner"), tmp_path / "club"
    author.run("python -m pip install sources/dist/*.whl && missiondeck init club", tmp_path)
    assert author.has_its_own_copy()
    shutil.rmtree(sources)
    shutil.rmtree(tmp_path / "author")

    steps = yaml.safe_load((club / ".github/workflows/pages.yml").read_text())["jobs"]["build"]["steps"]
    install, check, build = (
        step for step in steps if "run" in step and "if" not in step and "apt-get" not in step["run"]
    )
    (pages,) = (step["id"] for step in steps if "configure-pages" in step.get("uses", ""))
    assert build["env"] == {"SITE_URL": f"${{{{ steps.{pages}.outputs.base_url }}}}"}
    runner.run(install["run"], club)
    assert runner.has_its_own_copy()
    assert runner.run(check["run"], club) == ""
    runner.run(build["run"], club, SITE_URL="https://example.org/club")

    site = club / steps[-1]["with"]["path"]
    pdfs = {path.name for path in (site / "frontier").glob("*.pdf")}
    assert pdfs >= {"cards.pdf", "cards-a4.pdf", "cards-letter.pdf", "rulebook.pdf"}
    faces = pypdfium2.PdfDocument(site / "frontier/water-rights/card.pdf")
    (code,) = (code.text for face in faces for code in zxingcpp.read_barcodes(face.render(scale=3).to_pil()))
    assert code.startswith("https://example.org/club/frontier/water-rights/")

    # With one pack, the site opens on its missions, and every link there leads somewhere.
    home = (site / "index.html").read_text(encoding="utf-8").partition("<article")[2].partition("</article>")[0]
    links = set(re.findall(r'href="([^"#]+)', home))
    assert "Hold the two wells" in home
    assert {"frontier/water-rights/", "frontier/cards.pdf"} <= links
    assert [link for link in links if not (site / link).exists()] == []

    (club / "content/frontier/missions/raid.yaml").write_text("name: Raid\ntrns: 3\n")
    assert "::error file=content/frontier/missions/raid.yaml,line=2," in runner.run(check["run"], club, status=1)
