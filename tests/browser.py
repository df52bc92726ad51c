"""A built site served under a sub-path, and the system's Chromium to open it in."""

import json
import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from missiondeck.events import load_events
from missiondeck.pipeline import DiskCache, load_project, read_project
from missiondeck.pipeline.folders import write_files
from missiondeck.pipeline.site_build.stages import render_site
from missiondeck.site import with_offline_copy
from tests.projects import REPOSITORY

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
SUB_PATH = "club/rules"
# The first is Chromium without its window, as Playwright's own is. It opens a profile in half the time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_NO_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]
# Without the first three, each fresh profile starts renderers for an address bar, which doubles the cost of a test.
# The next two make a new frame for each page, and keep the last one.
# This list replaces Playwright's own, so the rest are those of its list that keep Chromium quiet and steady.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,BackForwardCache,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)
# A test taps faster than a person, so each click is dated a second after the last, unless `double_tap` says otherwise.
_UNHURRIED = """{
  let now = 0;
  addEventListener("click", event => {
    now += window.millisecondsBetweenTaps ?? 1000;
    Object.defineProperty(event, "timeStamp", { value: now });
  }, true);
}"""
_SWITCH_SCHEME = """() => {
  const scheme = () => document.body.dataset.mdColorScheme, was = scheme();
  document.querySelector(`[name=__palette]:not([data-md-color-scheme=${was}])`).click();
  if (scheme() === was) throw new Error("The scheme did not change");
}"""
_AXE = """async options => {
  for (const animation of document.getAnimations()) animation.finish();
  return (await axe.run({ resultTypes: ["violations"], ...options })).violations;
}"""
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def chromium_path():
    """Set CHROMIUM where the browser is not on the path. None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)


def launch(playwright):
    arguments = [*_NO_NETWORK, *_NO_GPU, f"--disable-features={_UNUSED_FEATURES}"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=arguments)


def build_into(project, folder, sub_path=SUB_PATH, more=(), head=""):
    """Build a project's pages, unchecked and without cards, for `Server(folder)` to serve.

    `more` are other files, and `head` is HTML to put before the scripts of every page.
    """
    packs = load_project(project, cache=DiskCache(REPOSITORY))
    events = load_events(read_project(project), packs).plans
    pages = render_site(project, packs, cards=False, work=folder / "work", events=events)
    for name in (name for name in pages if name.endswith(".html")):
        pages[name] = pages[name].replace(b"</title>", f"</title>{head}".encode(), 1)
    write_files(folder / sub_path, with_offline_copy(pages | dict(more), "Test Site"))
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        if not self.server.moved_to:
            return super().do_GET()
        self.send_response(301)
        self.send_header("Location", self.server.moved_to + self.path.removeprefix(f"/{SUB_PATH}/"))
        return self.end_headers()

    def end_headers(self):
        if self.server.cache_control:
            self.send_header("Cache-Control", self.server.cache_control)
        elif "/assets/" in self.path:  # they are the same in every build
            self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


class Server:
    """`url` is the site's root, and `root` its folder. `cache_control` is sent with every file."""

    def __init__(self, folder, port=0, cache_control=None):
        self._server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=str(folder)))
        self._server.cache_control, self._server.moved_to = cache_control, None
        self.port = self._server.server_port
        self.url, self.root = f"http://127.0.0.1:{self.port}/{SUB_PATH}/", folder / SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def redirect_to(self, url):
        self._server.moved_to = url

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Profile:
    """A fresh profile with one `page`: a phone with no service worker or animation, unless options say otherwise.

    `errors` are those of its scripts.
    """

    def __init__(self, browser, **options):
        usual = {**PHONE, "service_workers": "block", "reduced_motion": "reduce"}
        self.context, self.errors = browser.new_context(**usual | options), []
        self.context.set_default_timeout(20_000)
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack or error.error.message))
        self.context.add_init_script(_UNHURRIED)
        self._origins = set()
        self.page = self.context.new_page()
        self.page.on("framenavigated", lambda frame: self._origins.update(re.findall("^http://[^/]+", frame.url)))

    def wipe(self):
        """Leave one blank tab, with no routes, no history and nothing saved."""
        for other in self.context.pages[1:]:
            other.close()
        self.page.unroute_all()
        # The page's own script keeps it in the same process, where `goto` would start another.
        with self.page.expect_navigation(url="about:blank"):
            self.page.evaluate("void setTimeout(() => location.replace('about:blank'))")
        session = self.context.new_cdp_session(self.page)
        session.send("Page.resetNavigationHistory")
        while self._origins:
            session.send("Storage.clearDataForOrigin", {"origin": self._origins.pop(), "storageTypes": "local_storage"})
        session.detach()


def double_tap(control):
    """Tap a control, and 150 ms later by the page's clock tap the same spot, whatever is there by then."""
    page = control.page
    control.click(trial=True)
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*spot)
    page.evaluate("window.millisecondsBetweenTaps = 150")
    page.mouse.click(*spot)
    page.evaluate("delete window.millisecondsBetweenTaps")


def serious_axe_findings(page, in_both_schemes=False):
    """The other scheme changes only colours, so only the rules about colour are run in it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((REPOSITORY / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate(_AXE, {})
    if in_both_schemes:
        page.evaluate(_SWITCH_SCHEME)
        violations += page.evaluate(_AXE, {"runOnly": _COLOUR_RULES})
    return [
        f"{each['id']}: {json.dumps([node['html'][:160] for node in each['nodes'][:3]])}"
        for each in violations
        if each["impact"] in ("serious", "critical")
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
