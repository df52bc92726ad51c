import shutil
import signal
import subprocess
import sys
import threading
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from missiondeck.cli.output.preview_notices import report_step
from missiondeck.pipeline import LiveSite
from missiondeck.pipeline.preview import live_site as draft_module
from missiondeck.pipeline.site_build import stages as run
from missiondeck.support import SetUpError
from tests.browser import Server
from tests.projects import missiondeck

MISSION = "content/frontier/missions/water-rights.yaml"
fetch = build_opener(ProxyHandler({})).open


def edit(file, was, now):
    """Saves as many editors do: to another file, which then takes the name."""
    text = file.read_text(encoding="utf-8")
    assert was in text
    (aside := file.with_name(".saving")).write_text(text.replace(was, now), encoding="utf-8")
    aside.replace(file)


@pytest.fixture
def serve(project):
    started = []

    def start(*options):
        command = [sys.executable, "-m", "missiondeck", "serve", *map(str, options)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        # A test run in the background would hand on its deafness to Ctrl+C.
        started.append(subprocess.Popen(command, cwd=project, preexec_fn=_hear_interrupts, **pipes))
        return started[-1], started[-1].stdout.readline().strip()

    yield start
    for process in started:
        process.kill()
        process.communicate()


def _hear_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_an_evening_of_editing(project, serve, new_page):
    edit(project / MISSION, "number: 1", "numbr: <b>1")
    process, url = serve("--port", 0, "--no-cards")
    assert url.startswith("http://127.0.0.1:")
    page = new_page(service_workers="allow")
    notice, text = page.locator("#preview-notice"), page.locator("article")

    page.goto(f"{url}frontier/water-rights/", timeout=120_000)
    expect(notice).to_contain_text("numbr: <b>1")
    edit(project / MISSION, "numbr: <b>1", "number: 1")
    expect(text).to_contain_text("It has not rained", timeout=120_000)
    expect(notice).to_have_count(0)

    page.evaluate("navigator.serviceWorker.ready")
    edit(project / "mkdocs.yml", "site_name:", "site_name: [")
    expect(notice).to_contain_text("mkdocs.yml cannot be read")
    expect(text).to_contain_text("It has not rained")
    shutil.rmtree(project / "build")
    edit(project / MISSION, "not rained", "not snowed")
    edit(project / "mkdocs.yml", "site_name: [", "site_name:")
    expect(text).to_contain_text("It has not snowed", timeout=120_000)

    assert fetch(f"{url}frontier").url == f"{url}frontier/"
    with pytest.raises(HTTPError, match="404"):
        fetch(f"{url}../mkdocs.yml")
    busy = missiondeck("serve", "--port", url.rstrip("/").rpartition(":")[2], cwd=project, own_process=True)
    assert (busy.returncode, "is in use" in busy.stderr) == (2, True)

    process.send_signal(signal.SIGINT)
    _, terminal = process.communicate(timeout=60)
    assert process.returncode == 0
    assert f"{MISSION}:4:1" in terminal
    assert "Traceback" not in terminal
    assert not (project / "site").exists()


def test_a_built_site_once_seen_at_the_same_address_does_not_hide_the_preview(project, serve, new_page, tmp_path):
    run.build_site(project, tmp_path / "built", cards=False, released=False, progress=lambda *_: None)
    page = new_page(service_workers="allow")
    with Server(tmp_path / "built") as built:
        page.goto(address := f"http://127.0.0.1:{built.port}/frontier/water-rights/")
        page.wait_for_function("navigator.serviceWorker.controller")
    edit(project / MISSION, "not rained", "not snowed")
    serve("--port", built.port, "--no-cards")
    fetch(address)
    page.reload(wait_until="commit")
    expect(page.locator("article")).to_contain_text("It has not snowed", timeout=60_000)


@pytest.fixture
def draft(project):
    draft = LiveSite(project, True, report_step)
    yield draft
    draft.close()


def test_pages_do_not_wait_for_cards_and_a_card_that_cannot_be_drawn_is_told_later(project, draft, monkeypatch):
    may_draw, told = threading.Event(), threading.Event()
    monkeypatch.setattr(draft_module, "draw_cards", lambda *given: may_draw.wait(120) and run.draw_cards(*given))
    draft.on_late_change = told.set
    (project / "content/frontier/missions/the-last-wagons.yaml").unlink()
    draft.refresh()
    assert b'href="card.pdf"' in draft.file("frontier/water-rights/index.html")
    may_draw.set()
    assert draft.file("frontier/water-rights/card.pdf").startswith(b"%PDF")
    assert draft.notice is None

    edit(project / MISSION, "name: Water Rights", "name: Water Rights \u9727")
    draft.refresh()
    assert "Rights \u9727".encode() in draft.file("frontier/index.html")
    assert draft.file("frontier/water-rights/card.pdf") is None
    assert told.is_set()
    assert MISSION in draft.notice.detail


def test_an_edited_page_is_shown_before_the_check_and_taken_back_if_that_fails(project):
    draft, page, seen = LiveSite(project, False, report_step), "frontier/water-rights/index.html", []

    def look():
        seen.append((b"not snowed" in draft.file(page), b"not hailed" in draft.file(page), bool(draft.notice)))

    draft.refresh()
    edit(project / MISSION, "not rained", "not snowed")
    draft.refresh(look)
    assert b"not snowed" in draft.file("frontier/pack.json")
    edit(project / MISSION, "not snowed", "not hailed")
    edit(project / MISSION, "27 x 18", "57 x 18")
    draft.refresh(look)
    draft.close()
    assert seen == [(True, False, False), (False, True, False), (True, False, True)]


def test_without_the_libraries_for_cards_it_goes_on_without_them(draft, monkeypatch):
    def lacking(*_):
        raise SetUpError("Install Pango.")

    monkeypatch.setattr(draft_module, "draw_cards", lacking)
    draft.refresh()
    assert draft.file("frontier/cards.pdf") is None
    assert (draft.notice.detail, draft.notice.is_error) == ("Install Pango.", False)
    draft.refresh()
    assert draft.notice is None
    assert b"card.pdf" not in draft.file("frontier/water-rights/index.html")
