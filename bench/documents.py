"""Save the HTML of a project's cards and rulebooks, as it was last laid out, in one file."""

import pickle
from pathlib import Path

from bench.stopwatch import SITE_URL
from missiondeck.pipeline import DiskCache, load_project
from missiondeck.printing.site_downloads import site_run


def write_documents(root: Path) -> Path:
    """Sheets are left out, which only makes the target harder."""
    jobs = (job for loaded in load_project(root, cache=DiskCache(root)) for job in site_run(loaded, SITE_URL).jobs)
    documents = [(pages.html, pages.css, pages.assets) for job in jobs for pages in job.typeset()]
    (file := root / "documents.pickle").write_bytes(pickle.dumps(documents))
    return file
