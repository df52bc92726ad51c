"""Render prose as HTML. Nothing in it is ever run as a template."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from markupsafe import Markup

from missiondeck.model import BRACES, ClaimEvaluator, FormulaError, ProseLine, numbers_in, prose_lines
from missiondeck.present.prose_inline import InlineRenderer, PictureTag, Resolver

_CELL_END = re.compile(r"\[\[[^\[\]]*\]\]|\\.|(?P<bar>\|)")
_DEEPEST = 6  # lists within lists, or quotations within quotations
# What each element is to a screen reader, when a `span` stands in for it.
_ROLES = {
    "ul": "list", "ol": "list", "li": "listitem", "blockquote": "blockquote",
    "table": "table", "thead": "rowgroup", "tbody": "rowgroup", "tr": "row", "th": "columnheader", "td": "cell",
}  # fmt: skip


def with_values(prose: str, fixed: ClaimEvaluator) -> str:
    """`{turns}` becomes its value and a claim its left side. Other braces stay as they are."""

    def shown(match: re.Match[str]) -> str:
        if match["shown"]:
            return match["shown"].strip() if numbers_in(match["shown"]) else match[0]
        try:
            return (fixed.shown(match["formula"]) if re.search("[A-Za-z]", match["formula"]) else "") or match[0]
        except FormulaError:
            return match[0]

    return BRACES.sub(shown, prose)


def to_html(
    text: str, resolve: Resolver, inline: bool = False, web_links: bool = True, picture: PictureTag | None = None
) -> Markup:
    """Prose that is `inline` may stand inside a paragraph, so any lists or tables in it are made of styled spans."""
    words = InlineRenderer(resolve, web_links, picture)
    lines = prose_lines(text)
    if inline and (len(lines) == 1 or all(line.kind in ("paragraph", "blank") for line in lines)):
        return words.html(re.sub("^[\uf0b7\uf0a7] ", "\u2022 ", " ".join(text.split())))
    return _Blocks(words, inline).html(lines)


@dataclass(frozen=True)
class _Blocks:
    words: InlineRenderer
    in_spans: bool

    def html(self, lines: Sequence[ProseLine], depth: int = 0) -> Markup:
        return _joined(block for run in _runs(lines) for block in self._blocks(run, depth))

    def _blocks(self, run: list[ProseLine], depth: int) -> Iterable[Markup]:
        match run[0].kind:
            case "item":
                return self._lists(run)
            case "row" if run[1:]:
                return [self._table(run)]
            case "quote" if depth < _DEEPEST:
                quoted = prose_lines("\n".join(line.words for line in run))
                return [self._element("blockquote", self.html(quoted, depth + 1), "prose-quote")]
            case "heading":
                return (self._element("div", self.words.html(line.words), "prose-heading") for line in run)
        return (self._element("p", self.words.html(line.text)) for line in run)

    def _lists(self, items: list[ProseLine], depth: int = 0) -> Iterator[Markup]:
        for is_numbered, run in groupby(_branches(items, depth), key=lambda branch: branch[0].is_numbered):
            branches = list(run)
            markers = _markers([branch[0] for branch in branches])
            entries = (self._item(marker, branch, depth) for marker, branch in zip(markers, branches, strict=True))
            kind = "prose-list" if is_numbered or self.in_spans else ""
            yield self._element("ol" if is_numbered else "ul", _joined(entries), kind)

    def _item(self, marker: str, branch: list[ProseLine], depth: int) -> Markup:
        """A number is written out as text, so that nothing can count it differently."""
        words = self.words.html(branch[0].words)
        if branch[0].is_numbered or self.in_spans:
            words = Markup('<span class="prose-marker">{} </span>{}').format(marker, words)
        return self._element("li", _joined([words, *self._lists(branch[1:], depth + 1)]))

    def _table(self, lines: list[ProseLine]) -> Markup:
        """A row with more cells than the header widens the table, and loses none."""
        header, rules, *rows = (_cells(line.text) for line in lines)
        width = max(map(len, (header, *rows)))
        aligned = ["" if not rule.endswith(":") else "centre" if rule.startswith(":") else "right" for rule in rules]

        def row(tag: str, cells: list[str]) -> Markup:
            columns = zip(cells + [""] * (width - len(cells)), aligned + [""] * width, strict=False)
            parts = (self._element(tag, self.words.html(cell), side and f"prose-{side}") for cell, side in columns)
            return self._element("tr", _joined(parts))

        head = [self._element("thead", row("th", header))] if any(header) else []
        body = self._element("tbody", _joined(row("td", cells) for cells in rows))
        return self._element("div", self._element("table", _joined([*head, body]), "prose-table"), "prose-scroll")

    def _element(self, tag: str, inside: Markup, kind: str = "") -> Markup:
        attributes = {"class": kind}
        if self.in_spans:
            tag, attributes = "span", {"class": f"as-{tag} {kind}".strip(), "role": _ROLES.get(tag, "")}
        if kind == "prose-scroll":
            attributes["tabindex"] = "0"  # a table that is wider than a phone scrolls, also by keyboard
        written = Markup().join(Markup(' {}="{}"').format(name, value) for name, value in attributes.items() if value)
        return Markup("<{0}{1}>{2}</{0}>").format(tag, written, inside)


def _joined(parts: Iterable[Markup]) -> Markup:
    return Markup("\n").join(parts)


def _runs(lines: Sequence[ProseLine]) -> list[list[ProseLine]]:
    """Lines of one kind that belong together. A blank line ends a table or a quotation, but not a list."""
    runs: list[list[ProseLine]] = []
    for kind, run in groupby(lines, key=lambda line: line.kind):
        if kind == "item" and runs and runs[-1][0].kind == "item":
            runs[-1] += run
        elif kind != "blank":
            runs.append(list(run))
    return runs


def _branches(items: list[ProseLine], depth: int) -> Iterator[list[ProseLine]]:
    """Each item, followed by those that are indented under it."""
    branch: list[ProseLine] = []
    for item in items:
        if branch and (item.indent < branch[0].indent + 2 or depth == _DEEPEST):
            yield branch
            branch = []
        branch.append(item)
    yield from [branch] if branch else ()


def _markers(items: list[ProseLine]) -> list[str]:
    """As typed, except that a list of all ones counts up."""
    if all(item.marker == "1." for item in items):
        return [f"{number}." for number in range(1, len(items) + 1)]
    return [item.marker if item.is_numbered else "\u2022" for item in items]


def _cells(row: str) -> list[str]:
    """A bar within a `[[link|label]]`, or after a backslash, does not end a cell."""
    bars = [match.start() for match in _CELL_END.finditer(row) if match["bar"]]
    cells = [row[start + 1 : end].strip() for start, end in pairwise([-1, *bars, len(row)])]
    return cells[row.startswith("|") : len(cells) - (len(row) - 1 in bars)]
