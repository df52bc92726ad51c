"""Work out the margins and sizes of type that suit a size of card. All are in points."""

from dataclasses import dataclass
from math import ceil

from missiondeck.model import MM, Cards, parse_card_size

SMALLEST = 7.0
_STEPS = (16.0, 13.0, 10.0, 9.0, 8.0, 7.5, SMALLEST)
# A phone reads a QR code whose squares are this large. An address of up to 134 characters takes 41 of them across.
_MODULE, _USUAL_MODULES = 0.4 * MM, 41


def small_print(size: float) -> float:
    """The size of legends and remarks, beside text of this size."""
    return max(SMALLEST, round(size * 0.82, 1))


def _between(low: float, value: float, high: float) -> float:
    return round(min(max(low, value), high), 1)


@dataclass(frozen=True)
class CardDimensions:
    width: float
    height: float
    smallest_type: int | None = None
    largest_type: int | None = None
    code_modules: int = _USUAL_MODULES

    @classmethod
    def of(cls, settings: Cards, size: str | None = None) -> "CardDimensions":
        return cls(*parse_card_size(size or settings.size), settings.smallest_type, settings.largest_type)

    def __str__(self) -> str:
        return f"{self.width / MM:.0f} \u00d7 {self.height / MM:.0f} mm"

    @property
    def _span(self) -> float:
        return min(self.width, self.height)

    @property
    def is_small(self) -> bool:
        return self._span <= 250

    @property
    def margin(self) -> float:
        """Always more than the 1/8 inch that print shops keep clear."""
        return _between(10.5, self._span * 0.046, 22)

    @property
    def measure(self) -> float:
        """The length of a line."""
        return self.width - 2 * self.margin

    @property
    def title(self) -> float:
        return _between(13, self._span / 15, 28)

    @property
    def running_title(self) -> float:
        return _between(8.5, self._span / 26, 16)

    @property
    def footer(self) -> float:
        return _between(SMALLEST, self._span / 48, 8)

    @property
    def foot(self) -> float:
        """The space under the footer."""
        return self.margin - 1

    @property
    def folio(self) -> float:
        """The width of the numbers in the footer. The `imprint` has the rest."""
        return 9 * self.footer

    @property
    def imprint(self) -> float:
        return self.measure - self.folio

    @property
    def picture(self) -> float:
        """The most height that a mission's picture takes."""
        return round(0.3 * self.height)

    @property
    def code(self) -> float:
        """The side of a QR code."""
        return max(min(round(self._span / 7.5, 1), 54), ceil(_MODULE * max(self.code_modules, _USUAL_MODULES)))

    @property
    def least(self) -> float:
        """Below this, long lines are too hard to read, and another card is the better price."""
        return float(self.smallest_type or (8 if self._span > 330 else SMALLEST))

    @property
    def easy(self) -> float:
        """A size that is read at arm's length. Notes that explain a ruling give way to keep it."""
        return min(self.sizes()[0], max(self.least, 10 if self._span > 330 else SMALLEST if self.is_small else 8))

    def sizes(self, is_dealt: bool = False) -> tuple[float, ...]:
        """The deck's own size of type, and then the smaller ones for a card that needs them.

        Cards that are dealt hold little, and are a deck of their own in larger type.
        """
        usual, dealt = (10, 16) if self._span > 330 else (8, 10) if self.is_small else (9, 13)
        most = max(self.least, dealt if is_dealt else min(usual, self.largest_type or usual))
        return tuple(sorted({self.least, *(size for size in _STEPS if self.least < size <= most)}, reverse=True))
