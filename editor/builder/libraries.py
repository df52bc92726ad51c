"""Collect the Python libraries that run in the browser.

Those in plain Python are copied from this installation, so the editor and the command have the same versions.
The compiled ones are downloaded as wheels for Pyodide.
"""

import subprocess
import sys
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from editor.builder.folders import KEPT, REPOSITORY, Files, unzipped

# These follow the version of `pyodide` in package.json.
_PLATFORM, _PYTHON, BYTECODE_TAG = "pyemscripten_2026_0_wasm32", "3.14", "cpython-314"
# With a version where PyPI has no such wheel of the installed one.
_COMPILED = {"pydantic-core": None, "uharfbuzz": None, "z3-solver": "5.3.3.0"}
# They serve the command line, whole builds and PDFs, or cannot run in a browser.
_LEFT_OUT = {
    *("filelock", "fontpkg", "minify-html", "mkdocs", "mkdocs-material", "rich", "typer"),
    *("lxml", "pikepdf", "pillow", "pypdfium2", "shapely", "weasyprint"),
}
# In these folders, only the files that we use.
_ONLY = {
    "fontpkg_fira_sans_condensed/files/": ("*-Regular.ttf", "*-Italic.ttf", "*Bold.ttf"),
    "manimgx_fonts/": ("*.py", "*/NotoEmoji*"),
    "pymupdf_fonts/": ("*/__init__.py", "*/NotoSans*_Regular.py"),
    "z3/": ("*.py", "*/libz3.so"),
}
_NEVER = (
    *("../*", "*.pyc", "*.pyi", "*.c", "*.h", "*.pxd", "*.pyd", "*.cpython-*-linux-*", "*-darwin.so", "*_test.*"),
    *("*.libs/*", "*/RECORD", "*/INSTALLER", "*/REQUESTED", "*/sboms/*", "pydantic/v1/*"),
    *(f"fontTools/{part}/*" for part in ("diff", "merge", "mtiLib", "qu2cu", "subset", "svgLib", "ufoLib", "voltLib")),
)


def library_files() -> Files:
    """By their names in site-packages. Each library's licence is among them."""
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    files: Files = {}
    for name in sorted(_with_dependencies([*project["dependencies"], *project["optional-dependencies"]["editor"]])):
        files |= _downloaded(name) if name in _COMPILED else _installed(name)
    return files


def _with_dependencies(requirements: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for each in map(Requirement, requirements):
        name = canonicalize_name(each.name)
        if name not in _LEFT_OUT and (each.marker is None or each.marker.evaluate({"extra": ""})):
            names |= {name, *_with_dependencies(metadata.requires(name) or ())}
    return names


def _installed(name: str) -> Files:
    return {each.as_posix(): each.read_binary() for each in metadata.files(name) or () if _is_used(each.as_posix())}


def _downloaded(name: str) -> Files:
    version = _COMPILED[name] or metadata.version(name)
    pattern = f"{name.replace('-', '_')}-{version}-*-{_PLATFORM}.whl"
    if not any(KEPT.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "-qq", "--disable-pip-version-check", "--no-deps"]
        for_pyodide = ["--only-binary=:all:", f"--platform={_PLATFORM}", f"--python-version={_PYTHON}"]
        subprocess.run([*pip, *for_pyodide, f"--dest={KEPT}", f"{name}=={version}"], check=True)
    return {file: data for file, data in unzipped(next(KEPT.glob(pattern)).read_bytes()).items() if _is_used(file)}


def _is_used(file: str) -> bool:
    wanted = next((patterns for folder, patterns in _ONLY.items() if file.startswith(folder)), ("*",))
    return any(fnmatch(file, each) for each in wanted) and not any(fnmatch(file, each) for each in _NEVER)
