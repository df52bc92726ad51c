"""Write a PDF whole, and never over a file that we did not write."""

from pathlib import Path

from missiondeck.pipeline.folders import replace_file
from missiondeck.printing import is_our_pdf
from missiondeck.support import UsageError


def check_file(out: Path) -> None:
    """Refuse a wrong name before the work, not after it."""
    if out.is_dir():
        raise UsageError(f"{out} is a folder. Name a file, such as {out / 'cards.pdf'}.")
    if out.exists() and not (out.is_file() and (out.stat().st_size == 0 or is_our_pdf(out))):
        raise UsageError(f"{out} is a file that missiondeck did not write. Move it away, or choose another name.")


def write_pdf(out: Path, pdf: bytes) -> None:
    check_file(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    replace_file(out, pdf)
