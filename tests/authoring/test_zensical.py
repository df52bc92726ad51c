"""The pages that we generate are a plain MkDocs project, which Material's successor can build too."""

import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser import SUB_PATH, Server, build_into
from tests.projects import REPOSITORY


def words(page):
    article = page.read_text(encoding="utf-8").partition("<article")[2].partition("</article>")[0]
    return re.findall(r"\w+", re.sub(r"<[^>]*>|&#?\w+;", " ", article.partition(">")[2]))


def test_zensical_builds_the_same_pages_and_their_tools_work(project, tmp_path, page):
    shutil.copytree(REPOSITORY / "examples/harbour-league/content/harbour", project / "content/harbour")
    ours, stage = build_into(project, tmp_path / "mkdocs") / SUB_PATH, tmp_path / "mkdocs/work/mkdocs"
    shutil.rmtree(stage / "site", ignore_errors=True)
    subprocess.run([sys.executable, "-m", "zensical", "build", "--strict"], cwd=stage, check=True)
    theirs = shutil.copytree(stage / "site", tmp_path / "zensical" / SUB_PATH)

    pages = [path.relative_to(ours) for path in ours.rglob("index.html")]
    assert len(pages) > 20
    for name in pages:
        assert words(theirs / name) == words(ours / name), name

    with Server(tmp_path / "zensical") as server:
        page.goto(f"{server.url}frontier/water-rights/#play")
        expect(page.get_by_role("dialog").filter(has_text="Ranchers")).to_be_visible()
