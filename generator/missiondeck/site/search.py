"""Build the search index: one entry for each thing on a page that has an address of its own."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

from missiondeck.load import LoadedPack
from missiondeck.model import Named, Unit
from missiondeck.present import address_of, page_of
from missiondeck.site.page import Page

# Between equal matches, the kind of thing that a player is likelier to want comes first. Other named things get 1.
_RANKS = {"mission": 5, "rule": 4, "table": 4, "secondary": 4, "weather": 4, "terrain": 4, "unit": 3}
_HEADING = re.compile(r'^(#+) (.*?)(?: \{: id="(.*)" \})?$', re.MULTILINE)
_SKIPPED = {"h1", "button", "svg", "nav", "noscript", "template", "thead", "figure", "form"}
_SKIPPED_CLASSES = {"eyebrow", "credits", "odds", "figure", "actions"}
_INLINE = {"a", "b", "i", "em", "strong", "code", "del", "ins", "sup", "sub"}
_VOID = {"br", "img", "input", "link", "hr"}


class SearchEntry(NamedTuple):
    """`place` says where it is, and `names` are all that it goes by."""

    address: str
    title: str
    place: str
    text: str
    names: list[str]
    rank: int


class SearchNames(NamedTuple):
    names: list[str]
    rank: int


def names_in(loaded: LoadedPack) -> dict[str, SearchNames]:
    """By address, the names and aliases of everything in a pack, as printed and as corrected."""
    found: dict[str, SearchNames] = {}
    pack = loaded.printed.pack
    for target in (*loaded.printed.names.targets, *loaded.corrected.names.targets):
        item = target.item
        names = [item.unit, item.pilot, item.name] if isinstance(item, Unit) else [target.name]
        names += item.aliases if isinstance(item, Named) else ()
        known = found.get(address_of(pack, target.path), SearchNames([], _RANKS.get(target.kind, 1)))
        found[address_of(pack, target.path)] = SearchNames(list(filter(None, {*known.names, *names})), known.rank)
    return found | {page_of(pack, ""): SearchNames([*{pack.name, loaded.corrected.pack.name}], _RANKS["mission"])}


def search_entries(pages: Iterable[Page], where: str, names: Mapping[str, SearchNames]) -> Iterator[SearchEntry]:
    """`where` is the name of the pack or section that the pages belong to."""
    for page in (each for each in pages if each.in_menu):
        for part in _Parts(page).found:
            address = page.address + (f"#{part.anchor}" if part.anchor else "")
            title, text = _joined(part.title), _joined(part.text)
            known = names.get(address, SearchNames([title], 0) if part.anchor else SearchNames([page.title], 2))
            place = " · ".join(dict.fromkeys(filter(None, (part.within, part.anchor and page.title, where))))
            # What a page only repeats from another is found on its own page, and an erratum on the errata's.
            if (text or known.rank) and not part.anchor.startswith(("erratum.", "conditions.")):
                yield SearchEntry(address, title or page.title, place, text, sorted(known.names), known.rank)


def _joined(pieces: list[str]) -> str:
    """A null character stands where one cell or block ends."""
    cells = (" ".join(cell.split()) for cell in "".join(pieces).split("\0"))
    return re.sub(r"(?<=[.:!?]) · | · (?=[.,;])", " ", " · ".join(filter(None, cells))).replace(" .", ".")


@dataclass
class _Part:
    anchor: str
    within: str = ""
    title: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Open:
    """An element that has not ended, and where its words go. `words` is None if they are left out."""

    part: _Part | None
    words: list[str] | None
    is_skipped: bool


class _Parts(HTMLParser):
    """Splits a page at each heading, and at each element with an id."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.found = [_Part("")]
        self._section = self.found[0]
        self._open = [_Open(None, None, False)]
        self.feed(_HEADING.sub(_as_html, page.body))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found, outer = dict(attrs), self._open[-1]
        classes = set((found.get("class") or "").split())
        is_skipped = outer.is_skipped or tag in _SKIPPED or "data-search-exclude" in found
        is_skipped = is_skipped or bool(classes & _SKIPPED_CLASSES)
        part, words = outer.part, outer.words
        self._break(tag)
        if (anchor := found.get("id")) and not is_skipped:
            within = _joined((part or self._section).title) if tag == "tr" else ""
            self.found.append(part := _Part(anchor, within))
            words = None
        if re.fullmatch(r"h\d", tag) and not is_skipped:
            self._section = part = part or self._section
        is_title = re.fullmatch(r"h\d|th", tag) or any(name.endswith("__title") for name in classes)
        if is_title and part and not _joined(part.title + part.text):
            words = part.title
        if "lines__text" in classes and part:
            words = part.text
        if tag not in _VOID:
            self._open.append(_Open(part, words, is_skipped))

    def handle_endtag(self, tag: str) -> None:
        self._break(tag)
        if tag not in _VOID:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        top = self._open[-1]
        if not top.is_skipped:
            ((top.part or self._section).text if top.words is None else top.words).append(data)

    def _break(self, tag: str) -> None:
        if tag not in _INLINE:
            self.handle_data(" " if tag in ("dt", "dd", "button") else "\0")


def _as_html(heading: re.Match[str]) -> str:
    tag = f"h{len(heading[1])}"
    return f'<{tag} id="{heading[3] or ""}">{heading[2]}</{tag}>'
