"""Merge a project's `mkdocs.yml` over our own settings."""

from pathlib import Path
from typing import Any

from mergedeep import Strategy, merge
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from missiondeck.support import TEMPLATES, UsageError

Config = dict[str, Any]
# The generated pages and their addresses need these, whatever the project says.
_NEEDED_EXTENSIONS = ["attr_list"]
# Material's script is a quarter of a page's weight. It is left out unless a project has a setting besides these.
_NEED_NO_SCRIPT = {
    *("site_name", "site_description", "site_author", "site_url", "copyright", "extra_css"),
    *("theme", "name", "logo", "favicon"),
}
_FIXED = {"docs_dir": "docs", "site_dir": "site", "use_directory_urls": True, "theme": {"custom_dir": "theme"}}


def read_config(root: Path) -> Config:
    """The project's own settings over ours."""
    try:
        with (TEMPLATES / "site" / "mkdocs.yml").open("rb") as ours, (root / "mkdocs.yml").open("rb") as theirs:
            config, own = yaml_load(ours), yaml_load(theirs)
    except FileNotFoundError:
        raise UsageError("There is no mkdocs.yml here. Run this in a project, or make one with `init`.") from None
    except ConfigurationError as error:
        raise UsageError(f"mkdocs.yml cannot be read. {error}") from None
    if not isinstance(own, dict):
        raise UsageError("mkdocs.yml should hold settings, such as `site_name: Our Missions`.")
    for key in ("extra_css", "extra_javascript", "markdown_extensions"):
        if not isinstance(own.get(key) or [], list):
            raise UsageError(f"In mkdocs.yml, `{key}` should be a list: start each line under it with a dash.")
    own |= {"theme": {"name": own["theme"]}} if isinstance(own.get("theme"), str) else {}
    merge(config, {key: value for key, value in own.items() if value is not None}, _FIXED, strategy=Strategy.REPLACE)
    config["markdown_extensions"] = [*config["markdown_extensions"], *_NEEDED_EXTENSIONS]
    config["plugins"] = _without_search(config["plugins"])
    config["extra"]["has_own_settings"] = bool(
        own.keys() - _NEED_NO_SCRIPT or set(own.get("theme") or ()) - _NEED_NO_SCRIPT
    )
    return dict(config)


def _without_search(plugins: list[Any] | dict[str, Any]) -> list[Any]:
    """The site has a search of its own."""
    listed = [{name: each} for name, each in plugins.items()] if isinstance(plugins, dict) else plugins
    return [each for each in listed if "search" not in (each if isinstance(each, dict) else [each])]


def site_url(root: Path) -> str:
    """Where the site is published, ending in a slash; or empty if the project does not say."""
    url = str(read_config(root).get("site_url") or "")
    return url and f"{url.rstrip('/')}/"


def own_files(root: Path, config: Config) -> dict[str, bytes]:
    """The styles, scripts and images that the configuration names, if they lie in the project."""
    names = [*config.get("extra_css", []), *config.get("extra_javascript", [])]
    names += [config["theme"].get("logo"), config["theme"].get("favicon")]
    paths = (root.joinpath(name).resolve() for name in names if isinstance(name, str))
    inside = (path for path in paths if path.is_file() and path.is_relative_to(root.resolve()))
    return {path.relative_to(root.resolve()).as_posix(): path.read_bytes() for path in inside}
