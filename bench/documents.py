"""A project comes in; the HTML of its cards and rulebooks, as it was last laid out, goes out in one file."""

import pickle
from pathlib import Path

from bench.stopwatch import SITE_URL
from missiondeck.cache import Cache
from missiondeck.cards.publish import site_run
from missiondeck.load.project import load_project


def write_documents(root: Path) -> Path:
    """Covers, contents pages and sheets are left out, which only makes the target harder."""
    jobs = (job for loaded in load_project(root, cache=Cache.of(root)) for job in site_run(loaded, SITE_URL).jobs)
    documents = [(pages.html, pages.css, pages.assets) for job in jobs for pages in job.typeset()]
    (file := root / "documents.pickle").write_bytes(pickle.dumps(documents))
    return file
