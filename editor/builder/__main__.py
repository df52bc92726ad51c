"""`python -m editor.builder`, which `make editor` runs."""

import argparse
import gc
import sys
from pathlib import Path

from editor.builder.build import build_editor
from editor.builder.folders import REPOSITORY

parser = argparse.ArgumentParser(prog="python -m editor.builder", description="Build the editor.")
parser.add_argument("folder", nargs="?", type=Path, default=REPOSITORY / "site" / "editor")
parser.add_argument("--quick", action="store_true", help="in a finished build, renew only our own scripts and Python")
options = parser.parse_args()
gc.set_threshold(500_000)  # as the command does: we make many small objects and few cycles
build_editor(options.folder, quick=options.quick)
sys.stdout.write(f"Built the editor in {options.folder}.\n")
