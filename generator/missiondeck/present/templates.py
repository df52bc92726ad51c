"""The one Jinja environment for pages and cards. Everything is escaped, and an unknown name is an error."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from missiondeck.support import TEMPLATES


def _as_markdown(text: str) -> Markup:
    """Text for a Markdown heading, with every mark written as an entity so that none can act."""
    return Markup("".join(c if c.isalnum() or c in " ,-" else f"&#{ord(c)};" for c in " ".join(text.split())))


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters["markdown"] = _as_markdown
    return jinja


def render(template: str, **values: Any) -> str:
    return environment().get_template(template).render(values)
