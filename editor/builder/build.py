"""Put the editor's files together, and write them."""

import json
from importlib import resources
from pathlib import Path

from editor.builder.folders import NODE_MODULES, SOURCE, Files, read_folder, under, unzipped, zipped
from editor.builder.libraries import library_files
from editor.builder.scripts import bundled_scripts
from editor.builder.starts import start_files
from missiondeck.pipeline.starter.wheel import own_wheel
from missiondeck.schema import FILES, json_schema
from missiondeck.site.assets import theme_files

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_FETCHED = (".wasm", ".zip")  # by the worker, which shows their progress


def build_editor(folder: Path, quick: bool = False) -> None:
    """`quick` keeps the libraries and the starting projects of the build that is there."""
    if quick and (folder / "index.html").exists():
        files = read_folder(folder)
    else:
        files = under("python", _python()) | under("starts", start_files())
    files |= _our_files()
    sizes = {name: len(data) for name, data in files.items() if name.startswith("python/") and name.endswith(_FETCHED)}
    files |= bundled_scripts({"DOWNLOADS": sizes})
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _python() -> Files:
    pyodide = NODE_MODULES / "pyodide"
    # Pyodide's list of packages is left empty: it loads none.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{name: (pyodide / name).read_bytes() for name in _PYODIDE},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "geos.js": (NODE_MODULES / "geos-wasm" / "build" / "package" / "geos.esm.js").read_bytes(),
        "libraries.zip": zipped(library_files()),
    }


def _our_files() -> Files:
    assets = {name: data for name, data in theme_files().items() if name.startswith("assets/")}
    return {
        **read_folder(SOURCE, "*.html"),
        **read_folder(SOURCE, "*.css"),
        **read_folder(SOURCE, "*.svg"),
        **under("preview", read_folder(SOURCE / "preview") | assets | {"material.css": _material_styles()}),
        "schema.json": json.dumps({kind: json_schema(kind) for kind in FILES}, separators=(",", ":")).encode(),
        "python/missiondeck.zip": zipped(unzipped(own_wheel()) | read_folder(SOURCE / "python", "**/*.py")),
    }


def _material_styles() -> bytes:
    folder = Path(str(resources.files("material") / "templates" / "assets" / "stylesheets"))
    return b"\n".join(next(folder.glob(f"{name}.*.min.css")).read_bytes() for name in ("main", "palette"))
