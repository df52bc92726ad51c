"""A project's folder comes in; its site is kept in memory, with the pages at once and the PDFs when they are drawn."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from missiondeck.build.run import Built, check_site, draw_cards, write_pages
from missiondeck.errors import SetUpError
from missiondeck.resources import TEMPLATES
from missiondeck.site.offline import with_offline_copy

Files = dict[str, bytes]


@dataclass(frozen=True)
class Notice:
    """What the author is told. With `is_error`, a build would fail."""

    headline: str
    detail: str = ""
    is_error: bool = False


@dataclass(frozen=True)
class Outcome:
    """How one step ended: with the project as it was checked, or else with a failure."""

    step: str
    result: Built | Exception


class _OutdatedError(Exception):
    """The cards being drawn are no longer wanted."""


class Draft:
    """`tell` words each outcome. After a mistake, the last good pages stand."""

    def __init__(self, root: Path, work: Path, cards: bool, tell: Callable[[Outcome], Notice | None]) -> None:
        self.root, self._work, self._cards, self._tell = root, work, cards, tell
        self.notice: Notice | None = None
        self.on_late_notice: Callable[[], None] = lambda: None
        self._pages: Files = {}
        self._shown: Built | None = None
        self._press = ThreadPoolExecutor(1)
        self._printed: Future[Files] = self._press.submit(dict)

    def refresh(self) -> None:
        try:
            built = check_site(self.root)
            if not built.failed:
                self._show(built)
            self.notice = self._tell(Outcome("pages", built))
        except Exception as error:  # whatever it is, the next save may mend it
            self.notice = self._tell(Outcome("pages", error))
            return
        if self._cards and not built.failed:
            self._printed = self._press.submit(self._draw, built)

    def _show(self, built: Built) -> None:
        pages = with_offline_copy(write_pages(self.root, built, self._cards, self._work), "Preview")
        self._pages, self._shown = pages | {"sw.js": (TEMPLATES / "preview" / "sw.js").read_bytes()}, built

    def _draw(self, built: Built) -> Files:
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
            self._tell_late(error)
            return {}
        self._tell_late(replace(built, findings=findings))
        return files

    def _tell_late(self, result: Built | Exception) -> None:
        notice = self._tell(Outcome("cards", result))
        if notice and not (self.notice and self.notice.is_error):
            self.notice = notice
            self.on_late_notice()

    def file(self, name: str) -> bytes | None:
        """Only a request for something to print waits for the cards."""
        if name in self._pages or not name.endswith((".pdf", ".png")):
            return self._pages.get(name)
        while (printed := self._printed).result() == {} and printed is not self._printed:
            pass  # a later save has overtaken those cards
        return printed.result().get(name)

    def close(self) -> None:
        self._shown = None
        self._press.shutdown()
