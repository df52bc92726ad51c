"""Lay out HTML with WeasyPrint and write it as a PDF. A document can load only the assets that it is handed."""

import atexit
import contextlib
import io
import logging
import os
import platform
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from missiondeck.present import WORD_BULLETS, characters_in, fallback_font, fallbacks_for, render
from missiondeck.printing.pdf.bookmarks import Bookmark
from missiondeck.printing.pdf.measure import POINT, PageMeasurement, measure, sink
from missiondeck.printing.print_theme import Asset, PrintTheme
from missiondeck.printing.typeface import fallback_face
from missiondeck.support import SetUpError

_INSTALL = {
    "Darwin": "brew install pango",
    "Windows": "get Miniforge, install missiondeck in one of its environments, and run `conda install pango` there",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "alpine": "sudo apk add pango harfbuzz-subset",
    "suse": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
}
# Without this optional library the result is the same to the eye, only slower.
_HARMLESS = "HarfBuzz-Subset"
_MAY_BE_EMOJI = re.compile(r"[\u231a-\u23ff\u25fd-\u27bf\u2b1b-\u2b55\U0001f000-\U0001faff]")
# Selectors, skin tones and joiners: an emoji that is made of several prints as its parts.
_JOINS_EMOJI = re.compile(r"[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d(?=[\u2600-\u2bff\U0001f000-\U0001faff])")
_DIAGRAM_FONT = re.compile(r"""(?P<ours> font-family="'[^'"]+'), sans-serif\"""")


class DrawingError(Exception):
    """Something in a document could not be loaded or drawn."""


@dataclass(frozen=True)
class Pages:
    """A laid-out document, with its sources. Laying out is slow, so the one that was measured is the one drawn."""

    document: Any
    html: str
    css: str
    assets: dict[str, bytes]

    def __len__(self) -> int:
        return len(self.document.pages)

    @cached_property
    def measured(self) -> tuple[PageMeasurement, ...]:
        return tuple(map(measure, self.document.pages))

    @property
    def spills(self) -> tuple[str, ...]:
        """Lines that stick out of their place."""
        return tuple(words for page in self.measured for words in page.spills)

    @property
    def bookmarks(self) -> tuple[Bookmark, ...]:
        return tuple(
            Bookmark(level, label, number, _from_foot(page, y))
            for number, page in enumerate(self.document.pages)
            for level, label, (_, y), _ in page.bookmarks
        )

    @property
    def anchors(self) -> tuple[Bookmark, ...]:
        """Where each element with an id lies."""
        return tuple(
            Bookmark(1, name, number, _from_foot(page, y))
            for number, page in enumerate(self.document.pages)
            for name, (_, y, *_) in page.anchors.items()
        )

    def part(self, start: int, end: int) -> "Pages":
        """Some of the pages. WeasyPrint drops a link to an anchor that it lacks, so the last page takes later ones."""
        pages = [copy(page) for page in self.document.pages[start:end]]
        elsewhere = {name: (0, 0, 0, 0) for page in self.document.pages[end:] for name in page.anchors}
        pages[-1].anchors = elsewhere | pages[-1].anchors
        return replace(self, document=self.document.copy(pages))


def _from_foot(page: Any, y: float) -> float:
    return round(float(page.height - y) * POINT, 1)


def lay_out(html: str, css: str, theme: PrintTheme, pictures: Iterable[Asset | None] = ()) -> Pages:
    assets = {font.asset.url: font.asset.data for font in theme.fonts}
    assets |= theme.picture_files | {each.url: each.data for each in pictures if each}
    text = _with_diagram_fonts(_with_plain_symbols(html, theme), theme)
    with _strictly():
        for family in fallbacks_for(text, theme.own_regular):
            _load_fallback(family)
        source = _weasyprint().HTML(string=text, url_fetcher=_fetcher(assets))
        stylesheet, counters = _stylesheet(css, theme)
        document = source.render(font_config=_fonts(), counter_style=counters, stylesheets=[stylesheet])
    return Pages(document, html, css, assets)


def to_pdf(parts: Sequence[Pages]) -> bytes:
    pages = [page for part in parts for page in part.document.pages]
    for page in pages:
        sink(page)
    with _strictly():
        return bytes(parts[0].document.copy(pages).write_pdf())


def to_tagged_pdf(pages: Pages) -> bytes:
    with _strictly():
        return bytes(pages.document.write_pdf(pdf_tags=True))


def _with_plain_symbols(html: str, theme: PrintTheme) -> str:
    """Pango sets an emoji in whatever emoji font the machine has, unless a selector after it asks for text."""
    text = _MAY_BE_EMOJI.sub(lambda found: f"{found[0]}\ufe0e", _JOINS_EMOJI.sub("", html))
    for pasted, bullet in WORD_BULLETS.items():
        text = text if pasted in characters_in(theme.own_regular) else text.replace(pasted, bullet)
    return text


def _with_diagram_fonts(html: str, theme: PrintTheme) -> str:
    """A diagram inherits no font. What our typeface lacks in its labels comes from the same fonts as the text."""
    families = ", ".join(f"'{family}'" for family in theme.families)
    return _DIAGRAM_FONT.sub(lambda found: f'{found["ours"]}, {families}"', html)


@cache
def _load_fallback(family: str) -> None:
    """Every stylesheet names these families, but one is loaded only when a document needs it."""
    font = Asset.of(fallback_face(fallback_font(family)))
    css = render("cards/fallback.css", family=family, font=font)
    _weasyprint().CSS(string=css, font_config=_fonts(), url_fetcher=_fetcher({font.url: font.data}))


@cache
def _weasyprint() -> Any:
    if sys.platform == "win32" and (from_conda := Path(sys.prefix, "Library", "bin")).is_dir():
        os.add_dll_directory(str(from_conda))
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # It prints a notice of its own before it fails.
            import weasyprint
    except OSError as error:
        raise SetUpError(
            f"Cards need the Pango library, which could not be loaded. To install it: {_install_command()}\n"
            "To build the site without cards, add --no-cards."
        ) from error
    return weasyprint


def _install_command() -> str:
    names = [platform.system()]
    with contextlib.suppress(OSError):
        release = platform.freedesktop_os_release()
        names += f"{release['ID']} {release.get('ID_LIKE', '')}".split()
    return next((_INSTALL[name] for name in names if name in _INSTALL), "install your system's `pango` package")


@cache
def _fonts() -> Any:
    fonts = _weasyprint().text.fonts.FontConfiguration()
    atexit.register(fonts.__del__)  # It removes a temporary folder, and our processes end without collecting garbage.
    return fonts


@cache
def _stylesheet(css: str, theme: PrintTheme) -> tuple[Any, Any]:
    fetcher = _fetcher({font.asset.url: font.asset.data for font in theme.fonts})
    counters = _weasyprint().css.counters.CounterStyle()
    return _weasyprint().CSS(string=css, font_config=_fonts(), counter_style=counters, url_fetcher=fetcher), counters


def _fetcher(assets: dict[str, bytes]) -> Any:
    urls = _weasyprint().urls

    class OnlyAssets(urls.URLFetcher):  # type: ignore[name-defined, misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in assets:
                return urls.URLFetcherResponse(url, assets[url])
            return super().fetch(url)

    # An SVG may hold a bitmap inside itself. The context is given only because making one is slow, and none is used.
    return OnlyAssets(allowed_protocols={"data"}, ssl_context=False)


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if _HARMLESS not in record.getMessage():
            self.messages.append(record.getMessage())


@contextlib.contextmanager
def _strictly() -> Iterator[None]:
    """WeasyPrint only logs a picture that it cannot load or a style that it cannot read, and carries on."""
    logger, complaints = logging.getLogger("weasyprint"), _Complaints()
    logger.addHandler(complaints)
    try:
        yield
    finally:
        logger.removeHandler(complaints)
    if complaints.messages:
        raise DrawingError(complaints.messages[0])
