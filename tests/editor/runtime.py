"""A blank page that runs the editor's Python through its client, with no editor around it."""

import base64
import json

from editor.builder.scripts import bundled
from missiondeck.pipeline.folders import write_files
from tests.browser import SUB_PATH

_PAGE = b"""<!doctype html><title>Python</title><script type="module">
import { startPython } from "./client.js";
window.editorScript = new URL("../editor/main.js", location).href;
window.progress = [];
window.start = () => (window.python = startPython(each => progress.push(each))).ready;
</script>"""
_WRITE = """files => python.call("write_files", Object.fromEntries(Object.entries(files).map(
  ([name, data]) => [name, data === null ? null : Uint8Array.from(atob(data), each => each.charCodeAt(0))])))"""


def add_blank_page(folder):
    """It lies beside the editor, at blank/."""
    client = bundled({"client": "src/python/client.js"})["client.js"].replace(b"import.meta.url", b"editorScript")
    write_files(folder / SUB_PATH / "blank", {"index.html": _PAGE, "client.js": client})


class Python:
    def __init__(self, page):
        self.page, self._names = page, set()

    def call(self, name, *values):
        return json.loads(self.page.evaluate("async all => JSON.stringify(await python.call(...all))", [name, *values]))

    def open(self, files):
        """Replace the project."""
        encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
        self.page.evaluate(_WRITE, dict.fromkeys(self._names) | encoded)
        self._names = set(files)

    def run(self, source):
        """The value of the last line, in the worker."""
        return self.page.workers[-1].evaluate("source => pyodide.runPython(source)", source)
