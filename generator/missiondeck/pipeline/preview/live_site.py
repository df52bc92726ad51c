"""Keep a project's site in memory as it is edited: an edited mission's page, then the check, the rest and the PDFs."""

import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from missiondeck.load import LoadedPack
from missiondeck.pipeline.disk_cache import DiskCache
from missiondeck.pipeline.preview.single_page import PageRenderer
from missiondeck.pipeline.project_folder import read_project
from missiondeck.pipeline.site_build.mkdocs_runner import html_name, run_mkdocs
from missiondeck.pipeline.site_build.stages import BuildResult, check_loaded, draw_cards, load_packs, mkdocs_project
from missiondeck.site import PackSite, Page, with_build_mark, with_offline_copy
from missiondeck.support import TEMPLATES, SetUpError

Files = dict[str, bytes]
_BALANCE = "/balance.html"
# A preview's pages are all of one build, so that none takes itself for out of date.
_BUILD = "preview"
# An edit to more missions than this is one to what they share, and waits for the whole site.
_MOST_EARLY_PAGES = 3
# The browser has this long to show an early page before the other pages compete with it.
_HEAD_START_SECONDS = 0.7


@dataclass(frozen=True)
class Notice:
    """What the author is told. With `is_error`, a build would fail."""

    headline: str
    detail: str = ""
    is_error: bool = False


@dataclass(frozen=True)
class StepResult:
    """How one step ended: with the project as it was checked, or else with a failure."""

    step: str
    result: BuildResult | Exception


@dataclass(frozen=True)
class _Written:
    """The whole site, and what an early page needs of it: by pack, the pack and the pages beside its missions."""

    files: Files
    packs: dict[str, tuple[LoadedPack, list[Page]]]
    renderer: PageRenderer | None


class _OutdatedError(Exception):
    """A later save has made this work pointless."""


class LiveSite:
    """`report` words each outcome. After a mistake, the last good pages stand.

    `on_late_change` is called when something that was shown turns out to need showing again.
    """

    def __init__(self, root: Path, cards: bool, report: Callable[[StepResult], Notice | None]) -> None:
        self.root, self._cards, self._report = root, cards, report
        self.notice: Notice | None = None
        self.on_late_change: Callable[[], None] = lambda: None
        self._work = tempfile.TemporaryDirectory()
        self._checked: tuple[LoadedPack, ...] = ()
        self._shown: BuildResult | None = None
        self._written, self._early = _Written({}, {}, None), Files()
        self._writing, self._drawing = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._measuring, self._is_awaited = threading.Lock(), threading.Event()
        self._checking = threading.Lock()
        self._pages: Future[None] = self._writing.submit(lambda: None)
        self._printed: Future[Files] = self._drawing.submit(dict)

    def refresh(self, on_change: Callable[[], None] = lambda: None) -> None:
        """`on_change` is called when there is something new to show, or the notice says why not.

        An edited mission's page is shown before the check, and is taken back if that finds an error.
        """
        with self._checking:
            last_good, notice, early = self._early, self.notice, Files()
            try:
                project = read_project(self.root)
                self._checked = load_packs(self.root, project, self._checked)
                with suppress(Exception):  # a mistake may stop a page, and the check is about to name it
                    early = {} if notice and notice.is_error else dict(self._early_pages(self._checked))
                if early:
                    self._early = early
                    on_change()
                self._publish(check_loaded(self.root, project, self._checked), early)
            except Exception as error:  # whatever it is, the next save may fix it
                self.notice = self._report(StepResult("pages", error))
            if self.notice and self.notice.is_error:
                self._early = last_good
        if not early or self.notice != notice:
            on_change()

    def _publish(self, built: BuildResult, early: Files) -> None:
        if not built.failed:
            self._show(built, early)
        self.notice = self._report(StepResult("pages", built))
        if self._cards and not built.failed:
            self._printed = self._drawing.submit(self._draw, built, self._pages)

    def _show(self, built: BuildResult, early: Files) -> None:
        self._shown, self._early = built, early
        self._is_awaited.clear()
        if early:
            self._pages = self._writing.submit(self._write_the_rest, built, early)
        else:
            self._pages = self._writing.submit(self._write, built)
            self._pages.result()

    def _early_pages(self, packs: Sequence[LoadedPack]) -> Iterator[tuple[str, bytes]]:
        """Those of the missions that were edited, in the menu that the site last had."""
        written = self._written
        for loaded in (each for each in packs if each.id in written.packs and not each.problems):
            was, others = written.packs[loaded.id]
            before = was.to_play.pack
            edited = [each for each in loaded.to_play.pack.missions if before.mission(each.id) not in (None, each)]
            for mission in edited if written.renderer and len(edited) <= _MOST_EARLY_PAGES else ():
                page = PackSite(loaded, self._cards).mission_page(mission, others)
                if written.renderer and (html := written.renderer.html(page.file, page.markdown)):
                    yield html_name(page.file), with_build_mark(html, _BUILD)

    def _write(self, built: BuildResult) -> None:
        cache, work, renderer = DiskCache(self.root), Path(self._work.name), self._written.renderer
        project = mkdocs_project(self.root, built.packs, self._cards, built.published_events, cache)
        files = with_offline_copy(run_mkdocs(project, work / "mkdocs", cache), "Preview", _BUILD)
        files["sw.js"] = (TEMPLATES / "preview" / "sw.js").read_bytes()
        if not (renderer and renderer.surroundings == project.surroundings):
            renderer = PageRenderer(project, Path(tempfile.mkdtemp(dir=work))) if project.is_plain else None
        packs = {each.id: (each, PackSite(each, self._cards).beside_missions) for each in built.packs}
        self._written = _Written(files, packs, renderer)

    def _write_the_rest(self, built: BuildResult, early: Files) -> None:
        self._is_awaited.wait(_HEAD_START_SECONDS)
        if built is not self._shown:
            return
        try:
            self._write(built)
        except Exception as error:
            self._report_late("pages", error)
            return
        if built is self._shown:
            self._early = {}
            if any(self._written.files.get(name) != html for name, html in early.items()):
                self.on_late_change()

    def _draw(self, built: BuildResult, pages: Future[None]) -> Files:
        def stop_if_outdated(*_: object) -> None:
            if built is not self._shown:
                raise _OutdatedError

        try:
            wait([pages])
            stop_if_outdated()
            files, findings = draw_cards(self.root, built, stop_if_outdated)
            stop_if_outdated()
        except _OutdatedError:
            return {}
        except Exception as error:
            self._cards = not isinstance(error, SetUpError)
            self._report_late("cards", error)
            return {}
        self._report_late("cards", replace(built, findings=findings))
        return files

    def _report_late(self, step: str, result: BuildResult | Exception) -> None:
        notice = self._report(StepResult(step, result))
        if notice and not (self.notice and self.notice.is_error):
            self.notice = notice
            self.on_late_change()

    def file(self, name: str) -> bytes | None:
        """A request waits only for what it needs: pages and their data for the site, and PDFs for the cards."""
        if early := self._early.get(name):
            return early
        if name not in self._written.files or (name.endswith((".html", ".json")) and name != "build.json"):
            with self._checking:
                self._is_awaited.set()
            while (pages := self._pages) not in wait([pages]).done or pages is not self._pages:
                pass  # a later save has overtaken those pages
        files = self._written.files
        if name not in files and name.endswith(_BALANCE):
            return self._balance(name.removesuffix(_BALANCE))
        if name in files or not name.endswith((".pdf", ".png")):
            return files.get(name)
        while (printed := self._printed).result() == {} and printed is not self._printed:
            pass  # a later save has overtaken those cards
        return printed.result().get(name)

    def _balance(self, pack_id: str) -> bytes | None:
        """The report is for the author, and slow to make, so it is made only when it is asked for."""
        from missiondeck.balance import balance_as_html, measure_mission

        for loaded in (each for each in (self._shown.packs if self._shown else ()) if each.id == pack_id):
            pack = loaded.corrected.pack
            with self._measuring:
                return balance_as_html(
                    pack, [measure_mission(pack, each, loaded.cache) for each in pack.missions]
                ).encode()
        return None

    def close(self) -> None:
        self._shown = None
        self._writing.shutdown()
        self._drawing.shutdown()
        self._work.cleanup()
