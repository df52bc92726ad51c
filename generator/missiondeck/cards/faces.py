"""A card and a size of type come in; its faces go out, laid out under their headers and footers."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, partial
from math import ceil
from typing import Literal

import segno
from markupsafe import Markup

from missiondeck.cards.card import Board, Card, has_code_beside_grid
from missiondeck.cards.look import Look
from missiondeck.cards.measure import Measured
from missiondeck.cards.stock import Stock, small_print
from missiondeck.cards.typeset import Pages, lay_out
from missiondeck.diagram.draw import Diagram, diagrams
from missiondeck.model.paper import MOST_BLEED
from missiondeck.present.templates import render

Part = Literal["front", "back", "all", "spare"]
# `brief` leaves out the notes that only explain a ruling, and `squeezed` may break a line inside a word.
Style = Literal["", "brief", "squeezed"]

_KICKERS = {"mission": "Mission", "secondary": "Secondary objective", "setup": "Reference", "conditions": "Reference"}
_LEADING, _BETWEEN, _RAGGED = 1.2, 0.42, 1.04  # ems to a line, ems between blocks, and what line ends waste
_LEGEND_BESIDE = 11  # ems that a legend needs, to stand beside its diagram
_BOLD = 1.12  # how much wider a heading is than regular type
_RULE, _FEWEST_RULES = 20, 3  # points between lines to write on
_WHY = re.compile(r'<small class="why">.*?</small>', re.DOTALL)
_BLOCK = re.compile(r"</(?:p|li|tr|h2|div)>")


@dataclass(frozen=True)
class Frame:
    """The margins at the head and foot of a face, which grow for a name that needs a second line."""

    head: float
    foot: float


class Faces:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.figures = cache(partial(board_figures, card.board, card.stock.measure))
        self._widths = cache(self._block_widths)

    def lay_out(self, part: Part, size: float, figure: float = 0, style: Style = "", number: int = 0) -> Pages:
        """`figure` is the height that the diagrams share, and `number` that of a spare face."""
        card = self.card
        html = render(
            "cards/card.html",
            card=card,
            part=part,
            size=size,
            small=small_print(size),
            figures=self._sharing(figure) if figure else (),
            narrow=card.stock.measure - _LEGEND_BESIDE * small_print(size),
            style=style,
            number=number,
            kicker=_KICKERS[card.kind],
            title_size=self._title_size,
            code=self._code,
            beside=card.grid and card.link and has_code_beside_grid(card.stock),
        )
        return lay_out(html, _stylesheet(card.stock, card.look, self.frame), card.look, [card.picture])

    def lines(self, last: Measured) -> Pages | None:
        """Lines to write on, to lay over the room that is left on a card's last face, if that is enough for any."""
        card, left = self.card, last.room - last.used - _RULE / 2
        if len(ruled := range(int(left / _RULE) - 1)) < _FEWEST_RULES:
            return None
        top = self.room - last.closing - _RULE * (len(ruled) + 1)
        html = render("cards/lines.html", ruled=ruled, top=round(top, 1), size=card.stock.easy)
        return lay_out(html, _stylesheet(card.stock, card.look, self.frame), card.look)

    def _sharing(self, height: float) -> tuple[Diagram, ...]:
        stages = len(self.card.board.pack.missions[0].stages) if self.card.board else 0
        return self.figures(height / max(1, len(self.figures(self.room))) if stages else height)

    def figure_height(self, most: float) -> float:
        """How much of this height the diagrams can use."""
        return sum(figure.height for figure in self._sharing(most))

    @property
    def room(self) -> float:
        return self.card.stock.height - self.frame.head - self.frame.foot

    def guess(self, part: Part | Literal["opening"], size: float, brief: bool = False) -> float:
        """About how high a part will stand without its diagrams. It only picks which layouts to measure."""
        card, stock = self.card, self.card.stock
        front = card.opening + card.front
        html = {"opening": card.opening, "front": front, "back": card.back, "all": front + card.back}[part]
        closes = part in ("back", "all") or (part == "front" and not card.back)
        closing = max(card.grid.count("<tr") * 1.6 * size, stock.code + size if card.link else 0) if closes else 0
        title = 0 if part == "back" else stock.title * 1.9 + stock.margin - self.frame.head
        lines = (ceil(width * size / stock.measure) for width in self._widths(html, brief))
        return title + closing + size * sum(count * _LEADING + _BETWEEN for count in lines)

    def _block_widths(self, html: Markup, brief: bool) -> list[float]:
        blocks = (Markup(block).striptags() for block in _BLOCK.split(_WHY.sub("", html) if brief else html))
        return [self.card.look.width_of(text, _RAGGED) for text in blocks if text]

    @cached_property
    def frame(self) -> Frame:
        card, stock = self.card, self.card.stock
        name = self._lines(card.name, stock.running_title * _BOLD, stock.measure - 2.2 * stock.running_title)
        footer = self._lines(card.imprint, stock.footer, stock.imprint)
        return Frame(
            head=round(stock.margin + stock.running_title * (1.15 * name + 0.6), 1),
            foot=round(stock.foot + stock.footer * (1.15 * footer + 0.9), 1),
        )

    def _lines(self, text: str, size: float, width: float) -> int:
        share = self.card.look.width_of(text, size) / width
        return 1 if share <= 1 else min(3, ceil(share * 1.15))

    @cached_property
    def _title_size(self) -> float:
        """A long name is set smaller, by up to a quarter, if that keeps it on one line."""
        card, full = self.card, self.card.stock.title
        room = card.stock.measure - full * (4.4 if card.look.logo else 2.2)
        return round(max(0.75 * full, min(full, room / card.look.width_of(card.name or " ", _BOLD))), 1)

    @cached_property
    def _code(self) -> Markup:
        return qr_code(self.card.link) if self.card.link else Markup()


def board_figures(board: Board | None, width: float, max_height: float) -> tuple[Diagram, ...]:
    return diagrams(board.pack, board.pack.missions[0], width, max_height) if board else ()


def qr_code(link: str) -> Markup:
    """An SVG that fills its box. The white round it is left to the layout."""
    rows = ("".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix)
    runs = [[(run.start(), len(run[0])) for run in re.finditer("1+", row)] for row in rows]
    return Markup(render("cards/code.svg", runs=runs))


@cache
def _stylesheet(stock: Stock, look: Look, frame: Frame) -> str:
    return render("cards/card.css", stock=stock, look=look, frame=frame, bleed=round(MOST_BLEED + 1))
