"""Fit a card in the deck's size of type, or the largest smaller one that it needs, on an even number of faces.

The first choice is a mission's set-up on the front and its play on the back. The second is all of it running on, over
as few cards as it can. An estimate picks the first layout to measure, and what that shows corrects the next estimate.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count as counting

from missiondeck.printing.cards.content import Card
from missiondeck.printing.cards.faces import Faces, Part, Setting
from missiondeck.printing.pdf.typeset import Pages

# How far a guess may be out, as a share of the room: at first, and once a layout has corrected it.
_DOUBT, _DOUBT_AFTER = 0.07, 0.02
_SURELY = 0.95
# The diagrams' height as a share of the face: the least, what larger type may not take from it, and the most.
_TIGHT, _FAIR, _AMPLE, _STEP = 0.24, 0.42, 0.62, 0.02
_WHOLE = 0.8  # the most, on a card that is all about its diagram
_LEGIBLE = 0.3  # the least, where there is no one card to be kept to
_BARE = 0.45  # a front that is less full than this looks blank
_WORTH_REDRAWING = 1.1
_WASTE = 36  # points that each face loses by breaking only between rules


@dataclass(frozen=True)
class Attempt:
    setting: Setting
    pages: Pages


@dataclass
class Search:
    """For one part of a card. No setting is laid out twice, and `error` is how far the last guess was out."""

    faces: Faces
    part: Part
    attempts: dict[Setting, Attempt] = field(default_factory=dict)
    error: float = 1

    def best(self, settings: Sequence[Setting], count: int = 1) -> Attempt | None:
        """The first of the settings that fits on so many faces."""
        room = count * self.faces.room - (count - 1) * _WASTE
        estimates = {setting: self.faces.estimate(self.part, setting) / room for setting in settings}
        best, left = None, list(settings)
        while left := [each for each in left if estimates[each] * self.error <= 1 + self._doubt]:
            setting = next((each for each in left if estimates[each] * self.error <= 1), left[-1])
            attempts, place = self.attempt(setting), left.index(setting)
            self.error = self._height(attempts.pages, count) / room / estimates[setting]
            if len(attempts.pages) <= count and not attempts.pages.spills:
                best, left = attempts, [each for each in left[:place] if _is_clearly_better(each, setting)]
            else:
                left = left[place + 1 :]
        return best

    def attempt(self, setting: Setting) -> Attempt:
        if setting not in self.attempts:
            self.attempts[setting] = Attempt(setting, self.faces.lay_out(self.part, setting))
        return self.attempts[setting]

    @property
    def _doubt(self) -> float:
        return _DOUBT_AFTER if self.attempts else _DOUBT

    def _height(self, pages: Pages, count: int) -> float:
        """Over several faces, all but the last count as full. The title stands partly above a face's `room`."""
        heights = [face.used - (face.room - self.faces.room) for face in pages.measured]
        return sum(heights) if count == 1 else (len(pages) - 1) * (self.faces.room - _WASTE) + heights[-1]


def fit(card: Card) -> tuple[Attempt, ...]:
    """One layout, or a front and a back; then a spare face if the count is odd."""
    faces = Faces(card)
    parts = _single(faces) if card.dealt_as else _flipped(faces) if _has_two_sides(faces) else ()
    parts = parts or (_running_without_gap(faces),)
    count, plain = sum(len(part.pages) for part in parts), Setting(card.dimensions.easy)
    return (*parts, Attempt(plain, faces.lay_out("spare", plain, number=count + 1))) if count % 2 else parts


def _has_two_sides(faces: Faces) -> bool:
    """With no diagram and little set-up, the front would be all but blank, so the play starts there."""
    front = faces.estimate("front", Setting(faces.card.dimensions.sizes()[0]))
    return bool(faces.card.back) and (bool(faces.largest) or front >= _BARE * faces.room)


def _is_clearly_better(one: Setting, other: Setting) -> bool:
    return (one.size, one.style) != (other.size, other.style) or one.figure > _WORTH_REDRAWING * other.figure


def _single(faces: Faces) -> tuple[Attempt, ...]:
    """Any diagram is as large as it can be, so long as the type stays easy to read."""
    dimensions = faces.card.dimensions
    most = min(_WHOLE * faces.room, sum(figure.height for figure in faces.largest))
    heights, sizes = _steps(most, _TIGHT * faces.room, 2 * _STEP * faces.room), dimensions.sizes(is_dealt=True)
    every = (Setting(size, height) for height in heights for size in sizes)
    roomy = sorted(every, key=lambda setting: -min(setting.size, dimensions.easy))
    front = Search(faces, "front").best([*roomy, *(replace(setting, style="brief") for setting in roomy)])
    return (front,) if front else ()


def _flipped(faces: Faces) -> tuple[Attempt, ...]:
    fronts, backs = _settings(faces, _figure_heights(faces)), _settings(faces, [0])
    if faces.estimate("back", backs[-1]) > (1 + _DOUBT) * faces.room:
        return ()
    search = Search(faces, "front")
    front = search.best(fronts)
    back = front and Search(faces, "back").best([each for each in backs if each.size <= front.setting.size])
    if front and back and back.setting.size < front.setting.size:  # both sides of a card have one size of type
        front = search.best([each for each in fronts if each.size <= back.setting.size]) or front
    return (front, back) if front and back else ()


def _settings(faces: Faces, heights: list[float]) -> list[Setting]:
    """The best first. The notes that explain rulings stay, so long as the type and the diagrams do not suffer."""
    dimensions, fair = faces.card.dimensions, min(heights[0], _FAIR * faces.room)
    every = [
        Setting(size, high)
        for size in dimensions.sizes()
        for high in heights
        if high >= fair or size <= dimensions.easy
    ]
    roomy = [setting for setting in every if setting.size >= dimensions.easy and setting.figure >= fair]
    return [*roomy, *(replace(setting, style="brief") for setting in every)]


def _figure_heights(faces: Faces) -> list[float]:
    """From all that the diagrams can use, down to the least at which they can be read."""
    most = min(_AMPLE * faces.room, sum(figure.height for figure in faces.largest))
    return _steps(most, _TIGHT * faces.room, _STEP * faces.room)


def _steps(most: float, least: float, step: float) -> list[float]:
    return [most - step * count for count in range(1 + max(0, int((most - least) / step)))]


def _running_without_gap(faces: Faces) -> Attempt:
    """A long rule or table starts on the front and is broken, if keeping it whole would leave the front bare."""
    found = _running(faces)
    front, *others = found.pages.measured
    return _running(Faces(faces.card, breaks_anywhere=True)) if others and front.used < _BARE * front.room else found


def _running(faces: Faces) -> Attempt:
    search, figure, dimensions = Search(faces, "all"), _under_goal(faces), faces.card.dimensions
    sized = (Setting(size, figure) for size in dimensions.sizes())
    settings = [
        each for each in sized if each.size <= dimensions.easy or faces.estimate("opening", each) < _SURELY * faces.room
    ]
    for count in counting(2, 2):
        # The smallest cards do without the notes that explain rulings, if that keeps a mission to two of them.
        brief = [replace(settings[-1], style="brief")] if count <= 4 and dimensions.is_small else []
        if found := search.best([*settings, *brief], count):
            return found
        if settings[-1] in search.attempts and search.attempts[settings[-1]].pages.spills:
            break
    return search.attempt(replace(settings[-1], style="squeezed"))


def _under_goal(faces: Faces) -> float:
    """A height for the diagrams that keeps them on the first face, where that leaves them large enough."""
    size, count = faces.card.dimensions.easy, len(faces.largest)
    most, least, step = (count * share * faces.room for share in (_FAIR, _LEGIBLE, _STEP))
    settings = [Setting(size, height) for height in _steps(most, least, step)] if count else [Setting(size)]
    if faces.estimate("opening", settings[0]) < _SURELY * faces.room:
        return settings[0].figure
    found = Search(faces, "opening").best(settings)
    return found.setting.figure if found else least if count > 1 else _AMPLE * faces.room
