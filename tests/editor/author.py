"""What an author does in one tab of the editor."""

import io
import warnings
import zipfile
from urllib.parse import urljoin

import pypdfium2
from playwright.sync_api import expect

from tests.browser import scrolls_sideways, serious_axe_findings
from tests.editor.tabs import PYTHON_STARTS_WITHIN

PACK_FILE = "content/frontier/pack.yaml"
MISSION_FILE = "content/frontier/missions/water-rights.yaml"
# CodeMirror draws only the lines that are in view, so this asks its state.
VIEW = "document.querySelector('.cm-content').cmTile.root.view"
_REFRESHES = "performance.getEntriesByName('refresh')"


def zip_of(files):
    """`files` are pairs or a mapping. A name may be a `ZipInfo`."""
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of a name that comes twice
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, data)
    return out.getvalue()


class Author:
    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("dialog[open]")
        self.problems = page.locator(".problems")
        self.notice = page.locator(".preview-notice")
        self.preview = page.frame_locator("iframe:not(.is-loading)")
        self.saving = page.locator(".project-state")

    def in_another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url.partition("#")[0])
        return Author(page)

    def press(self, name, exact=True):
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=exact).first.press("Enter")

    def start(self, name="Start from the starter pack"):
        self.press(name, exact=False)
        self.page.locator(".workbench").wait_for()
        return self

    def choose_zip(self, files):
        chosen = {"name": "missions.zip", "mimeType": "application/zip", "buffer": zip_of(files)}
        self.page.locator("input[accept]").set_input_files(chosen)

    def start_with(self, files):
        self.choose_zip(files)
        self.page.locator(".workbench").wait_for()
        return self

    def open(self, name):
        self.page.locator(f'.file-list [title="{name}"]').dispatch_event("click")

    @property
    def names(self):
        return self.page.locator(".file-list button").evaluate_all("all => all.map(each => each.title).sort()")

    @property
    def text(self):
        return self.page.evaluate(f"{VIEW}.state.doc.toString()")

    @property
    def line_at_cursor(self):
        return self.page.evaluate(f"(({{ doc, selection }}) => doc.lineAt(selection.main.head).text)({VIEW}.state)")

    def select(self, words):
        """The first place that has these words, or with none, the end."""
        self.page.evaluate(
            f"""words => {{
              const view = {VIEW}, text = view.state.doc.toString();
              const anchor = words ? text.indexOf(words) : text.length;
              if (anchor < 0) throw new Error(`The text has no ${{words}}`);
              view.dispatch({{ selection: {{ anchor, head: anchor + words.length }}, scrollIntoView: true }});
              view.focus();
            }}""",
            words,
        )

    def replace(self, old, new):
        self.select(old)
        self.page.keyboard.insert_text(new)

    def edit(self, old, new):
        """Replace some words, and wait for the findings and the preview. Gives the milliseconds that they took."""
        self.settled()
        before = self.page.evaluate(f"{_REFRESHES}.length")
        self.replace(old, new)
        return self._wait_for(f"{_REFRESHES}[{before}]?.duration")

    def settled(self):
        self._wait_for(f"{_REFRESHES}.length && !document.querySelector('[aria-busy]')")
        return self

    def look_at(self, tab):
        self.press(tab)
        self.settled()

    def _wait_for(self, script):
        """The editor's policy forbids the `eval` that Playwright's own waiting needs."""
        return self.page.evaluate(f"""async () => {{
          for (const end = Date.now() + {PYTHON_STARTS_WITHIN}; Date.now() < end; ) {{
            const value = {script};
            if (value) return value;
            await new Promise(resolve => setTimeout(resolve, 20));
          }}
          throw new Error("The editor did not refresh");
        }}""")

    def download(self):
        with self.page.expect_download() as started:
            self.press("Download zip")
        expect(self.saving).to_have_text("Saved as a zip")
        self.press("Close")
        return self.unzipped(started.value)

    @staticmethod
    def unzipped(download):
        with zipfile.ZipFile(download.path()) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def printed_card(self):
        """The text on the paper. Only a whole tab can be printed to a PDF, so the card's frame is copied into one."""
        paper = self.page.context.new_page()
        paper.goto(urljoin(self.page.url, "preview/frame.html"))
        paper.evaluate(
            "html => void document.documentElement.replaceWith(Document.parseHTMLUnsafe(html).documentElement)",
            self.preview.locator("html").evaluate("html => html.outerHTML"),
        )
        paper.wait_for_load_state("networkidle")
        pdf = pypdfium2.PdfDocument(paper.pdf(format="A4"))
        paper.close()
        return " ".join(page.get_textpage().get_text_bounded() for page in pdf)

    def faults_in_looks(self):
        """What axe finds in light on a laptop and in dark in a narrow window, where nothing may stick out."""
        found, size = serious_axe_findings(self.page), self.page.viewport_size
        self.page.emulate_media(color_scheme="dark")
        self.page.set_viewport_size({"width": 360, "height": 740})
        found += serious_axe_findings(self.page) + ["scrolls sideways"] * scrolls_sideways(self.page)
        self.page.emulate_media(color_scheme="light")
        self.page.set_viewport_size(size)
        return found
