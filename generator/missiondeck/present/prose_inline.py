"""Render the words within one line of prose: emphasis, code, links and pictures. Raw HTML is off."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from markupsafe import Markup

from missiondeck.model import LINK, PICTURE, links, picture_file

# Gives the address for a `[[link]]`, or None to leave it as plain words.
Resolver = Callable[[str], str | None]
# Gives the `img` for a file in the pack and the words that describe it, or nothing if it cannot be shown.
PictureTag = Callable[[str, str], Markup]

# Emphasis opens only at the start of a word and closes only at the end of one. Anywhere else, as in D6*10, its mark
# is a sign. Chinese and Japanese have no spaces to go by.
_BETWEEN_WORDS = r"\s*_/\u2013\u2014\u3000-\u9fff\uff00-\uffef-"
_OPENS = re.compile(rf"""(?:^|(?<=[(\[{{\u2018\u201c{_BETWEEN_WORDS}])|(?<=["'])(?<!\w.))[*_]++(?![)\]}}/,;:])""")
_CLOSES = re.compile(
    rf"""(?<![(\[{{/])(?:[*_]++(?=$|[)\]}}.,;:!?"'\u2019\u201d\u2026{_BETWEEN_WORDS}])|\*{{2,}}+(?=[^\W\d]))"""
)
_TIMES = re.compile(r"(?<=[\d)] )\*(?=[\d(][^*]*(?:$|\w\*\w|\d\* ?\d))")
# So that "Attacks [3](melee)" and "<Range:12>" are not links.
_ADDRESS = re.compile(
    r"(?:https?|ftp)://|(?:mailto|tel):|[/#]|\.\.?/|[\w./%-]*(?:[a-z]/|\.[a-z]{2,})(?:[/#?].*)?$", re.IGNORECASE
)


def _reference(state: StateInline, silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if match and not silent:
        link = next(links(match[0]))
        href = state.env["words"].resolve(link.target)
        tag = "a" if href else "span"
        state.push("reference_open", tag, 1).attrs = {"class": "ref"} | ({"href": href} if href else {})
        state.push("text", "", 0).content = link.label
        state.push("reference_close", tag, -1)
    state.pos = match.end() if match else state.pos
    return bool(match)


def _picture(state: StateInline, silent: bool) -> bool:
    """It is made of spans, as it may stand in a list or a table's cell. Without its file, the caption is left."""
    match = PICTURE.match(state.src, state.pos, state.posMax)
    if match and not silent:
        words: InlineRenderer = state.env["words"]
        caption = words.html(match["caption"].strip())
        img = words.picture(picture_file(match), match["text"] or caption.striptags()) if words.picture else Markup()
        if img:
            under = caption and Markup('<span class="prose-caption">{}</span>').format(caption)
            caption = Markup('<span class="prose-picture" role="figure">{}{}</span>').format(img, under)
        state.push("html_inline", "", 0).content = str(caption)
    state.pos = match.end() if match else state.pos
    return bool(match)


def _emphasis(state: StateInline, silent: bool) -> bool:
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    opens = bool(_OPENS.match(state.src, start)) and not _TIMES.match(state.src, start, start + 200)
    closes = bool(_CLOSES.match(state.src, start))
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = delimiter.open and opens, delimiter.close and closes
    return True


def _foot_mark(state: StateInline, silent: bool) -> bool:
    """A backtick straight after a letter or a figure, as in 6` by 4`, starts no code."""
    is_sign = state.src[state.pos] == "`" and state.src[state.pos - 1 : state.pos].isalnum()
    if is_sign:
        state.pending += "" if silent else "`"
        state.pos += 1
    return is_sign


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_ADDRESS.match(url))


_MARKDOWN = _Markdown("zero").enable(["emphasis", "link", "autolink", "backticks", "escape", "entity"])
_MARKDOWN.inline.ruler.before("link", "reference", _reference)
_MARKDOWN.inline.ruler.before("link", "picture", _picture)
_MARKDOWN.inline.ruler.before("backticks", "foot_mark", _foot_mark)
_MARKDOWN.inline.ruler.at("emphasis", _emphasis)


@dataclass(frozen=True)
class InlineRenderer:
    """Without `web_links`, as on paper, a link to the web is followed by its address."""

    resolve: Resolver
    web_links: bool
    picture: PictureTag | None = None

    def html(self, words: str) -> Markup:
        (line,) = _MARKDOWN.parseInline(words, {"words": self})
        tokens = line.children or []
        return Markup(_MARKDOWN.renderer.render(tokens if self.web_links else _unlinked(tokens), _MARKDOWN.options, {}))


def _unlinked(tokens: list[Token]) -> list[Token]:
    shown: list[Token] = []
    address, start = "", 0
    for token in tokens:
        if token.type == "link_open":
            address, start = _MARKDOWN.normalizeLinkText(str(token.attrs["href"])), len(shown)
        elif token.type != "link_close":
            shown.append(token)
        elif "".join(each.content for each in shown[start:]) in (address, address.removeprefix("mailto:")):
            shown[start:] = _address("".join(each.content for each in shown[start:]))
        else:
            shown += [Token("text", "", 0, content=" "), *_address(f"({address})")]
    return shown


def _address(words: str) -> list[Token]:
    opening = Token("address_open", "span", 1, attrs={"class": "prose-address"})
    return [opening, Token("text", "", 0, content=words), Token("address_close", "span", -1)]
