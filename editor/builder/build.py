"""Put the editor's files together, and write them."""

import hashlib
import json
from importlib import resources
from pathlib import Path

from editor.builder.bytecode import beside_sources, compiled, in_place_of_sources
from editor.builder.folders import NODE_MODULES, SOURCE, Files, packed, read_folder, under, unzipped, zipped
from editor.builder.libraries import BYTECODE_TAG, library_files
from editor.builder.scripts import ENTRIES, bundled
from editor.builder.starts import start_files
from missiondeck.pipeline.folders import write_files
from missiondeck.pipeline.starter.wheel import own_wheel
from missiondeck.schema import FILES, json_schema
from missiondeck.site.assets import theme_files

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FETCHED = (".wasm", ".zip", ".pack")  # by the worker, which shows their progress


def build_editor(folder: Path, quick: bool = False) -> None:
    """`quick` keeps the libraries, the bytecode and the starting projects of the build that is there."""
    old, ours = read_folder(folder), _our_python()
    if old and "worker.js" not in old:
        raise SystemExit(f"{folder} holds something other than the editor. Choose a new or empty folder.")
    if quick and "python/bytecode.pack" in old:
        files = {name: data for name, data in old.items() if name.startswith(("python/", "starts/"))}
    else:
        files = under("python", _python(ours)) | under("starts", start_files())
    files["python/missiondeck.pack"] = packed(ours)
    sizes = {name: len(data) for name, data in files.items() if name.startswith("python/") and name.endswith(_FETCHED)}
    files |= _pages_and_data() | bundled(ENTRIES, DOWNLOADS=sizes)
    digests = {name: hashlib.sha256(data).hexdigest()[:16] for name, data in sorted(files.items())}
    files |= bundled({"sw": "src/offline/service-worker.js"}, BUILD=digests)
    for name in old.keys() - files.keys():
        (folder / name).unlink()
    write_files(folder, {name: data for name, data in files.items() if old.get(name) != data})


def _python(ours: Files) -> Files:
    pyodide, libraries = NODE_MODULES / "pyodide", library_files()
    standard, installed = compiled(libraries | ours)
    # Pyodide's list of packages is left empty: it loads none.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{name: (pyodide / name).read_bytes() for name in _PYODIDE},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "geos.js": (NODE_MODULES / "geos-wasm" / "build" / "package" / "geos.esm.js").read_bytes(),
        "python_stdlib.zip": zipped(
            in_place_of_sources(unzipped((pyodide / "python_stdlib.zip").read_bytes()), standard)
        ),
        "libraries.pack": packed(in_place_of_sources(libraries, installed)),
        "bytecode.pack": packed(beside_sources(ours, installed, BYTECODE_TAG)),
    }


def _our_python() -> Files:
    """The wheel that `init` gives a project, so that the editor can give the same, and editor/python."""
    return unzipped(own_wheel()) | read_folder(SOURCE / "python", "*.py")


def _pages_and_data() -> Files:
    assets = {name: data for name, data in theme_files().items() if name.startswith("assets/")}
    return {
        "index.html": (SOURCE / "index.html").read_bytes(),
        **under("preview", read_folder(SOURCE / "preview") | assets | {"material.css": _material_styles()}),
        "schema.json": json.dumps({kind: json_schema(kind) for kind in FILES}, separators=(",", ":")).encode(),
    }


def _material_styles() -> bytes:
    folder = Path(str(resources.files("material") / "templates" / "assets" / "stylesheets"))
    return b"\n".join(next(folder.glob(f"{name}.*.min.css")).read_bytes() for name in ("main", "palette"))
