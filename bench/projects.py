"""Make the projects to measure from the shipped packs, and edit them."""

import re
import shutil
from pathlib import Path

from missiondeck.pipeline import pack_folders

REPOSITORY = Path(__file__).resolve().parent.parent
# A long mission of the largest pack, which is the slowest to check and bind again.
_EDITED = "content/northwind-highlanders/missions/instant-fame.yaml"


def shipped(root: Path) -> Path:
    shutil.copytree(REPOSITORY / "content", root / "content")
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    return root


def multiplied(root: Path, times: int) -> Path:
    """Every pack so many times over. Each copy's name and files differ, so that one is not drawn or read for all."""
    for pack, folder in pack_folders(shipped(root)).items():
        for number in range(2, times + 1):
            copy = shutil.copytree(folder, folder.with_name(f"{pack}-{number}"), ignore=lambda *_: ["versions"])
            _replace(copy / "pack.yaml", r"^name: .*", rf"\g<0> {number}")
            for file in copy.rglob("*.yaml"):
                _replace(file, r"\Z", f"# Copy {number}\n")
    return root


def edit_one_mission(root: Path) -> None:
    """Changes its words and its scoring, each time to something new, so its card and its proofs are made again."""
    _replace(root / _EDITED, r"^goal: >\n  ", r"\g<0>Go! ")
    _replace(root / _EDITED, r"^  ends:\n.*", rf"\g<0> or destroyed(avengers) > {(root / _EDITED).stat().st_size}")


def forget_builds(root: Path) -> None:
    for folder in ("build", "site"):
        shutil.rmtree(root / folder, ignore_errors=True)


def _replace(file: Path, pattern: str, text: str) -> None:
    edited, count = re.subn(pattern, text, file.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count, f"{file} has nothing like {pattern}"
    file.write_text(edited, "utf-8")
