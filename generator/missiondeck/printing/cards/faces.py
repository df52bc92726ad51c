"""Lay out a card's faces at one size of type, with their headers and footers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from math import ceil
from typing import Literal

import segno
from markupsafe import Markup

from missiondeck.model import MOST_BLEED
from missiondeck.present import Diagram, diagrams, render
from missiondeck.printing.cards.content import Card, DiagramSource, has_code_beside_grid
from missiondeck.printing.cards.dimensions import CardDimensions, small_print
from missiondeck.printing.cards.estimate_height import HeightEstimator
from missiondeck.printing.pdf.measure import PageMeasurement
from missiondeck.printing.pdf.typeset import Pages, lay_out
from missiondeck.printing.print_theme import PrintTheme

Part = Literal["opening", "front", "back", "all", "spare"]
# `brief` is set closer and leaves out the notes that only explain a ruling; `squeezed` may break a line inside a word.
Style = Literal["", "brief", "squeezed"]

_KICKERS = {"mission": "Mission", "secondary": "Secondary objective", "setup": "Reference", "conditions": "Reference"}
_LEGEND_BESIDE = 11  # ems that a legend needs, to stand beside its diagram
_GUIDE = 11  # ems for a short heading and the word "continued"
_BOLD = 1.12  # how much wider a heading is than regular type
_RULE, _FEWEST_RULES = 20, 2  # points between lines to write on


@dataclass(frozen=True)
class Setting:
    """A size of type, and the most height for the diagrams to share."""

    size: float
    figure: float = 0
    style: Style = ""


@dataclass(frozen=True)
class Frame:
    """The margins at the head and foot of a face, which grow for a name that needs a second line.

    `guide` is the width beside the name for the section that a face continues, if there is room for that.
    """

    head: float
    foot: float
    guide: float


class Faces:
    """Text breaks from face to face between rules, unless it `breaks_anywhere`."""

    def __init__(self, card: Card, breaks_anywhere: bool = False) -> None:
        self.card = replace(card, dimensions=replace(card.dimensions, code_modules=len(_modules(card.link))))
        self._breaks_anywhere = breaks_anywhere
        self._figures = cache(partial(board_figures, card.board, card.dimensions.measure))

    def lay_out(self, part: Part, setting: Setting, number: int = 0) -> Pages:
        """`number` is that of a spare face."""
        return lay_out(self.html(part, setting, number), self.stylesheet, self.card.theme, [self.card.picture])

    @property
    def stylesheet(self) -> str:
        return _stylesheet(self.card.dimensions, self.card.theme, self.frame)

    def html(self, part: Part, setting: Setting, number: int = 0) -> str:
        card, size = self.card, setting.size
        return render(
            "cards/card.html",
            card=card,
            part=part,
            size=size,
            small=small_print(size),
            figures=self._drawn(setting.figure),
            narrow=self._narrow(size),
            style=setting.style,
            breaks_anywhere=self._breaks_anywhere,
            number=number,
            kicker=card.kicker or _KICKERS[card.kind],
            title_size=self._title_size,
            code=self._code,
            beside=self._code_beside,
        )

    def lines(self, last: PageMeasurement) -> Pages | None:
        """Lines to write on, to lay over the room that is left on a card's last face, if that is enough for any."""
        card, left = self.card, last.room - last.used - _RULE / 2
        if len(ruled := range(int(left / _RULE) - 1)) < _FEWEST_RULES:
            return None
        top = self.room - last.closing - _RULE * (len(ruled) + 1)
        html = render("cards/lines.html", ruled=ruled, top=round(top, 1), size=small_print(card.dimensions.easy))
        return lay_out(html, self.stylesheet, card.theme)

    @cached_property
    def largest(self) -> tuple[Diagram, ...]:
        return self._figures(self.room)

    def _drawn(self, height: float) -> tuple[Diagram, ...]:
        return self._figures(height / len(self.largest)) if height else ()

    def _scaled(self, height: float) -> Iterator[Diagram]:
        """About the sizes of the diagrams in this height, without drawing them again."""
        for figure in self.largest if height else ():
            scale = min(1, height / len(self.largest) / figure.height)
            yield replace(figure, width=scale * figure.width, height=scale * figure.height)

    @property
    def room(self) -> float:
        return self.card.dimensions.height - self.frame.head - self.frame.foot

    def estimate(self, part: Part, setting: Setting) -> float:
        """About how high a part will stand, with the title and the closing block if it has them."""
        card, dimensions, estimate = (
            self.card,
            self.card.dimensions,
            HeightEstimator(self.card.theme, self.card.dimensions.measure),
        )
        size, front = setting.size, card.opening + card.front
        html = {"opening": card.opening, "front": front, "back": card.back, "all": front + card.back}[part]
        closes = part in ("back", "all") or (part == "front" and not card.back)
        grid = card.grid.count("<tr") * (1.7 * small_print(size) + 0.5)
        code = dimensions.code + 5 if card.link else 0
        closing = 0.3 * size + (max(grid, code) if self._code_beside else grid + code) if closes else 0
        title = -0.7 * size if part == "back" else dimensions.title * 1.9 + dimensions.margin - self.frame.head
        # A front tries too many heights to draw them all.
        shown = self._scaled(setting.figure) if part == "front" else self._drawn(setting.figure)
        figures = sum(estimate.figure(each, size, each.width <= self._narrow(size)) for each in shown)
        figures += 1.5 * size * len(self.largest) if setting.figure and self.largest[1:] else 0  # their titles
        return title + figures + estimate.text(html, size, setting.style == "brief", running=part == "all") + closing

    def _narrow(self, size: float) -> float:
        """A diagram no wider than this has its legend beside it."""
        return self.card.dimensions.measure - _LEGEND_BESIDE * small_print(size)

    @property
    def _code_beside(self) -> bool:
        return bool(self.card.grid and self.card.link) and has_code_beside_grid(self.card.dimensions)

    @cached_property
    def frame(self) -> Frame:
        card, dimensions = self.card, self.card.dimensions
        room, guide = dimensions.measure - 2.2 * dimensions.running_title, _GUIDE * dimensions.footer
        name = self._lines(card.name, dimensions.running_title * _BOLD, room)
        footer = self._lines(card.imprint, dimensions.footer, dimensions.imprint)
        return Frame(
            head=round(dimensions.margin + dimensions.running_title * (1.15 * name + 0.6), 1),
            foot=round(dimensions.foot + dimensions.footer * (1.15 * footer + 0.9), 1),
            guide=guide if self._lines(card.name, dimensions.running_title * _BOLD, room - guide) == 1 else 0,
        )

    def _lines(self, text: str, size: float, width: float) -> int:
        share = self.card.theme.width_of(text, size) / max(1, width)
        return 1 if share <= 1 else min(3, ceil(share * 1.15))

    @cached_property
    def _title_size(self) -> float:
        """A long name is set smaller, by up to a quarter, if that keeps it on one line."""
        card, full = self.card, self.card.dimensions.title
        room = card.dimensions.measure - full * (4.4 if card.theme.logo else 2.2)
        return round(max(0.75 * full, min(full, room / card.theme.width_of(card.name or " ", _BOLD))), 1)

    @cached_property
    def _code(self) -> Markup:
        return qr_code(self.card.link) if self.card.link else Markup()


def board_figures(board: DiagramSource | None, width: float, max_height: float) -> tuple[Diagram, ...]:
    return diagrams(board.pack, board.pack.missions[0], width, max_height) if board else ()


def qr_code(link: str) -> Markup:
    """An SVG that fills its box. The white round it is left to the layout."""
    runs = [[(run.start(), len(run[0])) for run in re.finditer("1+", row)] for row in _modules(link)]
    return Markup(render("cards/code.svg", runs=runs))


@lru_cache(maxsize=64)
def _modules(link: str) -> tuple[str, ...]:
    return tuple("".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix)


@cache
def _stylesheet(dimensions: CardDimensions, theme: PrintTheme, frame: Frame) -> str:
    return render("cards/card.css", dimensions=dimensions, theme=theme, frame=frame, bleed=round(MOST_BLEED + 1))
