"""Compile the Python that the editor imports, which would otherwise be compiled again on every visit."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from editor.builder.folders import SOURCE, Files, unzipped, zipped


def compiled(packages: Files) -> tuple[Files, Files]:
    """Bytecode for the standard library and for `packages`, by the names of the sources.

    Only Pyodide's own version of Python can make it, so this runs under Node.
    """
    with TemporaryDirectory() as work:
        (Path(work) / "packages.zip").write_bytes(zipped(packages, compress=False))
        subprocess.run(["node", str(SOURCE / "builder" / "compile.js"), work], check=True)
        standard, installed = (unzipped((Path(work) / name).read_bytes()) for name in ("standard.zip", "installed.zip"))
    return standard, installed


def in_place_of_sources(files: Files, bytecode: Files) -> Files:
    """That halves a library's size."""
    return {name + "c" * (name in bytecode): bytecode.get(name, data) for name, data in files.items()}


def beside_sources(files: Files, bytecode: Files, tag: str) -> Files:
    """The bytecode alone, named as Python's cache names it."""
    paths = (Path(name) for name in files if name in bytecode)
    return {(at.parent / "__pycache__" / f"{at.stem}.{tag}.pyc").as_posix(): bytecode[at.as_posix()] for at in paths}
