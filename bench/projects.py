"""Make a project to measure from the shipped packs, and edit it."""

import re
import secrets
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.stopwatch import Reading, median, run

REPOSITORY = Path(__file__).resolve().parent.parent
# A long mission of the largest pack, which is the slowest to check and bind again.
EDITED_PAGE = "northwind-highlanders/instant-fame/"
EDITED_FILE = "content/northwind-highlanders/missions/instant-fame.yaml"


@dataclass(frozen=True)
class Bench:
    """What several figures share, each made when it is first needed. `runs` is for the cold commands."""

    scratch: Path
    runs: int

    @cached_property
    def cold(self) -> Reading:
        root = shipped(self.scratch / "shipped")
        return median(lambda: cold_run(root, "build"), self.runs)

    @property
    def built(self) -> Path:
        """The project that `cold` has built."""
        _ = self.cold
        return self.scratch / "shipped"

    @cached_property
    def mkdocs(self) -> Reading:
        """MkDocs alone, on the pages that we wrote for it."""
        return median(lambda: run(self.built / "build/mkdocs", "mkdocs", "build", one_core=True))


def shipped(root: Path) -> Path:
    shutil.copytree(REPOSITORY / "content", root / "content")
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    return root


def cold_run(root: Path, *arguments: str) -> Reading:
    for folder in ("build", "site"):
        shutil.rmtree(root / folder, ignore_errors=True)
    return run(root, "missiondeck", *arguments)


def edited_mission() -> tuple[str, str]:
    """Its text with new words and scoring, so that its card and its proofs are made again; and the new words."""
    number = 100_000 + secrets.randbelow(900_000)
    words, text = f"Order {number}", (REPOSITORY / EDITED_FILE).read_text("utf-8")
    for pattern, added in (("^goal: >\n  ", f"{words}! "), ("^  ends:\n.*", f" or destroyed(avengers) > {number}")):
        text, count = re.subn(pattern, rf"\g<0>{added}", text, count=1, flags=re.MULTILINE)
        assert count, f"{EDITED_FILE} has nothing like {pattern}"
    return text, words


def edit_one_mission(root: Path) -> str:
    """Gives the new words."""
    text, words = edited_mission()
    (root / EDITED_FILE).write_text(text, "utf-8")
    return words
