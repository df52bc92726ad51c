"""Firefox, WebKit and Chromium behind the few commands that a `Visitor` needs.

Playwright cannot drive a system's own Firefox or WebKit. Mozilla's Marionette client drives the first with no other
program, and Selenium drives the second. A script is the text of a function, which may be `async`.
"""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from playwright.sync_api import Error as PlaywrightError
from selenium import webdriver
from selenium.common import WebDriverException

# What a command raises when the page changes under it.
ERRORS = (MarionetteException, WebDriverException, PlaywrightError)
WIDTH, HEIGHT = 500, 900  # Firefox's window goes no narrower


def program(*names):
    """The path of the first of these that is installed. Without one, the test fails in CI and is skipped elsewhere."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def _call(script):
    return f"return ({script})(...arguments)"


class Firefox:
    def __init__(self, marionette):
        self._marionette = marionette
        self.goto, self.reload, self.back = marionette.navigate, marionette.refresh, marionette.go_back

    def run(self, script, *arguments):
        return self._marionette.execute_script(_call(script), arguments, sandbox=None)

    element = run

    def type(self, element, text):
        element.send_keys(text)

    def screenshot(self):
        return self._marionette.screenshot(format="binary", full=False)


class WebKit:
    def __init__(self, selenium):
        self._selenium = selenium
        self.goto, self.reload, self.back = selenium.get, selenium.refresh, selenium.back
        self.screenshot = selenium.get_screenshot_as_png

    def run(self, script, *arguments):
        return self._selenium.execute_script(_call(script), *arguments)

    element = run

    def type(self, element, text):
        element.send_keys(text)


class Chromium:
    def __init__(self, page):
        self._page = page
        self.goto, self.reload, self.back, self.screenshot = page.goto, page.reload, page.go_back, page.screenshot

    def run(self, script, *arguments):
        return self._page.evaluate(f"list => ({script})(...list)", list(arguments))

    def element(self, script, *arguments):
        return self._page.evaluate_handle(f"list => ({script})(...list)", list(arguments)).as_element()

    def type(self, element, text):
        element.type(text)


@contextmanager
def start_firefox(folder):
    binary = program("firefox-esr", "firefox")
    with ExitStack() as stack:
        # Marionette's own settings turn Firefox's services off. Any that they miss meets a proxy that never listens.
        proxy = stack.enter_context(socket.socket())
        proxy.bind(("127.0.0.1", 0))
        prefs = {"network.proxy.type": 1, "network.proxy.allow_bypass": False, "network.proxy.failover_direct": False}
        for scheme in ("http", "ssl"):
            prefs |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": proxy.getsockname()[1]}
        files = {"workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
        marionette = Marionette(app="fxdesktop", bin=binary, port=0, headless=True, prefs=prefs, **files)
        stack.callback(marionette.cleanup)
        marionette.start_session()
        marionette.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(marionette)


@contextmanager
def start_webkit(folder):
    # Given the driver's path, Selenium never runs its manager, which downloads drivers and sends statistics.
    driver = program("WebKitWebDriver")
    with _virtual_screen() as display:
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        log = str(folder / "webkit.log")
        service = webdriver.WebKitGTKService(driver, env={**os.environ, **homes, **screen}, log_output=log)
        with webdriver.WebKitGTK(service=service) as selenium:
            selenium.set_window_size(WIDTH, HEIGHT)
            yield WebKit(selenium)


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
