"""An organiser at the results desk, result links made without our script, and printed pages read back."""

import base64
import csv
import io
import json
import zlib

import pypdfium2
import zxingcpp
from playwright.sync_api import expect


def texts_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def code_on(pdf, page):
    """What a phone reads from a page, counted from 1, at an office printer's 150 dots an inch."""
    image = pypdfium2.PdfDocument(pdf)[page - 1].render(scale=150 / 72, grayscale=True).to_pil()
    return "".join(code.text for code in zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode))


def result_link(site, event, round, table, game, **changes):
    address = f"events/{event}/round-{round}/"
    data = json.loads((site.root / address / "play.json").read_bytes())
    blank = {"began": 0, "turn": 1, "over": True, "facts": {}, "fates": {}, "forces": {}, "secondaries": {}}
    linked = {
        **{key: data[key] for key in ("pack", "mission", "version", "rules")},
        "context": {"event": event, "round": round, "table": table},
        "game": blank | game,
        **changes,
    }
    code = base64.urlsafe_b64encode(zlib.compress(json.dumps(linked).encode())).decode().rstrip("=")
    return f"{site.url}{address}?table={table}#game=1.{code}z"


class Organiser:
    def __init__(self, page, url):
        self.page, self.desk = page, page.locator(".desk")
        self.dialog = self.desk.get_by_role("dialog")
        page.goto(url)
        expect(self.button("Add results")).to_be_visible()

    def button(self, name):
        return self.desk.get_by_role("button", name=name, exact=True)

    def paste(self, text, answer):
        self.desk.get_by_label("Result links").fill(text)
        self.button("Add results").click()
        expect(self.desk.get_by_role("status")).to_contain_text(answer)

    def undecided(self, title=None):
        return self.desk.locator("[data-slot=open]").get_by_role("group", name=title, exact=True)

    def write(self, **seats):
        """Fill in the open form. Each side has its player's name and then its figures."""
        for side, values in seats.items():
            for field, value in zip(
                self.dialog.get_by_role("group", name=side).locator("input").all(), values, strict=True
            ):
                field.fill(str(value))
        self.button("Save result").click()

    def has_standings(self, rows):
        cells = self.desk.locator("[data-slot=standings] tbody tr > *")
        expect(cells).to_have_text([str(cell) for row in rows for cell in row])

    def sees(self, *texts):
        for text in texts:
            expect(self.desk.get_by_text(text).filter(visible=True).first).to_be_visible()

    def download(self, name, delimiter=","):
        with self.page.expect_download() as started:
            self.button(f"{name} as CSV").click()
        text = started.value.path().read_bytes().decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=delimiter))

    def save(self, path):
        with self.page.expect_download() as started:
            self.button("Save").click()
        started.value.save_as(path / started.value.suggested_filename)
        return path / started.value.suggested_filename

    def open(self, file, answer):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open").click()
        chooser.value.set_files(file)
        expect(self.desk.get_by_role("status")).to_contain_text(answer)

    def small_controls(self):
        return self.page.locator(".md-content").evaluate(
            """page => [...page.querySelectorAll("button, input, select, summary, textarea, .rounds a, .button")]
              .filter(control => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
              .map(control => control.outerHTML.slice(0, 120))"""
        )
