"""Give a check's manual page, as Markdown.

A check's page is its module's docstring. Those for faults met in reading files and errata are in `pages/`.
"""

import inspect
from functools import cache
from importlib.resources import files

from missiondeck.check.pack import all_checks, check_modules
from missiondeck.model import slug
from missiondeck.support import UsageError, nearest


@cache
def pages() -> dict[str, str]:
    written = (files(__package__) / "pages").iterdir()
    others = {file.name.removesuffix(".md"): file.read_text(encoding="utf-8").strip() for file in written}
    checks = {module.CHECK.name: inspect.getdoc(module) or "" for module in check_modules()}
    return dict(sorted((others | checks).items()))


def manual_page(written: str) -> str:
    name = slug(written)
    if name not in pages():
        near = nearest(name, pages())
        help = f'Did you mean "{near}"?' if near else f"The checks are: {', '.join(pages())}."
        raise UsageError(f'There is no check "{written}". {help}')
    severity = f"Severity: {all_checks()[name].severity}.\n\n" if name in all_checks() else ""
    return f"# {name}\n\n{severity}{pages()[name]}"
