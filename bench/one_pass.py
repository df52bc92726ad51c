"""Have WeasyPrint alone lay out and draw each document that `write_documents` saved, once."""

import pickle
import sys
from functools import cache
from pathlib import Path

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse


def draw(documents: list[tuple[str, str, dict[str, bytes]]]) -> None:
    """Fonts and stylesheets are shared, as they are in a build."""
    assets = {url: data for _, _, some in documents for url, data in some.items()}

    class Assets(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
            return URLFetcherResponse(url, assets[url])

    shared = {"font_config": FontConfiguration(), "counter_style": CounterStyle()}
    fetcher = Assets()
    stylesheet = cache(lambda css: CSS(string=css, url_fetcher=fetcher, **shared))
    for html, css, _ in documents:
        HTML(string=html, url_fetcher=fetcher).write_pdf(stylesheets=[stylesheet(css)], **shared)


if __name__ == "__main__":
    draw(pickle.loads(Path(sys.argv[1]).read_bytes()))
