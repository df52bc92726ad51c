"""Render one page as MkDocs would, with its settings, menu and templates already loaded."""

from dataclasses import replace
from pathlib import Path

from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.structure.files import get_files
from mkdocs.structure.nav import get_navigation

from missiondeck.pipeline.site_build.mkdocs_runner import MkDocsProject


class PageRenderer:
    """For a project that `is_plain`. It needs the folder `stage` for as long as it is used."""

    def __init__(self, project: MkDocsProject, stage: Path) -> None:
        self.surroundings = project.surroundings
        replace(project, docs=dict.fromkeys(project.docs, b"")).lay_out(stage)
        self._config = load_config(str(stage / "mkdocs.yml"))
        self._templates = self._config.theme.get_env()
        self._files = get_files(self._config)
        self._files.add_files_from_theme(self._templates, self._config)
        self._menu = get_navigation(self._files, self._config)
        self.html("index.md", "# Home")  # which compiles the templates

    def html(self, name: str, markdown: str) -> bytes | None:
        """None for a page that is not in the menu."""
        file = self._files.get_file_from_path(name)
        if not (file and (page := file.page)):
            return None
        file.content_string = markdown
        page.read_source(self._config)
        page.render(self._config, self._files)
        page.active = True
        try:
            context = get_context(self._menu, self._files, self._config, page)
            return self._templates.get_template("main.html").render(context).encode()
        finally:
            page.active = False
