"""Compile the Python that the editor imports, which would otherwise be compiled again on every visit."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from editor.builder.folders import SOURCE, Files, unzipped, zipped


def with_bytecode(python: Files) -> Files:
    """`python` is the build's python/ folder. Only Pyodide's own version can compile for it, so this runs under Node."""
    with TemporaryDirectory() as work:
        for name in ("libraries.zip", "missiondeck.zip"):
            (Path(work) / name).write_bytes(python[name])
        subprocess.run(["node", str(SOURCE / "builder" / "compile.js"), work], check=True)
        standard, installed = (unzipped((Path(work) / name).read_bytes()) for name in ("standard.zip", "installed.zip"))
    sources = {name: data for name, data in unzipped(python["python_stdlib.zip"]).items() if f"{name}c" not in standard}
    return python | {"python_stdlib.zip": zipped(sources | standard), "bytecode.zip": zipped(installed)}
