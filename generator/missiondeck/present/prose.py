"""Render prose as HTML. Raw HTML and images are off, and nothing in it is ever run as a template."""

import re
from collections.abc import Callable
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from missiondeck.model import BRACES, LINK, ClaimEvaluator, FormulaError, links, numbers_in
from missiondeck.support import listed, show_number

# Gives the address for a `[[link]]`, or None to leave it as plain words.
Resolver = Callable[[str], str | None]


def _reference(state: StateInline, silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if match and not silent:
        link = next(links(match[0]))
        href = state.env["resolve"](link.target)
        tag = "a" if href else "span"
        state.push("reference_open", tag, 1).attrs = {"class": "ref"} | ({"href": href} if href else {})
        state.push("text", "", 0).content = link.label
        state.push("reference_close", tag, -1)
    state.pos = match.end() if match else state.pos
    return bool(match)


_MARKDOWN = MarkdownIt("zero").enable(["list", "emphasis", "link", "autolink", "backticks", "escape", "entity"])
_MARKDOWN.inline.ruler.before("link", "reference", _reference)


def with_values(prose: str, fixed: ClaimEvaluator) -> str:
    """`{turns}` becomes its value and a claim its left side. Other braces stay as they are."""

    def shown(match: re.Match[str]) -> str:
        if match["shown"]:
            return match["shown"].strip() if numbers_in(match["shown"]) else match[0]
        try:
            figures = fixed.figures(match["formula"]) if re.search("[A-Za-z]", match["formula"]) else ()
        except FormulaError:
            figures = ()
        return listed(map(show_number, figures), "or") or match[0]

    return BRACES.sub(shown, prose)


def _tokens(text: str, resolve: Resolver, inline: bool, web_links: bool) -> list[Token]:
    env: dict[str, Any] = {"resolve": resolve}
    tokens = _MARKDOWN.parseInline(text, env) if inline else _MARKDOWN.parse(text, env)
    for token in (child for block in tokens for child in block.children or ()):
        if token.type in ("link_open", "link_close") and not web_links:
            token.tag, token.attrs = "span", {}
    return tokens


def to_html(text: str, resolve: Resolver, inline: bool = False, web_links: bool = True) -> Markup:
    tokens = _tokens(text, resolve, inline, web_links)
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}).strip())
