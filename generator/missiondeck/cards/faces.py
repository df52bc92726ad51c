"""A card and a size of type come in; its faces go out, laid out under their headers and footers."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from math import ceil
from typing import Literal

import segno
from markupsafe import Markup

from missiondeck.cards.card import Board, Card, has_code_beside_grid
from missiondeck.cards.look import Look
from missiondeck.cards.stock import Stock, small_print
from missiondeck.cards.typeset import Pages, lay_out
from missiondeck.diagram.draw import Diagram, diagrams
from missiondeck.model.paper import MOST_BLEED
from missiondeck.present.templates import render

Part = Literal["front", "back", "all", "spare"]

_KICKERS = {"mission": "Mission", "secondary": "Secondary objective", "setup": "Reference", "conditions": "Reference"}
_LEADING = 1.2
_BOLD = 1.12  # how much wider a heading is than regular type
_BLOCK = re.compile(r"</(?:p|li|tr|h2|div)>")


@dataclass(frozen=True)
class Frame:
    """The margins at the head and foot of a face, which grow for a name that needs a second line."""

    head: float
    foot: float


@dataclass(frozen=True)
class Faces:
    card: Card

    def lay_out(
        self, part: Part, size: float, figures: tuple[Diagram, ...] = (), brief: bool = False, number: int = 0
    ) -> Pages:
        """`brief` leaves out the notes that only explain a ruling. `number` is that of a spare face."""
        card = self.card
        html = render(
            "cards/card.html",
            card=card,
            part=part,
            size=size,
            small=small_print(size),
            figures=figures,
            brief=brief,
            number=number,
            kicker=_KICKERS[card.kind],
            title_size=self._title_size,
            code=self._code,
            beside=card.grid and card.link and has_code_beside_grid(card.stock),
            ruled=range(int(self.room / 20) - 1),
        )
        return lay_out(html, _stylesheet(card.stock, card.look, self.frame), card.look, [card.picture])

    def figures(self, max_height: float) -> tuple[Diagram, ...]:
        return board_figures(self.card.board, self.card.stock.measure, max_height)

    @property
    def room(self) -> float:
        return self.card.stock.height - self.frame.head - self.frame.foot

    def guess(self, html: Markup, size: float) -> float:
        """About how high some HTML will stand. A good guess only saves layouts: nothing is decided by it alone."""
        blocks = (Markup(block).striptags() for block in _BLOCK.split(html))
        lines = (ceil(self.card.look.width_of(text, size) * 1.04 / self.card.stock.measure) for text in blocks if text)
        return size * sum(count * _LEADING + 0.35 for count in lines)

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
