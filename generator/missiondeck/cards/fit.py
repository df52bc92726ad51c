"""A card comes in; its faces go out, in the largest type that fits, and always an even number of them.

In order of preference: a mission's set-up on the front and its play on the back; all of it running over two faces;
as many cards as it takes. Each layout is measured, and what it shows picks the next size to try or rules it out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from missiondeck.cards.card import Card
from missiondeck.cards.faces import Faces
from missiondeck.cards.typeset import Pages
from missiondeck.diagram.draw import Diagram

# Text grows at least in step with its size, at most with the square, and as a rule about like this.
_GROWTH = 1.55
# A guess that is this many times the room is not worth a layout.
_HOPELESS = 1.25
# A diagram's height as a share of the face: the least, what larger type may not take from it, and the most.
_TIGHT, _FAIR, _AMPLE = 0.24, 0.4, 0.62
_CAPTION = 4  # lines of legend to allow for


@dataclass(frozen=True)
class Fitted:
    size: float
    parts: tuple[Pages, ...]

    @property
    def faces(self) -> int:
        return sum(map(len, self.parts))

    @property
    def spills(self) -> list[str]:
        return [words for part in self.parts for face in part.measured for words in face.spills]

    def fits(self, faces: int) -> bool:
        return self.faces <= faces and not self.spills

    def height_at(self, size: float, growth: float = _GROWTH) -> float:
        measured = [face for part in self.parts for face in part.measured]
        return float(sum(face.rigid + (face.used - face.rigid) * (size / self.size) ** growth for face in measured))

    def room(self, faces: int) -> float:
        measured = self.parts[0].measured
        return measured[0].room + (faces - 1) * measured[-1].room


def fit(card: Card) -> Fitted:
    faces = Faces(card)
    fitted = _single(faces) if card.kind == "secondary" else _flipped(faces) if card.back else None
    fitted = fitted or _running(faces)
    if fitted.faces % 2 == 0:
        return fitted
    return Fitted(fitted.size, (*fitted.parts, faces.lay_out("spare", card.stock.easy, number=fitted.faces + 1)))


def _largest(
    sizes: Sequence[float], faces: int, guess: Callable[[float], float], attempt: Callable[[float], Pages]
) -> Fitted | None:
    """`guess` gives the share of the room that a size is likely to take."""
    best, left = None, list(sizes) if sizes and guess(sizes[-1]) < _HOPELESS else []
    likely = [size for size in left if guess(size) <= 1]
    while left:
        size = likely[0] if likely else left[-1]
        tried = Fitted(size, (attempt(size),))
        room = tried.room(faces)
        if tried.fits(faces):
            best, left = tried, [each for each in left if each > size and tried.height_at(each, 1) <= room]
        else:
            left = [each for each in left if each < size and tried.height_at(each, 2.2) <= room]
        likely = [each for each in left if tried.height_at(each) <= room]
    return best


def _single(faces: Faces) -> Fitted | None:
    card = faces.card
    room = faces.room - card.stock.title - card.stock.code
    return _largest(
        card.stock.sizes(brief_text=True),
        1,
        lambda size: faces.guess(card.front, size) / room,
        lambda size: faces.lay_out("front", size),
    )


def _flipped(faces: Faces) -> Fitted | None:
    card, stock = faces.card, faces.card.stock
    if faces.guess(card.opening + card.front, stock.least) > faces.room:
        return None
    if 'class="why"' not in card.opening + card.front + card.back:
        return _both_sides(faces, stock.sizes(), brief=False)
    easy = [size for size in stock.sizes() if size >= stock.easy]
    return _both_sides(faces, easy, brief=False) or _both_sides(faces, stock.sizes(), brief=True)


def _both_sides(faces: Faces, sizes: Sequence[float], brief: bool) -> Fitted | None:
    card = faces.card
    back = _largest(
        sizes,
        1,
        lambda size: (faces.guess(card.back, size) + _closing(faces, size)) / faces.room,
        lambda size: faces.lay_out("back", size, brief=brief),
    )
    front = back and _front(faces, [size for size in sizes if size <= back.size], brief)
    if back is None or front is None:
        return None
    matching = back.parts[0] if back.size == front.size else faces.lay_out("back", front.size, brief=brief)
    both = Fitted(front.size, (*front.parts, matching))
    return both if both.fits(2) else None


def _closing(faces: Faces, size: float) -> float:
    return max(faces.guess(faces.card.grid, size), faces.card.stock.code + size if faces.card.link else 0)


def _front(faces: Faces, sizes: Sequence[float], brief: bool) -> Fitted | None:
    """The diagrams take the room that the words leave."""
    stock, size = faces.card.stock, sizes[0]
    figures = faces.figures(_AMPLE * faces.room)
    natural = _height(figures)

    def least(size: float) -> float:
        return min(natural, faces.room * (_FAIR if size > stock.easy else _TIGHT))

    while True:
        tried = Fitted(size, (faces.lay_out("front", size, figures, brief),))
        if tried.fits(1):
            return tried
        # Text that ran over lost the space above it, so a line's worth is kept in hand.
        left = {each: _height(figures) + tried.room(1) - tried.height_at(each) - each for each in sizes if each <= size}
        left[size] = min(left[size], _height(figures) - size) if figures and not tried.spills else -1
        possible = [each for each, height in left.items() if height >= least(each)]
        if not possible and size == sizes[-1]:
            return None
        size = possible[0] if possible else sizes[-1]
        figures = faces.figures(min(natural, max(left[size], least(size))) / len(figures)) if figures else ()
        sizes = [each for each in sizes if each <= size]
        if figures and size == tried.size and _height(figures) > left[size] + 1:
            return None


def _height(figures: tuple[Diagram, ...]) -> float:
    return sum(figure.height for figure in figures)


def _running(faces: Faces) -> Fitted:
    card, stock = faces.card, faces.card.stock
    below_opening = faces.room - stock.title - faces.guess(card.opening, stock.easy) - _CAPTION * stock.easy
    figures = faces.figures(min(max(below_opening, _TIGHT * faces.room), _FAIR * faces.room))
    words = card.opening + card.front + card.back
    layouts: dict[float, Pages] = {}

    def attempt(size: float) -> Pages:
        if size not in layouts:
            layouts[size] = faces.lay_out("all", size, figures)
        return layouts[size]

    def guess(size: float) -> float:
        return (faces.guess(words, size) + _closing(faces, size) + _height(figures) + stock.title) / (2 * faces.room)

    if one_card := _largest(stock.sizes(), 2, guess, attempt):
        return one_card
    usual = Fitted(stock.usual, (attempt(stock.usual),))
    fewer = (usual.faces - 1) // 2 * 2
    if usual.spills or (fewer > 2 and usual.height_at(stock.least) < 0.95 * usual.room(fewer)):
        tighter = Fitted(stock.least, (attempt(stock.least),))
        return tighter if usual.spills or tighter.fits(fewer) else usual
    return usual
