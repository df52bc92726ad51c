"""Serve the preview on localhost, rebuild it on each save, and reload the browser.

MkDocs' own server does the watching and the reloading. It expects files on disk and has no public hooks, so this
reaches into it; version 1.6 is the last that we can use.
"""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from missiondeck.pipeline.folders import leads_back
from missiondeck.pipeline.preview.live_site import LiveSite
from missiondeck.pipeline.site_build.mkdocs_config import own_files, read_config
from missiondeck.present import render
from missiondeck.support import UsageError, is_clutter, is_system_folder

_HOST = "127.0.0.1"
_SECONDS_BETWEEN_LOOKS = 0.25


class PreviewServer(LiveReloadServer):
    """`on_listening` is given the address. Port 0 is any that is free."""

    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use

    def __init__(self, site: LiveSite, port: int, on_listening: Callable[[str], None]) -> None:
        super().__init__(self._refresh, _HOST, port, str(site.root))
        self._site, self._on_listening = site, on_listening
        self._inputs = ["content", "mkdocs.yml"]
        site.on_late_notice = self._reload_browsers
        self.observer = PollingObserverVFS(os.stat, self._inputs_in, polling_interval=_SECONDS_BETWEEN_LOOKS)  # type: ignore[assignment]
        self.watch(self.root)
        # The first build starts once saves are being watched for, and requests wait for it.
        self._want_rebuild, self._visible_epoch = True, 0

    def server_bind(self) -> None:
        try:
            super().server_bind()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise UsageError(f"Port {self.server_address[1]} is in use. Choose another with --port.") from None

    def server_activate(self) -> None:
        super().server_activate()
        self._on_listening(f"http://{_HOST}:{self.server_port}/")

    def handle_error(self, *_: object) -> None:
        """A browser that reloads drops its connections, which is no fault."""

    def _refresh(self) -> None:
        with suppress(Exception):  # the site says what is wrong with mkdocs.yml
            self._inputs = ["content", "mkdocs.yml", *own_files(Path(self.root), read_config(Path(self.root)))]
        self._site.refresh()

    def _inputs_in(self, folder: str | None) -> Iterator[os.DirEntry[str]]:
        """Only what a build reads is watched: not what it writes, nor an editor's own files."""
        for entry in list(os.scandir(folder)):
            path = Path(entry.path).relative_to(self.root)
            is_input = any(path.is_relative_to(name) or Path(name).is_relative_to(path) for name in self._inputs)
            if is_input and _is_watched(Path(entry.path), depth=len(path.parts)):
                yield entry

    def _reload_browsers(self) -> None:
        with self._epoch_cond:
            if self._visible_epoch == self._wanted_epoch:  # otherwise they are about to reload anyway
                self._visible_epoch = self._wanted_epoch = self._wanted_epoch + 1
                self._epoch_cond.notify_all()

    def _serve_request(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes] | None:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if re.fullmatch("/livereload/[0-9]+/[0-9]+", path):
            return super()._serve_request(environ, start_response)
        with self._epoch_cond:
            self._epoch_cond.wait_for(lambda: self._visible_epoch == self._wanted_epoch)
            epoch = self._visible_epoch
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        data, status = self._site.file(name), "200 OK"
        if data is None and self._site.file(f"{name}/index.html"):
            start_response("302 Found", [("Location", f"/{quote(name)}/")])
            return []
        if data is None:
            status = "200 OK" if name == "index.html" else "404 Not Found"
            data, name = render("preview/missing.html").encode(), "missing.html"
        if name.endswith(".html"):
            data = self._inject_js_into_html(self._with_notice(data), epoch)  # type: ignore[no-untyped-call]
        kind = self._guess_type(name)  # type: ignore[no-untyped-call]
        start_response(status, [("Content-Type", kind), ("Cache-Control", "no-store")])
        return [data]

    def _with_notice(self, page: bytes) -> bytes:
        notice = render("preview/notice.html", notice=self._site.notice).encode() if self._site.notice else b""
        head, end, tail = page.rpartition(b"</body>")
        return head + notice + end + tail if end else page + notice


def _is_watched(path: Path, depth: int) -> bool:
    """`content/` and a pack's folder may be links. No deeper link to a folder is followed."""
    if not path.is_dir():
        return not is_clutter(path.name)
    is_entered = not path.is_symlink() or (depth <= 2 and not leads_back(path))
    return is_entered and not is_system_folder(path.name)
