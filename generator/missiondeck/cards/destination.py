"""A PDF and a file's name come in; the file is written whole, and never over one that we did not write."""

import os
from pathlib import Path

from missiondeck.cards.binding import is_ours
from missiondeck.errors import WrongCallError


def check_file(out: Path) -> None:
    """Refuse a wrong name before the work, not after it."""
    if out.is_dir():
        raise WrongCallError(f"{out} is a folder. Name a file, such as {out / 'cards.pdf'}.")
    if out.exists() and not (out.is_file() and (out.stat().st_size == 0 or is_ours(out))):
        raise WrongCallError(f"{out} is a file that missiondeck did not write. Move it away, or choose another name.")


def write_pdf(out: Path, pdf: bytes) -> None:
    check_file(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    aside = out.with_name(f".{out.name}.{os.getpid()}")
    try:
        aside.write_bytes(pdf)
        aside.replace(out)
    finally:
        aside.unlink(missing_ok=True)
