"""A built site served under a sub-path, and the system's Chromium to open it in."""

import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from missiondeck.build.run import render_site
from missiondeck.event.load import load_events
from missiondeck.folders import write_files
from missiondeck.load.project import load_project
from tests.projects import REPOSITORY

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
SUB_PATH = "club/rules"
_NO_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Without the first three, each fresh profile starts renderers for an address bar, which doubles the cost of a test.
# This list replaces Playwright's own, so the rest are those of its list that keep Chromium quiet and steady.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)


def chromium_path():
    """Set CHROMIUM where the browser is not on the path. None leaves it to Playwright's own."""
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


def launch(playwright):
    arguments = [*_NO_NETWORK, f"--disable-features={_UNUSED_FEATURES}"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=arguments)


def build_into(project, folder):
    """Build a project's pages, unchecked and without cards, for `Server(folder)` to serve."""
    packs = load_project(project)
    events = load_events(project, packs).plans
    write_files(folder / SUB_PATH, render_site(project, packs, cards=False, work=folder / "work", events=events))
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Server:
    """`url` is the site's root, and `root` its folder."""

    def __init__(self, folder, port=0):
        self._server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=str(folder)))
        self.port = self._server.server_port
        self.url, self.root = f"http://127.0.0.1:{self.port}/{SUB_PATH}/", folder / SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def skip_search(page):
    """Material indexes the whole site on every page load, which costs more than most tests do."""
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")


def serious_axe_findings(page):
    page.evaluate((REPOSITORY / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run().then(results => results.violations)")
    return [
        f"{each['id']}: {json.dumps([node['html'][:160] for node in each['nodes'][:3]])}"
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
