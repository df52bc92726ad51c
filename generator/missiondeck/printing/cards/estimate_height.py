"""Estimate how high a card's HTML will stand, a hundred times faster than laying it out.

An estimate only picks which layouts to measure. Its figures follow the stylesheets; if they drift, fitting is slower.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from missiondeck.present import Diagram
from missiondeck.printing.cards.dimensions import small_print
from missiondeck.printing.print_theme import PrintTheme

_STARTS = re.compile(
    r"(?=<(?:li|tr|h2|div|blockquote|p class|span class=.as-(?:li|tr|p|div))\b)|(?<=</p>)\s*(?=<p>)"
    r"|(?<=</[uo]l>)|(?<=</div>)\s*(?=<p>)"
)
_WHY = re.compile(r'<small class="why">(.*?)</small>', re.DOTALL)
_LEADING, _TIGHT_LEADING = 1.2, 1.16
# By the first of these that a block holds: the space that it adds and its indent, in ems.
_SHAPES = {
    "<h2": (1.0, 0), 'class="goal"': (0.7, 7), 'class="unit': (0.2, 4), 'class="points"': (0.32, 4.2),
    "<tr": (0.34, 1.5), "<li": (0, 1.3), 'class="erratum': (0.3, 0.8), 'class="entry part"': (0.15, 0.9),
    'class="objective"': (2.0, 1.4), "": (0.3, 0),
}  # fmt: skip


@dataclass(frozen=True)
class TextBlock:
    """The widths of its words, in ems. A `why` explains a ruling, and a `note` is always in small print."""

    kind: str
    words: tuple[float, ...]
    space: float
    indent: float


@dataclass(frozen=True)
class HeightEstimator:
    """`measure` is the length of a line. Text that is `running` has its rulings in small print."""

    theme: PrintTheme
    measure: float

    def text(self, html: Markup, size: float, brief: bool = False, running: bool = False) -> float:
        small = {"why", "note", "ruling"} if running else {"why", "note"}
        leading, height = _TIGHT_LEADING if brief else _LEADING, 0.0
        for block in _blocks(html, self.theme, running and not brief):
            em = small_print(size) if block.kind in small else size
            if not (brief and block.kind == "why"):
                height += em * (self._lines(block.words, self.measure / em - block.indent) * leading + block.space)
            height -= 0.27 * size if brief and block.kind == "heading" else 0
        return height

    def figure(self, figure: Diagram, size: float, beside: bool) -> float:
        """With its legend, under it or `beside` it."""
        em = small_print(size)
        labels = [self.theme.width_of(key.label, 1) + 17 / em + 0.7 for key in figure.legend]
        labels += [self.theme.width_of(figure.caveat, 1)] if figure.caveat else []
        if beside:
            room = (self.measure - figure.width) / em
            return 0.5 * size + max(figure.height, em * sum(_LEADING * (1 + label // room) + 0.2 for label in labels))
        return 0.5 * size + figure.height + em * (0.3 + 1.3 * self._lines(tuple(labels), self.measure / em))

    @staticmethod
    def _lines(words: tuple[float, ...], room: float) -> int:
        lines, left = 0, 0.0
        for word in words:
            lines, left = (lines, left - word) if word <= left else (lines + 1, room + 0.22 - word)
        return lines


@lru_cache(8)
def _blocks(html: Markup, theme: PrintTheme, run_in: bool) -> tuple[TextBlock, ...]:
    return tuple(block for piece in _STARTS.split(html) for block in _blocks_in(piece, theme, run_in) if block.words)


def _blocks_in(piece: str, theme: PrintTheme, run_in: bool) -> Iterator[TextBlock]:
    """A ruling that is `run_in` follows its reason on the same line."""

    def words(html: str) -> tuple[float, ...]:
        return tuple(theme.width_of(f"{word} ", 1) for word in Markup(html).striptags().split())

    space, indent = next(shape for mark, shape in _SHAPES.items() if mark in piece)
    if why := _WHY.search(piece):
        yield from () if run_in else [TextBlock("why", words(why[1]), 0, indent)]
        yield TextBlock("ruling", words(piece if run_in else piece[why.end() :]), space, indent)
    else:
        kind = "note" if 'class="erratum' in piece else "heading" if "<h2" in piece else "text"
        yield TextBlock(kind, words(piece), space, indent)
