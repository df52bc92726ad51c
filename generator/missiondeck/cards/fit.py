"""A card comes in; its faces go out, in the largest type that fits, and always an even number of them.

In order of preference: a mission's set-up on the front and its play on the back; then all of it running on, over as
few cards as it can. A guess picks the first layout to measure, and what that shows corrects the next guess.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count as counting

from missiondeck.cards.card import Card
from missiondeck.cards.faces import Faces, Part, Setting
from missiondeck.cards.stock import SMALLEST
from missiondeck.cards.typeset import Pages

# How far a guess may be out, as a share of the room: at first, and once a layout has corrected it.
_DOUBT, _DOUBT_AFTER = 0.07, 0.02
# The diagrams' height as a share of the face: the least, what larger type may not take from it, and the most.
_TIGHT, _FAIR, _AMPLE, _STEP = 0.24, 0.42, 0.62, 0.02
_WORTH_REDRAWING = 1.1
# The share of a face that is lost by breaking only between rules.
_WASTE = 0.1
_LEGEND = 2.5  # lines to allow for


@dataclass(frozen=True)
class Tried:
    setting: Setting
    pages: Pages


@dataclass
class Search:
    """For one part of a card. No setting is laid out twice."""

    faces: Faces
    part: Part
    tried: dict[Setting, Tried] = field(default_factory=dict)

    def best(self, settings: Sequence[Setting], count: int = 1) -> Tried | None:
        """The first of the settings that fits on so many faces."""
        room = self.faces.room * (count - _WASTE * (count - 1))
        guesses = {setting: self.faces.guess(self.part, setting) / room for setting in settings}
        best, left, error, doubt = None, list(settings), 1.0, _DOUBT
        while left := [each for each in left if guesses[each] * error <= 1 + doubt]:
            setting = next((each for each in left if guesses[each] * error <= 1), left[-1])
            tried, place = self.attempt(setting), left.index(setting)
            error, doubt = self.faces.height(tried.pages) / room / guesses[setting], _DOUBT_AFTER
            if len(tried.pages) <= count and not tried.pages.spills:
                best, left = tried, [each for each in left[:place] if _is_clearly_better(each, setting)]
            else:
                left = left[place + 1 :]
        return best

    def attempt(self, setting: Setting) -> Tried:
        if setting not in self.tried:
            self.tried[setting] = Tried(setting, self.faces.lay_out(self.part, setting))
        return self.tried[setting]


def fit(card: Card) -> tuple[Tried, ...]:
    """One layout, or a front and a back; then a spare face if the count is odd."""
    faces = Faces(card)
    parts = _single(faces) if card.kind == "secondary" else _flipped(faces) if card.back else ()
    parts = parts or (_running(faces),)
    count, plain = sum(len(part.pages) for part in parts), Setting(card.stock.easy)
    return (*parts, Tried(plain, faces.lay_out("spare", plain, number=count + 1))) if count % 2 else parts


def _is_clearly_better(one: Setting, other: Setting) -> bool:
    return (one.size, one.style) != (other.size, other.style) or one.figure > _WORTH_REDRAWING * other.figure


def _single(faces: Faces) -> tuple[Tried, ...]:
    roomy = [Setting(size) for size in faces.card.stock.sizes(brief_text=True)]
    front = Search(faces, "front").best([*roomy, *(replace(setting, style="brief") for setting in roomy)])
    return (front,) if front else ()


def _flipped(faces: Faces) -> tuple[Tried, ...]:
    fronts, backs = _settings(faces, _figure_heights(faces)), _settings(faces, [0])
    if faces.guess("back", backs[-1]) > (1 + _DOUBT) * faces.room:
        return ()
    front = Search(faces, "front").best(fronts)
    back = front and Search(faces, "back").best(backs)
    return (front, back) if front and back else ()


def _settings(faces: Faces, heights: list[float]) -> list[Setting]:
    """The best first. The notes that explain rulings stay, so long as the type and the diagrams do not suffer."""
    stock, fair = faces.card.stock, min(heights[0], _FAIR * faces.room)
    every = [Setting(size, high) for size in stock.sizes() for high in heights if high >= fair or size <= stock.easy]
    roomy = [setting for setting in every if setting.size >= stock.easy and setting.figure >= fair]
    return [*roomy, *(replace(setting, style="brief") for setting in every)]


def _figure_heights(faces: Faces) -> list[float]:
    """From all that the diagrams can use, down to the least at which they can be read."""
    most, step = min(_AMPLE * faces.room, sum(figure.height for figure in faces.largest)), _STEP * faces.room
    return [most - step * count for count in range(1 + max(0, int((most - _TIGHT * faces.room) / step)))]


def _running(faces: Faces) -> Tried:
    search, figure = Search(faces, "all"), _under_goal(faces)
    settings = [Setting(size, figure) for size in faces.card.stock.sizes()]
    for count in counting(2, 2):
        # The smallest cards do without the notes that explain rulings, if that keeps a mission to two of them.
        brief = [replace(settings[-1], style="brief")] if count <= 4 and faces.card.stock.easy == SMALLEST else []
        if found := search.best([*settings, *brief], count):
            return found
        if settings[-1] in search.tried and search.tried[settings[-1]].pages.spills:
            break
    return search.attempt(replace(settings[-1], style="squeezed"))


def _under_goal(faces: Faces) -> float:
    """A height for the diagrams that keeps them on the first face, where that leaves them large enough."""
    stock, count = faces.card.stock, len(faces.largest)
    left = faces.room - faces.guess("opening", Setting(stock.easy)) - (count + 1) * _LEGEND * stock.easy
    if count > 1 and left < count * _TIGHT * faces.room:
        return count * (_TIGHT + _FAIR) / 2 * faces.room
    return min(max(left, count * _TIGHT * faces.room), count * _FAIR * faces.room)
