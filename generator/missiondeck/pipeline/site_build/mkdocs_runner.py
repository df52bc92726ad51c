"""Write the generated pages as a plain MkDocs project, and run MkDocs on those that have changed."""

import logging
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from missiondeck.pipeline.folders import write_files
from missiondeck.pipeline.site_build.mkdocs_config import Config
from missiondeck.support import NO_CACHE, Cache, UsageError, digest, digest_of_files

# MkDocs holds every page that it renders in memory, twice over.
_PAGES_AT_ONCE = 300


@dataclass(frozen=True)
class MkDocsProject:
    """`docs` and `theme` are files, by their names from those folders."""

    config: Config
    docs: Mapping[str, bytes]
    theme: Mapping[str, bytes]

    @cached_property
    def settings(self) -> bytes:
        return str(yaml.dump(self.config, sort_keys=False, allow_unicode=True)).encode()

    @cached_property
    def surroundings(self) -> str:
        """A digest of all that a page's HTML depends on besides its own Markdown. The menu holds every title."""
        return digest([self.settings, digest_of_files(self.theme), *sorted(self.docs)])

    @property
    def is_plain(self) -> bool:
        """A plugin, a hook or another theme could make any page depend on any other."""
        return self.config["theme"]["name"] == "material" and not (self.config["plugins"] or self.config.get("hooks"))

    def lay_out(self, stage: Path) -> None:
        """Zensical can build this folder too."""
        shutil.rmtree(stage, ignore_errors=True)
        write_files(stage, {"mkdocs.yml": self.settings})
        write_files(stage / self.config["docs_dir"], self.docs)
        write_files(stage / self.config["theme"]["custom_dir"], self.theme)


def run_mkdocs(project: MkDocsProject, stage: Path, cache: Cache = NO_CACHE) -> dict[str, bytes]:
    """The site's files. What is left in `stage` is only the source."""
    project.lay_out(stage)
    site = stage / project.config["site_dir"]
    keys: dict[str, list[str | bytes]] = {
        html_name(name): ["html", project.surroundings, name, data]
        for name, data in project.docs.items()
        if project.is_plain and name.endswith("index.md")
    }
    pages = {name: html.encode() for name, key in keys.items() if (html := cache.get(str, key))}
    wanted = [name for name in keys if name not in pages]
    # In a dirty build, MkDocs passes over each page that already has a file, if that is no older than its source.
    write_files(site, dict.fromkeys(keys, b""))
    for start in range(0, len(wanted) or 1, _PAGES_AT_ONCE):
        for name in wanted[start : start + _PAGES_AT_ONCE]:
            (site / name).unlink()
        _build(stage, dirty=project.is_plain)
    files = {name: pages.get(name) or (site / name).read_bytes() for name in _names_in(site)}
    for name in filter(files.get, wanted):
        cache.put(str, keys[name], files[name].decode())
    shutil.rmtree(site)
    return {name: data for name, data in files.items() if data or name not in keys}


def html_name(source: str) -> str:
    return f"{source.removesuffix('.md')}.html"


def _names_in(folder: Path) -> Sequence[str]:
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def _is_news(record: logging.LogRecord) -> bool:
    """MkDocs warns that a dirty build's menus may be stale. Ours are part of each page's key."""
    return "'dirty' build" not in record.getMessage()


def _build(stage: Path, dirty: bool) -> None:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import Abort

    warnings = _Warnings()
    logging.getLogger("mkdocs").addHandler(warnings)
    logging.getLogger(build.__module__).addFilter(_is_news)
    try:
        build(load_config(str(stage / "mkdocs.yml"), strict=True), dirty=dirty)
    except Abort:
        raise UsageError(f"MkDocs cannot build the site. Check mkdocs.yml. {' '.join(warnings.messages)}") from None
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)
