"""Keep a project's site in memory as it is edited: the pages at once, and the PDFs when they are drawn."""

import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from missiondeck.pipeline.site_build.stages import BuildResult, check_site, draw_cards, write_pages
from missiondeck.site import with_offline_copy
from missiondeck.support import TEMPLATES, SetUpError

Files = dict[str, bytes]
_BALANCE = "/balance.html"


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


class _OutdatedError(Exception):
    """The cards being drawn are no longer wanted."""


class LiveSite:
    """`report` words each outcome. After a mistake, the last good pages stand."""

    def __init__(self, root: Path, cards: bool, report: Callable[[StepResult], Notice | None]) -> None:
        self.root, self._cards, self._report = root, cards, report
        self.notice: Notice | None = None
        self.on_late_notice: Callable[[], None] = lambda: None
        self._pages: Files = {}
        self._shown: BuildResult | None = None
        self._drawing = ThreadPoolExecutor(1)
        self._measuring = threading.Lock()
        self._printed: Future[Files] = self._drawing.submit(dict)

    def refresh(self) -> None:
        try:
            built = check_site(self.root)
            if not built.failed:
                self._show(built)
            self.notice = self._report(StepResult("pages", built))
        except Exception as error:  # whatever it is, the next save may fix it
            self.notice = self._report(StepResult("pages", error))
            return
        if self._cards and not built.failed:
            self._printed = self._drawing.submit(self._draw, built)

    def _show(self, built: BuildResult) -> None:
        with tempfile.TemporaryDirectory() as work:
            pages = with_offline_copy(write_pages(self.root, built, self._cards, Path(work)), "Preview")
        self._pages, self._shown = pages | {"sw.js": (TEMPLATES / "preview" / "sw.js").read_bytes()}, built

    def _draw(self, built: BuildResult) -> Files:
        def stop_if_outdated(*_: object) -> None:
            if built is not self._shown:
                raise _OutdatedError

        try:
            stop_if_outdated()
            files, findings = draw_cards(self.root, built, stop_if_outdated)
            stop_if_outdated()
        except _OutdatedError:
            return {}
        except Exception as error:
            self._cards = not isinstance(error, SetUpError)
            self._report_late(error)
            return {}
        self._report_late(replace(built, findings=findings))
        return files

    def _report_late(self, result: BuildResult | Exception) -> None:
        notice = self._report(StepResult("cards", result))
        if notice and not (self.notice and self.notice.is_error):
            self.notice = notice
            self.on_late_notice()

    def file(self, name: str) -> bytes | None:
        """Only a request for something to print waits for the cards."""
        if name not in self._pages and name.endswith(_BALANCE):
            return self._balance(name.removesuffix(_BALANCE))
        if name in self._pages or not name.endswith((".pdf", ".png")):
            return self._pages.get(name)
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
        self._drawing.shutdown()
