"""Serve the preview on localhost, rebuild it on each save, and reload the browser."""

import errno
import mimetypes
import os
import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

from missiondeck.pipeline.preview.live_site import LiveSite
from missiondeck.pipeline.preview.watcher import saves
from missiondeck.present import render
from missiondeck.support import UsageError

_HOST = "127.0.0.1"
# A page asks here, with the version that it shows, and is answered once there is another.
_NEXT_VERSION = "/livereload/"
_LONGEST_WAIT_SECONDS = 50
# Python's own table. The system's may be wrong: on Windows, scripts are often plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")


class PreviewServer(ThreadingHTTPServer):
    """Port 0 is any that is free."""

    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    request_queue_size = 128  # a page asks for dozens of scripts at once

    def __init__(self, site: LiveSite, port: int) -> None:
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise UsageError(f"Port {port} is in use. Choose another with --port.") from None
        self.site, self.address = site, f"http://{_HOST}:{self.server_port}/"
        self._changed = threading.Condition()
        self._version: str | None = None  # there is none while a save is being dealt with
        site.on_late_change = self._reload_browsers

    def follow_saves(self) -> None:
        """Until it is interrupted."""
        threading.Thread(target=self.serve_forever, args=[0.2], daemon=True).start()
        try:
            for _ in saves(self.site.root):
                self._set_version(None)
                self.site.refresh(lambda: self._set_version(secrets.token_hex(4)))
        finally:
            self.shutdown()

    def _set_version(self, version: str | None) -> None:
        with self._changed:
            self._version = version
            self._changed.notify_all()

    def _reload_browsers(self) -> None:
        with self._changed:
            if self._version:  # otherwise they are about to reload anyway
                self._set_version(secrets.token_hex(4))

    def version(self, unlike: str = "") -> str:
        """Waits for one. If it waits long for one that is `unlike` another, it gives that other."""
        with self._changed:
            patience = _LONGEST_WAIT_SECONDS if unlike else None
            self._changed.wait_for(lambda: self._version not in (None, unlike), patience)
            return self._version or unlike

    def handle_error(self, *_: object) -> None:
        """A browser that reloads drops its connections, which is no fault."""


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        path, site = unquote(self.path.partition("?")[0]), self.server.site
        if path.startswith(_NEXT_VERSION):
            return self._send("version.txt", self.server.version(path.removeprefix(_NEXT_VERSION)).encode())
        version = self.server.version()
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        data, status = site.file(name), HTTPStatus.OK
        if data is None and site.file(f"{name}/index.html"):
            return self._send(name, b"", HTTPStatus.FOUND, Location=f"/{quote(name)}/")
        if data is None:
            status = HTTPStatus.OK if name == "index.html" else HTTPStatus.NOT_FOUND
            data, name = render("preview/missing.html").encode(), "missing.html"
        if name.endswith(".html"):
            notice = render("preview/notice.html", notice=site.notice) if site.notice else ""
            data = _at_end(data, notice + render("preview/reload.html", address=_NEXT_VERSION, version=version))
        return self._send(name, data, status)

    do_HEAD = do_GET  # noqa: N815

    def _send(self, name: str, data: bytes, status: HTTPStatus = HTTPStatus.OK, **headers: str) -> None:
        self.send_response(status)
        kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
        headers |= {"Content-Type": kind, "Content-Length": str(len(data)), "Cache-Control": "no-store"}
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(data if self.command == "GET" else b"")

    def log_message(self, *_: object) -> None:
        """The terminal is for findings."""


def _at_end(page: bytes, html: str) -> bytes:
    head, end, tail = page.rpartition(b"</body>")
    return head + html.encode() + end + tail if end else page + html.encode()
