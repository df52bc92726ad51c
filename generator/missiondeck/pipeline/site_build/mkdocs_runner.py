"""Write the generated pages as a plain MkDocs project, and run MkDocs on it."""

import logging
import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml

from missiondeck.pipeline.folders import write_files
from missiondeck.pipeline.site_build.mkdocs_config import Config
from missiondeck.support import UsageError


def lay_out(stage: Path, config: Config, docs: Mapping[str, bytes], theme: Mapping[str, bytes]) -> None:
    """Zensical can build this folder too."""
    shutil.rmtree(stage, ignore_errors=True)
    write_files(stage, {"mkdocs.yml": yaml.dump(config, sort_keys=False, allow_unicode=True).encode()})
    write_files(stage / config["docs_dir"], docs)
    write_files(stage / config["theme"]["custom_dir"], theme)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


def run_mkdocs(stage: Path) -> dict[str, bytes]:
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import Abort

    warnings = _Warnings()
    logging.getLogger("mkdocs").addHandler(warnings)
    try:
        config = load_config(str(stage / "mkdocs.yml"), strict=True)
        build(config)
    except Abort:
        raise UsageError(f"MkDocs cannot build the site. Check mkdocs.yml. {' '.join(warnings.messages)}") from None
    finally:
        logging.getLogger("mkdocs").removeHandler(warnings)
    site = Path(config.site_dir)
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in sorted(site.rglob("*")) if file.is_file()}
