"""Runs in Pyodide: import all of missiondeck that works there, and save the bytecode of everything that came with it.

Each file of bytecode holds its source's hash, so Python passes over one that a quick build has left out of date.
"""

import gc
import importlib.util
import marshal
import pkgutil
import site
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

_CHECKED_BY_HASH = (3).to_bytes(4, "little")
_HEADER = 16  # bytes
# They are imported by name, or on first use.
_LATER = ("markdown.extensions.attr_list", "jinja2.ext", "encodings.utf_8_sig", "encodings.cp437")


def _bytecode(source: bytes, code: bytes) -> bytes:
    return importlib.util.MAGIC_NUMBER + _CHECKED_BY_HASH + importlib.util.source_hash(source) + code


gc.disable()
sys.dont_write_bytecode = False
packages = Path(site.getsitepackages()[0])
ours = (each.name for each in pkgutil.walk_packages([str(packages / "missiondeck")], "missiondeck."))
for name in (*(each for each in ours if not each.endswith("__main__")), *_LATER):
    with suppress(ImportError):  # it needs a library that is left out
        importlib.import_module(name)

with zipfile.ZipFile("installed.zip", "w") as out:
    for cached in packages.rglob("*.pyc"):
        path = Path(importlib.util.source_from_cache(str(cached)))
        out.writestr(str(path.relative_to(packages)), _bytecode(path.read_bytes(), cached.read_bytes()[_HEADER:]))

standard = next(each for each in sys.path if each.endswith(".zip"))
with zipfile.ZipFile(standard) as sources, zipfile.ZipFile("standard.zip", "w") as out:
    for file in {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}:
        if file.startswith(standard):
            source = sources.read(name := file.removeprefix(f"{standard}/"))
            code = compile(source, file, "exec", dont_inherit=True, optimize=2)  # without docstrings
            out.writestr(name, _bytecode(source, marshal.dumps(code)))
