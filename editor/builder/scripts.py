"""Bundle the editor's scripts and styles, with esbuild."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from editor.builder.folders import NODE_MODULES, SOURCE, Files, read_folder

# By their names in the build. A stylesheet that one imports is written beside it.
ENTRIES = {
    "main": "src/main.js",
    "worker": "src/python/worker.js",
    "preview/frame": "src/preview/frame.js",
}
# The site's own scripts and fonts are beside the preview, and are not bundled.
_EXTERNAL = ("--external:./assets/*", "--external:*.woff2")
_OPTIONS = ("--bundle", "--format=esm", "--target=es2022", "--minify", "--log-level=warning", *_EXTERNAL)


def bundled(sources: Mapping[str, str], **constants: object) -> Files:
    """`constants` become global names in every script."""
    entries = [f"{name}={source}" for name, source in sources.items()]
    defined = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    with TemporaryDirectory() as out:
        command = [str(NODE_MODULES / ".bin" / "esbuild"), *entries, *_OPTIONS, *defined, f"--outdir={out}"]
        subprocess.run(command, cwd=SOURCE, check=True)
        return read_folder(Path(out))
