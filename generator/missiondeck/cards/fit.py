"""A card comes in; its faces go out, in the largest type that fits, and always an even number of them.

In order of preference: a mission's set-up on the front and its play on the back; all of it running over two faces;
as many cards as it takes. Each layout is measured, and what it shows picks the next to try or rules it out.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from missiondeck.cards.card import Card
from missiondeck.cards.faces import Faces, Part
from missiondeck.cards.typeset import Pages

# Text grows at least in step with its size, hardly faster than the square of it, and as a rule in between.
_SLOWEST, _LIKELY, _FASTEST = 1.0, 1.55, 2.2
# A guess that is this many times the room is not worth a layout.
_HOPELESS = 1.25
# The diagrams' height as a share of the face: the least, what larger type may not take from it, and the most.
_TIGHT, _FAIR, _AMPLE, _STEP = 0.24, 0.42, 0.62, 0.03
# Breaking only between rules leaves faces about this full.
_PACKED = 0.92
_LEGEND = 2.5  # lines to allow for


@dataclass(frozen=True)
class Setting:
    """A size of type, and the most height for the diagrams."""

    size: float
    figure: float = 0


@dataclass(frozen=True)
class Tried:
    setting: Setting
    pages: Pages

    @property
    def spills(self) -> tuple[str, ...]:
        return self.pages.spills

    def fits(self, faces: int) -> bool:
        return len(self.pages) <= faces and not self.spills

    def fill(self, other: Setting, faces: int, growth: float = _LIKELY) -> float:
        """The share of so many faces that another setting would take."""
        measured, scale = self.pages.measured, (other.size / self.setting.size) ** growth
        height = sum(face.rigid + (face.used - face.rigid) * scale for face in measured)
        room = measured[0].room + (faces - 1) * measured[-1].room
        return float(height + other.figure - self.setting.figure) / room


def fit(card: Card) -> tuple[Tried, ...]:
    """One layout, or a front and a back; then a spare face if the count is odd."""
    faces = Faces(card)
    parts = _single(faces) if card.kind == "secondary" else _flipped(faces) if card.back else ()
    parts = parts or (_running(faces),)
    count, easy = sum(len(part.pages) for part in parts), card.stock.easy
    return (*parts, Tried(Setting(easy), faces.lay_out("spare", easy, number=count + 1))) if count % 2 else parts


def _best(
    settings: Sequence[Setting], faces: int, guess: Callable[[Setting], float], attempt: Callable[[Setting], Tried]
) -> Tried | None:
    """The first of the settings that fits. `guess` gives the share of the room that one is likely to take."""
    best, left = None, [setting for setting in settings if guess(setting) < _HOPELESS]
    likely = [setting for setting in left if guess(setting) <= 1]
    while left:
        tried = attempt(likely[0] if likely else left[-1])
        place = left.index(tried.setting)
        if tried.fits(faces):
            best, left = tried, [each for each in left[:place] if tried.fill(each, faces, _SLOWEST) <= 1]
        else:
            left = [each for each in left[place + 1 :] if tried.fill(each, faces, _FASTEST) <= 1]
        likely = [each for each in left if tried.fill(each, faces) <= 1]
    return best


def _one_face(faces: Faces, part: Part, settings: Sequence[Setting], brief: bool = False) -> Tried | None:
    def attempt(setting: Setting) -> Tried:
        return Tried(setting, faces.lay_out(part, setting.size, setting.figure, "brief" if brief else ""))

    def guess(setting: Setting) -> float:
        legend = _LEGEND * setting.size if setting.figure else 0
        return (faces.guess(part, setting.size, brief) + setting.figure + legend) / faces.room

    return _best(settings, 1, guess, attempt)


def _single(faces: Faces) -> tuple[Tried, ...]:
    front = _one_face(faces, "front", [Setting(size) for size in faces.card.stock.sizes(brief_text=True)])
    return (front,) if front else ()


def _flipped(faces: Faces) -> tuple[Tried, ...]:
    stock = faces.card.stock
    if max(faces.guess(part, stock.least, brief=True) for part in ("front", "back")) > _HOPELESS * faces.room:
        return ()
    heights = _figure_heights(faces)
    fair = min(heights[0], _FAIR * faces.room)
    fronts = [Setting(size, high) for size in stock.sizes() for high in heights if high >= fair or size <= stock.easy]
    front = _side(faces, "front", fronts, fair)
    back = front and _side(faces, "back", [Setting(size) for size in stock.sizes()], 0)
    return (front, back) if front and back else ()


def _side(faces: Faces, part: Part, settings: list[Setting], fair: float) -> Tried | None:
    """The notes that explain rulings stay, so long as the type and the diagrams do not suffer for them."""
    if faces.guess(part, 10, brief=True) == faces.guess(part, 10):
        return _one_face(faces, part, settings)
    easy = [setting for setting in settings if setting.size >= faces.card.stock.easy and setting.figure >= fair]
    return _one_face(faces, part, easy) or _one_face(faces, part, settings, brief=True)


def _figure_heights(faces: Faces) -> list[float]:
    """From all that the diagrams can use, down to the least at which they can be read."""
    most, step = faces.figure_height(_AMPLE * faces.room), _STEP * faces.room
    return [most - step * count for count in range(1 + max(0, int((most - _TIGHT * faces.room) / step)))]


def _running(faces: Faces) -> Tried:
    stock, figure = faces.card.stock, _under_goal(faces)
    settings = [Setting(size, figure) for size in stock.sizes()]

    @cache
    def attempt(setting: Setting) -> Tried:
        return Tried(setting, faces.lay_out("all", setting.size, figure))

    def guess(setting: Setting) -> float:
        return (faces.guess("all", setting.size) + 0.8 * figure) / (2 * faces.room)

    if one_card := _best(settings, 2, guess, attempt):
        return one_card
    usual = attempt(Setting(stock.usual, figure))
    if usual.spills:
        least = attempt(settings[-1])
        return Tried(least.setting, faces.lay_out("all", stock.least, figure, "squeezed")) if least.spills else least
    # Long cards are slow to lay out, so only what is likely is tried: to save a card, or else to fill the last.
    taken = len(usual.pages) + len(usual.pages) % 2
    for count in (taken - 2, taken) if taken > 4 else (taken,):
        likely = [setting for setting in settings if usual.fill(setting, count) <= _PACKED]
        if likely and (count < taken or likely[0].size > stock.usual) and attempt(likely[0]).fits(count):
            return attempt(likely[0])
    return usual


def _under_goal(faces: Faces) -> float:
    """A height for the diagrams that keeps them on the first face, where that leaves them large enough."""
    stock, count = faces.card.stock, len(faces.figures(faces.room))
    left = faces.room - faces.guess("opening", stock.easy) - (count + 1) * _LEGEND * stock.usual
    return min(max(left, count * _TIGHT * faces.room), count * _FAIR * faces.room)
