"""Somebody at the site in any browser, who finds each control by its name and waits for what they expect to see."""

import time
from pathlib import Path

from tests.other_browsers.drivers import ERRORS

PATIENCE = 30
# The site takes two taps on one spot within 400 ms for one.
BETWEEN_TAPS = 0.45
_FIND = (Path(__file__).parent / "find.js").read_text(encoding="utf-8").partition("export default ")[2].rstrip(";\n")
_TEXT = "() => (document.querySelector(':modal') ?? document.body).innerText"


class Visitor:
    """`driver` has `goto`, `reload`, `back`, `run` and `screenshot`. A name is any part of a label, in any case."""

    def __init__(self, driver):
        self.driver, self.patience, self._last_tap = driver, PATIENCE, 0.0

    def open(self, url):
        self.driver.goto(url)

    def reload(self):
        self.driver.reload()

    def tap(self, name, within=None):
        time.sleep(max(0, self._last_tap + BETWEEN_TAPS - time.monotonic()))
        self._use(name, within, "a[href], button, summary, label", lambda control: control.click())
        self._last_tap = time.monotonic()

    def type(self, name, text, within=None):
        self._use(name, within, "input, textarea", lambda field: self.driver.type(field, text))

    def value_of(self, name):
        return self.driver.run("field => field.value", self._use(name, None, "input, textarea, select", lambda _: None))

    def text(self):
        """What can be read on the page, or in the dialog that covers it, on one line."""
        return " ".join(self.driver.run(_TEXT).split())

    def sees(self, *texts):
        for text in texts:
            self.wait_for(f'the text "{text}"', lambda text=text: text.casefold() in self.text().casefold())

    def does_not_see(self, text):
        self.wait_for(f'"{text}" to go', lambda: text.casefold() not in self.text().casefold())

    def has_offline_copy(self):
        self.wait_for("the offline copy", lambda: self.driver.run("() => !!navigator.serviceWorker.controller"))

    def wait_for(self, what, attempt):
        """Repeat `attempt` until it gives something, and return that."""
        deadline, problem = time.monotonic() + self.patience, None
        while time.monotonic() < deadline:
            try:
                if found := attempt():
                    return found
            except ERRORS as error:
                problem = error
            time.sleep(0.1)
        raise AssertionError(f"Waited in vain for {what}. The page says: {self.text()}") from problem

    def _use(self, name, within, kinds, action):
        def attempt():
            if control := self.driver.element(_FIND, kinds, name, within):
                action(control)
            return control

        return self.wait_for(f'the control "{name}"', attempt)
