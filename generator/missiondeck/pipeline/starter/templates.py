"""Fill in the templates of starter files."""

import json
import re
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from missiondeck.support import TEMPLATES

STARTER = TEMPLATES / "starter"
# These files are not HTML, so nothing is escaped: text for YAML goes through `yaml_text`.
_JINJA = Environment(
    loader=FileSystemLoader(STARTER), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
)
_NEEDS_QUOTES = re.compile(r"^(?![\w(+]|-\w)|: |:$| #|\s$|^(none|null)$", re.IGNORECASE)
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}]")


def fill_in(template: str, **values: Any) -> bytes:
    return _JINJA.get_template(template).render(values).encode()


def yaml_text(text: str, in_brackets: bool = False) -> str:
    """One line of text as a YAML value, in quotes only where it would be misread without them."""
    is_trap = _NEEDS_QUOTES.search(text) or (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text))
    return json.dumps(text, ensure_ascii=False) if is_trap else text
