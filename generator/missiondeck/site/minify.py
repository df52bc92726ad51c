"""Make our scripts and styles small, with no need of Node."""

import re
from collections.abc import Iterator, Mapping

from minify_html import minify

# Each takes in the modules of its folder that it imports, since many small files compress badly and load one by one.
# Those modules share one scope, so no two of them may have a top-level name in common.
_JOINED = ("assets/js/play/screen.js", "assets/js/table/start.js")
_IMPORT = re.compile(r'^import \{(?P<names>[^}]*)\} from "(?P<file>[^"]+)";\n', re.MULTILINE)
# The minifier would keep these.
_COMMENT = re.compile(r"/\*\*[\s\S]*?\*/|(?:^| )// .*", re.MULTILINE)


def minified_scripts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every module stays at its address, and exports at least what it did."""
    scripts = {name: data.decode().replace("\r\n", "\n") for name, data in files.items() if name.endswith(".js")}
    for name in _JOINED:
        scripts |= _joined(name, scripts)
    return {name: minified_script(text) for name, text in scripts.items()}


def minified_script(text: str) -> bytes:
    return _minified_as("script", _COMMENT.sub("", text), " type=module")


def minified_styles(text: str) -> bytes:
    return _minified_as("style", text)


def _minified_as(tag: str, text: str, attributes: str = "") -> bytes:
    """The library takes only pages. Those that take a script have no wheels for Windows or macOS."""
    start, end = f"<{tag}{attributes}>", f"</{tag}>"
    return minify(start + text + end, minify_css=True, minify_js=True).removeprefix(start).removesuffix(end).encode()


def _joined(main: str, scripts: Mapping[str, str]) -> dict[str, str]:
    folder, _, file = main.rpartition("/")
    seen: set[str] = set()

    def in_running_order(name: str) -> Iterator[str]:
        if name not in seen:
            seen.add(name)
            for each in _IMPORT.finditer(scripts[name]):
                yield from in_running_order(folder + each["file"][1:]) if each["file"].startswith("./") else ()
            yield scripts[name]

    text = "".join(in_running_order(main))
    outer = (each for each in _IMPORT.finditer(text) if not each["file"].startswith("./"))
    imports = {
        f'import {{{name.strip()}}} from "{each["file"]}";' for each in outer for name in each["names"].split(",")
    }
    return dict.fromkeys(seen, f'export * from "./{file}";') | {main: "".join(sorted(imports)) + _IMPORT.sub("", text)}
