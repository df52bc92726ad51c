"""Weigh the editor, and time an edit in Chromium beside the same work in this process."""

import gzip
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.figure import Figure
from bench.projects import EDITED_FILE, EDITED_PAGE, REPOSITORY, Bench, edited_mission
from bench.stopwatch import QUICK_RUNS
from editor.builder.build import build_editor
from editor.builder.folders import Files, read_folder, under
from missiondeck import editor
from tests.browser import SUB_PATH, Server, launch
from tests.editor.author import Author
from tests.editor.tabs import EditorProfile


def editor_figures(bench: Bench) -> Iterator[Figure]:
    served = bench.scratch / "editor"
    build_editor(served / SUB_PATH)
    sizes = [(len(data), len(gzip.compress(data))) for data in read_folder(served).values()]
    plain, packed = (sum(each) / 1e6 for each in zip(*sizes, strict=True))
    yield Figure("The editor's first visit, gzipped", packed, 25, "{:.1f} MB", f"{plain:.1f} MB without")

    pack = Path(EDITED_FILE).parents[1]
    files = under(pack.as_posix(), read_folder(REPOSITORY / pack))
    texts = [edited_mission()[0] for _ in range(QUICK_RUNS + 1)]  # the first only warms each side
    native = statistics.median(list(_native(bench.scratch / "workspace", files, texts))[1:])
    browser = statistics.median(_in_chromium(served, files, texts)[1:])
    basis = f"{browser:.2f} s; {native:.2f} s"
    yield Figure("From an edit to its findings and preview, to native", browser / native, 3, "{:.2f}×", basis)


def _native(root: Path, files: Files, texts: list[str]) -> Iterator[float]:
    workspace = editor.Workspace(root)
    editor.write_files(workspace, files)
    for text in texts:
        began = time.perf_counter()
        editor.write_files(workspace, {EDITED_FILE: text.encode()})
        editor.outline(workspace)
        editor.page_preview(workspace, EDITED_PAGE)
        editor.check(workspace)
        yield time.perf_counter() - began


def _in_chromium(served: Path, files: Files, texts: list[str]) -> list[float]:
    with Server(served) as server, sync_playwright() as playwright:
        page = EditorProfile(launch(playwright)).page
        page.goto(server.url)
        author = Author(page).start_with(files)
        author.open(EDITED_FILE)
        return [author.edit(author.text, text) / 1000 for text in texts]
